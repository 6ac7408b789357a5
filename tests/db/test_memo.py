"""What a transaction remembers of a case's empty tables gives way to every write."""

import pytest
from sqlalchemy import insert

from pergamum.db.tables import CaseClosure
from pergamum.services.cases.current import Case
from pergamum.services.unit import system_caller, transaction
from tests.tenants import SUBMITTER, ok

CLOSURE = {"status": "withdrawn", "reason": "Sent twice.", "actor": SUBMITTER}


@pytest.fixture
def case(system, tenant):
    name = tenant.open().case_id
    with transaction(system.runtime, system_caller(tenant.scope_id)) as unit:
        case = Case.read(unit, name)
        assert case.lacks(CaseClosure)
        assert case.rows(CaseClosure) == []
        yield case
        unit.session.rollback()


def test_a_row_that_the_unit_adds_is_seen(case):
    case.session.add(CaseClosure(case_id=case.row.id, **CLOSURE))
    assert [one.reason for one in case.rows(CaseClosure)] == ["Sent twice."]


@pytest.mark.parametrize("table", [CaseClosure, CaseClosure.__table__], ids=["orm", "core"])
def test_a_row_that_a_statement_inserts_is_seen(case, table):
    case.session.execute(insert(table).values(case_id=case.row.id, **CLOSURE))
    assert [one.reason for one in case.rows(CaseClosure)] == ["Sent twice."]


def test_anothers_row_is_seen_once_the_case_is_locked(tenant, case):
    path = f"ingest-cases/{case.row.public_id}/cancel"
    ok(tenant.post(path, SUBMITTER, case.row.version, reason="Sent twice."))
    assert [one.reason for one in case.lock().rows(CaseClosure)] == ["Sent twice."]
