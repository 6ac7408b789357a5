"""Where each chunk of a proposed plan stands, found without reading the AST."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import or_, select

from pergamum.db.tables import ChunkDecision, ChunkPlanRecord, DocumentVersion, Proposal
from pergamum.domain.chunk_plans import ChunkPlan, ChunkSpan, check_fits
from pergamum.domain.chunk_review import (
    EXCEPTIONS,
    ChunkAction,
    ChunkState,
    ChunksUndecided,
    Ledger,
    Ruling,
    Surveyed,
    chunk_digest,
    concerns_of,
)
from pergamum.domain.errors import Invalid
from pergamum.domain.fields import Field
from pergamum.domain.measures import Measures
from pergamum.domain.proposals import IN_FORCE
from pergamum.domain.values import Digest, digest_bytes
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.chunks.plans import measures_of, plan_for, purpose_in
from pergamum.services.memory import remembered


@dataclass(frozen=True)
class Standing:
    """A snapshot: after a change, make another."""

    case: Case
    proposal: Proposal

    @cached_property
    def record(self) -> ChunkPlanRecord:
        return plan_for(self.case, purpose_in(self.case, self.proposal.proposed_digest))

    @cached_property
    def measures(self) -> Measures:
        return measures_of(self.case, self.record)

    @cached_property
    def chunks(self) -> list[Surveyed]:
        return self._survey(self.proposal.current_digest)

    @cached_property
    def decisions(self) -> list[ChunkDecision]:
        """Rework expires the seals. Rejections and overrides hold while the chunk is the same."""
        holds = or_(
            ChunkDecision.action != ChunkAction.APPROVE,
            ChunkDecision.stage_id == self.record.stage_id,
        )
        query = select(ChunkDecision).filter_by(case_id=self.case.row.id).where(holds)
        return self.case.all(query.order_by(ChunkDecision.case_version))

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(
            [Ruling(d.action, frozenset(d.chunks), frozenset(d.replaced)) for d in self.decisions]
        )

    @cached_property
    def states(self) -> list[ChunkState]:
        first = self.case.session.get_one(Proposal, self.record.proposal_id)
        zaras = {chunk.digest for chunk in self._survey(first.proposed_digest)}
        in_force = self.proposal.status in IN_FORCE
        return [
            self.ledger.state(
                chunk,
                is_zaras=chunk.digest in zaras,
                is_carried=chunk.digest in self.record.carried,
                in_force=in_force,
            )
            for chunk in self.chunks
        ]

    @property
    def exceptions(self) -> list[int]:
        """Their sequence numbers."""
        return [at for at, state in enumerate(self.states, 1) if state in EXCEPTIONS]

    def index_at(self, position: int, char: int = 0) -> int:
        """Of the last chunk that begins at or before this place; -1 if none does."""
        return bisect_right(self.chunks, (position, char), key=lambda chunk: chunk.span.start) - 1

    def version_of(self, chunk: Surveyed) -> int:
        """Changes with the chunk and with each decision on it, and with nothing else."""
        at = self.ledger.latest.get(chunk.digest)
        last = "" if at is None else self.decisions[at].public_id
        return int(digest_bytes(f"{chunk.digest}{last}".encode())[-7:], 16) + 1

    def digest_of(self, span: ChunkSpan) -> Digest:
        return chunk_digest(self._ast_digest, self.record.purpose, span)

    @cached_property
    def _ast_digest(self) -> Digest:
        return self.case.session.get_one(DocumentVersion, self.record.version_id).ast_digest

    @remembered(16, key=lambda self, digest: (self.record.id, digest))
    def _survey(self, digest: Digest) -> list[Surveyed]:
        budget = self.record.chunking.max_tokens
        return [
            Surveyed(one, self.digest_of(one), tuple(concerns_of(self.measures, one, budget)))
            for one in ChunkPlan.model_validate(texts.recall_one(self.case, digest)).chunks
        ]


def check_offered(case: Case, plan: ChunkPlan) -> None:
    check_fits(measures_of(case, plan_for(case, plan.purpose)), plan)


def undecided(case: Case, proposal: Proposal) -> list[int]:
    """The chunks that keep the proposal from being put in force, if it is a chunk plan."""
    return Standing(case, proposal).exceptions if proposal.field is Field.CHUNK_PLAN else []


def require_decided(case: Case, proposal: Proposal) -> None:
    digests = {proposal.proposed_digest, proposal.current_digest}
    if proposal.field is Field.CHUNK_PLAN and len({purpose_in(case, one) for one in digests}) > 1:
        raise Invalid("A chunk plan keeps its purpose. Ask for a further plan instead.")
    if left := undecided(case, proposal):
        named = ", ".join(map(str, left[:5])) + (f" and {len(left) - 5} more" if left[5:] else "")
        raise ChunksUndecided(
            f"The plan has chunks that are rejected or need review: {named}. "
            "Approve, change or exclude each of them first."
        )
