"""Comments on a case or a part of it. They decide nothing, so the case keeps its version."""

from collections.abc import Sequence

from sqlalchemy import select

from pergamum.db.tables import ChunkPlanRecord, Comment, Proposal
from pergamum.domain.errors import Invalid
from pergamum.domain.events import EventType
from pergamum.domain.wire.comments import AddComment, CommentView
from pergamum.domain.wire.common import Page
from pergamum.domain.work import mentions
from pergamum.services import attachments, texts
from pergamum.services.cases.current import Case
from pergamum.services.pages import Window
from pergamum.services.rights import require_text, require_viewer, text_in_use
from pergamum.services.work.colleagues import readers


def add_comment(case: Case, request: AddComment) -> CommentView:
    require_text(case)
    about = request.about or case.row.public_id
    _require_part(case, about.partition("#")[0])
    mentioned = _mentioned(case, request.text)
    row = Comment(
        case_id=case.row.id,
        about=about,
        stage=case.row.stage,
        actor=case.unit.caller.name,
        text_digest=texts.keep(case, [request.text])[0],
        mentions=mentioned,
        attachments=_own_uploads(case, request.attachments),
    )
    case.emit(EventType.COMMENT_ADDED, case.unit.add(row).public_id)
    for name in mentioned:
        case.emit(EventType.ACTOR_MENTIONED, row.public_id, stage=row.stage, mentioned=name)
    return _present(case, [row])[0]


def list_comments(case: Case, window: Window, about: str | None) -> Page[CommentView]:
    require_viewer(case)
    query = select(Comment).filter_by(case_id=case.row.id)
    if about:
        query = query.filter_by(about=about)
    return window.page(case.unit, Comment, query, lambda rows: _present(case, rows))


def _require_part(case: Case, name: str) -> None:
    parts = (
        select(table.id).filter_by(case_id=case.row.id, public_id=name)
        for table in (Proposal, ChunkPlanRecord)
    )
    if name != case.row.public_id and not any(map(case.count, parts)):
        raise Invalid(f"{name} is neither a proposal nor a chunk plan of {case.row.public_id}.")


def _mentioned(case: Case, text: str) -> list[str]:
    """Any other word after an @ stays mere text."""
    if not (written := mentions(text)):
        return []
    known = {actor.name for actor in readers(case)}
    names = (whole if whole in known else bare for whole, bare in written)
    return [name for name in dict.fromkeys(names) if name in known]


def _own_uploads(case: Case, ids: Sequence[str]) -> list[str]:
    found, name = attachments.named(case, ids), case.unit.caller.name
    for one in ids:
        if one not in found or found[one].actor != name:
            raise Invalid(f"{one} is not a file that {name} uploaded to {case.row.public_id}.")
    return list(dict.fromkeys(ids))


def _present(case: Case, rows: Sequence[Comment]) -> list[CommentView]:
    known = texts.recall(case, (row.text_digest for row in rows)) if text_in_use(case) else {}
    files = attachments.named(case, [one for row in rows for one in row.attachments])
    return [
        CommentView(
            comment_id=row.public_id,
            about=row.about,
            stage=row.stage,
            actor=row.actor,
            text=str(known[row.text_digest]) if row.text_digest in known else None,
            mentions=row.mentions,
            attachments=[
                attachments.present(files[one])
                for one in row.attachments
                if row.text_digest in known
            ],
            recorded_at=row.recorded_at,
        )
        for row in rows
    ]
