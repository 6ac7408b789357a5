"""What curators decided about the chunks of the version that a case's source succeeds."""

from pergamum.domain.chunk_plans import ChunkSpan
from pergamum.domain.chunk_review import concerns_of
from pergamum.domain.chunk_succession import Counterparts
from pergamum.domain.chunking import ChunkingProfile
from pergamum.domain.measures import Measures
from pergamum.domain.proposals import IN_FORCE
from pergamum.services.chunks.plans import plans_of
from pergamum.services.chunks.states import Standing
from pergamum.services.chunks.views import offers
from pergamum.services.succession import Succession


def decided_before(
    succession: Succession, profile: ChunkingProfile, measures: Measures
) -> dict[ChunkSpan, str]:
    """Each chunk as it would stand now, with the decision that a person made on it alone."""
    earlier, found = succession.earlier, {}
    records = (one for one in plans_of(earlier) if one.purpose is profile.purpose)
    for proposal in (p for one in records for p in offers(earlier, one) if p.status in IN_FORCE):
        plan = Standing(earlier, proposal)
        for chunk in plan.chunks:
            history = (plan.decisions[at] for at in reversed(plan.ledger.history(chunk.digest)))
            singly = (row.public_id for row in history if not row.grouped)
            if not (decision := next(singly, plan.record.carried.get(chunk.digest))):
                continue
            span = Counterparts(plan.measures, measures, succession.positions).of(chunk.span)
            # A seal answers only the concerns that its curator saw.
            if span and set(concerns_of(measures, span, profile.max_tokens)) <= set(chunk.concerns):
                found[span] = decision
    return found
