from fastapi import APIRouter

from pergamum.api.calls import Paging, Reading, Writing
from pergamum.domain.values import Line
from pergamum.domain.wire.comments import AddComment, CommentView
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.proposals import KnownSources
from pergamum.domain.wire.rights import RightsSheet
from pergamum.services import comments
from pergamum.services.cases.current import Case
from pergamum.services.proposals.rights_sheet import rights_sheet
from pergamum.services.proposals.views import list_known_sources

router = APIRouter(prefix="/ingest-cases/{case_id}", tags=["Review"])


@router.get("/comments")
def list_comments(
    case_id: str, read: Reading, window: Paging, about: Line | None = None
) -> Page[CommentView]:
    return read.source(lambda unit: comments.list_comments(Case.read(unit, case_id), window, about))


@router.post("/comments", status_code=201)
def add_comment(case_id: str, body: AddComment, write: Writing) -> CommentView:
    """The case keeps its version, so this needs no If-Match and makes no one's edit stale."""
    return write.apply(
        lambda unit: comments.add_comment(Case.read(unit, case_id).lock(), body),
        lambda reply: reply,
        CommentView,
    )


@router.get("/rights")
def read_rights(case_id: str, read: Reading) -> RightsSheet:
    """What each right means and unlocks, what this case needs, and the approved record."""
    return read.record(lambda unit: rights_sheet(Case.read(unit, case_id)))


@router.get("/known-sources")
def read_known_sources(case_id: str, read: Reading) -> KnownSources:
    """The sources that this case's could succeed or duplicate."""
    return read.record(lambda unit: list_known_sources(Case.read(unit, case_id)))
