"""A Point or a Line, with all that it rests on."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.gator.constellation import IDENTITY_TAGS
from pergamum.domain.gator.identities import Kind
from pergamum.domain.gator.states import Standing, Tag
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.gator import views as wire
from pergamum.domain.wire.gator.model import PointView
from pergamum.services.gator.evidence import quotes
from pergamum.services.gator.owner import Owner
from pergamum.services.gator.views import rows
from pergamum.services.pages import Window
from pergamum.services.replies import shown

_MOST = 200
_CURRENT = select(t.Point).where(t.Point.standing == Standing.ACTIVE)


def list_points(owner: Owner, window: Window, words: str, kinds: Sequence[Kind]) -> Page[PointView]:
    query = _CURRENT.where(
        t.Point.tag != Tag.PERSON_EVENT,
        t.Point.kind.in_(kinds or list(Kind)),
        rows.mentions(words, t.Point.subject, t.Point.subject_key, t.Point.text),
    )
    order = (t.Point.valid_from, t.Point.subject_key)
    return rows.descending(
        owner, window, t.Point, query, order, lambda found: [*map(rows.point_view, found)]
    )


def read_point(owner: Owner, point_id: str) -> wire.PointRecord:
    point, line, session = owner.find(t.Point, point_id), t.RelationLine, owner.session
    earlier, later = _chain(owner, point, forward=False), _chain(owner, point, forward=True)
    versions = sorted({*earlier, *later}, key=lambda x: (x.valid_from, x.recorded_at, x.id))
    decided = {x.candidate_id: x.text for x in versions if x in earlier and x.candidate_id}
    # The quotes for a value that was replaced are no evidence for the one that replaced it.
    cites = t.Sighting.candidate_id.in_({x.candidate_id for x in earlier if x.value == point.value})
    newest = select(t.Sighting).where(cites).order_by(t.Sighting.at.desc(), t.Sighting.quote)
    held = select(t.ActivitySession).order_by(t.ActivitySession.started_at.desc())
    held = held.where(t.ActivitySession.id.in_(select(t.Sighting.session_id).where(cites)))
    lines = select(line).order_by(line.standing, line.observations.desc(), line.key)
    lines = lines.where(
        (line.source_key == point.subject_key) | (line.target_key == point.subject_key)
    )
    facts = _CURRENT.filter_by(subject_key=point.subject_key, tag=Tag.FACT).order_by(t.Point.text)
    most_around = _MOST if point.tag in IDENTITY_TAGS else 0
    receipt = session.get(t.ConformanceReceipt, point.receipt_id) if point.receipt_id else None
    return shown(
        wire.PointRecord,
        point,
        point_id=point.id,
        receipt_id=receipt.public_id if receipt else None,
        quotes=quotes(owner, session.scalars(newest.limit(_MOST)).all()),
        quote_count=rows.count(owner, t.Sighting, cites),
        sessions=[
            shown(wire.CitedSession, x, session_id=x.id) for x in session.scalars(held.limit(_MOST))
        ],
        versions=[*map(rows.point_view, versions[-_MOST:])],
        decisions=_decisions(owner, decided | {x.id: x.text for x in versions}),
        lines=[*map(rows.line_view, session.scalars(lines.limit(most_around)))],
        facts=[*map(rows.point_view, session.scalars(facts.limit(most_around)))],
    )


def read_line(owner: Owner, line_id: str) -> wire.LineRecord:
    line = owner.find(t.RelationLine, line_id)
    newest = select(t.LineSighting).filter_by(line_id=line.id).order_by(t.LineSighting.at.desc())
    cited = quotes(owner, owner.session.scalars(newest.limit(_MOST)).all())
    return shown(wire.LineRecord, line, line_id=line.id, quotes=cited)


def _chain(owner: Owner, point: t.Point, *, forward: bool) -> Sequence[t.Point]:
    """With the Point itself. The union ends a cycle, which a legacy store may hold."""
    links = select(t.Point.id, t.Point.successor_id)
    chain = links.filter_by(id=point.id).cte(recursive=True)
    step = t.Point.id == chain.c.successor_id if forward else t.Point.successor_id == chain.c.id
    chain = chain.union(links.join(chain, step))
    return owner.session.scalars(select(t.Point).join(chain, chain.c.id == t.Point.id)).all()


def _decisions(owner: Owner, about: Mapping[UUID, str]) -> list[wire.MemoryDecision]:
    made, receipt = t.ReviewDecision, t.ConformanceReceipt
    query = select(made, receipt.public_id).outerjoin(receipt, receipt.id == made.receipt_id)
    query = query.where(made.memory_id.in_(about)).order_by(made.id.desc()).limit(_MOST)
    return [
        shown(
            wire.MemoryDecision,
            x,
            decision_id=x.public_id,
            text=about[x.memory_id],
            receipt_id=receipt_id,
            decided_at=x.recorded_at,
        )
        for x, receipt_id in reversed(owner.session.execute(query).all())
        if x.memory_id
    ]
