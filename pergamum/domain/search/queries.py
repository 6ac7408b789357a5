"""A citation typed as a query: "GDPR Art. 6(1)(f)", "point (a) of paragraph 44 of ESRS E1"."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pergamum.domain.citations import PROVISIONS
from pergamum.domain.references import ReferenceWords
from pergamum.domain.search.words import words_of

_DIVISIONS = frozenset({"annex", "app", "part", "title", "chapter", "subsection"})
# People and publishers use these words for one another.
_ALIKE = frozenset({"para", "point", "def", "sec", "section"})
_NUMBER = r"\d{1,4}[a-z]{0,2}(?:\.(?:\d{1,3}|[a-z]\b))*"
_LETTERS = r"[ivxl]{1,7}|[a-z]"
_INNER = rf"(?:\s*\(\s*\w{{1,5}}\s*\)|\s+(?:{_LETTERS})(?![\w'’])\)?)*"
_WITHOUT_UNIT = re.compile(rf"[\s.]((?:{_NUMBER})\b)({_INNER})\W*$")


class _Named(NamedTuple):
    kinds: frozenset[str]
    numbers: tuple[str, ...]


@dataclass(frozen=True)
class Citation:
    name: frozenset[str]  # the query's other words
    divisions: tuple[_Named, ...]
    kinds: frozenset[str]  # of the outermost provision
    numbers: tuple[str, ...]

    @property
    def keys(self) -> list[str]:
        if self.numbers:
            return [f"@{self.numbers[0]}"]
        return [f"@{kind}_{self.divisions[0].numbers[0]}" for kind in self.divisions[0].kinds]

    def within(self, address: str, standards: Collection[str] = ()) -> str | None:
        """The cited part of an address that lies at or under the citation."""
        steps, numbers, end = _steps(address), list[str](), 0
        if standards and not (steps[0][0] == "std" and steps[0][1] in standards):
            return None
        for kinds, (number, *_) in self.divisions:
            found = [n for n, step in enumerate(steps, 1) if step[0] in kinds and step[1] == number]
            # An address names a chapter or a part only where numbers start again in each.
            is_left_out = self.numbers and not kinds & {"annex", *(kind for kind, _ in steps)}
            if not (found or is_left_out):
                return None
            end = max([end, *found[:1]])
        for depth, (kind, number) in enumerate(steps, 1):
            if _is_numbered(kind) and len(numbers) < len(self.numbers):
                if not numbers and kind not in self.kinds:
                    return None
                numbers, end = [*numbers, *_parts(number)], depth
        if tuple(numbers[: len(self.numbers)]) != self.numbers:
            return None
        return "__".join(address.split("__")[:end])

    def readings(self) -> Iterator["Citation"]:
        """As typed; with "5a" as 5(a); and then ever wider, for what the source does not have."""
        yield self
        apart = tuple(part for one in self.numbers for part in re.findall(r"\d+|\D+", one))
        wider = (self.numbers[:size] for size in range(len(self.numbers) - 1, 0, -1))
        for numbers in (*([apart] if apart != self.numbers else []), *wider):
            yield Citation(self.name, self.divisions, self.kinds, numbers)


def keys_of(addresses: Collection[str]) -> set[str]:
    """Under which a chunk is posted: its divisions, and the number of its outermost provision."""
    keys = set()
    for address in addresses:
        for kind, number in _steps(address):
            if _is_numbered(kind):
                keys.add(f"@{_parts(number)[0]}")
                break
            keys.add(f"@{kind}_{number}")
    return keys


class CitationReader:
    """Reads the words of every language, as a query is too short to show which it is in."""

    def __init__(self, reference: ReferenceWords) -> None:
        self._kinds, links = defaultdict[str, set[str]](set), ["the", "no", "nr"]
        for language in reference.languages.values():
            for kind, units in (*language.units.items(), ("point", language.letters)):
                for unit in units if kind in (*_DIVISIONS, *_ALIKE, *PROVISIONS) else ():
                    self._kinds[unit.lower().rstrip(".")] |= _ALIKE if kind in _ALIKE else {kind}
            # A filler counts only after its own language's "of": Italian has one spelt "ai".
            of, fillers = _any_of(language.of + language.loose_of), _any_of(language.fillers)
            links.append(rf"{of}(?: {fillers}(?!\w))*")
        self._link = re.compile(rf"(?<!\w)(?:{'|'.join(links)})(?!\w)")
        self._kinds["§"] |= _ALIKE
        self._kinds["¶"] |= _ALIKE
        named = _any_of(self._kinds)
        number = rf"(?:{_NUMBER}|(?<![^\W\d])(?:{_LETTERS}))"
        self._unit = re.compile(rf"(?<!\w)({named})\.?\s*\(?({number})(?![\w/-])\)?({_INNER})")

    def read(self, query: str) -> Citation | None:
        text = " ".join(query.lower().split())
        named = [
            _Named(frozenset(self._kinds[unit]), _parts(f"{number} {inner}"))
            for unit, number, inner in self._unit.findall(text)
        ]
        rest = self._unit.sub(" ", text)
        if not named and (bare := _WITHOUT_UNIT.search(text)):
            rest = text[: bare.start()]
            # Without brackets, a number is a provision's only after a name that has its own.
            if "(" in bare[2] or re.search(r"\d\W*$", rest):
                named = [_Named(_ALIKE | {"art"}, _parts(f"{bare[1]} {bare[2]}"))]
        if not named:
            return None
        divisions = [one for one in named if _is_division(one, named)]
        provisions = sorted((one for one in named if one not in divisions), key=_depth)
        numbers = tuple(number for one in provisions for number in one.numbers)
        if divisions and not provisions:  # "Annex III(4)"
            provisions, numbers = [_Named(_ALIKE, ())], divisions[-1].numbers[1:]
        name = frozenset(words_of(self._link.sub(" ", rest)))
        return Citation(name, tuple(divisions), provisions[0].kinds, numbers)


def _any_of(words: Collection[str]) -> str:
    longest_first = sorted(map(str.lower, words), key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first))})"


def _is_division(one: _Named, named: list[_Named]) -> bool:
    """A section is one where a letter names it, as in "Annex I, Section A, point 9"."""
    is_lettered = one.kinds == _ALIKE and one.numbers[0].isalpha()
    holds_more = any(other.numbers[0][0].isdigit() for other in named[named.index(one) + 1 :])
    is_in_annex = any(other.kinds & _DIVISIONS for other in named[: named.index(one)])
    return bool(one.kinds & _DIVISIONS) or (is_lettered and holds_more and is_in_annex)


def _depth(one: _Named) -> tuple[bool, bool]:
    return one.kinds <= _ALIKE, one.numbers[0].isalpha()


def _is_numbered(kind: str) -> bool:
    return kind in PROVISIONS or kind == "sec"


def _steps(address: str) -> list[tuple[str, str]]:
    steps = (step.partition("_") for step in address.split("__"))
    return [(kind, number) for kind, _, number in steps]


def _parts(number: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", number)) or ("",)
