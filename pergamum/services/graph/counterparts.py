"""The admitted assertions that a case's own may be compared with."""

from sqlalchemy import Select, select

from pergamum.db import tables as t
from pergamum.domain.cases import Confidentiality
from pergamum.domain.graph import GraphNodeType
from pergamum.domain.knowledge import Assertion
from pergamum.domain.rights import Operation
from pergamum.domain.semantics import Counterpart, Provision
from pergamum.domain.sources import PublicationStatus, displaces
from pergamum.services.cases.current import Case
from pergamum.services.rights import allows

MOST_COUNTERPARTS = 30_000
_Placed = Select[t.GraphNode, PublicationStatus | None]


def comparable(case: Case) -> _Placed:
    """A proposal shows that its target exists, so no target is more guarded than the case."""
    admission, levels = t.AdmissionDecision, {Confidentiality.PUBLIC, Confidentiality.INTERNAL}
    if case.row.confidentiality not in levels:
        levels |= {Confidentiality.CONFIDENTIAL, case.row.confidentiality}
    return (
        select(t.GraphNode, admission.publication_status)
        .join(admission, admission.case_id == t.GraphNode.case_id)
        .join(t.RightsRecord, t.RightsRecord.id == admission.rights_record_id)
        .where(admission.superseded_by.is_(None), admission.confidentiality.in_(levels))
        .where(allows([Operation.STRUCTURE], case.unit.now.date()))
    )


def counterparts(case: Case, language: str) -> list[Counterpart]:
    """Without the earlier versions that this one will put out of use."""
    document, node = case.document.public_id, t.GraphNode
    own_status = case.one(t.SourceObjectVersion).publication_status
    query = comparable(case).where(
        node.type == GraphNodeType.ASSERTION, (node.language == language) | node.language.is_(None)
    )
    rows = case.session.execute(query.order_by(node.id.desc()).limit(MOST_COUNTERPARTS)).all()
    return [
        Counterpart(
            provision=provision_of(row, status),
            assertion=Assertion.model_validate(row.detail),
            is_earlier_version=row.document_id == document,
        )
        for row, status in reversed(rows)
        if row.document_id != document or not displaces(own_status, status)
    ]


def provision_of(row: t.GraphNode, status: PublicationStatus | None) -> Provision:
    return Provision(
        position=row.position or 0,
        case_id=row.case_name,
        fragment_id=row.fragment_id,
        address=row.address,
        publication_status=status,
    )
