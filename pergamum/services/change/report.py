"""The redline and the impact list, gathered for people outside the Workbench."""

from collections import defaultdict
from dataclasses import dataclass

from pergamum.db import tables as t
from pergamum.domain.change import Change, ChangeKind, Fate, Run
from pergamum.domain.errors import Conflict
from pergamum.domain.impact import Numbers, Reach, Touch
from pergamum.domain.proposals import ProposalStatus
from pergamum.domain.rights import Operation, RightNotGranted
from pergamum.domain.wire.change import AffectedObjectView, ImpactView
from pergamum.services.change.comparisons import Comparison
from pergamum.services.change.impact import read_impact
from pergamum.services.rights import clear, terms_of


@dataclass(frozen=True)
class Line:
    """A change, numbered from 1. Without the source's words it has no `runs`."""

    number: int
    kind: str
    provision: Numbers
    signals: list[str]
    runs: list[Run]
    affects: list[str]


@dataclass(frozen=True)
class Report:
    case_id: str
    title: str
    is_draft: bool
    facts: dict[str, str]
    with_text: bool
    lines: list[Line]
    objects: list[AffectedObjectView]
    impact: ImpactView


def report_of(comparison: Comparison, *, with_text: bool, reassess: bool) -> Report:
    case, earlier = comparison.case, comparison.earlier
    if earlier is None:
        raise Conflict(f"{case.row.public_id} has no earlier version to be compared with.")
    for one in (case, earlier) if with_text else ():
        try:
            clear(one, Operation.EXPORT)
        except RightNotGranted as error:
            hint = "The report can still be had without the source's words."
            raise RightNotGranted(f"{one.row.public_id}: {error} {hint}") from None
    impact, identity = read_impact(comparison, reassess=reassess), case.one(t.SourceObjectVersion)
    objects = [one for one in impact.objects if one.status is not ProposalStatus.REJECTED]
    affects: dict[int, list[str]] = defaultdict(list)
    for affected in objects:
        for index in {touch.change for touch in affected.touches}:
            affects[index].append(affected.entry_id)
    credits = (terms.attribution for one in (case, earlier) if (terms := terms_of(one)))
    decided = f"{impact.disposition} ({impact.decision_id})" if impact.disposition else "none yet"
    facts = {
        "Version": f"{case.row.public_id}, {identity.publication_status or 'status unknown'}",
        "Compared with": earlier.row.public_id,
        "Publisher": identity.publisher,
        "Attribution": "; ".join(dict.fromkeys(filter(None, credits))),
        "Confidentiality": case.row.confidentiality.value,
        "Registries": ", ".join(f"{x.name} (version {x.version})" for x in impact.registries),
        "Changed since": ", ".join(impact.outdated),
        "Citations out of date": "; ".join(one.told for one in impact.stale),
        "Assessment": "made for this report, and not reviewed" * impact.reassessed,
        "Change Decision": decided.replace("_", " "),
        "Exported": f"{case.unit.now:%Y-%m-%d %H:%M} UTC by {case.unit.caller.name}",
    }
    named = zip(comparison.changes, comparison.coverage.numbers, strict=True)
    lines = [_line(n, *pair, affects[n], with_text) for n, pair in enumerate(named)]
    return Report(
        case_id=case.row.public_id,
        title=identity.title or case.row.public_id,
        is_draft=identity.publication_status == "draft",
        facts={name: value for name, value in facts.items() if value},
        with_text=with_text,
        lines=lines,
        objects=objects,
        impact=impact,
    )


def why(one: AffectedObjectView) -> list[str]:
    return [*map(_reason, one.touches), *(f"Depends on {other}" for other in one.through)]


def _reason(touch: Touch) -> str:
    now = f", now {touch.now}" if touch.now else ""
    text = f"{'Related to' if touch.related else 'Cites'} {touch.cited}{now}: "
    if not touch.is_the_cited:
        text += f"{'its lead-in, ' * (touch.reach is Reach.LEAD_IN)}{touch.name} "
    return text + touch.kind + (f" ({', '.join(touch.signals)})" if touch.signals else "")


def _line(
    index: int, change: Change, provision: Numbers, affects: list[str], with_text: bool
) -> Line:
    side, runs = change.new or change.old, list(change.redline)
    if side and not runs:
        fate = {ChangeKind.ADDED: Fate.INSERTED, ChangeKind.REMOVED: Fate.DELETED}
        runs = [Run(fate=fate.get(change.kind, Fate.KEPT), text=side.text)]
    signals = [
        f"{one.kind}: {one.old or '(none)'} → {one.new or '(none)'}" if with_text else one.kind
        for one in change.signals
    ]
    kind = "punctuation or case" if change.cosmetic else change.kind
    return Line(index + 1, kind, provision, signals, runs if with_text else [], affects)
