"""The pages of an image file, drawn for display."""

from threading import BoundedSemaphore

from pergamum.db.tables import SourceCapture
from pergamum.domain.errors import Invalid, NotFound
from pergamum.reading import sandbox
from pergamum.services.cases.current import Case
from pergamum.services.runtime import Runtime
from pergamum.services.source.view import source_to_show
from pergamum.services.transformations import Method, latest

# A strip of thumbnails asks for many pages at once, and each takes a process.
_DRAWING = BoundedSemaphore(2)


def image_to_show(case: Case, pdf_page: int) -> SourceCapture:
    capture = source_to_show(case)
    if not capture.media_type.startswith("image/"):
        raise Invalid(f"The source of {case.row.public_id} is not an image.")
    if pdf_page > (count := latest(case, Method.INSPECTION).page_count):
        raise NotFound(f"The source of {case.row.public_id} ends at page {count}.")
    return capture


def draw_page(runtime: Runtime, capture: SourceCapture, pdf_page: int) -> bytes:
    limits = runtime.settings.reading_limits
    with _DRAWING, runtime.blobs.local_copy(capture.scope_id, capture.digest) as path:
        return sandbox.run("viewing.images:draw", [path], limits, number=pdf_page)
