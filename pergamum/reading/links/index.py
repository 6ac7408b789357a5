"""The document's addresses, and the way from a path in a text to one of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pergamum.domain.documents import Node
from pergamum.reading.links.grammar import Grammar
from pergamum.reading.links.paths import RANKS, Path, Place, Step, shape

# What else a word may name: "point 2 of Annex III" is a paragraph, "Article 4(1)" a definition.
_READINGS = {
    "sub": ("para", "point", "def"),
    "point": ("point", "def", "para"),
    "para": ("para", "def"),
    "section": ("section", "sec", "para"),
    "subsection": ("subsection", "sec"),
    "chapter": ("chapter", "sec"),
    "figure": ("figure", "fig"),
}
_NUMBERED_THROUGH = ("art", "rec", "ar")
_LONGEST_RANGE = 200


class Found(NamedTuple):
    """What was reached. If that is not all, `is_missing` says that its siblings are there."""

    addresses: tuple[str, ...] = ()
    is_whole: bool = False
    is_missing: bool = False


def kind_of(address: str) -> str:
    return _split(address)[1]


class Index:
    def __init__(self, nodes: Sequence[Node], grammar: Grammar) -> None:
        self.by_id = {node.node_id: node for node in nodes}
        self._at: dict[tuple[str, str, str], list[str]] = defaultdict(list)
        self._series: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._anywhere: dict[tuple[str, str, str], list[str]] = defaultdict(list)
        self._position: dict[str, int] = {}
        self._shapes: set[tuple[str, str, bool]] = set()
        self.dotted: set[tuple[str, str]] = set()  # scopes and kinds with numbers such as 4.2
        for address in filter(None, (node.identifier.address for node in nodes)):
            scope, kind, number = _split(address)
            self._at[scope, kind, grammar.number(number)].append(address)
            self._position[address] = len(self._series[scope, kind])
            self._series[scope, kind].append(address)
            self._anywhere[_standard_of(address), kind, number].append(address)
            self._shapes.add((scope, kind, number[:1].isdigit()))
            if "." in number and kind in _READINGS["section"]:
                self.dotted.add((scope, kind))
        self.is_bundle = any(scope.startswith("std_") for scope, _ in self._series)
        self.has_clauses = any(not scope for scope, _ in self.dotted)

    def lineage(self, node: Node) -> Iterator[Node]:
        """The node, then those that hold it."""
        yield node
        while node.parent_id in self.by_id:
            node = self.by_id[node.parent_id]
            yield node

    def around(self, node: Node) -> list[str]:
        return [one.identifier.address for one in self.lineage(node) if one.identifier.address]

    def standard(self, member: str, around: Sequence[str]) -> str | None:
        bound = self._at.get(("", "std", member), [])
        return next((address for address in around if address in bound), next(iter(bound), None))

    def find(self, place: Place, scopes: Sequence[str]) -> Found:
        """In the first scope that has the path's first step."""
        first = self._find(place.path, scopes)
        if not place.until:
            return first
        last = self._find(place.until, scopes)
        ends = (*first.addresses, *last.addresses)
        if not (first.is_whole and last.is_whole):
            return Found(ends, is_missing=first.is_missing or last.is_missing)
        scope, kind, _ = _split(ends[0])
        start, stop = (self._position[address] for address in ends)
        if _split(ends[1])[:2] == (scope, kind) and 0 < stop - start < _LONGEST_RANGE:
            return Found(tuple(self._series[scope, kind][start : stop + 1]), True)
        return Found(ends, True)

    def _find(self, path: Path, scopes: Sequence[str]) -> Found:
        if len(path) > 1 and RANKS[path[0].kind] < RANKS["art"]:
            # An address names no chapter above an article, and no appendix above an AR.
            through = (*_NUMBERED_THROUGH, *("para",) * (path[0].kind in ("chapter", "section")))
            rest = next((path[n:] for n, s in enumerate(path) if s.kind in through), ())
            if rest and not self._walk(path, scopes).is_whole:
                path = rest
        return self._walk(path, scopes)

    def _walk(self, path: Path, scopes: Sequence[str]) -> Found:
        reached: tuple[str, ...] = ()
        for step in path:
            address = self._step(step, scopes, is_first=not reached)
            if not address:
                kinds = _READINGS.get(step.kind, (step.kind,)) if reached else (step.kind,)
                is_digits = shape(step.number) == "digits"
                is_missing = any((s, k, is_digits) in self._shapes for s in scopes for k in kinds)
                if step.kind == "section" and "." in step.number:
                    # Headings with such numbers prove less: they are often another work's.
                    is_missing |= any((scope, "para") in self.dotted for scope in scopes)
                return Found(reached, is_missing=is_missing)
            scopes = reached = (address,)
        return Found(reached, True)

    def _step(self, step: Step, scopes: Sequence[str], is_first: bool) -> str | None:
        kinds = _READINGS.get(step.kind, (step.kind,))
        if step.kind in ("para", "point") and not is_first:
            kinds = (*kinds, "point", "sec")
        elif step.kind == "para" and "." in step.number:
            kinds = (*kinds, "sec")
        for scope in scopes:
            # In section 3, "section 1" is not its first paragraph.
            is_apart = step.kind == "section" and "sec_" in scope and "." not in step.number
            for kind in ("section", "sec") if is_apart and is_first else kinds:
                if same := self._at.get((scope, kind, step.number)):
                    return same[min(step.subparagraph or 1, len(same)) - 1]
        if scopes and RANKS[step.kind] <= RANKS["art"]:
            # Chapters may be numbered through the titles that hold them.
            inside = scopes[-1] and f"{scopes[-1]}__"
            same = self._anywhere.get((_standard_of(scopes[-1]), kinds[0], step.number), [])
            if len(same) == 1 and same[0].startswith(inside):
                return same[0]
        return None


def _split(address: str) -> tuple[str, str, str]:
    """The address above, then the kind and number of the last step."""
    scope, _, step = address.rpartition("__")
    if step.startswith("again_"):
        scope, _, step = scope.rpartition("__")
    kind, _, number = step.partition("_")
    return scope, kind, number


def _standard_of(address: str) -> str:
    return address.partition("__")[0] if address.startswith("std_") else ""
