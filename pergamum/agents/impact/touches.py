"""Which changes meet a citation. A citation is read in the earlier version, as it was written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pergamum.agents.impact.resolving import Version
from pergamum.domain.change import Change, ChangeKind
from pergamum.domain.impact import Reach, Touch
from pergamum.domain.registries import Citation, spell


@dataclass(frozen=True)
class Met:
    """`near_a_change` is for a citation that is not `resolved`: what should hold it has changed."""

    touches: tuple[Touch, ...]
    resolved: bool
    near_a_change: bool


class Differences:
    def __init__(self, old: Version, new: Version, changes: Sequence[Change]) -> None:
        self.old, self.new, self.changes = old, new, changes
        self._at: dict[int, int] = {}  # the change of each old position
        self._added: dict[int, int] = {}  # of each new one
        self._within: dict[int, list[int]] = defaultdict(list)
        self._beside: set[int] = set()  # provisions that changed text without a label follows
        self._met: dict[tuple[Citation, str], Met] = {}
        self._addresses = {part.address: at for at, part in enumerate(old.parts) if part.address}
        self._headings = {part.heading: at for at, part in enumerate(old.parts) if part.heading}
        self._paired = {one.new.position: one.old for one in changes if one.new}
        for index, change in enumerate(changes):
            if change.cosmetic:
                continue
            holders = set(old.above(change.old.position)) if change.old else set()
            if change.old:
                self._at[change.old.position] = index
                self._beside.update(old.continued_by(change.old.position))
            elif change.new:
                self._added[change.new.position] = index
            if change.new and change.kind in (ChangeKind.ADDED, ChangeKind.MOVED):
                formers = (self._former(at) for at in new.above(change.new.position))
                holders.update(at for at in formers if at is not None)
            for holder in holders:
                self._within[holder].append(index)

    def meet(self, citation: Citation, source: str) -> Met:
        if (citation, source) not in self._met:
            self._met[citation, source] = self._meet(citation, source)
        return self._met[citation, source]

    def _meet(self, citation: Citation, source: str) -> Met:
        found, nearest = self.old.resolve(citation, source)
        reached: dict[int, Reach] = {}
        for index, reach in self._reached(found, nearest):
            if reached.get(index) is not Reach.CITED:
                reached[index] = reach
        # An addition can fall into a range, or be what a citation has been waiting for.
        awaited = self.new.resolve(citation, source).found if citation.until or not found else ()
        reached |= {self._added[at]: Reach.CITED for at in awaited if at in self._added}
        cited = self.old.citation(found[0]) if self._is_provision(found, citation) else None
        now = self._now(found[0]) if cited else None
        touches = tuple(
            Touch(
                change=index,
                kind=(change := self.changes[index]).kind,
                signals=tuple(dict.fromkeys(signal.kind for signal in change.signals)),
                provision=self.provision(change),
                source=citation.source,
                cited=cited or spell(citation),
                reach=reach,
                related=citation.related,
                now=now if now != cited else None,
            )
            for index, reach in sorted(reached.items())
        )
        is_near = any(
            at in near for at in nearest for near in (self._within, self._at, self._beside)
        )
        return Met(touches, bool(found), is_near)

    def provision(self, change: Change) -> str:
        if change.old:
            return self.old.citation(change.old.position)
        assert change.new
        return self.new.citation(change.new.position)

    def _is_provision(self, found: Sequence[int], citation: Citation) -> bool:
        return len(found) == 1 and not citation.until and self.old.parts[found[0]].is_provision

    def _reached(self, found: Sequence[int], nearest: Sequence[int]) -> Iterator[tuple[int, Reach]]:
        for position in (*found, *nearest):
            for above in (*([position] if nearest else []), *self.old.above(position)):
                if above in self._at and self.old.parts[above].is_provision:
                    yield self._at[above], Reach.LEAD_IN
        for position in found:
            yield from ((index, Reach.PART) for index in self._within.get(position, ()))
            if position in self._at:
                yield self._at[position], Reach.CITED

    def _former(self, position: int) -> int | None:
        """Where a node of the new version stood. One that no change lists moved with its parent."""
        if position in self._paired:
            return side.position if (side := self._paired[position]) else None
        part = self.new.parts[position]
        if part.parent is None:
            return 0
        if not (address := part.address):
            return self._headings.get(part.heading)
        for above in self.new.above(position):
            side, outer = self._paired.get(above), self.new.parts[above].address
            if side and side.address and address.startswith(f"{outer}__"):
                return self._addresses.get(side.address + address.removeprefix(outer or ""))
        return self._addresses.get(address)

    def _now(self, position: int) -> str | None:
        """The citation of an old provision in the new version, if it or its parent is listed."""
        address = self.old.parts[position].address or ""
        for at in (position, *self.old.above(position)):
            if at in self._at and (change := self.changes[self._at[at]]).old:
                outer = change.old.address or ""
                if not (change.new and change.new.address and address.startswith(outer)):
                    return None
                return self.new.cite(change.new.address + address.removeprefix(outer))
        return None
