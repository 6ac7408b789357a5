"""Packs blocks into chunks as a Chunking Profile says, dividing a block only where it must."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from pergamum.agents.chunk_blocks import Block, Blocks
from pergamum.domain.chunk_layout import tokens_of, with_lead_ins
from pergamum.domain.chunk_plans import ChunkSpan
from pergamum.domain.chunking import ChunkingProfile, ChunkUnit, Repeated
from pergamum.domain.documents import Ast, MarkKind, NodeType
from pergamum.domain.measures import Measures

_POINTS = frozenset({NodeType.SUBPARAGRAPH, NodeType.LIST_ITEM})


class Packer:
    def __init__(self, ast: Ast, measures: Measures, profile: ChunkingProfile) -> None:
        self._nodes, self._measures, self._profile = ast.nodes, measures, profile
        self._blocks, self._budget = Blocks(ast, measures), profile.max_tokens
        self._opening = cache(self._with_lead_ins)

    def chunks(self, stretch: ChunkSpan) -> Iterator[ChunkSpan]:
        held: list[Block] = []
        pending = self._blocks.within(stretch)[::-1]
        while pending:
            block = pending.pop()
            follower = pending[-1] if pending else None
            if self._blocks.is_divisible(block) and self._divides(held, block, follower):
                pending += reversed(self._blocks.parts(block))
                continue
            if held and not self._joins(held, block, follower):
                yield self._finished(held)
                held = []
            held.append(block)
        if held:
            yield self._finished(held)

    def _with_lead_ins(self, block: Block) -> ChunkSpan:
        ends = {"start_char": block.start_char, "end_char": block.end_char}
        span = ChunkSpan.model_validate({"first": block.first, "last": block.last, **ends})
        yielding = not self._blocks.is_divisible(block)
        return with_lead_ins(self._measures, span, self._budget, yielding=yielding)

    def _span(self, first: Block, last: Block) -> ChunkSpan:
        return self._opening(first).model_copy(
            update={"last": last.last, "end_char": last.end_char}
        )

    def _fits(self, first: Block, last: Block, share: float = 1) -> bool:
        room = self._budget * share
        if self._measures.size(first.first + 1, max(last.last - 1, first.first)) > room:
            return False
        return tokens_of(self._measures, self._span(first, last)) <= room

    def _divides(self, held: Sequence[Block], block: Block, follower: Block | None) -> bool:
        if not self._fits(block, block):
            return True
        unit, under = self._profile.unit, range(block.root, block.last + 1)
        if under[1:]:
            if not self._blocks.furniture.isdisjoint(under):
                return True
            if unit is not ChunkUnit.TOPIC and not self._blocks.divisions.isdisjoint(under):
                return True
            if self._profile.single_rows and not self._measures.tables.isdisjoint(under):
                return True
            if unit is ChunkUnit.FRAGMENT and not self._is_in_table(block):
                return True
        first = held[0] if held and self._are_bound(held[-1], block) else block
        last = follower if follower and self._are_bound(block, follower) else block
        return first is not last and not self._fits(first, last)

    def _joins(self, held: Sequence[Block], block: Block, follower: Block | None) -> bool:
        previous = held[-1]
        is_adjacent = previous.last + 1 >= block.first
        if not is_adjacent and self._measures.size(previous.last + 1, block.first - 1):
            return False
        if not self._fits(held[0], block):
            return False
        content = [one for one in held if not self._is_title(one)]
        if not content or self._continues(block):
            return True
        if self._is_left_out(content[-1]) != self._is_left_out(block):
            return False
        opens = (
            follower and self._are_bound(block, follower) and not self._are_bound(previous, block)
        )
        if follower and opens and self._fits(block, follower) and not self._fits(held[0], follower):
            return False
        return previous.root == block.root or self._belong_together(content, block)

    def _belong_together(self, content: Sequence[Block], block: Block) -> bool:
        previous, unit, parents = content[-1], self._profile.unit, self._measures.parents
        if not self._blocks.divisions.isdisjoint(range(previous.last + 1, block.root + 1)):
            is_sibling = block.is_whole and parents[previous.root] == parents[block.root]
            return unit is ChunkUnit.TOPIC and is_sibling and self._is_slight(content)
        if self._is_in_table(previous) and self._is_in_table(block):
            return self._rows_join(previous, block)
        if unit is ChunkUnit.FRAGMENT:
            return self._is_in_table(block) and previous.root in self._measures.tables
        if self._blocks.units[block.root] == self._blocks.units[previous.root]:
            # A divided point begins a chunk, so that it is not parted from its own first points.
            return block.is_whole or self._blocks.ends[previous.root] >= block.root
        if parents[self._blocks.units[previous.root]] != parents[self._blocks.units[block.root]]:
            return False
        if self._profile.single_rows and self._is_in_table(previous):
            return False
        has_appetite = unit is ChunkUnit.TOPIC or self._is_slight(content)
        if unit is not ChunkUnit.PROVISION and has_appetite and block.is_whole:
            # A quarter is kept for what the profile repeats.
            share = 1 if self._profile.repeats is Repeated.NOTHING else 0.75
            if self._fits(content[0], block, share):
                return True
        return self._are_too_slight_apart(content, block)

    def _rows_join(self, previous: Block, block: Block) -> bool:
        """Part of a row joins only the rest of that row, or the table's own headers."""
        measures = self._measures
        earlier, later = (self._cell_of(at) for at in (previous.last, block.first))
        if earlier is None or later is None or measures.parents[earlier] == measures.parents[later]:
            return True
        if (table := measures.table_of(earlier)) != measures.table_of(later):
            return False
        if earlier in measures.header_cells and earlier in measures.headers[table]:
            return previous.root < earlier and (block.root < later or not block.is_whole)
        return not self._profile.single_rows and previous.root < earlier and block.root < later

    def _are_too_slight_apart(self, content: Sequence[Block], block: Block) -> bool:
        """Unnumbered text joins a neighbour if it is short or introduces it."""
        earlier, later = self._nodes[content[-1].root], self._nodes[block.root]
        if later.node_type in _POINTS and earlier.node_type in _POINTS:
            return True
        units = self._blocks.units
        unnumbered = not any(self._nodes[units[one.root]].is_provision for one in content)
        if unnumbered and earlier.content.text.endswith(":"):
            return True
        if earlier.semantic_role is not later.semantic_role:
            return False
        if unnumbered and self._is_slight(content):
            return True
        size = self._measures.size(block.first, self._blocks.ends[block.root])
        return not later.is_provision and size < self._profile.min_tokens

    def _finished(self, held: Sequence[Block]) -> ChunkSpan:
        span = self._span(held[0], held[-1])
        if all(map(self._is_left_out, [one for one in held if not self._is_title(one)] or held)):
            return span.model_copy(update={"excluded": True})
        for at in self._worth_repeating(span):
            context = tuple(sorted({*span.context, at}))
            # Lead-ins are never abridged for its sake.
            forms = (span.abridged,) if span.context else (False, True)
            longer = (
                span.model_copy(update={"context": context, "abridged": one}) for one in forms
            )
            fitting = (one for one in longer if tokens_of(self._measures, one) <= self._budget)
            span = next(fitting, span)
        return span

    def _worth_repeating(self, span: ChunkSpan) -> Iterator[int]:
        measures, before = self._measures, span.first - 1
        if self._profile.repeats is Repeated.PREVIOUS and not span.context:
            is_prose = before in measures.leads and before not in measures.cells
            if is_prose and before in measures.fragments and span.first not in measures.titles:
                yield before
        elif self._profile.repeats is Repeated.REFERENCES:
            marks = (m for n in self._nodes[span.first : span.last + 1] for m in n.content.marks)
            targets = (t for m in marks if m.kind is MarkKind.CROSS_REFERENCE for t in m.targets)
            found = (self._addressed.get(address, span.first) for address in targets)
            yield from (at for at in found if at < span.first and at in measures.leads)

    @cached_property
    def _addressed(self) -> dict[str | None, int]:
        return {node.identifier.address: at for at, node in enumerate(self._nodes)}

    def _are_bound(self, earlier: Block, later: Block) -> bool:
        """Whether a cut between them would leave a heading, a lead-in or a sentence hanging."""
        if self._continues(later):
            return True
        if earlier.end_char or self._profile.unit is ChunkUnit.FRAGMENT:
            return self._is_title(earlier) and not earlier.end_char
        leads_in = earlier.last == earlier.root and self._blocks.ends[earlier.root] >= later.root
        return self._is_title(earlier) or leads_in

    def _continues(self, block: Block) -> bool:
        return block.first in self._measures.continuations and not block.start_char

    def _is_title(self, block: Block) -> bool:
        return block.root in self._blocks.divisions and block.last == block.root

    def _is_left_out(self, block: Block) -> bool:
        return self._nodes[block.first].semantic_role in self._profile.leaves_out

    def _is_slight(self, content: Sequence[Block]) -> bool:
        return self._measures.size(content[0].first, content[-1].last) < self._profile.min_tokens

    def _is_in_table(self, block: Block) -> bool:
        above = self._measures.upwards(block.root)
        return any(at in self._measures.tables and at != block.root for at in above)

    def _cell_of(self, position: int) -> int | None:
        return next(
            (at for at in self._measures.upwards(position) if at in self._measures.cells), None
        )
