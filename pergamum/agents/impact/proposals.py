"""Affected objects, Change Candidates and a disposition, each with its reasons and evidence."""

from collections.abc import Collection, Sequence

from pergamum.domain.change import Change, ChangeKind, Disposition, Fate
from pergamum.domain.documents import Node, Span
from pergamum.domain.evidence import Confidence, Evidence, EvidenceSource, Suggestion, statement
from pergamum.domain.impact import (
    AffectedObject,
    ChangeCandidate,
    ChangeSeverity,
    Coverage,
    Reach,
    Touch,
    gravest,
)

_QUOTED, _QUOTE_LENGTH = 3, 400
_SCORES = {Reach.CITED: 0.95, Reach.PART: 0.9, Reach.LEAD_IN: 0.8}
_REASONS = {
    Reach.CITED: "It {cites} {cited}, where {provision} is {kind}",
    Reach.PART: "It {cites} {cited}, within which {provision} is {kind}",
    Reach.LEAD_IN: "It {cites} {cited}, which is read with {provision}, and that is {kind}",
}


def suggest_object(
    one: AffectedObject, changes: Sequence[Change], nodes: Sequence[Node], *, is_monitored: bool
) -> Suggestion[AffectedObject]:
    touches = list({touch.change: touch for touch in one.touches}.values())
    reasons = [_reason(touch) for touch in touches[:_QUOTED]]
    if more := len(touches[_QUOTED:]):
        reasons.append(f"{more} more changes meet its citations.")
    if one.through:
        reasons.append(f"It depends on {', '.join(one.through[:_QUOTED])}.")
    if is_monitored:
        reasons.append("It is being monitored since an earlier version.")
    quotes = tuple(_evidence(touch, changes[touch.change], nodes) for touch in touches[:_QUOTED])
    scores = (_SCORES[touch.reach] - 0.15 * touch.related for touch in touches)
    return Suggestion(
        value=one,
        confidence=Confidence(score=round(max(scores, default=0.65), 2)),
        reasoning=" ".join(reasons),
        evidence=quotes or statement(f"The registry {one.registry} lists what it depends on."),
        needs_attention=is_monitored or one.severity is ChangeSeverity.CRITICAL,
    )


def suggest_candidate(candidate: ChangeCandidate) -> Suggestion[ChangeCandidate]:
    count = len(candidate.entry_ids)
    return Suggestion(
        value=candidate,
        confidence=Confidence(score=0.8),
        reasoning=f"Affected objects: {count}. The worst is of {candidate.severity} severity. "
        "It is created only if the Change Decision is to create Change Candidates.",
        evidence=statement(f"Affected: {', '.join(candidate.entry_ids[:50])}."),
        needs_attention=candidate.severity is ChangeSeverity.CRITICAL,
    )


def suggest_disposition(
    changes: Collection[Change],
    objects: Collection[AffectedObject],
    coverage: Coverage,
    *,
    is_draft: bool,
) -> Suggestion[Disposition]:
    worst = gravest(one.severity for one in objects)
    is_cited = any(one.citing for one in coverage.registries)
    if objects:
        found = f"Affected objects: {len(objects)}, the worst of {worst} severity."
    else:
        found = "Nothing cited has changed." if is_cited else "No registry cites this document."
    if is_draft:
        value = Disposition.DRAFT_PROJECTION if objects else Disposition.WAIT_FOR_FINAL_SOURCE
        found += " The new version is a draft, which can have a preview at most."
    elif worst.rank >= ChangeSeverity.HIGH.rank:
        value = Disposition.CREATE_CHANGE_CANDIDATE
    elif objects or not is_cited:
        value = Disposition.IMPLEMENTATION_STUDY
    elif any(one.kind is ChangeKind.ADDED or one.signals for one in changes) or any(
        one.near_a_change for one in coverage.unresolved
    ):
        value = Disposition.MONITOR
        found += " Other changes may come to matter."
    else:
        value = Disposition.IGNORE
    consulted = (
        ", ".join(f"{one.name} (version {one.version})" for one in coverage.registries) or "none"
    )
    return Suggestion(
        value=value,
        confidence=Confidence(score=0.8 if is_cited else 0.7),
        reasoning=found,
        evidence=statement(f"Changed provisions: {len(changes)}. Registries: {consulted}."),
    )


def _reason(touch: Touch) -> str:
    pattern = _REASONS[touch.reach]
    if touch.is_the_cited:
        pattern = "It {cites} {cited}, " + ("now {now}, " * bool(touch.now)) + "which is {kind}"
    cites = "is related to" if touch.related else "cites"
    text = pattern.format(**dict(touch) | {"cites": cites, "provision": touch.name})
    return f"{text} ({', '.join(touch.signals)})." if touch.signals else f"{text}."


def _evidence(touch: Touch, change: Change, nodes: Sequence[Node]) -> Evidence:
    """The new wording, from shortly before its first new words."""
    node = nodes[change.new.position] if change.new else None
    if not (change.new and node and (text := node.content.text)):
        return statement(f"The comparison lists {touch.name} as {touch.kind}.")[0]
    kept = change.redline[0].text if change.redline and change.redline[0].fate is Fate.KEPT else ""
    is_far = len(kept) > _QUOTE_LENGTH // 2 and text.startswith(kept.rstrip())
    offset = text.rfind(" ", 0, len(kept) - _QUOTE_LENGTH // 4) + 1 if is_far else 0
    quote = text[offset:]
    if len(quote) > _QUOTE_LENGTH:
        quote = quote[:_QUOTE_LENGTH].rsplit(" ", 1)[0]
    start = node.source_locator.character_range.start + offset
    return Evidence(
        source=EvidenceSource.FRAGMENT,
        quote=quote,
        span=Span(start=start, end=start + len(quote)),
        pdf_page=node.source_locator.pdf_page,
        position=change.new.position,
    )
