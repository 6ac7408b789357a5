"""Bitmaps and drawings, with the words that label them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from pergamum.domain.documents import ContentClass, NodeType
from pergamum.reading.builder.floats import is_caption
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.grids import Ruling, take_grids
from pergamum.reading.builder.parts import Part
from pergamum.reading.layout import Area, Page
from pergamum.reading.lines import Line, lines_of

MARGIN = 0.12


@dataclass
class Exhibit:
    """A figure, an image or a formula. It stands `after` a line of the flow."""

    node_type: NodeType
    page: Page
    area: Area
    lines: list[Line] = field(default_factory=list)
    caption: list[Line] = field(default_factory=list)
    after: Line | None = None

    def as_part(self) -> Part:
        is_formula = self.node_type is NodeType.FORMULA
        role = ContentClass.FORMULA if is_formula else None
        boxes = () if is_formula and self.lines else (self.page.box(*self.area),)
        part = Part(self.node_type, self.lines, role=role, boxes=boxes)
        if self.caption:
            part.add(Part(NodeType.NOTE, self.caption, role=ContentClass.NOTE))
        return part


def without_logos(pages: Sequence[Page]) -> list[Page]:
    """A picture in the top or bottom margin says nothing, nor does one that most pages show."""
    placed = [(page, area) for page in pages for area in page.bitmaps + page.drawings]
    seen = Counter(size for _, size in {(page.number, _size(area)) for page, area in placed})
    logos = {size for size, count in seen.items() if count > max(2, len(pages) / 3)}
    logos.update(
        _size(area)
        for page, area in placed
        if area.bottom < MARGIN * page.height or area.top > (1 - MARGIN / 2) * page.height
    )

    def kept(page: Page, areas: tuple[Area, ...]) -> tuple[Area, ...]:
        return tuple(area for area in areas if _size(area) not in logos or _is_main(area, page))

    return [p._replace(bitmaps=kept(p, p.bitmaps), drawings=kept(p, p.drawings)) for p in pages]


def _size(area: Area) -> tuple[int, int]:
    return round(area.width), round(area.height)


def _is_main(area: Area, page: Page) -> bool:
    """Scans and screenshots are of one size too, but they are large."""
    return area.width > page.width / 3 and area.height > page.height / 6


def take_pictures(
    page: Page, lines: list[Line], sideways: dict[Line, Area], body: float, grammar: Grammar
) -> tuple[list[Exhibit], list[Line]]:
    """The page's pictures, and its other lines. What lies behind prose or a table is no picture."""
    exhibits: list[Exhibit] = []
    for area in page.drawings:
        inside = _within(area, lines)
        if inside and (area.height < 4 * body or _is_text(inside, area) or _is_table(page, inside)):
            continue
        labels = _labels(area, lines, body, grammar)
        taken = {id(word) for line in labels for word in line.words}
        lines = lines_of(page, [w for line in lines for w in line.words if id(w) not in taken])
        for line in [line for line, one in sideways.items() if one.meets(area, 3 * body)]:
            labels.append(line)
            area = area.union(sideways.pop(line))
        for line in (line for line in labels if line.page is page):
            area = area.union(line.area)
        exhibits.append(Exhibit(NodeType.FIGURE, page, area, labels))
    for area in page.bitmaps:
        inside = _within(area, lines)
        covered = sum((word.right - word.left) * word.size for x in inside for word in x.words)
        is_strip = inside and area.height < 6 * body
        is_ground = is_strip or covered > 0.1 * area.width * area.height or _is_text(inside, area)
        is_sheet = inside and area.width * area.height > 0.8 * page.width * page.height
        if not (is_ground or is_sheet or any(one.area.holds(*area.centre) for one in exhibits)):
            exhibits.append(Exhibit(NodeType.IMAGE, page, area))
    for exhibit in exhibits:
        if not exhibit.lines and _is_like_formula(exhibit.area, lines, body):
            exhibit.node_type = NodeType.FORMULA
    return exhibits, lines


def _within(area: Area, lines: list[Line]) -> list[Line]:
    """Phrases, each as a line of its own."""
    return [
        Line(line.page, phrase)
        for line in lines
        if area.top <= line.baseline <= area.bottom + 0.3 * line.size
        for phrase in line.phrases()
        if area.left <= (phrase[0].left + phrase[-1].right) / 2 <= area.right
    ]


def _is_text(phrases: list[Line], area: Area) -> bool:
    return sum(len(x.words) > 6 and x.right - x.left > 0.45 * area.width for x in phrases) > 1


def _is_table(page: Page, phrases: list[Line]) -> bool:
    """A chart's grid is mostly empty, and a flowchart's boxes make several."""
    words = [word for phrase in phrases for word in phrase.words]
    grids, _ = take_grids(page, Ruling(page.horizontals, page.verticals), words, {})
    return any(
        sum(len(line.words) for line in grid.lines) > 0.75 * len(words)
        and sum(bool(slot.lines) for row in grid.rows for slot in row)
        > (len(grid.xs) - 1) * (len(grid.ys) - 1) / 4
        for grid in grids
    )


def _labels(area: Area, lines: list[Line], body: float, grammar: Grammar) -> list[Line]:
    """The words in it and the small ones just outside, one label after the other."""
    reach = 2.5 * body
    near = Area(area.left - reach, area.top - reach, area.right + reach, area.bottom + reach)
    labels: list[list[Line]] = []
    for phrase in _within(near, lines):
        if is_caption(phrase, grammar) and phrase.top > area.bottom - body:
            break
        is_small = phrase.size < 0.9 * body and sum(w.text.isalpha() for w in phrase.words) < 7
        if area.holds(*phrase.area.centre) or (is_small and not is_caption(phrase, grammar)):
            over = (one for one in labels if _is_under(phrase, one[-1]))
            if label := next(over, None):
                label.append(phrase)
            else:
                labels.append([phrase])
    return [line for label in labels for line in label]


def _is_under(line: Line, above: Line) -> bool:
    is_near = 0 < line.baseline - above.baseline < 1.6 * line.size
    return is_near and line.left < above.right and above.left < line.right


def _is_like_formula(area: Area, lines: list[Line], body: float) -> bool:
    """A strip a few lines high, on a line of its own under running text."""
    above = [line for line in lines if 0 < area.top - line.baseline < 5 * body]
    is_strip = area.height < 5.5 * body and area.width > 3.5 * area.height
    return is_strip and any(line.size < 1.12 * body for line in above)
