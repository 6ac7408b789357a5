from pergamum.domain.sources import PublicationStatus
from pergamum.domain.wire.common import View


class Hit(View):
    text: str
    context: str
    citation: str
    addresses: list[str]
    document_id: str
    chunk_id: str
    pdf_page: int | None
    publication_status: PublicationStatus | None
    attribution: str | None
    score: float


class Hits(View):
    hits: list[Hit]
