"""Resolves a registry's citations to the nodes of one version of a document."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple, Self

from pergamum.agents.impact.naming import Names, is_named
from pergamum.domain.citations import cite
from pergamum.domain.documents import Node, NodeType
from pergamum.domain.registries import Citation

Steps = tuple[str, ...]
_UNNAMED = ("para", "point", "def")
_DIVISIONS = ("annex", "part", "title", "chapter", "section")
# The units that a citation's unit may stand for in a document that does not have it.
_STANDS_FOR = {
    "": ("art", "section"),
    "art": ("", "section"),
    "section": ("", "art"),
    "chapter": ("section",),
    "annex": ("app",),
    "app": ("annex",),
}
_STRAY = 10  # nodes
_INSERTED = re.compile(r"art_\d+[a-z]")
_CODE = re.compile(r"\b(?:[A-Z]\d|[A-Z]{2,4})\s?[-–‑]\s?(?:\d{1,2}|[A-Z])\b")
_ROMAN = {
    "x" * (value // 10)
    + ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")[value % 10]: value
    for value in range(1, 40)
}


class Part(NamedTuple):
    """A node, as far as citing goes. Only a heading has a `heading`."""

    parent: int | None
    address: str | None
    is_provision: bool
    heading: str = ""


class Resolution(NamedTuple):
    """If nothing is `found`, `nearest` is the provision that should hold what is cited."""

    found: tuple[int, ...] = ()
    nearest: tuple[int, ...] = ()


class Version:
    def __init__(self, parts: Sequence[Part], names: Names) -> None:
        self.parts, self._names = parts, names
        self._places: dict[tuple[str, Steps], list[int]] = defaultdict(list)
        self._numbered: dict[tuple[str, Steps, str], set[str]] = defaultdict(set)
        self._standards: dict[str, str] = {}
        self._scopes: dict[str, str | None] = {}
        standards: list[str] = []
        for position, part in enumerate(parts):
            standard = "" if part.parent is None else standards[part.parent]
            if re.fullmatch(r"std_[^_]+", part.address or ""):
                standard = part.address or ""
                self._standards[standard] = part.heading
            standards.append(standard)
            own = standard if (part.address or standard).startswith("std_") else ""
            for steps in _keys(part):
                self._places[own, steps].append(position)
                self._numbered[own, steps[:-1], _kind(steps[-1])].add(steps[-1])

    @classmethod
    def of(cls, nodes: Sequence[Node], names: Names) -> Self:
        positions = {node.node_id: position for position, node in enumerate(nodes)}
        parts = [
            Part(
                positions.get(node.parent_id or ""),
                node.identifier.address,
                node.is_provision,
                node.line if node.node_type is NodeType.HEADING else "",
            )
            for node in nodes
        ]
        return cls(parts, names)

    def above(self, position: int) -> Iterator[int]:
        """Its ancestors, from the nearest."""
        while (parent := self.parts[position].parent) is not None:
            yield (position := parent)

    def continued_by(self, position: int) -> list[int]:
        """The provision, and those around it, of which this text may be a point without a label."""
        for at in range(position, max(position - _STRAY, -1), -1):
            if self.parts[at].heading or self.parts[at].is_provision:
                return [at, *self.above(at)] if at < position else []
        return []

    def cite(self, address: str) -> str:
        if address.startswith("id_"):  # a record, such as a control of a catalogue
            return address.removeprefix("id_").upper()[:200]
        return cite([address], list(self._standards.values()))

    def citation(self, position: int) -> str:
        """Of the node, or of the nearest one above it that has a label or is a heading."""
        for part in (self.parts[at] for at in (position, *self.above(position))):
            if part.address and (text := self.cite(part.address)):
                return text
            if code := _CODE.search(part.heading):
                return code[0]
        return "unnumbered text"

    def steps(self, position: int) -> Steps:
        """Those of a citation that names it."""
        return next(iter(_keys(self.parts[position])), ())

    def is_meant_by(self, source: str) -> bool:
        return self._scope(source) is not None

    def resolve(self, citation: Citation, source: str) -> Resolution:
        if (scope := self._scope(source)) is None:
            return Resolution()
        if not citation.steps:
            roots = (n for n, part in enumerate(self.parts) if part.parent is None)
            whole = (n for n, part in enumerate(self.parts) if part.address == scope)
            return Resolution(tuple(whole if scope else roots))
        scopes = [scope, ""] if len(self._standards) == 1 else [scope]
        spellings = [
            (one, steps)
            for one in scopes
            for steps in self._spellings(one, citation.steps)
            if not (citation.inner and _kind(steps[0]) == "art")
        ]
        for one, steps in spellings:
            wanted = self._range(one, steps, citation.until) if citation.until else [steps]
            if found := [at for key in wanted for at in self._places.get((one, key), ())]:
                return Resolution(tuple(sorted(set(found))))
        if _INSERTED.fullmatch(citation.steps[0]):  # an article of its own, and no point of another
            spellings = [pair for pair in spellings if pair[1][0] == citation.steps[0]]
        held = ((one, steps[:n]) for one, steps in spellings for n in range(1, len(steps)))
        nearest = max(filter(self._places.get, held), key=lambda key: len(key[1]), default=None)
        return Resolution(nearest=tuple(self._places[nearest]) if nearest else ())

    def _scope(self, source: str) -> str | None:
        """The standard that the source names, "" for the document, and None for another."""
        if source not in self._scopes:
            named = (key for key, heading in self._standards.items() if is_named(source, heading))
            whole = next(iter(self._standards)) if len(self._standards) == 1 else ""
            first = next((part.heading for part in self.parts if part.heading), "")
            is_ours = self._names.include(source) or is_named(source, first)
            self._scopes[source] = next(named, whole if is_ours else None)
        return self._scopes[source]

    def _spellings(self, scope: str, steps: Steps) -> Iterator[Steps]:
        """As written first. "58a" may be 58(a), and "6.1" may be 6(1)."""
        kind, number = _kind(steps[0]), steps[0].rpartition("_")[2]
        is_foreign = (scope, (), kind) not in self._numbered or "." in number
        for one in (kind, *(_STANDS_FOR.get(kind, ()) if is_foreign else ())):
            written = (
                _step(one, number),
                *(_step(*step.rpartition("_")[::2]) for step in steps[1:]),
            )
            for choice in product(*map(_cuts, written[:5])):
                yield (*(step for cut in choice for step in cut), *written[5:])

    def _range(self, scope: str, first: Steps, until: str) -> list[Steps]:
        """Whatever is numbered between the ends, so "4 to 6" takes in 4a."""
        *outer, start = first
        kind = _kind(start)
        ends = start.rpartition("_")[2], _step(kind, until.rpartition("_")[2]).rpartition("_")[2]
        siblings = self._numbered.get((scope, tuple(outer), kind), set())
        is_roman = all(one in _ROMAN for one in (*ends, *siblings))
        low, high = sorted(_order(end, is_roman) for end in ends)
        return [
            (*outer, step)
            for step in siblings
            if low <= _order(step.rpartition("_")[2], is_roman) <= high
        ]


def _kind(step: str) -> str:
    return step.rpartition("_")[0]


def _step(kind: str, number: str) -> str:
    kind = {"sec": "section", "id": "code"}.get(kind, kind)
    if kind in _DIVISIONS:
        number = str(_ROMAN.get(number, number))
    return number if kind in ("", *_UNNAMED) else f"{kind}_{number}"


def _keys(part: Part) -> Iterable[Steps]:
    pairs = (step.partition("_")[::2] for step in (part.address or "").split("__"))
    steps = tuple(_step(*pair) for pair in pairs if pair[0] not in ("", "std", "again"))
    # "Annex I, point 2" need not name the section that the point stands in.
    short = tuple(
        s for n, s in enumerate(steps) if _kind(s) != "section" or n in (0, len(steps) - 1)
    )
    code = _CODE.search(part.heading)
    coded = (f"code_{re.sub(r'[ –‑-]+', '-', code[0]).casefold()}",) if code else ()
    return filter(None, dict.fromkeys((steps, short, coded)))


def _cuts(step: str) -> list[Steps]:
    if _kind(step) == "code":
        return [(step,)]
    lettered = re.split(r"(?<=\d)(?=[a-z]$)", step)
    dotted = (piece for one in lettered for piece in one.split("."))
    return list(dict.fromkeys([(step,), tuple(lettered), tuple(dotted)]))


def _order(number: str, is_roman: bool) -> tuple[tuple[int, str], ...]:
    if is_roman:
        return ((_ROMAN[number], ""),)
    return tuple(
        (int(run), "") if run.isdecimal() else (-1, run)
        for run in re.findall(r"\d+|[^\d.]+", number)
    )
