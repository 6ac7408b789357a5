"""What is doubtful about a chunk, and the state that curators' decisions leave it in."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from pergamum.domain.chunk_layout import tokens_of
from pergamum.domain.chunk_plans import ChunkSpan
from pergamum.domain.chunking import ChunkPurpose
from pergamum.domain.errors import Conflict
from pergamum.domain.measures import Measures
from pergamum.domain.values import Digest, digest_bytes


class ChunkState(StrEnum):
    NOT_EVALUATED = "not_evaluated"
    PROPOSED = "proposed"
    APPROVED = "approved"
    REVIEW_REQUIRED = "review_required"
    REJECTED = "rejected"
    OVERRIDDEN = "overridden"


# No plan is in force while it holds one of these.
EXCEPTIONS = frozenset({ChunkState.REVIEW_REQUIRED, ChunkState.REJECTED})
LOW_RISK = frozenset({ChunkState.PROPOSED, ChunkState.OVERRIDDEN})


class Concern(StrEnum):
    """`empty` is a defect, which no seal covers."""

    OVER_BUDGET = "over_budget"
    CUT_TABLE = "cut_table"
    NO_LEAD_IN = "no_lead_in"
    MID_SENTENCE = "mid_sentence"
    HEADING_ONLY = "heading_only"
    EMPTY = "empty"


class ChunkAction(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"
    REPROCESS = "reprocess"
    SPLIT = "split"
    MERGE = "merge"
    MOVE_BOUNDARY = "move_boundary"
    EXCLUDE = "exclude"
    INCLUDE = "include"
    RECLASSIFY = "reclassify"
    CHANGE_PURPOSE = "change_purpose"


class ChunksUndecided(Conflict):
    code = "chunks_undecided"


def concerns_of(measures: Measures, span: ChunkSpan, max_tokens: int) -> Iterator[Concern]:
    if span.excluded:
        return
    fragments = measures.fragments.intersection(range(span.first, span.last + 1))
    if not fragments:
        yield Concern.EMPTY
        return
    if tokens_of(measures, span) > max_tokens:
        yield Concern.OVER_BUDGET
    above = list(measures.upwards(min(fragments)))[1:]
    tables = [at for at in above if at in measures.tables]
    # A cut does no harm where the rows after it come with the names of their columns.
    if tables and span.first in measures.cells and measures.size(tables[0] + 1, span.first - 1) > 0:
        named = (one for at in (*span.context, min(fragments)) for one in measures.upwards(at))
        if measures.header_cells.isdisjoint(named):
            yield Concern.CUT_TABLE
    elif not span.context and any(at < span.first and at in measures.leads for at in above):
        yield Concern.NO_LEAD_IN
    if span.first in measures.continuations and not span.start_char:
        yield Concern.MID_SENTENCE
    if fragments <= measures.titles:
        yield Concern.HEADING_ONLY


def chunk_digest(ast_digest: Digest, purpose: ChunkPurpose, span: ChunkSpan) -> Digest:
    """What a decision is bound to: any change to the chunk, its AST or its plan gives another."""
    bounds = span.model_dump_json(exclude_defaults=True)
    return digest_bytes(f"{ast_digest} {purpose} {bounds}".encode())


class Surveyed(NamedTuple):
    span: ChunkSpan
    digest: Digest
    concerns: tuple[Concern, ...]


class Ruling(NamedTuple):
    """A decision that holds for `chunks`, which an override made out of `replaced`."""

    action: ChunkAction
    chunks: frozenset[Digest]
    replaced: frozenset[Digest] = frozenset()


class Ledger:
    """The rulings on a case's chunks, oldest first. A ruling is named by its index."""

    def __init__(self, rulings: Sequence[Ruling]) -> None:
        self._rulings = rulings

    @cached_property
    def latest(self) -> Mapping[Digest, int]:
        return {one: at for at, ruling in enumerate(self._rulings) for one in ruling.chunks}

    def state(
        self, chunk: Surveyed, *, is_zaras: bool, is_carried: bool, in_force: bool
    ) -> ChunkState:
        """A carried chunk's concerns were answered in the earlier version."""
        at = self.latest.get(chunk.digest)
        action = None if at is None else self._rulings[at].action
        if action is ChunkAction.REJECT or Concern.EMPTY in chunk.concerns:
            return ChunkState.REJECTED
        if action is ChunkAction.APPROVE:
            return ChunkState.APPROVED
        if chunk.concerns and not is_carried:
            return ChunkState.REVIEW_REQUIRED
        if in_force:
            return ChunkState.APPROVED
        if action is None:
            return ChunkState.PROPOSED if is_zaras else ChunkState.NOT_EVALUATED
        if action is ChunkAction.REPROCESS:
            return ChunkState.NOT_EVALUATED
        return ChunkState.OVERRIDDEN

    def history(self, digest: Digest) -> list[int]:
        """The rulings on the chunk and on those that it was made of, oldest first."""
        wanted, found = frozenset({digest}), []
        for at in reversed(range(len(self._rulings))):
            ruling = self._rulings[at]
            if not wanted.isdisjoint(ruling.chunks):
                found.append(at)
                if ruling.replaced:
                    wanted = (wanted - ruling.chunks) | ruling.replaced
        return found[::-1]
