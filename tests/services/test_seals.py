"""Seals cover what a transaction wrote, and outlast a purge but nothing else."""

from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import delete, update

from pergamum.db import tables as t
from pergamum.db.connection import APPLICATION_ROLE, configure
from pergamum.db.seals import keep_digests, overwriting
from pergamum.domain.audit import AuditKind
from pergamum.services import audit
from pergamum.services.cases.current import Case
from pergamum.services.unit import system_caller, transaction
from pergamum.services.verification.trail import check_seals


@contextmanager
def tried(system, admitted):
    runtime = replace(system.runtime, engine=system.owner)
    with transaction(runtime, system_caller(admitted[0].scope_id)) as unit:
        yield Case.read(unit, admitted[1].case_id)
        unit.session.rollback()


def as_owner(case, statement):
    configure(case.session, role="none")
    case.session.execute(statement.filter_by(case_id=case.row.id))
    configure(case.session, role=APPLICATION_ROLE)


def faults(case):
    return " ".join(filter(None, check_seals(case.unit)))


def test_the_digests_of_deleted_rows_stand_in_for_them(system, admitted):
    with tried(system, admitted) as case:
        keep_digests(case.session, t.KnowledgeChunk, case.row.id)
        as_owner(case, delete(t.KnowledgeChunk))
        assert "pp.purged_row have no audit entry" in faults(case)
        audit.record(case.unit, AuditKind.CHANGE, "purge")
        assert faults(case) == ""


def test_an_overwritten_row_must_stay_as_the_purge_left_it(system, admitted):
    with tried(system, admitted) as case:
        for text in ("[purged]", "[purged]", "[purged again]"):
            with overwriting(case.session, t.Proposal, t.Proposal.case_id == case.row.id):
                as_owner(case, update(t.Proposal).values(reasoning=text))
        audit.record(case.unit, AuditKind.CHANGE, "purge")
        assert faults(case) == ""
        as_owner(case, update(t.Proposal).values(score=0.123))
        assert "changed in pp.proposal" in faults(case)
