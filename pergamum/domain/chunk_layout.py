"""How a chunk's nodes are set out as lines, and so how many tokens it has.

A table's row is one line with a field for each column that the chunk uses, filled or not.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pergamum.domain.chunk_plans import ChunkSpan
from pergamum.domain.measures import Measures

# One node, or the fields of a row. None is an empty field.
Line = int | list[int | None]


class Layout(NamedTuple):
    context: list[Line]
    text: list[Line]


def lay_out(measures: Measures, span: ChunkSpan) -> Layout:
    own = [at for at in range(span.first, span.last + 1) if measures.lengths[at]]
    columns: dict[int, set[int]] = {}
    for at in (*own, *span.context):
        if at in measures.cells:
            table = measures.table_of(at)
            if at >= span.first or at not in measures.headers[table]:
                columns.setdefault(table, set()).add(measures.cells[at].column)
    in_use = {table: sorted(used) for table, used in columns.items()}
    return Layout(_lines(measures, span.context, in_use), _lines(measures, own, in_use))


def _lines(measures: Measures, nodes: Iterable[int], columns: dict[int, list[int]]) -> list[Line]:
    lines: list[Line] = []
    rows: dict[tuple[int, int], list[int | None]] = {}
    for at in nodes:
        if (cell := measures.cells.get(at)) is None:
            lines.append(at)
            continue
        table = measures.table_of(at)
        # A header names every column under it, and a value is given once.
        width = cell.column_span if cell.header else 1
        used = columns.get(table, [])
        places = range(bisect_left(used, cell.column), bisect_left(used, cell.column + width))
        if not places:
            continue
        row = rows.get((table, cell.row))
        if row is None or row[places[0]] is not None:
            row = rows[table, cell.row] = [None] * len(used)
            lines.append(row)
        for place in places:
            row[place] = at
    return lines


def written(lines: Sequence[Line], words: Callable[[int], str]) -> str:
    def field(at: int | None) -> str:
        # A bar in a cell would shift the fields after it; the broken bar looks the same.
        return "" if at is None else " ".join(words(at).replace("|", "¦").split())

    return "\n".join(
        words(line) if isinstance(line, int) else f"| {' | '.join(map(field, line))} |"
        for line in lines
    )


def tokens_of(measures: Measures, span: ChunkSpan) -> int:
    context, text = lay_out(measures, span)
    return _tokens(measures, text, lambda at: own_tokens(measures, span, at)) + _tokens(
        measures, context, lambda at: _repeated_tokens(measures, span, at)
    )


def context_tokens(measures: Measures, span: ChunkSpan) -> int:
    context = lay_out(measures, span).context
    return _tokens(measures, context, lambda at: _repeated_tokens(measures, span, at))


def own_tokens(measures: Measures, span: ChunkSpan, at: int) -> int:
    before = measures.tokens_until(at, span.start_char) if at == span.first else 0
    return measures.tokens_until(at, span.end_char if at == span.last else None) - before


def _repeated_tokens(measures: Measures, span: ChunkSpan, at: int) -> int:
    if at == span.first:
        return piece.lead_tokens if (piece := measures.piece_at(*span.start)) else 0
    return measures.repeated[at][span.abridged] if at in measures.repeated else measures.tokens[at]


def _tokens(measures: Measures, lines: Sequence[Line], of_node: Callable[[int], int]) -> int:
    total = measures.break_tokens * len(lines)
    for line in lines:
        if isinstance(line, int):
            total += of_node(line)
        else:
            total += measures.bar_tokens * (len(line) + 1)
            total += sum(of_node(at) for at in line if at is not None)
    return total


def with_lead_ins(measures: Measures, span: ChunkSpan, budget: int, *, yielding: bool) -> ChunkSpan:
    """Lead-ins may take half the budget. Beyond it they are abridged, and the outermost go.

    If `yielding`, they give way likewise to a text that would not fit beside them.
    """
    context = measures.lead_ins(*span.start)
    choices = [(context, False), *((context[n:], True) for n in range(len(context)))]
    if (cell := span.first) in measures.cells:
        # Some headers without the others would be worse than none.
        named = [at for at in context if at in measures.headers[measures.table_of(cell)]]
        in_table = tuple(at for at in context if at in measures.cells)
        choices = [*choices[:2], (in_table, True), (tuple(named), True)]
    tried = [span.model_copy(update={"context": kept, "abridged": cut}) for kept, cut in choices]
    for one in tried:
        is_modest = not one.context or 2 * context_tokens(measures, one) <= budget
        if is_modest and (not yielding or tokens_of(measures, one) <= budget):
            return one
    if yielding and tokens_of(measures, tried[-1]) > budget:
        bare = span.model_copy(update={"context": (), "abridged": False})
        return bare if tokens_of(measures, bare) <= budget else tried[-1]
    return tried[-1]
