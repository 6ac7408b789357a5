"""The Faces, Volumes and Root of a time, each cited down to its quotes."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from sqlalchemy import or_, select
from sqlalchemy.dialects.postgresql import distinct_on

from pergamum.db import tables as t
from pergamum.db.arrays import among
from pergamum.domain.gator.patterns import Level
from pergamum.domain.wire.gator.evidence import QuoteView
from pergamum.domain.wire.gator.patterns import PatternMember, Patterns, PatternView
from pergamum.services.gator.evidence import quotes
from pergamum.services.gator.owner import Owner
from pergamum.services.replies import shown


def read_patterns(owner: Owner, at: datetime | None) -> Patterns:
    """With no time, those that are live. The active come first."""
    query = select(t.Pattern).where(t.Pattern.valid_until.is_(None))
    if at:
        lasting = or_(t.Pattern.valid_until.is_(None), t.Pattern.valid_until > at)
        query = select(t.Pattern).where(t.Pattern.valid_from <= at, lasting)
    rows = owner.session.scalars(query.order_by(t.Pattern.domain, t.Pattern.sentence)).all()
    members = _members(owner, [point_id for row in rows for point_id in row.point_ids])
    views = sorted((_view(row, members, at) for row in rows), key=lambda view: not view.active)
    roots, volumes, faces = (
        [view for view in views if view.level is level]
        for level in (Level.ROOT, Level.VOLUME, Level.FACE)
    )
    return Patterns(root=roots[-1] if roots else None, volumes=volumes, faces=faces)


def _view(row: t.Pattern, members: dict[UUID, PatternMember], at: datetime | None) -> PatternView:
    return shown(
        PatternView,
        row,
        active=bool(row.active_from and (not at or row.active_from <= at)),
        members=[members[point_id] for point_id in row.point_ids if point_id in members],
    )


def _members(owner: Owner, point_ids: Sequence[UUID]) -> dict[UUID, PatternMember]:
    points = owner.session.scalars(select(t.Point).where(among(t.Point.id, point_ids))).all()
    firsts = owner.session.scalars(
        select(t.Sighting)
        .where(among(t.Sighting.candidate_id, [x.candidate_id for x in points if x.candidate_id]))
        .ext(distinct_on(t.Sighting.candidate_id, t.Sighting.session_id))
        .order_by(t.Sighting.candidate_id, t.Sighting.session_id, t.Sighting.at)
    )
    earliest: dict[UUID, list[t.Sighting]] = defaultdict(list)
    for row in sorted(firsts, key=lambda one: (one.at, one.capture_digest)):
        earliest[row.candidate_id].append(row)
    kept = [row for rows in earliest.values() for row in rows[: owner.profile.promotion.sessions]]
    cited: dict[UUID | None, list[QuoteView]] = defaultdict(list)
    for row, quote in zip(kept, quotes(owner, kept), strict=True):
        cited[row.candidate_id].append(quote)
    return {
        x.id: PatternMember(
            point_id=x.id, subject=x.subject, text=x.text, quotes=cited[x.candidate_id]
        )
        for x in points
    }
