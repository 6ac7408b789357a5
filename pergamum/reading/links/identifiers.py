"""The targets of a legal citation, such as `celex:32016R0679#art_6__para_1`."""

import re
from collections.abc import Sequence

from pergamum.reading.links.paths import RANKS, Path, Place
from pergamum.reading.links.works import Work

_LONGEST_RANGE = 50


def in_other_work(work: Work, places: Sequence[Place]) -> list[str]:
    if not work.identifier:
        return []
    # An act's paragraphs are numbered within articles, so "paragraph 2" alone is no address.
    is_loose = places and not work.member and RANKS[places[0].path[0].kind] >= RANKS["para"]
    paths = [] if is_loose else [path for place in places for path in _spread(place)]
    return [f"{work.identifier}#{_address(path)}" for path in paths] or [work.identifier]


def _spread(place: Place) -> list[Path]:
    first, last = place.path, place.until or place.path
    low, high = first[-1].number, last[-1].number
    numbers: list[str] = []
    if first[:-1] == last[:-1] and low.isdecimal() and high.isdecimal():
        numbers = [str(number) for number in range(int(low), int(high) + 1)]
    elif first[:-1] == last[:-1] and re.fullmatch("[a-h] [a-z]", f"{low} {high}"):
        numbers = [chr(letter) for letter in range(ord(low), ord(high) + 1)]
    if not 0 < len(numbers) <= _LONGEST_RANGE:
        return [first, last]
    return [(*first[:-1], first[-1]._replace(number=number)) for number in numbers]


def _address(path: Path) -> str:
    """As the reader would address it, as far as that can be told without the other work."""
    start = max((n for n, step in enumerate(path) if step.kind in ("art", "ar")), default=0)
    steps, above = [], ""
    for kind, number, _ in (s for n, s in enumerate(path) if n >= start or s.kind == "annex"):
        is_digits = number[:1].isdigit()
        if kind == "sub":
            kind = "para" if above == "art" and is_digits else "point"
        elif kind == "point" and above == "annex" and is_digits:
            kind = "para"
        elif kind in ("section", "chapter") and "." in number:
            kind = "sec"
        steps.append(f"{kind}_{number}".rstrip("_"))
        above = kind
    return "__".join(steps)
