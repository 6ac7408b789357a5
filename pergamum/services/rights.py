"""The rights that stand over a case, and the check before its text is used or shown."""

from collections.abc import Iterable
from datetime import date

from sqlalchemy import ColumnElement, Select, and_, bindparam, func, select

from pergamum.db.tables import (
    AdmissionDecision,
    RightsGround,
    RightsPermission,
    RightsRecord,
    RightsWithdrawal,
)
from pergamum.domain.actors import ActorKind, Caller, Privilege
from pergamum.domain.cases import CaseStatus, Confidentiality
from pergamum.domain.errors import Forbidden
from pergamum.domain.rights import (
    Operation,
    Permission,
    ProcessingRight,
    RightNotGranted,
    RightsTerms,
    obstacles,
    rights_needed,
)
from pergamum.services.cases.current import Case
from pergamum.services.retention.tombstones import purged, require_kept, tombstone_of
from pergamum.services.unit import Unit

RECORD_COLUMNS = frozenset(RightsTerms.model_fields) & set(RightsRecord.__table__.columns.keys())
# A withdrawn version is kept, for its history, and serves nothing else.
_KEEPING = set(rights_needed([Operation.KEEP]))
_PERMISSIONS = select(RightsPermission.name, RightsPermission.permission).filter_by(
    rights_record_id=bindparam("record")
)
_WITHDRAWN = AdmissionDecision.__table__.alias("withdrawn_version")
_OF_WITHDRAWN_VERSIONS = select(_WITHDRAWN.c.rights_record_id).where(_WITHDRAWN.c.withdrawn)


def terms_of(case: Case) -> RightsTerms | None:
    """The Rights Record as it stands: a right that was withdrawn is denied."""
    record = case.find(RightsRecord)
    if record is None:
        return None
    withdrawn = [x.name for x in case.rows(RightsWithdrawal) if x.rights_record_id == record.id]
    gone = [ProcessingRight.STORAGE] if tombstone_of(case) else []
    return terms_in(case, record, [*withdrawn, *gone])


def terms_in(case: Case, record: RightsRecord, withdrawn: Iterable[str]) -> RightsTerms:
    def read() -> dict[str, Permission]:
        return dict(case.session.execute(_PERMISSIONS, {"record": record.id}).all())

    permissions = case.session.remembered(RightsPermission, record.id, read)
    permissions = permissions | dict.fromkeys(withdrawn, Permission.DENIED)
    processing = {right: permissions.pop(right) for right in ProcessingRight}
    columns = {name: getattr(record, name) for name in RECORD_COLUMNS}
    return RightsTerms.model_validate({**columns, **permissions, "processing_rights": processing})


def beyond_notice(case: Case) -> frozenset[str]:
    """What ZARA proposed from a Publisher Profile or a grant, and not from the source."""
    ground = case.find(RightsGround)
    return frozenset(ground.beyond_notice if ground else ())


def allows(operations: Iterable[Operation], today: date) -> ColumnElement[bool]:
    """`obstacles`, as a condition on a query's RightsRecord."""
    needed, record, permission = rights_needed(operations), RightsRecord, RightsPermission
    granted = select(func.count()).where(
        permission.rights_record_id == record.id,
        permission.name.in_(needed),
        permission.permission == Permission.GRANTED,
    )
    withdrawn = select(RightsWithdrawal.rights_record_id).where(RightsWithdrawal.name.in_(needed))
    in_use = [] if set(needed) <= _KEEPING else [record.id.not_in(_OF_WITHDRAWN_VERSIONS)]
    return and_(
        *in_use,
        granted.correlate(record).scalar_subquery() == len(needed),
        record.id.not_in(withdrawn),
        ~purged(record.case_id),
        func.coalesce(record.valid_from, today) <= today,
        func.coalesce(record.valid_until, today) >= today,
    )


def usable_admissions(
    unit: Unit, *operations: Operation, superseded: bool = False
) -> Select[AdmissionDecision]:
    """What the caller may use today for the operations, in its scope and in those above it."""
    caller, admission = unit.caller, AdmissionDecision
    serving = Operation.KEEP if caller.kind is ActorKind.PERSON else Operation.SERVE_TO_AGENTS
    usable = (
        select(admission)
        .join(RightsRecord, RightsRecord.id == admission.rights_record_id)
        .where(admission.confidentiality.in_(_readable_by(caller)), ~admission.withdrawn)
        .where(allows([serving, *operations], unit.now.date()))
    )
    return usable if superseded else usable.where(admission.superseded_by.is_(None))


def _readable_by(caller: Caller) -> list[Confidentiality]:
    levels = [Confidentiality.PUBLIC, Confidentiality.INTERNAL]
    if caller.may(Privilege.VIEW_SOURCE):
        levels.append(Confidentiality.CONFIDENTIAL)
    if caller.may(Privilege.VIEW_RESTRICTED_SOURCE):
        levels.append(Confidentiality.RESTRICTED)
    return levels


def obstacles_to(case: Case, *operations: Operation) -> list[str]:
    if any(_is_withdrawn_from(case, one) for one in operations):
        return ["the version was withdrawn"]
    return obstacles(terms_of(case), operations, case.unit.now.date())


def _is_withdrawn_from(case: Case, operation: Operation) -> bool:
    is_withdrawn = case.row.status is CaseStatus.WITHDRAWN and operation is not Operation.KEEP
    return is_withdrawn and case.find(AdmissionDecision) is not None


def clear(case: Case, operation: Operation) -> None:
    if _is_withdrawn_from(case, operation):
        raise RightNotGranted(f"No right to {operation}: the version was withdrawn.")
    if found := obstacles(terms_of(case), [operation], case.unit.now.date()):
        raise RightNotGranted(f"No right to {operation}: {', '.join(found)}.")


def text_in_use(case: Case) -> bool:
    return not _obstacles_to_reading(case)


def require_viewer(case: Case) -> None:
    caller, row = case.unit.caller, case.row
    if row.id in caller.granted_cases and row.status is not CaseStatus.QUARANTINED:
        return
    caller.require(Privilege.VIEW_SOURCE)
    guarded = (
        row.confidentiality is Confidentiality.RESTRICTED or row.status is CaseStatus.QUARANTINED
    )
    if guarded and caller.name != row.submitted_by:
        caller.require(Privilege.VIEW_RESTRICTED_SOURCE)


def may_view(case: Case) -> bool:
    try:
        require_viewer(case)
    except Forbidden:
        return False
    return True


def require_text(case: Case) -> None:
    """The check before a read that shows the source's own words."""
    require_viewer(case)
    require_kept(case)
    if found := _obstacles_to_reading(case):
        raise RightNotGranted(f"No right to show this source's text: {', '.join(found)}.")


def _obstacles_to_reading(case: Case) -> list[str]:
    """While the rights are still to be decided, people may read in order to decide them."""
    terms, is_person = terms_of(case), case.unit.caller.kind is ActorKind.PERSON
    given_up = case.row.status in (CaseStatus.REJECTED, CaseStatus.WITHDRAWN)
    if terms is None and is_person and not given_up:
        return []
    return obstacles_to(case, Operation.KEEP if is_person else Operation.SERVE_TO_AGENTS)
