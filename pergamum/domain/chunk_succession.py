"""Brings curators' decisions on an earlier version's chunks to those whose words are the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pergamum.domain.chunk_plans import ChunkSpan, Cut
from pergamum.domain.measures import Measures


@dataclass(frozen=True)
class Counterparts:
    """`positions` leads from the earlier AST to the later, for nodes that have not changed."""

    earlier: Measures
    later: Measures
    positions: Mapping[int, int]

    def of(self, span: ChunkSpan) -> ChunkSpan | None:
        """None if a word of the chunk or of its context differs, or something has come between."""
        worded = [at for at in range(span.first, span.last + 1) if self.earlier.lengths[at]]
        if not worded or any(at not in self.positions for at in (*worded, *span.context)):
            return None
        own, context = ([self.positions[at] for at in some] for some in (worded, span.context))
        first, last = own[0], own[-1]
        if own != [at for at in range(first, last + 1) if self.later.lengths[at]]:
            return None
        start = self._same_cut(worded[0], span.start_char)
        end = self._same_cut(worded[-1], span.end_char or 0)
        if start is None or end is None or any((at, 0) >= (first, start) for at in context):
            return None
        ends = {"first": first, "last": last, "start_char": start, "end_char": end or None}
        return span.model_copy(update={**ends, "context": tuple(sorted(context))})

    def _same_cut(self, position: int, char: int) -> int | None:
        """Counted from the line's end, as a provision may have got a longer number."""
        later = self.positions[position]
        moved = char and char + self.later.lengths[later] - self.earlier.lengths[position]
        return moved if moved in self.later.cuts(later) else None


def with_decided(
    proposed: Sequence[ChunkSpan], decided: Sequence[ChunkSpan], measures: Measures
) -> list[ChunkSpan]:
    """A run of decided chunks takes the place of the proposed ones that hold exactly its text."""
    beginning = {span.start: span for span in decided}
    ending = {span.end: index for index, span in enumerate(proposed)}

    def after(cut: Cut) -> Cut:
        position = cut[0]
        while position < len(measures.lengths) and not measures.lengths[position]:
            position += 1
        return position, cut[1]

    plan: list[ChunkSpan] = []
    while (index := ending[plan[-1].end] + 1 if plan else 0) < len(proposed):
        run: list[ChunkSpan] = []
        start = proposed[index].start
        while start in beginning and not (run and run[-1].end in ending):
            run.append(beginning[start])
            start = after(run[-1].end)
        plan += run if run and run[-1].end in ending else [proposed[index]]
    return plan
