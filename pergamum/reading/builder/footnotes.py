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
        opening = _opening(line)
        mark = (opening[1] or opening[2]) if opening else ""
        above = column[index - 1] if index else None
        if top and above and not _is_in_notes(line, above, top, body):
            top = None
        is_sure = bool(mark) and (_is_marked(line) or mark in called)
        if not top and line.baseline > 0.25 * line.page.height:
            is_ruled, is_small = _is_ruled(line, above), _size(line) < 0.96 * body
            is_foot = all(_size(one) < 0.96 * body for one in column[index:]) if is_small else False
            is_unfinished = bool(notes) and _is_unfinished(notes[-1], line)
            if is_sure:
                begins = (is_ruled and (is_small or mark in called)) or (
                    is_small and (is_foot or mark in called)
                )
            elif is_ruled and is_foot and column[-1].baseline > 0.75 * line.page.height:
                begins, is_sure = bool(mark or notes), bool(mark) and not is_unfinished
            else:
                begins = is_small and is_unfinished and line.text[0].islower()
            top = line if begins else None
        if not top:
            text.append(line)
            called.update(word.text.strip("()") for word in line.words[1:] if line.is_raised(word))
        elif opening and (
            _is_next(notes, mark, line, top)
            or (is_sure and (line is top or _is_marked(line) or line.left < top.left + 2))
        ):
            notes.append(Footnote(opening[0], mark, [line]))
        else:
            notes[-1].lines.append(line)
    return text


def _size(line: Line) -> float:
    """A note's mark is often in the type of the text, and the rest of the line is not."""
    return line.size if len(line.words) > 1 else 0.9 * line.size


def _is_in_notes(line: Line, above: Line, top: Line, body: float) -> bool:
    if top.size < 0.96 * body:
        return _size(line) < 0.96 * body
    return line.size <= body and line.baseline - above.baseline < 2 * line.size


def _is_next(notes: list[Footnote], mark: str, line: Line, top: Line) -> bool:
    last = notes[-1].mark if notes else ""
    return last.isdigit() and mark == str(int(last) + 1) and line.left < top.left + 2


def _is_unfinished(note: Footnote, line: Line) -> bool:
    last = note.lines[-1]
    is_recent = line.page.number - last.page.number == 1 and abs(last.size - line.size) < 0.3
    return is_recent and not is_stopped(last.text) and last.limit - last.right < 10 * last.size


def _opening(line: Line) -> re.Match[str] | None:
    first = line.words[0]
    return _OPENING.match(first.text if line.is_raised(first) else line.text)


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
