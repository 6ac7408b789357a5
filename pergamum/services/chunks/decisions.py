"""A curator's decisions on single chunks, and the acceptance of the plan that they lead to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pergamum.agents.chunks import cut_again
from pergamum.db.tables import ChunkDecision
from pergamum.domain.chunk_plans import ChunkPlan, ChunkSpan, ChunkSpans, Cut
from pergamum.domain.chunk_review import LOW_RISK, ChunkAction, ChunkState, Concern, Surveyed
from pergamum.domain.duties import require_not_author
from pergamum.domain.errors import Conflict, Invalid, StaleVersion, VersionRequired
from pergamum.domain.overrides import ON_A_BOUNDARY, ChunkChange, affected, changed, spliced
from pergamum.domain.proposals import IN_FORCE, ProposalStatus
from pergamum.domain.wire.chunks import ChunksDecided, OverrideChunk, ReprocessChunk
from pergamum.services import texts
from pergamum.services.chunks import views
from pergamum.services.chunks.plans import named_by
from pergamum.services.chunks.states import Standing
from pergamum.services.proposals.decisions import Review
from pergamum.services.proposals.groups import accept_sealed
from pergamum.services.transformations import ast_of
from pergamum.services.work.authority import require_curator, require_independent


@dataclass
class Desk:
    """A plan under its case's lock, before someone who may decide it."""

    review: Review
    plan: Standing
    touched: Sequence[ChunkSpan] = ()

    @classmethod
    def open(cls, found: Standing, expected: int | None = None) -> Self:
        """Without the plan's version, each chunk's own decides, so that curators do not collide."""
        case, proposal = found.case.lock(), found.proposal
        case.session.refresh(proposal)
        version = proposal.version if expected is None else expected
        review = Review.open(case.unit, proposal.public_id, version)
        role = proposal.escalated_to or case.stage.role
        require_curator(case, role, f"decide the chunks of {proposal.public_id}")
        return cls(review, Standing(case, proposal))

    @property
    def after(self) -> Standing:
        return Standing(self.review.case, self.review.proposal)

    def outcome(self) -> ChunksDecided:
        plan = self.after
        indices = [plan.index_at(*span.start) for span in self.touched]
        return ChunksDecided(plan=views.summary(plan), chunks=views.present(plan, indices))

    def approve(self, start: Cut, expected: int, rationale: str | None) -> Self:
        chunk = self._chunk(start, expected)
        if Concern.EMPTY in chunk.concerns:
            raise Conflict("The chunk holds no text: merge it into a neighbour, or exclude it.")
        return self._seal([chunk], rationale, grouped=False)

    def approve_low_risk(self) -> Self:
        stood = zip(self.plan.chunks, self.plan.states, strict=True)
        return self._seal([one for one, state in stood if state in LOW_RISK], None, grouped=True)

    def reject(self, start: Cut, expected: int, rationale: str) -> Self:
        self._record(ChunkAction.REJECT, [self._chunk(start, expected).span], rationale)
        proposal = self.review.proposal
        proposal.needs_attention = True
        if proposal.status in IN_FORCE:
            proposal.status = ProposalStatus.AWAITING_REVIEW
        return self

    def override_at(self, start: Cut, expected: int, request: OverrideChunk) -> Self:
        self._chunk(start, expected)
        sequence = self.plan.index_at(*start) + 1
        if request.operation in ON_A_BOUNDARY and sequence < len(self.plan.chunks):
            if request.next_version is None:
                raise VersionRequired("This changes the next chunk too: send its `next_version`.")
            self._chunk(self.plan.chunks[sequence].span.start, request.next_version)
        return self.override(sequence, request, request.rationale)

    def override(self, sequence: int, change: ChunkChange, rationale: str) -> Self:
        old = affected(self._boundaries, sequence, change)
        new = changed(self.plan.measures, old, change, self.plan.record.chunking.max_tokens)
        return self._replace(ChunkAction(change.operation), old, new, rationale)

    def reprocess(self, start: Cut, expected: int, request: ReprocessChunk) -> Self:
        span, profile = self._chunk(start, expected).span, self.plan.record.chunking
        if (budget := request.max_tokens or profile.max_tokens) > profile.max_tokens:
            raise Invalid(f"This plan allows at most {profile.max_tokens} tokens.")
        pieces = cut_again(ast_of(self.plan.case), profile.within(budget), self.plan.measures, span)
        if not pieces or pieces == [span]:
            raise Invalid(
                f"Within {budget} tokens ZARA finds no other way to cut this chunk. "
                "Give a smaller budget, or return the case to mend the text."
            )
        return self._replace(ChunkAction.REPROCESS, [span], pieces, request.rationale)

    @property
    def _boundaries(self) -> ChunkPlan:
        spans = tuple(chunk.span for chunk in self.plan.chunks)
        return ChunkPlan(chunks=spans, purpose=named_by(self.plan.record))

    def _chunk(self, start: Cut, expected: int) -> Surveyed:
        index = self.plan.index_at(*start)
        if index < 0 or (chunk := self.plan.chunks[index]).span.start != start:
            raise StaleVersion(
                f"No chunk begins there in node {start[0]} now; read the plan again."
            )
        if self.plan.version_of(chunk) != expected:
            raise StaleVersion(f"Chunk {index + 1} has changed since you read it; read it again.")
        return chunk

    def _seal(self, chunks: Sequence[Surveyed], rationale: str | None, *, grouped: bool) -> Self:
        case, proposal = self.review.case, self.review.proposal
        require_not_author(case.unit.caller, proposal.author, case.row.risk)
        require_independent(case, proposal.author, "made this proposal")
        if chunks:
            spans = [chunk.span for chunk in chunks]
            self._record(ChunkAction.APPROVE, spans, rationale, grouped=grouped)
        # To choose among rival plans, or to take up one that was set aside, is a Decision apart.
        open_offers = (one for one in views.offers(case, self.plan.record) if one is not proposal)
        has_rival = any(one.status is not ProposalStatus.REJECTED for one in open_offers)
        is_sealed = set(self.after.states) == {ChunkState.APPROVED}
        if is_sealed and proposal.status is ProposalStatus.AWAITING_REVIEW and not has_rival:
            accept_sealed(case, proposal)
        return self

    def _replace(
        self, action: ChunkAction, old: Sequence[ChunkSpan], new: Sequence[ChunkSpan], why: str
    ) -> Self:
        self.review.amend(spliced(self._boundaries, old, new).model_dump(mode="json"), why)
        self._record(action, new, why, old=old)
        return self

    def _record(
        self,
        action: ChunkAction,
        spans: Sequence[ChunkSpan],
        rationale: str | None,
        *,
        grouped: bool = False,
        old: Sequence[ChunkSpan] = (),
    ) -> None:
        case, originals = self.review.case, ChunkSpans(chunks=tuple(old)).model_dump(mode="json")
        decision = ChunkDecision(
            **case.owning,
            case_version=case.row.version,
            action=action,
            actor=case.unit.caller.name,
            actor_kind=case.unit.caller.kind,
            grouped=grouped,
            rationale=rationale,
            chunks=list(map(self.plan.digest_of, spans)),
            replaced=list(map(self.plan.digest_of, old)),
            originals_digest=texts.keep(case, [originals])[0] if old else None,
        )
        case.unit.add(decision)
        self.touched = spans
