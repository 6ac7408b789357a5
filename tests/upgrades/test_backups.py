"""What an earlier commit stored opens whole, and what is backed up comes back."""

import json
from contextlib import contextmanager
from zipfile import ZipFile

import pytest

from pergamum.db import tables as t
from pergamum.db.dumps import cases_without_backup_right
from pergamum.db.migrate import head, revision_of
from pergamum.domain.errors import Conflict, Invalid
from pergamum.local.backups import back_up, restore
from pergamum.local.stack import Stack
from pergamum.settings import Settings
from tests.gator.people import Person
from tests.purging import blobs_of
from tests.system import System
from tests.tenants import FULL_GRANT, OPERATOR, Tenant, ok
from tests.upgrades.make_backup import BACKUPS, OWNER, TENANT

KEPT = sorted(BACKUPS.glob("*.zip"))


@contextmanager
def restored(home, file):
    stack = Stack(settings := Settings(home=home))
    try:
        restore(settings, file, lambda _: None)
        assert not any(stack.status().processes.values())
        yield stack.start_servers()
    finally:
        stack.destroy()


def contents(system):
    tables = [getattr(t, name).__table__.fullname for name in t.__all__]
    return {name: system.sql(f"SELECT x::text FROM {name} x ORDER BY id") for name in tables}


@pytest.mark.parametrize("file", KEPT, ids=lambda file: file.stem)
def test_an_earlier_backup_is_migrated_and_its_open_cases_finish(file, tmp_path):
    with restored(tmp_path / "home", file) as settings, System(settings).running() as system:
        assert revision_of(settings.database_owner_url) == head()
        tenant = Tenant(system, name=TENANT)
        cases = sorted(map(tenant.settled, case_ids(tenant)), key=lambda one: one.case_id)
        assert [case.case_status == "admitted" for case in cases] == [True, False, False, False]
        for case in cases[2:]:
            tenant.grant(case, (*FULL_GRANT, "backup"))
        assert [tenant.walk(case).case_status for case in cases] == ["admitted"] * 4
        assert len({hit["case_id"] for hit in tenant.search("leaks")}) == 4
        assert tenant.verify() == []

        ended = {"rights": ["backup"], "rationale": "Ended."}
        ok(tenant.act(cases[3], "rights-withdrawals", "rights_curator", **ended))
        lacking = cases_without_backup_right(settings.database_owner_url)
        assert lacking == [cases[n].case_id for n in (0, 1, 3)]

        # The run that was open goes on, and is not replaced.
        began = system.run(system.workflow(cases[1]).describe()).start_time
        with ZipFile(file) as packed:
            assert began.isoformat() < json.loads(packed.read("backup.json"))["made_at"]

        me = Person(tenant, tenant.add_actor(OWNER, frozenset()))
        me.modelled()
        assert "Maya Chen" in {one.subject for one in me.rows(t.Point)}
        assert ok(me.get("verification"))["faults"] == []


def case_ids(tenant):
    return [one["case_id"] for one in tenant.items("ingest-cases")]


def test_a_round_trip_keeps_every_row_blob_token_and_key(tmp_path):
    file = tmp_path / "backup.zip"
    with (
        restored(tmp_path / "first", KEPT[-1]) as settings,
        System(settings).running(with_worker=False) as system,
    ):
        tenant = Tenant(system, name=TENANT)
        key, before = ok(tenant.get("signing-key", OPERATOR)), contents(system)
        made = back_up(Settings(home=settings.home), file, lambda _: None)
        assert (made.blobs > 3, made.left_out, file.stat().st_mode & 0o077) == (True, [], 0)
        with pytest.raises(Conflict, match="exists"):
            back_up(Settings(home=settings.home), file, lambda _: None)
        with pytest.raises(Invalid, match="There is no folder"):
            back_up(Settings(home=settings.home), tmp_path / "absent" / "a.zip", lambda _: None)
        next(iter(blobs_of(tenant).values())).unlink()
        holed = back_up(Settings(home=settings.home), tmp_path / "holed.zip", lambda _: None)
        assert (made.missing_blobs, holed.missing_blobs) == (0, 1)
        with pytest.raises(Conflict, match="in use already"):
            restore(settings.model_copy(update={"home": tmp_path / "other"}), file, lambda _: None)
    with (
        restored(tmp_path / "second", file) as settings,
        System(settings).running(with_worker=False) as system,
    ):
        assert contents(system) == before
        tenant.system, tenant._clients = system, {}
        assert (ok(tenant.get("signing-key", OPERATOR)), tenant.verify()) == (key, [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"revision": "9999"}, "from a later release"), ({"format_version": 2}, "no backup that")],
)
def test_a_backup_of_a_later_release_is_refused(tmp_path, change, cause):
    with ZipFile(KEPT[0]) as kept, ZipFile(file := tmp_path / "later.zip", "w") as later:
        later.writestr("backup.json", json.dumps(json.loads(kept.read("backup.json")) | change))
    with pytest.raises(Invalid, match=cause):
        restore(Settings(home=tmp_path / "home"), file, print)


def test_a_backup_that_was_cut_short_is_refused(tmp_path):
    (file := tmp_path / "cut.zip").write_bytes(KEPT[0].read_bytes()[:-2000])
    with pytest.raises(Invalid, match="is damaged"):
        restore(Settings(home=tmp_path / "home"), file, print)
