"""Drafts a Change Candidate for each Component that is affected."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from pergamum.domain.change import ChangeKind, SignalKind
from pergamum.domain.impact import AffectedObject, ChangeCandidate, Touch, gravest

_NAMED = 8
_ACTIONS = {
    ChangeKind.MODIFIED: "Check {ids} against the new wording of {provision}.",
    ChangeKind.ADDED: "Extend {ids} to the new text at {provision}.",
    ChangeKind.REMOVED: "Decide whether {ids} must change or retire, as {provision} is removed.",
}
_TESTS = {
    SignalKind.MODALITY: "Test whether what {provision} asks for is now required or optional.",
    SignalKind.NEGATION: "Test the cases that {provision} now allows or rules out.",
    SignalKind.THRESHOLD: "Test values on both sides of the old and new threshold in {provision}.",
    SignalKind.DATE: "Test the days around the old and new date in {provision}.",
    SignalKind.REFERENCE: "Test whatever follows the references in {provision}.",
}


def draft_candidates(objects: Iterable[AffectedObject]) -> list[ChangeCandidate]:
    """What has no Component goes with its Module, and what has neither with its registry."""
    groups: dict[tuple[str, str | None, str | None], list[AffectedObject]] = defaultdict(list)
    for one in objects:
        groups[one.registry, one.module, one.component].append(one)
    drafts = [_candidate(members) for members in groups.values()]
    return sorted(drafts, key=lambda one: -one.severity.rank)


def _candidate(members: Sequence[AffectedObject]) -> ChangeCandidate:
    first = members[0]
    touches = [(touch, one.entry_id) for one in members for touch in one.touches]
    provisions = _listed(touch.name for touch, _ in touches)
    others = _listed(other for one in members for other in one.through)
    cause = provisions or f"the changes to {others}, on which it depends"
    tests = (_TESTS[kind].format(provision=t.name) for t, _ in touches for kind in t.signals)
    recited = (
        f"Cite {t.now} instead of {t.cited}." for t, _ in touches if t.now and not t.is_orphaned
    )
    quoted = _listed(t.name for t, _ in touches if t.kind in _ACTIONS)
    described = [f"Update whatever quotes or describes {quoted}."] if quoted else []
    return ChangeCandidate(
        title=f"Bring {first.component or first.module or first.registry} in line with {cause}"[
            :2000
        ],
        registry=first.registry,
        module=first.module,
        component=first.component,
        severity=gravest(one.severity for one in members),
        entry_ids=tuple(one.entry_id for one in members),
        actions=tuple(_actions(members, touches)),
        tests=tuple(dict.fromkeys(tests)),
        documentation=(*described, *dict.fromkeys(recited)),
    )


def _actions(
    members: Sequence[AffectedObject], touches: Sequence[tuple[Touch, str]]
) -> Iterator[str]:
    ids: dict[tuple[ChangeKind, str], list[str]] = defaultdict(list)
    for touch, entry_id in touches:
        ids[touch.kind, touch.name].append(entry_id)
    for (kind, provision), named in ids.items():
        action = _ACTIONS.get(kind, "Check the citations of {ids}, as {provision} has moved.")
        yield action.format(ids=_listed(named), provision=provision)
    for one in members:
        if one.through:
            yield f"Check {one.entry_id}, which depends on {_listed(one.through)}."


def _listed(names: Iterable[str]) -> str:
    *rest, last = list(dict.fromkeys(names)) or [""]
    if len(rest) >= _NAMED:
        rest, last = rest[: _NAMED - 1], f"{len(rest) - _NAMED + 2} more"
    return f"{', '.join(rest)} and {last}" if rest else last
