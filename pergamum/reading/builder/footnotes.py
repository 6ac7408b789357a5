"""Footnotes at the foot of a column, and the marks in the text that call them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.layout import Word
from pergamum.reading.lines import Line, spell

_MARK = r"\*?\d{1,3}|[*∗†‡]{1,3}"
_OPENING = re.compile(rf"\( ?({_MARK}) ?\)|({_MARK})[.)]?(?!\d)")
_METRES = re.compile(r"(?<![^\W\d])[a-zA-Z]?m$")


@dataclass
class Footnote:
    label: str
    mark: str
    lines: list[Line]


def take_footnotes(column: list[Line], body: float, notes: list[Footnote]) -> list[Line]:
    """Adds the column's footnotes to `notes`, and returns the lines above them."""
    start = _foot(column, body, bool(notes))
    for line in column[start:]:
        opening = _opening(line)
        mark = opening and (opening[1] or opening[2])
        is_next = notes and notes[-1].mark.isdigit() and mark == str(int(notes[-1].mark) + 1)
        is_outdented = line.left < column[start].left + 2
        is_first = line is column[start]
        if opening and mark and (_is_marked(line) or is_first or (is_next and is_outdented)):
            notes.append(Footnote(opening[0], mark, [line]))
        else:
            notes[-1].lines.append(line)
    return column[:start]


def _opening(line: Line) -> re.Match[str] | None:
    first = line.words[0]
    return _OPENING.match(first.text if line.is_raised(first) else line.text)


def _is_marked(line: Line) -> bool:
    first, *rest = line.words
    is_bracketed = first.text == "(" and rest and line.is_raised(rest[0])
    return bool(line.is_raised(first) or is_bracketed or re.match(r"\(?[*∗†‡]", line.text))


def _foot(column: list[Line], body: float, may_run_on: bool) -> int:
    """Where footnotes begin: under a short rule, or at a raised mark in small type."""
    for index, line in enumerate(column):
        if line.baseline < 0.25 * line.page.height:
            continue
        opening, is_ruled = _opening(line), _is_ruled(line, column[index - 1] if index else None)
        if not is_ruled and not (opening and _is_marked(line)):
            continue
        rest = column[index:]
        is_small = all(one.size < 0.96 * body for one in rest[1:] or rest)
        is_low = rest[-1].baseline > 0.75 * line.page.height
        if opening and _is_marked(line):
            if is_small or (is_ruled and is_low and all(one.size <= body for one in rest[1:])):
                return index
        elif is_small and is_low and line.size < body and (opening or may_run_on):
            return index
    return len(column)


def _is_ruled(line: Line, above: Line | None) -> bool:
    ceiling = max(above.baseline + 0.35 * above.size if above else 0, line.top - 3 * line.size)
    return any(
        ceiling < rule.at < line.top + 2
        and line.margin - 15 < rule.start < line.left + 15
        and 25 < rule.end - rule.start < 0.3 * line.page.width
        for rule in line.page.horizontals
    )


def link_marks(lines: Sequence[Line], notes: list[Footnote], first: int, ledger: Ledger) -> None:
    """Takes the marks of `notes[first:]` out of the text. The 3 of m³ is the last resort."""
    for number, note in enumerate(notes[first:], first):
        calls = [(line, index) for line in lines for index in _calls(line, note.mark)]
        sure = [(x, at) for x, at in calls if not _METRES.search(spell(x.words[:at]))]
        for line, index in reversed(sure or calls[:1]):
            words = line.words
            start, end = index, index + 1
            before, after = spell(words[:start]), spell(words[end:])
            kept: list[Word] = [*words[:start], *words[end:]]
            ledger.discard(words[index].text)
            if before.endswith("(") and after.startswith(")"):
                kept[start - 1] = kept[start - 1]._replace(text=kept[start - 1].text[:-1])
                kept[start] = kept[start]._replace(text=kept[start].text[1:], glued=True)
                ledger.discard("()")
            line.keep([word for word in kept if word.text])
            line.marks.append(number)


def _calls(line: Line, mark: str) -> Iterator[int]:
    for index, word in enumerate(line.words):
        if word.text.strip("()") == mark and line.is_raised(word):
            yield index
