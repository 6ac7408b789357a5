"""Reads numbers as lists give them: "29 c ii, 16 c", "AR 16-AR18", "Art. 6(1), point (f)"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pergamum.domain.references import ReferenceWords

_NUMBER = r"\d{1,5}(?:\.\d{1,4})*(?:[a-z](?![^\W\d]))?(?![\w/])"
_LETTER = r"(?:[ivx]{2,6}|[a-z])(?![\w/'’])"
_ROMAN = re.compile("[ivx]+")
_INNER = ("para", "point")
_HOLD_DIVISIONS = ("annex", "app", "part", "title", "chapter")


class Place(NamedTuple):
    steps: tuple[str, ...]
    until: str | None = None


def _either(words: Iterable[str]) -> str:
    """A word of one letter could be a point's label."""
    kept = sorted(
        {one for one in words if not re.fullmatch("[a-z]", one)}, key=lambda one: (-len(one), one)
    )
    return "|".join(re.escape(one) + r"(?![^\W\d])" * one[-1].isalpha() for one in kept)


class Grammar:
    """The words of every language at once: a registry seldom keeps to one."""

    def __init__(self, words: ReferenceWords) -> None:
        languages = words.languages.values()
        self.kinds = {"§": "para", "¶": "para", "par": "para"}
        for language in languages:
            for kind, names in (*language.units.items(), ("point", language.letters)):
                for name in names if kind not in ("table", "figure") else ():
                    self.kinds.setdefault(name.casefold().rstrip("."), kind)
        self.kinds["§§"] = "para"
        unit = rf"(?:{_either(self.kinds)})\.?"
        of = {word for one in languages for word in one.of}  # "of" is also the Dutch for "or"
        listing = _either({word for one in languages for word in one.conjunctions} - of)
        through = _either(word for one in languages for word in one.through)
        self.of = _either(of)
        self.listing = rf"(?:[,+/]\s*)?(?:{listing})|[,+]|/(?=\s|\()"
        self.series = {name.casefold() for one in words.standards.values() for name in one.names}
        label = rf"(?:{_NUMBER}|\(\w{{1,5}}\)|{_LETTER}|[ivxl]+\b)"
        self.start = re.compile(rf"(?<![\w-]){unit}\s*(?={label})", re.I)
        self.token = re.compile(
            rf"\s*(?:(?P<unit>{unit})\s*(?={label})|(?P<of>{self.of})\s+(?={unit}\s*{label})"
            rf"|(?P<listing>{self.listing})|(?P<through>[-–—‑]|\.\.+|{through})"
            rf"|\(\s*(?P<bracketed>\d{{1,3}}[a-z]?|[ivx]{{1,6}}|[a-z]{{1,2}})\s*\)"
            rf"|(?P<number>{_NUMBER})(?:\.(?!\.))?|\.?(?P<letter>{_LETTER}|(?-i:[IVXL]+\b))[).]?)",
            re.I,
        )

    def is_inner(self, text: str, kind: str = "") -> bool:
        """Whether it starts at a paragraph or a point. A "§" is the article of some acts."""
        found = self.token.match(text)
        if word := found and found["unit"]:
            return "§" not in word and self.kinds.get(word.casefold().rstrip(".")) in _INNER
        return kind in _INNER or bool(found and found["bracketed"])


@dataclass
class _Reader:
    kind: str
    places: list[Place] = field(default_factory=list)
    inner: list[Place] = field(default_factory=list)  # they wait for what follows their "of"
    level: int = 0  # where a bare number belongs: the step that the last unit introduced

    def take(self, number: str, unit: str | None, joint: str | None, is_bracketed: bool) -> None:
        if joint == "of":
            self.inner, self.places = self.done(), []
        last = self.places[-1].steps if self.places else ()
        depth = self._depth(last, number, unit, joint, is_bracketed)
        if unit:
            self.level = depth
        elif depth < self.level:
            self.level = 0
        before = last[depth].rpartition("_")[0] if depth < len(last) else ""
        kind = unit or (before if last else self.kind)
        step = number if kind in (*_INNER, "") else f"{kind}_{number}"
        if joint == "through" and depth < len(last):
            self.places[-1] = Place(last[: depth + 1], step)
        elif last and depth == len(last):
            # What follows a range narrows only its end, and the whole range is kept.
            if not self.places[-1].until:
                self.places[-1] = Place((*last, step))
        else:
            self.places.append(Place((*last[:depth], step)))

    def done(self) -> list[Place]:
        if not self.inner:
            return self.places
        return [Place(a.steps + b.steps, b.until) for a in self.places[:1] for b in self.inner]

    def _depth(
        self, last: tuple[str, ...], number: str, unit: str | None, joint: str | None, inside: bool
    ) -> int:
        """How many steps of the place before the new step keeps."""
        if not last:
            return 0
        top, is_digits = last[0].rpartition("_")[0], number[0].isdigit()
        if unit and unit not in _INNER:
            kinds = [step.rpartition("_")[0] for step in last]
            is_within = top in _HOLD_DIVISIONS and unit in ("section", "subsection", "part")
            return kinds.index(unit) if unit in kinds else len(last) * is_within
        if unit == "para" and top in ("", "ar", "rec"):
            return 0
        alike = _alike(last, number)
        if unit:
            return alike if joint and alike else len(last)
        if is_digits and not inside:
            # "Annex III 5" goes deeper, and "81 b ii 80 d" begins again.
            return len(last) if not joint and "_" in last[-1] else self.level
        return alike if joint and alike else len(last)


def _alike(steps: tuple[str, ...], number: str) -> int | None:
    """The depth of the last unnamed step that counts as `number` does: 1, a or i."""
    for depth in reversed(range(len(steps))):
        step = steps[depth]
        if "_" in step:
            return None
        is_roman = bool(depth and _ROMAN.fullmatch(step) and steps[depth - 1].isalpha())
        if step[0].isdigit() == number[0].isdigit() and (not is_roman or _ROMAN.fullmatch(number)):
            return depth
    return None


def read_places(text: str, grammar: Grammar, kind: str = "") -> tuple[list[Place], int]:
    """The places with which the text starts, and where they end. A bare number is of `kind`."""
    reader, at, end = _Reader(kind), 0, 0
    unit = joint = None
    while found := grammar.token.match(text, at):
        at, name = found.end(), found.lastgroup or ""
        word = found[name].casefold()
        if name == "unit":
            unit = grammar.kinds.get(word.rstrip("."), "para")
        elif name in ("of", "listing", "through"):
            joint = name
        elif name == "letter" and not unit and _starts_words(found[name], text[at:], reader):
            break
        else:
            _split_letter(reader, word, joint)
            reader.take(word.removesuffix(".0"), unit, joint, name == "bracketed")
            unit, joint, end = None, None, at
    return reader.done(), end


def _starts_words(letter: str, rest: str, reader: _Reader) -> bool:
    return not reader.places or (letter.isupper() and bool(re.match(r"\s+[^\W\d]{4}", rest)))


def _split_letter(reader: _Reader, word: str, joint: str | None) -> None:
    """In "58a, b" the first letter is a point's."""
    if joint and word.isalpha() and reader.places:
        *outer, last = reader.places[-1].steps
        if re.search(r"\d[a-z]$", last):
            reader.places[-1] = Place((*outer, last[:-1], last[-1]))
