"""Citations for people, made from addresses such as `art_6__para_1__point_a`."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class _Step(NamedTuple):
    kind: str
    number: str


_Path = tuple[_Step, ...]

# The singular and plural name of each kind of step. Any other kind only keeps addresses unique.
_NAMES = {
    "para": ("paragraph", "paragraphs"),
    "point": ("point", "points"),
    "ar": ("AR", "AR"),
    "art": ("Article", "Articles"),
    "rec": ("recital", "recitals"),
    "def": ("definition", "definitions"),
    "annex": ("Annex", "Annexes"),
    "app": ("Appendix", "Appendices"),
}
_ATTACHMENTS = ("annex", "app")


def cite(addresses: Sequence[str]) -> str:
    """One citation for provisions in reading order. A provision stands for those under it."""
    runs: list[list[_Path]] = []
    for path in _outermost([path for address in addresses if (path := _parse(address))]):
        if runs and _are_siblings(runs[-1][-1], path):
            runs[-1].append(path)
        else:
            runs.append([path])
    return "; ".join(_spell(run[0], run[-1]) for run in runs)


def _parse(address: str) -> _Path:
    steps = (re.split(r"_", part) for part in address.split("__"))
    return tuple(_Step(step[0], step[1]) for step in steps if len(step) > 1 and step[0] in _NAMES)


def _outermost(paths: list[_Path]) -> list[_Path]:
    """An article gives way to its numbered paragraphs: its own words are only its title."""
    titled = {path[:-1] for path in paths if path[-1].kind == "para"}
    kept = dict.fromkeys(p for p in paths if not (p[-1].kind == "art" and p in titled))
    return [path for path in kept if not any(path[:n] in kept for n in range(1, len(path)))]


def _are_siblings(one: _Path, other: _Path) -> bool:
    return one[:-1] == other[:-1] and one[-1].kind == other[-1].kind


def _spell(first: _Path, last: _Path) -> str:
    text, numbered = "", False
    for depth, step in enumerate(first, 1):
        until = last[-1] if depth == len(first) and first != last else None
        if numbered and step.kind in ("para", "point", "def"):
            text += f"({step.number})" + (f"–({until.number})" if until else "")
            continue
        singular, plural = _NAMES[step.kind]
        text += ", " if text else ""
        text += f"{plural if until else singular} {_number(step)}"
        text += f"–{_number(until)}" if until else ""
        numbered = step.kind not in _ATTACHMENTS
    return text


def _number(step: _Step) -> str:
    if step.kind in _ATTACHMENTS:
        return step.number.upper()
    return f"({step.number})" if step.number.isalpha() else step.number
