"""The entries of a registry that the changes affect, and how severely."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from pergamum.agents.impact.history import Followed, Past, follow
from pergamum.agents.impact.touches import Differences
from pergamum.domain.change import ChangeKind, SignalKind
from pergamum.domain.impact import (
    AffectedObject,
    ChangeSeverity,
    Reach,
    Stale,
    Touch,
    Unresolved,
    gravest,
)
from pergamum.domain.registries import Entry, Registry, spell

_SCALE = list(ChangeSeverity)
_BINDING = frozenset(SignalKind) - {SignalKind.REFERENCE}


def severity_of(touch: Touch) -> ChangeSeverity:
    if touch.kind in (ChangeKind.MOVED, ChangeKind.RENUMBERED):
        return ChangeSeverity.LOW
    if touch.kind is ChangeKind.REMOVED or _BINDING.intersection(touch.signals):
        return _shifted(ChangeSeverity.HIGH, -touch.related)
    return _shifted(ChangeSeverity.MEDIUM, -(touch.related or touch.reach is Reach.LEAD_IN))


def _shifted(severity: ChangeSeverity, by: int) -> ChangeSeverity:
    return _SCALE[min(max(severity.rank + by, 0), len(_SCALE) - 1)]


class Search:
    """One registry set against the differences."""

    def __init__(
        self, name: str, registry: Registry, differences: Differences, history: Sequence[Past] = ()
    ) -> None:
        self._name, self._history, self.citing = name, history, 0
        self.stale: list[Stale] = []
        self.unresolved: list[Unresolved] = []
        self._found: dict[str, AffectedObject] = {}
        for entry in registry.entries:
            if touches := tuple(self._touches(entry, registry, differences)):
                severity = gravest(map(severity_of, touches))
                self._found[entry.entry_id] = self._object(entry, severity, touches=touches)
        self._spread(registry.entries)
        self.objects = [
            self._found[one.entry_id] for one in registry.entries if one.entry_id in self._found
        ]

    def _touches(self, entry: Entry, registry: Registry, found: Differences) -> Iterator[Touch]:
        named = ((one, registry.meaning_of(one.source)) for one in entry.citations if one.source)
        ours = [(one, source) for one, source in named if found.old.is_meant_by(source)]
        self.citing += bool(ours)
        for citation, source in ours:
            if followed := follow(entry, citation, source, self._history):
                yield from self._stale(entry, followed, source, found)
                continue
            met = found.meet(citation, source)
            yield from met.touches
            if not met.resolved:
                self.unresolved.append(
                    Unresolved(
                        registry=self._name,
                        entry_id=entry.entry_id,
                        cited=spell(citation),
                        near_a_change=met.near_a_change,
                    )
                )

    def _stale(
        self, entry: Entry, followed: Followed, source: str, found: Differences
    ) -> Iterator[Touch]:
        cited = followed.cited
        later = [new for one in followed.citations for new in found.carried(one, source)]
        now = found.new_name(later, source)
        self.stale.append(Stale(registry=self._name, entry_id=entry.entry_id, cited=cited, now=now))
        now = now or followed.now
        for one in followed.citations:
            for touch in found.meet(one, source).touches:
                yield touch.model_copy(
                    update={"cited": cited, "now": now if now != cited else None}
                )

    def _spread(self, entries: Sequence[Entry]) -> None:
        """To whatever depends on an affected entry, a degree less severely at each remove."""
        dependants: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            for other in entry.depends_on:
                dependants[other].append(entry)
        waiting = deque(self._found)
        while waiting:
            cause = self._found[waiting.popleft()]
            for entry in dependants[cause.entry_id]:
                known = self._found.get(entry.entry_id)
                passed_on = self._object(entry, _shifted(cause.severity, -1))
                if known is None or passed_on.severity.rank > known.severity.rank:
                    waiting.append(entry.entry_id)
                known = known or passed_on
                self._found[entry.entry_id] = known.model_copy(
                    update={
                        "severity": gravest((known.severity, passed_on.severity)),
                        "through": tuple(dict.fromkeys((*known.through, cause.entry_id))),
                    }
                )

    def _object(
        self, entry: Entry, severity: ChangeSeverity, touches: tuple[Touch, ...] = ()
    ) -> AffectedObject:
        is_raised = entry.critical and severity is not ChangeSeverity.LOW
        return AffectedObject(
            **entry.model_dump(
                include={"entry_id", "kind", "name", "module", "component", "owner"}
            ),
            registry=self._name,
            severity=_shifted(severity, is_raised),
            touches=touches,
        )
