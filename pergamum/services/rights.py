"""The rights that stand over a case, and the check before its text is used or shown."""

from sqlalchemy import select

from pergamum.db.tables import RightsPermission, RightsRecord
from pergamum.domain.actors import Privilege
from pergamum.domain.cases import Confidentiality
from pergamum.domain.rights import Clearance, Operation, ProcessingRight, RightsTerms, obstacles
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
    """Before the rights are decided, curators may read the source in order to decide them."""
    terms = terms_of(case)
    return terms is None or not obstacles(terms, [Operation.KEEP], case.unit.now.date())


def require_viewer(case: Case) -> None:
    caller = case.unit.caller
    caller.require(Privilege.VIEW_SOURCE)
    restricted = case.row.confidentiality is Confidentiality.RESTRICTED
    if restricted and caller.name != case.row.submitted_by:
        caller.require(Privilege.VIEW_RESTRICTED_SOURCE)


def require_text(case: Case) -> None:
    """The check before a read that shows the source's own words."""
    require_viewer(case)
    if terms_of(case):
        clear(case, Operation.KEEP)
