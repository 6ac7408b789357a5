"""Accepts rights with no curator, under the grant that two people gave to a repository."""

from collections.abc import Iterator

from sqlalchemy import select

from pergamum.agents.ownership import contrary_signs
from pergamum.db import tables as t
from pergamum.domain.actors import ActorKind
from pergamum.domain.cases import Purpose, Risk
from pergamum.domain.events import EventType
from pergamum.domain.evidence import Confidence, Suggestion, statement
from pergamum.domain.extraction import Inspection
from pergamum.domain.fields import Field
from pergamum.domain.hecate.gate import Outcome
from pergamum.domain.plans import ApprovalPolicy, operations_of
from pergamum.domain.proposals import Action, ProposalStatus
from pergamum.domain.repositories import Proof, granted_terms
from pergamum.domain.rights import RightsTerms, obstacles
from pergamum.domain.values import digest_of
from pergamum.profiles.lexicon import load_lexicon
from pergamum.services.cases.current import Case
from pergamum.services.licensing.origins import origin_of
from pergamum.services.licensing.publishers import publisher_of
from pergamum.services.licensing.repositories import out_of_force
from pergamum.services.unit import component

_Proposed = Suggestion[RightsTerms]
_SHOWN = {
    Proof.FETCH: "Pergamum fetched it from there, and no redirect led outside",
    Proof.SIGNATURE: "the repository's key signed its digest",
}


def consider(
    case: Case, inspection: Inspection, noticed: _Proposed, ground: t.RightsGround
) -> _Proposed:
    """The grant's terms, or else the notices' with the reasons. It notes both in `ground`."""
    if isinstance(origin := origin_of(case), str):
        ground.doubts = [origin]
        return _left_to_a_curator(noticed, ground)
    row, publisher = origin.repository, publisher_of(case)
    ground.repository_id, ground.proof = row.id, origin.proof
    terms = granted_terms(row.public_id, row.rights_holder, row.attribution, row.valid_until)
    signs = list(contrary_signs(inspection, load_lexicon(), row.rights_holder, publisher))
    ground.doubts = list(dict.fromkeys([*(one.why for one in signs), *_beyond(case, terms)]))
    if ground.doubts:
        quoted = [one for sign in signs for one in sign.evidence]
        evidence = tuple(dict.fromkeys([*noticed.evidence, *quoted]))
        return _left_to_a_curator(noticed.model_copy(update={"evidence": evidence}), ground)
    proof = f"It came from the approved repository {row.public_id}: {_SHOWN[origin.proof]}."
    return Suggestion(
        value=terms,
        confidence=Confidence(score=1),
        reasoning=f"{proof} Nothing in its metadata or on the inspected pages says otherwise.",
        evidence=statement(f"{proof} {case.source.digest}"),
    )


def _left_to_a_curator(noticed: _Proposed, ground: t.RightsGround) -> _Proposed:
    told = f"No standing grant accepts it: {'; '.join(ground.doubts)}. {noticed.reasoning}"
    return noticed.model_copy(update={"reasoning": told})


def _beyond(case: Case, terms: RightsTerms) -> Iterator[str]:
    if case.row.risk is not Risk.LOW:
        yield f"its risk is {case.row.risk}, as {case.row.risk_reason}"
    if {Purpose.PUBLICATION, Purpose.MODEL_TRAINING} & set(case.row.intended_purpose):
        yield "the grant is for internal use only"
    if case.stage.approval is ApprovalPolicy.FOUR_EYES:
        yield "the profile asks for two approvers"
    if lacking := obstacles(terms, operations_of(case.plan.stages), case.unit.now.date()):
        yield f"the profile needs more than the grant gives ({', '.join(lacking)})"
    decided = select(t.ReviewDecision).join(t.Proposal).filter_by(field=Field.RIGHTS_RECORD)
    if case.count(decided.where(t.ReviewDecision.case_id == case.row.id)):
        yield "its rights were decided before, and the case was returned"


def accept_by_grant(case: Case) -> bool:
    """Whether a standing grant has now accepted the stage's Rights Record."""
    if not case.plan.automation.standing_grants:
        return False
    ground = case.session.scalar(case.here(t.RightsGround))
    if ground is None or ground.doubts or ground.repository_id is None:
        return False
    repository = case.session.get_one(t.Repository, ground.repository_id)
    proposal = case.session.get_one(t.Proposal, ground.proposal_id)
    if out_of_force(case.unit, repository) or proposal.version > 1:
        return False
    policy = case.plan.automation
    subjects = {
        proposal.public_id: proposal.current_digest,
        f"capture, by {ground.proof}": case.source.digest,
        repository.public_id: digest_of([repository.url_prefix, repository.public_key]),
    }
    receipt = t.ConformanceReceipt(
        **case.owning,
        checked_by=policy.policy_id,
        checker_version=policy.policy_version,
        outcome=Outcome.PASS,
        subjects=subjects,
        subjects_digest=digest_of(subjects),
    )
    with case.unit.written_by(component("automation-policy")):
        proposal.status, proposal.version = ProposalStatus.ACCEPTED, proposal.version + 1
        decision = t.ReviewDecision(
            **case.owning,
            proposal_id=proposal.id,
            action=Action.ACCEPT,
            actor=repository.public_id,
            actor_kind=ActorKind.POLICY,
            grouped=False,
            value_digest=proposal.current_digest,
            difference=[],
            effect=proposal.status,
            receipt_id=case.unit.add(receipt).id,
        )
        case.unit.add(decision)
        case.emit(
            EventType.RECEIPT_ISSUED, receipt.public_id, stage=case.stage.name, outcome=Outcome.PASS
        )
    return True
