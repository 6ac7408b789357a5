"""The state of each admitted case's index and rights, and requests to rebuild an index."""

from sqlalchemy import Select, func, select

from pergamum.db import tables as t
from pergamum.domain.actors import OPERATORS, Role
from pergamum.domain.errors import Conflict, Forbidden
from pergamum.domain.events import EventType
from pergamum.domain.rights import Operation
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.search import (
    IndexView,
    Rebuild,
    RebuildsRequested,
    Withdrawals,
    WithdrawalView,
)
from pergamum.services.cases.current import Case
from pergamum.services.chunks.plans import searched_chunks
from pergamum.services.embeddings import embedding_profile
from pergamum.services.pages import Window
from pergamum.services.rights import allows, clear, obstacles_to, require_viewer, terms_of
from pergamum.services.search.vectors import lacking_rights, obstacles_to_embedding
from pergamum.services.unit import Unit

_REBUILDERS = OPERATORS | {Role.RETRIEVAL_CURATOR}


def list_indexes(unit: Unit, case_id: str | None, window: Window) -> Page[IndexView]:
    return window.page(
        unit,
        t.AdmissionDecision,
        _admitted(unit, case_id),
        lambda rows: [_present(Case.of(unit, row.case_id)) for row in rows],
    )


def _admitted(unit: Unit, case_id: str | None) -> Select[t.AdmissionDecision]:
    own = select(t.AdmissionDecision).filter_by(scope_id=unit.caller.scope_id)
    if case_id is None:
        return own
    case = Case.read(unit, case_id)
    if case.find(t.AdmissionDecision) is None:
        raise Conflict(f"{case_id} is not admitted, so search does not use it.")
    return own.filter_by(case_id=case.row.id)


def _present(case: Case) -> IndexView:
    record = t.EmbeddingRecord
    entries = case.count(select(t.LexicalEntry.id).filter_by(case_id=case.row.id))
    stored = select(func.count(), func.min(record.profile), func.min(record.space))
    vectors, profile, space = case.session.execute(
        stored.where(record.case_id == case.row.id)
    ).one()
    rebuilds = select(t.IndexRebuild).filter_by(case_id=case.row.id)
    last = case.session.scalar(rebuilds.order_by(t.IndexRebuild.id.desc()).limit(1))
    not_by_words = obstacles_to(case, Operation.LEXICAL_INDEX)
    not_by_meaning = lacking_rights(case) if vectors else obstacles_to_embedding(case)
    if not not_by_meaning and space != embedding_profile(case.unit.runtime).space:
        not_by_meaning = ["it has no vectors of the Embedding Profile in use: rebuild it"]
    return IndexView(
        case_id=case.row.public_id,
        document_id=case.document.public_id,
        chunks=case.count(searched_chunks(case)),
        entries=entries,
        vectors=vectors,
        embedding_profile=profile,
        not_by_words=not_by_words or ([] if entries else ["it has no index: rebuild it"]),
        not_by_meaning=not_by_meaning,
        rebuilding=last is not None and last.finished_at is None,
        rebuild_failure=last.failure if last else None,
    )


def request_rebuilds(unit: Unit, request: Rebuild) -> RebuildsRequested:
    if not unit.caller.roles & _REBUILDERS:
        roles = " or ".join(sorted(_REBUILDERS))
        raise Forbidden(
            f"{unit.caller.name} may not rebuild an index: that takes the role {roles}."
        )
    admitted = _admitted(unit, request.case_id)
    if request.case_id:
        clear(Case.read(unit, request.case_id), Operation.LEXICAL_INDEX)
    allowed = admitted.join(
        t.RightsRecord, t.RightsRecord.id == t.AdmissionDecision.rights_record_id
    ).where(allows([Operation.LEXICAL_INDEX], unit.now.date()))
    waiting = set(unit.session.scalars(select(t.IndexRebuild.case_id).filter_by(finished_at=None)))
    rows = unit.session.scalars(allowed.order_by(t.AdmissionDecision.id)).all()
    cases = [Case.of(unit, row.case_id) for row in rows]
    for case in (case for case in cases if case.row.id not in waiting):
        unit.add(t.IndexRebuild(case_id=case.row.id, requested_by=unit.caller.name))
        case.emit(EventType.INDEX_REBUILD_REQUESTED)
    return RebuildsRequested(case_ids=[case.row.public_id for case in cases])


def present_withdrawals(case: Case) -> Withdrawals:
    require_viewer(case)
    terms = terms_of(case)
    rows = select(t.RightsWithdrawal).filter_by(case_id=case.row.id).order_by(t.RightsWithdrawal.id)
    return Withdrawals(
        version=case.row.version,
        case_id=case.row.public_id,
        granted=[name for name in terms.permissions if name in terms.granted] if terms else [],
        withdrawn=list(map(WithdrawalView.model_validate, case.all(rows))),
    )
