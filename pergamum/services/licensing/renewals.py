"""New terms for an admitted case. Whatever allows more takes a second person."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.cases import CLOSED, CaseStatus
from pergamum.domain.countersigning import ApprovalState, SigningDeed
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field, difference, normalise, overlay
from pergamum.domain.plans import ApprovalPolicy
from pergamum.domain.rights import Operation, RightsTerms
from pergamum.domain.rights_renewal import expansions
from pergamum.domain.wire.licensing import Renew, RenewalView
from pergamum.services import texts
from pergamum.services.canonical.narrowing import narrow_copies
from pergamum.services.canonical.sources import renew_rights
from pergamum.services.cases.current import Case
from pergamum.services.graph.projection import project
from pergamum.services.licensing.countersigning import Signatures, require_rights_authority
from pergamum.services.objects import by_id
from pergamum.services.retention.tombstones import require_kept
from pergamum.services.rights import obstacles_to, require_viewer, terms_of
from pergamum.services.unit import Unit


def request_renewal(case: Case, request: Renew) -> t.RightsRenewal:
    unit = case.unit
    old = _renewable(case)
    for row in renewals_of(case):
        if Signatures(unit, row.public_id).state is ApprovalState.PENDING:
            raise Conflict(f"{row.public_id} is pending: approve or reject it first.")
    offered = overlay(old.model_dump(mode="json"), request.terms)
    new = RightsTerms.model_validate(normalise(Field.RIGHTS_RECORD, offered))
    stage = case.plan.stage_proposing(Field.RIGHTS_RECORD)
    if new == old:
        raise Invalid("These are the terms that stand; a renewal must change something.")
    if "rights_have_an_end" in stage.gate.rules and not new.valid_until:
        raise Invalid("This case's profile needs the date on which the rights end: valid_until.")
    if new.valid_until and new.valid_until < unit.now.date():
        raise Invalid("valid_until is in the past. To end a right now, withdraw it.")
    old_digest, new_digest = texts.keep(case, (one.model_dump(mode="json") for one in (old, new)))
    row = t.RightsRenewal(case_id=case.row.id, old_digest=old_digest, new_digest=new_digest)
    signatures = Signatures(unit, unit.add(row).public_id)
    signatures.record(SigningDeed.REQUEST, request.reason)
    if _second_approval_reasons(case, old, new):
        case.emit(EventType.RENEWAL_REQUESTED, row.public_id)
    else:
        signatures.record(SigningDeed.APPROVE, None)
        _put_in_force(case, row)
    return row


def read(unit: Unit, renewal_id: str) -> RenewalView:
    row = by_id(unit, t.RightsRenewal, t.RightsRenewal.public_id, renewal_id)
    require_viewer(case := Case.touch(unit, row.case_id))
    require_kept(case)
    return present(unit, row)


def open_renewal(unit: Unit, renewal_id: str) -> t.RightsRenewal:
    row = by_id(unit, t.RightsRenewal, t.RightsRenewal.public_id, renewal_id)
    case = Case.touch(unit, row.case_id)
    require_rights_authority(unit.caller, f"decide {renewal_id}")
    require_kept(case.change())
    return row


def decide(
    unit: Unit, row: t.RightsRenewal, deed: SigningDeed, why: str | None, expected: int
) -> None:
    case, signatures = Case.of(unit, row.case_id), Signatures(unit, row.public_id)
    signatures.decide(deed, why, expected)
    if deed is SigningDeed.REJECT:
        case.emit(EventType.RENEWAL_REJECTED, row.public_id, requested_by=signatures.asker)
    elif _renewable(case) != _terms(case, row.old_digest):
        raise Conflict(f"A right was withdrawn after {row.public_id}: reject it, and ask again.")
    else:
        _put_in_force(case, row)


def renewals_of(case: Case) -> list[t.RightsRenewal]:
    query = select(t.RightsRenewal).filter_by(case_id=case.row.id)
    return case.all(query.order_by(t.RightsRenewal.id))


def present(unit: Unit, row: t.RightsRenewal) -> RenewalView:
    case = Case.of(unit, row.case_id)
    old, new = _terms(case, row.old_digest), _terms(case, row.new_digest)
    return RenewalView(
        **Signatures(unit, row.public_id).shown,
        renewal_id=row.public_id,
        case_id=case.row.public_id,
        old_terms=old,
        terms=new,
        changes=difference(old.model_dump(mode="json"), new.model_dump(mode="json")),
        expansions=_second_approval_reasons(case, old, new),
    )


def _terms(case: Case, digest: str) -> RightsTerms:
    return RightsTerms.model_validate(texts.recall_one(case, digest))


def _second_approval_reasons(case: Case, old: RightsTerms, new: RightsTerms) -> list[str]:
    always = case.plan.stage_proposing(Field.RIGHTS_RECORD).approval is ApprovalPolicy.FOUR_EYES
    return expansions(old, new) or ["the profile asks for it"] * always


def _renewable(case: Case) -> RightsTerms:
    name, status = case.row.public_id, case.row.status
    require_kept(case)
    if status not in CLOSED:
        stage = case.plan.stage_proposing(Field.RIGHTS_RECORD).name
        raise Conflict(f"{name} is still open: change its rights at {stage}, or return it there.")
    if status not in (CaseStatus.ADMITTED, CaseStatus.HISTORICAL) or not (terms := terms_of(case)):
        raise Conflict(f"{name} is {status}, and only admitted knowledge has its rights renewed.")
    return terms


def _put_in_force(case: Case, row: t.RightsRenewal) -> None:
    """What was purged when the rights lapsed is made again from the record."""
    could_embed = not obstacles_to(case, Operation.EMBED)
    asker = Signatures(case.unit, row.public_id).asker
    renew_rights(case, _terms(case, row.new_digest), row.public_id, asker)
    narrow_copies(case)
    of_case = {"case_id": case.row.id}
    if not case.count(select(t.GraphNode.id).filter_by(**of_case)):
        project(case)
    is_lacking = not case.count(select(t.LexicalEntry.id).filter_by(**of_case)) or (
        not could_embed and not obstacles_to(case, Operation.EMBED)
    )
    if is_lacking and not obstacles_to(case, Operation.LEXICAL_INDEX):
        case.unit.add(t.IndexRebuild(**of_case, requested_by=case.unit.caller.name))
        case.emit(EventType.INDEX_REBUILD_REQUESTED)
