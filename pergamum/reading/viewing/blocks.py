"""A source without pages as a flat list of text. None of the source's markup is in it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from pergamum.domain.documents import Node
from pergamum.domain.extraction import Inspection
from pergamum.domain.wire.source import BlockKind, Passage, SourceBlock, TextRun, TextStyle
from pergamum.reading.formats.elements import STEP, Element, Kind, Style
from pergamum.reading.formats.inspection import BODY

_DEEPEST, _LONGEST_LABEL = 8, 12
_KINDS = {
    Kind.HEADING: BlockKind.HEADING,
    Kind.GROUP: BlockKind.HEADING,
    Kind.VERBATIM: BlockKind.VERBATIM,
    Kind.FORMULA: BlockKind.VERBATIM,
    Kind.FOOTNOTE: BlockKind.ASIDE,
    Kind.FURNITURE: BlockKind.ASIDE,
    Kind.FIGURE: BlockKind.FIGURE,
}


def inspected_blocks(inspection: Inspection) -> Iterator[SourceBlock]:
    for key, value in inspection.metadata.items():
        yield _plain(BlockKind.ASIDE, f"{key}: {value}")
    for index, page in enumerate(inspection.pages):
        if index:
            yield SourceBlock(kind=BlockKind.GAP, passages=[])
        for line in page.lines:
            yield _plain(BlockKind.HEADING if line.font_size > BODY else BlockKind.TEXT, line.text)


def _plain(kind: BlockKind, text: str) -> SourceBlock:
    return SourceBlock(kind=kind, passages=[Passage(runs=[TextRun(text=text)])])


class Blocks:
    """Ties elements to nodes by their paths, and by their words where several share a path."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self._at: dict[str | None, list[tuple[int, str]]] = defaultdict(list)
        for position, node in enumerate(nodes):
            if node.source_locator.path and node.line:
                self._at[node.source_locator.path].append((position, _letters(node.line)))
        self._next: dict[str | None, int] = defaultdict(int)

    def of(self, elements: Iterable[Element], depth: int = 0) -> Iterator[SourceBlock]:
        for element in elements:
            is_grid = element.kind is Kind.TABLE and _is_grid(element)
            if element.text or element.kind is Kind.FIGURE:
                yield SourceBlock(
                    kind=_KINDS.get(element.kind, BlockKind.TEXT),
                    passages=[self._passage([element])],
                    indent=max(min(depth + round(element.indent / STEP), _DEEPEST), 0),
                )
            if is_grid:
                yield from self._rows(element)
            else:
                inner = self.of(element.children, depth + _indents(element))
                yield from _label_joined(list(inner)) if element.kind is Kind.ROW else inner

    def _rows(self, table: Element) -> Iterator[SourceBlock]:
        cells = [one.cell for row in table.children for one in row.children if one.cell]
        columns = max((cell.column + cell.column_span for cell in cells), default=1)
        for row in table.children:
            passages = [self._passage(list(one.walk())) for one in row.children]
            is_header = all(one.cell and one.cell.header for one in row.children)
            kind = BlockKind.HEADER_ROW if is_header else BlockKind.ROW
            if passages:
                yield SourceBlock(kind=kind, passages=passages, columns=columns)

    def _passage(self, parts: list[Element]) -> Passage:
        runs: list[TextRun] = []
        for part in (part for part in parts if part.text):
            if lead := "\n" * bool(runs) + f"{part.label} " * bool(part.label):
                runs.append(TextRun(text=lead))
            runs += (TextRun(text=run.text, styles=_styles(run.style)) for run in part.runs)
        positions = [position for part in parts for position in self._positions(part)]
        cell = parts[0].cell
        return Passage(
            runs=runs,
            path=parts[0].path,
            first=min(positions, default=None),
            last=max(positions, default=None),
            column=cell.column if cell else 0,
            span=cell.column_span if cell else 1,
        )

    def _positions(self, element: Element) -> list[int]:
        made = self._at.get(element.path, [])
        if len(made) < 2:
            return [position for position, _ in made]
        # The nodes of one path come in the order of its elements, so each search resumes.
        words, start, found = _letters(element.text), self._next[element.path], []
        for index in range(start, min(start + 50, len(made)) if words else 0):
            position, line = made[index]
            if line[:20] in words or words[:20] in line:
                found.append(position)
                self._next[element.path] = index + 1
                if len(line) >= len(words) or (line and words.endswith(line[-20:])):
                    break
            elif found:
                break
        return found


def _is_grid(table: Element) -> bool:
    """A table that holds another, or has no rules and one row, only lays the page out."""
    if any(row.kind is not Kind.ROW for row in table.children):
        return False
    nested = any(one.kind is Kind.TABLE for row in table.children for one in row.walk())
    return not nested and (table.ruled or len(table.children) > 1)


def _label_joined(row: list[SourceBlock]) -> list[SourceBlock]:
    """Web pages hang a label beside its text by giving it a cell of its own."""
    if len(row) < 2 or any(block.kind is not BlockKind.TEXT for block in row[:2]):
        return row
    (label,), (text,) = row[0].passages, row[1].passages
    if sum(len(run.text) for run in label.runs) > _LONGEST_LABEL:
        return row
    runs = [*label.runs, TextRun(text=" "), *text.runs]
    joined = text.model_copy(update={"runs": runs, "first": label.first or text.first})
    return [row[1].model_copy(update={"passages": [joined]}), *row[2:]]


def _indents(element: Element) -> bool:
    return element.kind is Kind.TABLE or (bool(element.text) and element.kind is not Kind.HEADING)


def _styles(style: int) -> tuple[TextStyle, ...]:
    return tuple(one for one in TextStyle if style & Style[one.name]) if style else ()


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
