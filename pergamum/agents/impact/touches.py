"""Which changes meet a citation. A citation is read in the earlier version, as it was written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pergamum.agents.impact.resolving import Version
from pergamum.domain.change import Change, ChangeKind
from pergamum.domain.impact import Numbers, Reach, Touch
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
        self._became = {one.old.position: one.new for one in changes if one.old}
        self._new_addresses = {part.address: at for at, part in enumerate(new.parts)}
        for index, change in enumerate(changes):
            if change.cosmetic and not _has_another_address(change):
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
        cited, carried = self.old_name(citation, source), self.carried(citation, source)
        now = self.new_name(carried, source) if carried != (citation,) else None
        touches = tuple(
            Touch(
                change=index,
                kind=ChangeKind.RENUMBERED if change.cosmetic else change.kind,
                signals=tuple(dict.fromkeys(signal.kind for signal in change.signals)),
                provision=numbers.new or numbers.old or "",
                was=numbers.old if numbers.new not in (None, numbers.old) else None,
                source=citation.source,
                cited=cited,
                reach=reach,
                related=citation.related,
                now=now if now != cited else None,
            )
            for index, reach in sorted(reached.items())
            for change in (self.changes[index],)
            for numbers in (self.numbers(change),)
        )
        is_near = any(
            at in near for at in nearest for near in (self._within, self._at, self._beside)
        )
        return Met(touches, bool(found), is_near)

    def numbers(self, change: Change) -> Numbers:
        return Numbers(
            old=self.old.citation(change.old.position) if change.old else None,
            new=self.new.citation(change.new.position) if change.new else None,
        )

    def carried(self, citation: Citation, source: str) -> tuple[Citation, ...]:
        """What names the same provisions in the new version: nothing, if they are all removed."""
        found = self.old.resolve(citation, source).found if citation.steps else ()
        later = [self._later(at) for at in found]
        if later == [self.old.steps(at) for at in found]:
            return (citation,)
        kept = list(dict.fromkeys(filter(None, later)))
        each = tuple(
            citation.model_copy(update={"steps": steps, "until": None, "inner": False})
            for steps in kept
        )
        if len(kept) > 1:
            span = each[0].model_copy(update={"until": kept[-1][-1]})
            spanned = (at for at in self.new.resolve(span, source).found if at not in self._added)
            if list(map(self.new.steps, spanned)) == kept:
                return (span,)
        return each

    def old_name(self, citation: Citation, source: str) -> str:
        return _name(self.old, citation, source)

    def new_name(self, citations: Sequence[Citation], source: str) -> str | None:
        return "; ".join(_name(self.new, one, source) for one in citations)[:400] or None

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

    def _later(self, position: int) -> tuple[str, ...]:
        """The steps to an old node in the new version. An unlisted one follows its parent."""
        address = self.old.parts[position].address or ""
        if position in self._became:
            side = self._became[position]
            return self.new.steps(side.position) if side else ()
        for above in self.old.above(position):
            side, outer = self._became.get(above), self.old.parts[above].address
            if side and side.address and address.startswith(f"{outer}__"):
                address = side.address + address.removeprefix(outer or "")
                break
        at = self._new_addresses.get(address)
        return self.old.steps(position) if at is None else self.new.steps(at)


def _has_another_address(change: Change) -> bool:
    return bool(change.old and change.new and change.old.address != change.new.address)


def _name(version: Version, citation: Citation, source: str) -> str:
    found = version.resolve(citation, source).found
    is_one = len(found) == 1 and not citation.until and version.parts[found[0]].is_provision
    return version.citation(found[0]) if is_one else spell(citation)
