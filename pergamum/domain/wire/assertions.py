from pergamum.domain.knowledge import AssertionKind
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.wire.common import View


class AssertionView(View):
    assertion_id: str
    kind: AssertionKind
    statement: str
    fragment_id: str
    address: str | None
    publication_status: PublicationStatus | None
