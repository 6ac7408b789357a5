"""Tells a curator what the reader's Findings mean for the knowledge, and what to do about them."""

from collections import defaultdict
from collections.abc import Sequence

from pergamum.agents.clues.labels import labels_before
from pergamum.agents.clues.quotes import glimpse
from pergamum.domain.analysis import Explanation, StructureEdit
from pergamum.domain.documents import Ast
from pergamum.domain.evidence import (
    Agent,
    AgentProfile,
    Confidence,
    Evidence,
    Suggestion,
    statement,
)
from pergamum.domain.findings import Finding, Severity
from pergamum.domain.handbook import Handbook

PROFILE = AgentProfile(
    agent=Agent.CURATOR_EXPLANATION,
    name="pp.curator-explanation",
    version="1.0.0",
    limitations=(
        "Explains each kind of Finding from a handbook and the places where it occurs. It does "
        "not see the page, so it cannot say whether the source or the reader is at fault."
    ),
)
_PLACES_SHOWN = 3
_MENDED_BY = {"numbering_gap": "missed_label", "broken_heading": "cut_heading"}


def explain_findings(
    ast: Ast, edits: Sequence[StructureEdit], handbook: Handbook
) -> list[Suggestion[Explanation]]:
    """One for each code that calls for a look at the source, the gravest first."""
    by_code: dict[str, list[Finding]] = defaultdict(list)
    for finding in sorted(ast.findings, key=lambda one: one.severity is not Severity.BLOCKING):
        if finding.severity is not Severity.INFO:
            by_code[finding.code].append(finding)
    positions = positions_by_address(ast)
    return [_explain(ast, positions, same, edits, handbook) for same in by_code.values()]


def positions_by_address(ast: Ast) -> dict[str | None, int]:
    """Of the nodes that have words to quote."""
    worded = ((n.identifier.address, at) for at, n in enumerate(ast.nodes) if n.content.text)
    return {address: position for address, position in worded if address}


def _explain(
    ast: Ast,
    positions: dict[str | None, int],
    findings: Sequence[Finding],
    edits: Sequence[StructureEdit],
    handbook: Handbook,
) -> Suggestion[Explanation]:
    first, entry = findings[0], handbook.findings.get(findings[0].code)
    meaning, remedy = (entry.meaning, entry.remedy) if entry else (first.message, first.remedy)
    if first.code == "numbering_gap":
        meaning += _missing(ast, [positions.get(one.locator.address) for one in findings])
    if any(one.code == _MENDED_BY.get(first.code) for one in edits):
        remedy = f"Decide the proposed edits first. For the rest: {remedy}"
    if first.severity is Severity.BLOCKING:
        meaning += " The stage cannot be approved until it is mended or excepted."
    shown = (_evidence(ast, positions, one) for one in findings[:_PLACES_SHOWN])
    return Suggestion(
        value=Explanation(about=first.code, meaning=meaning, remedy=remedy, places=len(findings)),
        confidence=Confidence(score=0.9 if entry else 0.7),
        reasoning="The handbook has an entry for this kind of Finding."
        if entry
        else "The handbook has no entry for this kind of Finding, so these are the reader's words.",
        evidence=tuple(dict.fromkeys(shown)),
    )


def _missing(ast: Ast, after_gaps: Sequence[int | None]) -> str:
    labels = (ast.nodes[at].identifier.source_label or "" for at in after_gaps if at is not None)
    pairs = [
        f"{one[0].rstrip('.')} before {label.rstrip('.')}"
        for label in labels
        if (one := labels_before(label))
    ]
    return f" Not found: {'; '.join(pairs[:8])}{'; and more' * (len(pairs) > 8)}." * bool(pairs)


def _evidence(ast: Ast, positions: dict[str | None, int], finding: Finding) -> Evidence:
    if (position := positions.get(finding.locator.address)) is None:
        return statement(finding.message, finding.locator.pdf_page)[0]
    bracket = ast.nodes[position].content.text.find("[") if finding.code == "placeholder" else 0
    return glimpse(ast, position, max(bracket, 0))
