"""Sets a standard in the layout of a sustainability reporting standard, with boxed ARs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, count
from string import ascii_lowercase

from pergamum.local.sample.rows import (
    BLUE,
    BODY,
    BOLD,
    GREY,
    LEFT,
    MARK,
    RIGHT,
    SMALL,
    Cells,
    Row,
    Run,
    Style,
    band,
    columns,
    kept,
    paginate,
    space,
    wrap,
)
from pergamum.local.sample.source import Point, Requirement, Standard, Table

_HEADINGS = {
    1: Style("Helvetica-Bold", 15, 21, BLUE),
    2: Style("Helvetica-Bold", 12, 17, BLUE),
    3: Style("Helvetica-BoldOblique", 11, 16),
}
_CAPTION = Style("Helvetica-Oblique", BODY.size, BODY.leading)
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_GAP = 7.0


def lay_out(standard: Standard) -> list[list[Row]]:
    """The rows of every page, from the cover on."""
    front = [_cover(standard), *paginate(list(_notices(standard)))]
    body = paginate(list(_Body(standard).rows())) + paginate(list(_appendix(standard)))
    return [*front, list(_contents(body, first_page=len(front) + 2)), *body]


def point_label(depth: int, index: int) -> str:
    return f"({ascii_lowercase[index]})" if depth == 0 else f"{_NUMERALS[index]}."


def _cover(standard: Standard) -> list[Row]:
    return [
        space(130),
        *wrap(standard.series, Style("Helvetica", 14, 20, GREY)),
        space(14),
        *wrap(standard.title, Style("Helvetica-Bold", 32, 40, BLUE)),
        space(26),
        *wrap(standard.status, Style("Helvetica-Bold", 17, 26)),
        *wrap(standard.date, Style("Helvetica", 14, 22)),
        space(290),
        *wrap(standard.publisher, Style("Helvetica-Bold", 14, 20, BLUE)),
        space(10),
        *wrap(standard.cover_note, BODY._replace(colour=GREY)),
    ]


def _heading(level: int, text: str) -> list[Row]:
    first, *rest = wrap(text, _HEADINGS[level])
    return kept([space(18 - 4 * level), replace(first, heading=(level, text)), *rest, space(5)])


def _notices(standard: Standard) -> Iterator[Row]:
    for notice in standard.notices:
        yield from _heading(1, notice.heading)
        for text in notice.text:
            yield from (*wrap(text), space(_GAP))


def _contents(pages: Sequence[Sequence[Row]], first_page: int) -> Iterator[Row]:
    yield from (*wrap("Contents", _HEADINGS[1]), space(8))
    for number, page in enumerate(pages, first_page):
        for level, text in (row.heading for row in page if row.heading):
            style, x = BOLD if level == 1 else BODY, LEFT + 16 * (level - 1)
            end = RIGHT - style.width(str(number))
            dots = "." * int((end - x - style.width(text) - 10) / BODY.width("."))
            leader = Run(end - 5 - BODY.width(dots), dots, BODY._replace(colour=GREY))
            runs = (Run(x, text, style), leader, Run(end, str(number), style))
            yield Row(34 if level == 1 else 23, runs)


def _appendix(standard: Standard) -> Iterator[Row]:
    yield from _heading(1, standard.appendix.heading)
    yield from (*wrap(standard.appendix.introduction), space(_GAP))
    for term, meaning in standard.appendix.terms.items():
        yield from (*_defined(f"‘{term}’", standard.resolve(meaning)), space(_GAP))


def _defined(term: str, meaning: str) -> list[Row]:
    """The term in bold, and its meaning running on from it."""
    after = LEFT + BOLD.width(f"{term} ")
    first = wrap(meaning, left=after, label=Run(LEFT, f"{term} ", BOLD))[0]
    rest = meaning.removeprefix(first.runs[-1].text)
    return [first, *(wrap(rest) if rest else [])]


def _table(table: Table) -> Iterator[Row]:
    edges = tuple(LEFT + share * (RIGHT - LEFT) for share in (0, *accumulate(table.widths)))
    rows = [space(4), *wrap(table.caption, BOLD), space(4)]
    for index, texts in enumerate(table.rows):
        cells = Cells(f"row {index}", edges, shaded=() if index else tuple(range(len(texts))))
        contents = [
            wrap(text, BODY if index else BOLD, *column)
            for text, column in zip(texts, columns(cells), strict=True)
        ]
        rows += band(cells, contents, unbroken=0)
    yield from (*kept(rows), space(2 * _GAP))


class _Body:
    """Numbers paragraphs, Application Requirements and footnotes as it meets them."""

    def __init__(self, standard: Standard) -> None:
        self._standard = standard
        self._paragraphs, self._requirements = count(1), count(1)
        self._notes: list[str] = []

    def rows(self) -> Iterator[Row]:
        for section in self._standard.sections:
            yield from _heading(section.level, section.heading)
            for paragraph in section.paragraphs:
                label = Run(LEFT, f"{next(self._paragraphs)}.", BODY)
                rows = self._provision(paragraph, LEFT + 28, RIGHT, label)
                yield from (*map(self._with_notes, rows), space(_GAP))
            if section.table:
                yield from _table(section.table)
            if section.requirements:
                yield space(3)
                for requirement in section.requirements:
                    yield from map(self._with_notes, self._box(requirement))
                yield space(_GAP)

    def _provision(
        self, provision: Point, left: float, right: float, label: Run | None, depth: int = 0
    ) -> list[Row]:
        text = re.sub(r"\[\^(\w+)\]", self._mark, self._standard.resolve(provision.text))
        rows = wrap(text, BODY, left, right, label)
        if provision.points:
            rows = [*rows[:-1], *kept(rows[-1:])]
        for index, point in enumerate(provision.points):
            own = Run(left, point_label(depth, index), BODY)
            first, *rest = self._provision(point, left + 24, right, own, depth + 1)
            rows += [replace(first, height=first.height + 3), *rest]
        return rows

    def _box(self, requirement: Requirement) -> list[Row]:
        name = f"AR {next(self._requirements)}"
        numbers = [self._standard.resolve(f"{{{key}}}") for key in requirement.paragraphs]
        scope = f"{'paras.' if len(numbers) > 1 else 'para.'} {'–'.join(numbers)}"
        cells = Cells(name, (LEFT, LEFT + 108, RIGHT), shaded=(0,))
        margin, main = columns(cells)
        title = wrap(f"{name} for {scope}", BOLD, *margin)
        title += wrap(f"({requirement.caption})", _CAPTION, *margin)
        text = self._provision(requirement, *main, label=None)
        return band(cells, [title, text], unbroken=len(title) - 1)

    def _mark(self, name: re.Match[str]) -> str:
        self._notes.append(self._standard.footnotes[name[1]])
        return f"[^{len(self._notes)}]"

    def _with_notes(self, row: Row) -> Row:
        notes = (
            wrap(self._notes[n - 1], SMALL, LEFT + 9, label=Run(LEFT, str(n), MARK, rise=3))
            for n in row.marks
        )
        return replace(row, notes=tuple(line for note in notes for line in note))
