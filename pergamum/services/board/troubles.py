"""What puts a case in an exception queue. It leaves the queue when the cause is mended."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any
from uuid import UUID

from sqlalchemy import (
    ColumnElement,
    Integer,
    Select,
    Text,
    and_,
    case,
    cast,
    func,
    null,
    or_,
    select,
    union_all,
)
from sqlalchemy.dialects.postgresql import distinct_on

from pergamum.db import tables as t
from pergamum.db.moments import TODAY, at
from pergamum.domain.actors import ScopeKind
from pergamum.domain.cases import CaseStatus, Confidentiality, Purpose
from pergamum.domain.fields import Field
from pergamum.domain.findings import Severity
from pergamum.domain.proposals import UNDECIDED, EscalationType, ProposalStatus
from pergamum.domain.queues import OF_CODE, OF_FIELD, UNFINISHED_REVIEW, Queue
from pergamum.domain.rights import Operation, Permission, rights_needed
from pergamum.domain.wire.board import Trouble
from pergamum.services.board.conditions import CASE, IS_OPEN, RUN, finding_stands, of_runs
from pergamum.services.board.identity import HOLDS_VALUE, PROPOSED_VALUE
from pergamum.services.cases.current import CASE_ID, standing
from pergamum.services.proposals.store import DOUBTFUL, ZARA
from pergamum.services.unit import Unit

_P = t.Proposal
UNRESOLVED_CONFLICT = and_(
    _P.field == Field.EXTRACTION_CONFLICT, _P.status.in_({*UNDECIDED, ProposalStatus.REJECTED})
)


def troubles(unit: Unit, scope: ScopeKind, only: UUID | None = None) -> dict[UUID, list[Trouble]]:
    """Of every case in the scope, or of `only` one, in one query."""
    found, query = defaultdict(list), _query(scope, of_one=only is not None)
    for row in unit.session.execute(query, {"id": only, **at(unit.now)}).mappings():
        found[row["case_id"]].append(Trouble.model_validate(dict(row)))
    return dict(found)


@cache
def _query(scope: ScopeKind, *, of_one: bool) -> Select[Any]:
    causes = (_of_proposals(), *_of_findings(), *_of_terms(scope))
    every = union_all(*(x.where(CASE.id == CASE_ID) if of_one else x for x in causes)).subquery()
    like = every.c.case_id, every.c.queue, every.c.kind
    query = select(every, func.count().over(partition_by=like).label("count"))
    return query.ext(distinct_on(*like)).order_by(*like, every.c.pdf_page, every.c.proposal_id)


def _cause(
    queue: Any, message: Any, *, kind: Any = None, proposal: Any = None, located: bool = False
) -> Select[Any]:
    return of_runs(
        CASE.id.label("case_id"),
        cast(queue, Text).label("queue"),
        cast(message, Text).label("message"),
        cast(message if kind is None else kind, Text).label("kind"),
        cast(proposal, Text).label("proposal_id"),
        (t.Finding.pdf_page if located else cast(null(), Integer)).label("pdf_page"),
        (t.Finding.address if located else cast(null(), Text)).label("address"),
    )


def _of_proposals() -> Select[Any]:
    of_field = case({field.value: queue.value for field, queue in OF_FIELD.items()}, value=_P.field)
    decision = select(func.nullif(t.ReviewDecision.escalation_type, EscalationType.OTHER.value))
    decision = decision.where(t.ReviewDecision.proposal_id == _P.id)
    named = decision.order_by(t.ReviewDecision.id.desc()).limit(1).scalar_subquery()
    escalated = _P.escalated_to.is_not(None)
    message = case(
        (escalated, func.concat("Escalated to a ", _P.escalated_to, ".")),
        (UNRESOLVED_CONFLICT, "Two readings of the source disagree."),
        (_P.status.not_in(UNDECIDED), null()),
        (_P.author != ZARA, func.concat(_P.author, " proposes another ", _P.field, ".")),
        (_flags(Field.DUPLICATE_CHECK), "Another case holds the same file."),
        (_flags(Field.VERSION_LINEAGE), "It may repeat or succeed an earlier source."),
        (_flags(Field.CHUNK_PLAN), "Chunks of its plan need review."),
        (_flags(Field.ASSERTION, _P.score < DOUBTFUL), "An assertion can be read in two ways."),
        (_flags(Field.CONFLICT_SET), "Two assertions contradict each other."),
        (_flags(Field.RIGHTS_RECORD, _ungranted()), "No notice grants the right to process it."),
    )
    queue = func.coalesce(case((escalated, named)), of_field)
    query = _cause(queue, message, proposal=_P.public_id).join(_P, _P.stage_id == RUN.id)
    return query.where(IS_OPEN, message.is_not(None))


def _flags(field: Field, when: ColumnElement[bool] | None = None) -> ColumnElement[bool]:
    """By default, where the proposal asks for attention."""
    return and_(_P.field == field, _P.needs_attention if when is None else when)


def _ungranted() -> ColumnElement[bool]:
    grant = dict.fromkeys(rights_needed([Operation.STRUCTURE]), Permission.GRANTED.value)
    lacking = select(~PROPOSED_VALUE.contains({"processing_rights": grant}))
    return lacking.where(HOLDS_VALUE).correlate(_P).scalar_subquery()


def _of_findings() -> Iterator[Select[Any]]:
    finding = t.Finding
    of_code = case({code: queue.value for code, queue in OF_CODE.items()}, value=finding.code)
    failed = and_(
        finding.severity == Severity.BLOCKING,
        or_(finding.code.not_in(UNFINISHED_REVIEW), finding.stage_id != RUN.id),
    )
    ended = func.concat("The exception that a stage was approved on has ended. ", finding.message)
    message = case((finding.stage_id == RUN.id, finding.message), else_=ended)
    for queue, belongs in ((of_code, finding.code.in_(OF_CODE)), (Queue.HECATE_FAILURE, failed)):
        query = _cause(queue, message, kind=finding.code, located=True)
        yield query.join(finding, finding.case_id == CASE.id).where(
            IS_OPEN, belongs, finding_stands()
        )


def _of_terms(scope: ScopeKind) -> Iterator[Select[Any]]:
    record = t.RightsRecord
    ended = standing(record).where(record.case_id == CASE.id, record.valid_until < TODAY)
    yield _cause(Queue.RIGHTS_UNCERTAINTY, "The rights have ended.").where(
        or_(IS_OPEN, CASE.status == CaseStatus.ADMITTED), ended.exists()
    )
    secret = CASE.confidentiality.in_((Confidentiality.CONFIDENTIAL, Confidentiality.RESTRICTED))
    published = func.array_position(CASE.intended_purpose, Purpose.PUBLICATION.value).is_not(None)
    conflicts = {"It is confidential, yet meant for publication.": and_(secret, published)}
    if scope in (ScopeKind.GLOBAL, ScopeKind.OPERATOR):
        conflicts["It is confidential, in a scope that several tenants rely on."] = secret
        conflicts["It is one tenant's document, in a scope that several tenants rely on."] = (
            CASE.source_class == "tenant_document"
        )
    for message, condition in conflicts.items():
        yield _cause(Queue.TENANT_SCOPE_CONFLICT, message).where(IS_OPEN, condition)
