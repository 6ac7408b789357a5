"""Cases, proposals and the workbench as lines of text."""

from collections.abc import Iterator

from pergamum.cli.output import brief, facts, table
from pergamum.cli.trees import finding_line
from pergamum.domain.analysis import Explanation, StructureEdit
from pergamum.domain.cases import CaseStatus
from pergamum.domain.fields import Field
from pergamum.domain.inventory import AstSummary, ConflictSummary, Inventory
from pergamum.domain.knowledge import Assertion
from pergamum.domain.proposals import Action
from pergamum.domain.rights import Permission, RightsTerms
from pergamum.domain.wire.cases import ApprovalView, CaseView, ReworkView
from pergamum.domain.wire.proposals import ProposalView
from pergamum.domain.wire.workbench import Workbench


def standing(case: CaseView) -> list[str]:
    lead = f"{case.case_id} is {case.case_status} at {case.current_stage}"
    if case.closing_reason:
        return [f"{lead}: {case.closing_reason}"]
    return [f"{lead}." if case.admission_id else f"{lead}, waiting for {case.waiting_for}."]


def case_lines(case: CaseView) -> Iterator[str]:
    source = case.source_artifact
    yield from standing(case)
    yield from facts(
        {
            "Source": source and f"{source.filename} ({source.byte_size:,} bytes)",
            "Digest": source and source.digest,
            "Profile": f"{case.profile} {case.profile_version}",
            "Risk": f"{case.risk_level}: {case.risk_reason}",
            "Confidentiality": case.confidentiality,
            "Submitted by": case.submitted_by,
            "Source Object": case.source_object_id,
            "Document": case.document_id,
            "Content": f"{case.fragments} fragments, {case.chunks} chunks, "
            f"{case.assertions} assertions",
            "Workflow": case.workflow_id,
            "Version": case.version,
        }
    )
    yield ""
    rows = [
        (one.name, one.role, one.status, ", ".join(map(approver, one.approvals)) or None)
        for one in case.stages
    ]
    yield from table(rows, "STAGE", "ROLE", "STATUS", "APPROVED BY")
    for one in case.closures:
        yield f"{one.actor} made it {one.status}: {brief(one.reason)}"
    yield from map(_rework_line, case.reworks)


def approver(approval: ApprovalView) -> str:
    return approval.actor + (f" for {approval.on_behalf_of}" if approval.on_behalf_of else "")


def _rework_line(rework: ReworkView) -> str:
    return f"{rework.actor} returned it to {rework.to_stage}: {brief(rework.reason)}"


def proposal_lines(proposal: ProposalView) -> Iterator[str]:
    yield (
        f"{proposal.proposal_id}  {proposal.field}  {proposal.status}  "
        f"confidence {proposal.confidence.score:.2f}  version {proposal.version}"
    )
    yield f"  Value     {value_of(proposal)}"
    yield f"  Why       {proposal.reasoning}"
    for one in proposal.evidence:
        place = f"p. {one.pdf_page}" if one.pdf_page else one.source
        yield f"  Evidence  {place}: {brief(one.quote or '(withheld)')}"
    for decision in proposal.decisions:
        why = f": {brief(decision.rationale)}" if decision.rationale else ""
        yield f"  Decision  {decision.action} by {decision.actor}{why}"
    if earlier := proposal.carried:
        yield f"  Before    {earlier.action} by {earlier.actor} in {earlier.earlier_case}"
    if proposal.advice:
        yield f"  Advice    {proposal.recommended_action}: {proposal.advice}"


def value_of(proposal: ProposalView, width: int = 600) -> str:
    value = proposal.value
    if proposal.field is Field.RIGHTS_RECORD and value:
        terms = RightsTerms.model_validate(value)
        parts = [
            f"holder: {terms.rights_holder or 'unknown'}",
            f"risk: {terms.rights_risk or 'not classed'}",
        ]
        for state in (Permission.GRANTED, Permission.DENIED):
            named = [name for name, found in terms.permissions.items() if found is state]
            parts.append(f"{state}: {', '.join(named) or 'none'}")
        value = "; ".join([*parts, "any other right is unknown"])
    elif proposal.field is Field.EXTRACTION_CONFLICT and value:
        conflict = ConflictSummary.model_validate(value)
        value = f"{conflict.code}: follow {conflict.recommended} (places: {conflict.places})"
    elif proposal.field is Field.STRUCTURAL_INVENTORY and value:
        inventory = Inventory.model_validate(value)
        ends = {kind: f" ({first} to {last})" for kind, (first, last) in inventory.series.items()}
        value = ", ".join(
            f"{n} {kind}{ends.get(kind, '')}" for kind, n in inventory.node_types.items()
        )
    elif proposal.field is Field.ASSERTION and value:
        assertion = Assertion.model_validate(value)
        value = f"{assertion.kind}: {assertion.statement}"
    elif proposal.field is Field.STRUCTURE_EDIT and value:
        value = StructureEdit.model_validate(value).summary
    elif proposal.field is Field.EXPLANATION and value:
        said = Explanation.model_validate(value)
        value = f"{said.about}: {said.meaning} {said.remedy or ''}"
    elif proposal.field is Field.DOCUMENT_AST and value:
        summary = AstSummary.model_validate(value)
        value = f"{summary.nodes} nodes; see `pergamum review ast`"
    elif proposal.field is Field.CHUNK_PLAN:
        value = "see `pergamum review chunks`"
    return brief(value, width)


def workbench_lines(bench: Workbench) -> Iterator[str]:
    yield from standing(bench.case)
    if bench.gate is None:
        return
    if bench.case.case_status is CaseStatus.RETURNED_FOR_REWORK:
        yield _rework_line(bench.case.reworks[-1])
    yield bench.guidance
    for proposal in bench.exceptions:
        yield ""
        yield from proposal_lines(proposal)
    yield ""
    if more := bench.exceptions_total - len(bench.exceptions):
        yield f"{more} more exceptions follow these."
    if bench.carried:
        yield f"Decided as for the version before, to be confirmed: {bench.carried}."
    if bench.routine:
        yield f"Routine proposals: {bench.routine}. `pergamum review proposals` lists them."
    yield from map(finding_line, dict.fromkeys((*bench.findings, *bench.gate.unmet)))
    if bench.four_eyes_reason:
        yield f"Two people must approve this stage, because {bench.four_eyes_reason}."
    yield f"Next: {bench.next_action}"
    if command := _next_command(bench):
        yield f"      pergamum review {command}"


def _next_command(bench: Workbench) -> str | None:
    case = bench.case
    if bench.carried:
        return f"confirm-carried {case.case_id}"
    if bench.exceptions:
        first = bench.exceptions[0]
        if first.recommended_action is Action.ACCEPT:
            return f"accept {first.proposal_id}"
        if first.field is Field.RIGHTS_RECORD:
            return f"grant {first.proposal_id} --right … --basis …"
        value = " --value …" * (first.recommended_action is Action.MODIFY)
        return f"{first.recommended_action} {first.proposal_id}{value} --reason …"
    if bench.routine:
        return f"accept-routine {case.case_id}"
    if case.case_status is CaseStatus.APPROVED:
        return f"admit {case.case_id}"
    return None if bench.gate and bench.gate.unmet else f"approve {case.case_id}"
