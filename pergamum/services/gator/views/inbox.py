"""Candidates, the strongest first."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from uuid import UUID

from sqlalchemy import func, select

from pergamum.db import tables as t
from pergamum.domain.gator.identities import Kind
from pergamum.domain.gator.states import CandidateState
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.gator.evidence import QuoteView
from pergamum.domain.wire.gator.views import InboxItem
from pergamum.services.gator.evidence import quotes
from pergamum.services.gator.owner import Owner
from pergamum.services.gator.views.rows import descending, mentions
from pergamum.services.pages import Window
from pergamum.services.replies import shown

_QUOTES = 3


def list_candidates(
    owner: Owner, window: Window, state: CandidateState, words: str, kinds: Sequence[Kind]
) -> Page[InboxItem]:
    one = t.Candidate
    query = select(one).where(one.state == state, one.kind.in_(kinds or list(Kind)))
    query = query.where(mentions(words, one.subject, one.subject_key, one.text))
    sightings = select(func.count()).where(t.Sighting.candidate_id == one.id).scalar_subquery()
    order = (one.sessions, sightings, one.last_at, one.key)
    return descending(owner, window, one, query, order, partial(_present, owner))


def read_candidate(owner: Owner, candidate_id: str) -> InboxItem:
    return _present(owner, [owner.find(t.Candidate, candidate_id)])[0]


def _present(owner: Owner, candidates: Sequence[t.Candidate]) -> list[InboxItem]:
    ids, seen = [x.id for x in candidates], t.Sighting
    place = func.row_number().over(
        partition_by=seen.candidate_id, order_by=(seen.at.desc(), seen.quote)
    )
    total = func.count().over(partition_by=seen.candidate_id)
    ranks = select(seen.id, place.label("place"), total.label("total"))
    ranked = ranks.where(seen.candidate_id.in_(ids)).subquery()
    newest = select(seen, ranked.c.total).join(ranked, ranked.c.id == seen.id)
    newest = newest.where(ranked.c.place <= _QUOTES).order_by(ranked.c.place)
    found = owner.session.execute(newest).all()
    totals = {row.candidate_id: total for row, total in found}
    cited: dict[UUID, list[QuoteView]] = defaultdict(list)
    for (row, _), quote in zip(found, quotes(owner, [row for row, _ in found]), strict=True):
        cited[row.candidate_id].append(quote)
    made = select(t.Point.candidate_id, t.Point.id).where(t.Point.candidate_id.in_(ids))
    points = dict(owner.session.execute(made.order_by(t.Point.valid_from, t.Point.id)).all())
    return [
        shown(
            InboxItem,
            x,
            candidate_id=x.id,
            sightings=totals.get(x.id, 0),
            point_id=points.get(x.id),
            quotes=cited[x.id],
        )
        for x in candidates
    ]
