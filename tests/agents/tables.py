"""Tables written as lists."""

from pergamum.domain.documents import Ast, Cell, Structure
from tests.agents.builders import outline


def table(*rows, headers=1):
    """A cell is its text, or its text and spans. None leaves no node, as in a sparse sheet."""
    lines, cells = ["<table>"], [None]
    for row, written in enumerate(rows):
        lines.append(" <table_row>")
        cells.append(None)
        for column, one in enumerate(written):
            text, spans = one if isinstance(one, tuple) else (one, {})
            if text is not None:
                lines.append(f"  <table_cell> {text}")
                cells.append(Cell(row=row, column=column, header=row < headers, **spans))
    pairs = zip(outline(*lines).nodes, cells, strict=True)
    return Ast(nodes=[n.model_copy(update={"structure": Structure(cell=c)}) for n, c in pairs])
