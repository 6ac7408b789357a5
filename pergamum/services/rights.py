"""The rights that stand over a case, and the check before its text is used or shown."""

from sqlalchemy import select

from pergamum.db.tables import RightsPermission, RightsRecord
from pergamum.domain.actors import ActorKind, Privilege
from pergamum.domain.cases import CaseStatus, Confidentiality
from pergamum.domain.rights import (
    Clearance,
    Operation,
    ProcessingRight,
    RightNotGranted,
    RightsTerms,
    obstacles,
)
from pergamum.services.cases.current import Case

RECORD_COLUMNS = frozenset(RightsTerms.model_fields) & set(RightsRecord.__table__.columns.keys())


def terms_of(case: Case) -> RightsTerms | None:
    record = case.find(RightsRecord)
    if record is None:
        return None
    rows = case.session.scalars(select(RightsPermission).filter_by(rights_record_id=record.id))
    permissions = {row.name: row.permission for row in rows}
    processing = {right: permissions.pop(right) for right in ProcessingRight}
    columns = {name: getattr(record, name) for name in RECORD_COLUMNS}
    return RightsTerms.model_validate({**columns, **permissions, "processing_rights": processing})


def clear(case: Case, operation: Operation) -> Clearance:
    return Clearance(operation, terms_of(case), case.unit.now.date())


def text_in_use(case: Case) -> bool:
    return not _obstacles_to_reading(case)


def require_viewer(case: Case) -> None:
    caller, row = case.unit.caller, case.row
    caller.require(Privilege.VIEW_SOURCE)
    guarded = (
        row.confidentiality is Confidentiality.RESTRICTED or row.status is CaseStatus.QUARANTINED
    )
    if guarded and caller.name != row.submitted_by:
        caller.require(Privilege.VIEW_RESTRICTED_SOURCE)


def require_text(case: Case) -> None:
    """The check before a read that shows the source's own words."""
    require_viewer(case)
    if found := _obstacles_to_reading(case):
        raise RightNotGranted(f"No right to show this source's text: {', '.join(found)}.")


def _obstacles_to_reading(case: Case) -> list[str]:
    """While the rights are still to be decided, people may read in order to decide them."""
    terms, is_person = terms_of(case), case.unit.caller.kind is ActorKind.PERSON
    given_up = case.row.status in (CaseStatus.REJECTED, CaseStatus.WITHDRAWN)
    if terms is None and is_person and not given_up:
        return []
    operation = Operation.KEEP if is_person else Operation.SERVE_TO_AGENTS
    return obstacles(terms, [operation], case.unit.now.date())
