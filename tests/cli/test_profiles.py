"""A profile author's road: check, add, change."""

import json
from importlib.resources import files

import pytest

from pergamum.profiles.ingest_profiles import shipped_plans

SHIPPED = files("pergamum.profiles") / "ingest"
OWN = (
    (SHIPPED / "tenant-document.yaml")
    .read_text()
    .replace("PP-ING-TENANT-DOCUMENT-001", "PP-ING-POLICY-001")
    .replace("name: tenant-document", "name: policy")
)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "policy.yaml").write_text(OWN)
    return tmp_path / "policy.yaml"


def test_the_nine_shipped_profiles_check_and_really_differ(run):
    assert [run("profile", "check", one).code for one in SHIPPED.iterdir()] == [0] * 9
    plans = shipped_plans().values()
    assert len({(plan.stages, plan.requirements) for plan in plans}) == 9


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("risk: low", "risk: tiny", "risk"),
        ("    - extraction_reconciliation\n", "    - extraction\n", "extraction"),
        ("role: rights_curator", "role: domain_curator", "rights_curator"),
        ("  roles:", "  rolls:", "rolls"),
        ("  risk: low\n", "  risk: low\n  risk: high\n", "risk"),
    ],
)
def test_a_fault_is_named_with_its_line(run, file, old, new, cause):
    file.write_text(OWN.replace(old, new))
    line = OWN[: OWN.index(old)].count("\n") + 1
    result = run("profile", "check", file, "--format", "json")
    faults = json.loads(result.out)["faults"]
    assert result.code == 1
    assert any(cause in one["message"] and abs(one["line"] - line) <= 1 for one in faults), faults


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_profile_as_windows_saves_it_is_the_same(run, file, encoding):
    clean = run("profile", "check", file, "--format", "json")
    file.write_text(OWN, encoding=encoding, newline="\r\n")
    assert run("profile", "check", file, "--format", "json") == clean


def test_the_schema_describes_a_profile(run):
    assert json.loads(run("profile", "schema").out)["required"] == ["ingest_profile"]


def test_a_change_needs_a_new_version_and_open_cases_keep_theirs(pergamum, run, tenant, file):
    pergamum("profile", "add", file)
    before = tenant.open("policy")
    file.write_text(changed := OWN.replace("risk: low", "risk: medium"))
    assert "raise profile_version" in run("profile", "add", file).err
    file.write_text(changed.replace("profile_version: 1.0.0", "profile_version: 1.10.0", 1))
    pergamum("profile", "add", file)
    assert tenant.open("policy").profile_version == "1.10.0"
    assert tenant.case(before) == before
    file.write_text(OWN.replace("name: policy", "name: rules").replace(" 1.0.0", " 2.0.0", 1))
    pergamum("profile", "add", file)
    assert tenant.open("policy").profile == "rules"


def test_a_changed_copy_of_a_shipped_profile_is_valid_with_a_warning(run, file):
    file.write_text((SHIPPED / "dataset.yaml").read_text().replace("risk: medium", "risk: high"))
    result = run("profile", "check", file)
    assert (result.code, "raise profile_version" in result.err) == (0, True)
