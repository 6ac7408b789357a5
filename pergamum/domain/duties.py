"""Separation of duties, and when a stage needs four eyes."""

from collections.abc import Iterable, Sequence

from pergamum.domain.actors import Caller, ScopeKind
from pergamum.domain.cases import Risk
from pergamum.domain.change import Disposition
from pergamum.domain.errors import Forbidden
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.plans import ApprovalPolicy
from pergamum.domain.rights import ProcessingRight

OUTWARD = {"external_processing", "public_redistribution", ProcessingRight.PUBLIC_GENERATION.value}
_FAR_REACHING = (Disposition.CREATE_CHANGE_CANDIDATE, Disposition.ESCALATE_CONSTITUTIONALLY)


class SeparationOfDuties(Forbidden):
    code = "separation_of_duties"


class NotCompetent(Forbidden):
    code = "competence_required"


def tied_to(names: Iterable[str], delegations: Sequence[tuple[str, str]]) -> frozenset[str]:
    """All who make one pair of eyes with any of `names`, through any number of delegations."""
    tied = set(names)
    while more := {one for pair in delegations if tied & set(pair) for one in pair} - tied:
        tied |= more
    return frozenset(tied)


def require_not_submitter(caller: Caller, submitter: str, risk: Risk) -> None:
    if caller.name == submitter and risk is not Risk.LOW:
        raise SeparationOfDuties(
            f"{caller.name} submitted this {risk}-risk case, so someone else must give the "
            "final approval."
        )


def require_not_author(caller: Caller, author: str, risk: Risk) -> None:
    if caller.name == author and risk is not Risk.LOW:
        raise SeparationOfDuties(
            f"{caller.name} made this proposal in a {risk}-risk case, so someone else must "
            "accept it."
        )


def four_eyes_reason(facts: CaseFacts, risk: Risk, scope: ScopeKind) -> str | None:
    """Why two people must approve the stage as it now stands; None if one may."""
    if facts.stage.approval is ApprovalPolicy.FOUR_EYES:
        return "the profile asks for it"
    if facts.plan.is_final(facts.stage) and scope is ScopeKind.GLOBAL:
        return "it admits knowledge for every tenant"
    if facts.rights and Field.RIGHTS_RECORD in facts.stage.fields:
        if outward := facts.rights.granted & OUTWARD:
            return f"it grants {', '.join(sorted(outward))}"
        if facts.rights.granted - facts.rights_in_notice and risk is not Risk.LOW:
            return "it grants rights that no notice in the source supports"
    if facts.value_of(Field.CHANGE_DISPOSITION) in _FAR_REACHING:
        return "the Change Decision reaches beyond this case"
    if risk is Risk.HIGH and any(one.interpreted for one in facts.in_force(Field.ASSERTION)):
        return "a curator's wording of an assertion is an interpretation"
    return None
