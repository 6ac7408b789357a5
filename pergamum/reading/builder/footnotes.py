"""Footnotes: small type under a short rule, or under the text whose raised mark they repeat."""

import re
from dataclasses import dataclass

from pergamum.reading.builder.blocks import is_stopped
from pergamum.reading.lines import Line

_MARK = r"\*?\d{1,3}|[*∗†‡]{1,3}"
_OPENING = re.compile(rf"\( ?({_MARK}) ?\)|({_MARK})[.)]?(?!\d)")


@dataclass
class Footnote:
    label: str
    mark: str
    lines: list[Line]


def take_footnotes(column: list[Line], body: float, notes: list[Footnote]) -> list[Line]:
    """Adds the column's footnotes to `notes`, and returns its other lines.

    Notes last only as long as their small type, since some files resume the text below them.
    """
    text: list[Line] = []
    called: set[str] = set()
    top: Line | None = None
    for index, line in enumerate(column):
        if top and not _is_in_notes(line, column[index - 1], top, body):
            top = None
        if not top and _begins_notes(column, index, body, called, notes):
            top = line
        if not top:
            text.append(line)
            called.update(word.text.strip("()") for word in line.words[1:] if line.is_raised(word))
            called.discard("")
        elif note := _new_note(line, top, called, notes):
            notes.append(note)
        else:
            notes[-1].lines.append(line)
    return text


def _begins_notes(
    column: list[Line], index: int, body: float, called: set[str], notes: list[Footnote]
) -> bool:
    line = column[index]
    if line.baseline < 0.25 * line.page.height:
        return False
    _, mark = _opening(line)
    is_ruled = _is_ruled(line, column[index - 1] if index else None)
    is_small = _is_small(line, body)
    is_foot = is_small and all(_is_small(one, body) for one in column[index:])
    if mark in called:
        return is_ruled or is_small
    if mark and _is_marked(line):
        return is_foot or (is_ruled and is_small)
    if is_ruled and is_foot and column[-1].baseline > 0.75 * line.page.height:
        return bool(mark or notes)
    return is_small and _is_unfinished(notes, line) and line.text[0].islower()


def _new_note(line: Line, top: Line, called: set[str], notes: list[Footnote]) -> Footnote | None:
    label, mark = _opening(line)
    if not mark:
        return None
    last = notes[-1].mark if notes else ""
    is_expected = mark in called or (last.isdigit() and mark == str(int(last) + 1))
    is_new = (
        _is_marked(line)
        or (is_expected and line.left < top.left + 2)
        or (line is top and not _is_unfinished(notes, line))
    )
    return Footnote(label, mark, [line]) if is_new else None


def _is_small(line: Line, body: float) -> bool:
    return line.size < 0.96 * body


def _is_in_notes(line: Line, above: Line, top: Line, body: float) -> bool:
    if top.size < 0.96 * body:
        return _is_small(line, body)
    return line.size <= body and line.baseline - above.baseline < 2 * line.size


def _is_unfinished(notes: list[Footnote], line: Line) -> bool:
    """Whether the page before ended in the middle of a note that is set like this line."""
    if not notes:
        return False
    last = notes[-1].lines[-1]
    is_recent = line.page.number - last.page.number == 1 and abs(last.size - line.size) < 0.3
    return is_recent and not is_stopped(last.text) and last.limit - last.right < 10 * last.size


def _opening(line: Line) -> tuple[str, str]:
    """The label as printed, and the mark in it."""
    first = line.words[0]
    found = _OPENING.match(first.text if line.is_raised(first) else line.text)
    return (found[0], found[1] or found[2]) if found else ("", "")


def _is_marked(line: Line) -> bool:
    first, *rest = line.words
    is_bracketed = first.text == "(" and rest and line.is_raised(rest[0])
    return bool(line.is_raised(first) or is_bracketed or re.match(r"\(?[*∗†‡]", line.text))


def _is_ruled(line: Line, above: Line | None) -> bool:
    ceiling = max(above.baseline + 0.35 * above.size if above else 0, line.top - 3 * line.size)
    return any(
        ceiling < rule.at < line.top + 2
        and line.margin - 15 < rule.start < line.left + 15
        and 25 < rule.end - rule.start < 0.3 * line.page.width
        for rule in line.page.horizontals
    )
