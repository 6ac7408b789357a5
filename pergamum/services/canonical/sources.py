"""Source Series, Source Objects and their versions, and Rights Records."""

from uuid import UUID

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.rights import RightsTerms
from pergamum.domain.sources import OfficialSource, Relation, VersionLineage
from pergamum.domain.values import digest_of
from pergamum.services.canonical.writer import writing
from pergamum.services.cases.current import Case
from pergamum.services.corrected import corrected_by, source_of
from pergamum.services.proposals.store import in_force
from pergamum.services.rights import RECORD_COLUMNS

_IDENTITY_COLUMNS = [field for field in Field if field in t.SourceObjectVersion.__table__.columns]


def write_identity(case: Case, facts: CaseFacts) -> None:
    lineage = VersionLineage.model_validate(facts.value_of(Field.VERSION_LINEAGE))
    official = OfficialSource.model_validate(
        facts.value_of(Field.OFFICIAL_SOURCE) or {"verified": False}
    )
    columns = {field.value: facts.value_of(field) for field in _IDENTITY_COLUMNS}
    columns["official_source_url"] = official.url or columns["official_source_url"]
    source = _source_object(case, lineage)
    earlier = corrected_by(case)
    if earlier and source.id != source_of(earlier).id:
        raise Conflict(
            f"{case.row.public_id} corrects {earlier.row.public_id}, so its version_lineage must "
            "make it the successor of that source."
        )
    source.versions += 1
    version = t.SourceObjectVersion(
        **case.owning,
        **columns,
        source_object_id=source.id,
        number=source.versions,
        capture_id=case.source.id,
        series_id=_series(case, columns["publisher"], columns["source_series"]),
        relation=lineage.relation,
        official_source_verified=official.verified,
    )
    case.unit.add(version)
    case.emit(EventType.IDENTITY_APPROVED, source.public_id, source_version=version.number)


def _source_object(case: Case, lineage: VersionLineage) -> t.SourceObject:
    query = select(t.SourceObject).with_for_update(key_share=True)
    if lineage.relation is Relation.SUCCESSOR:
        return case.session.scalars(query.filter_by(public_id=lineage.source_object_id)).one()
    # After rework, a new source keeps the id that this case gave it.
    own = case.session.scalar(query.filter_by(case_id=case.row.id))
    return own or case.unit.add(t.SourceObject(case_id=case.row.id))


def _series(case: Case, publisher: object, name: object) -> UUID | None:
    if name is None:
        return None
    key = digest_of([str(publisher).casefold(), str(name).casefold()])
    case.unit.serialise("series", key)
    known = case.session.scalar(select(t.SourceSeries).filter_by(key_digest=key))
    return (known or case.unit.add(t.SourceSeries(key_digest=key))).id


def write_rights(case: Case, facts: CaseFacts) -> None:
    terms = RightsTerms.model_validate(facts.value_of(Field.RIGHTS_RECORD))
    (proposal,) = in_force(case, Field.RIGHTS_RECORD)
    record = _add_record(case, terms, **case.owning, proposal_id=proposal.id)
    case.emit(EventType.RIGHTS_APPROVED, record.public_id, granted=len(terms.granted))


def renew_rights(case: Case, terms: RightsTerms, renewal_id: str | None, asker: str) -> None:
    """The old record stays as the ground of what was done under it."""
    old, admission = case.one(t.RightsRecord), case.find(t.AdmissionDecision)
    line = {"case_id": old.case_id, "stage_id": old.stage_id, "proposal_id": old.proposal_id}
    with writing(case):
        record = _add_record(case, terms, **line, renews_id=old.id)
        if admission:
            admission.rights_record_id = record.id
        ends = terms.valid_until.isoformat() if terms.valid_until else None
        said = {"renewal": renewal_id, "valid_until": ends, "requested_by": asker}
        case.emit(EventType.RIGHTS_RENEWED, record.public_id, **said)


def _add_record(case: Case, terms: RightsTerms, **links: UUID) -> t.RightsRecord:
    record = case.unit.add(t.RightsRecord(**links, **terms.model_dump(include=set(RECORD_COLUMNS))))
    case.session.add_all(
        t.RightsPermission(
            case_id=case.row.id, rights_record_id=record.id, name=name, permission=permission
        )
        for name, permission in terms.permissions.items()
    )
    return record
