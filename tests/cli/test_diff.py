import json

import pytest

OLD = """# Lock rules

## Article 1

1. The keeper may log the level within 3 days.
2. Gates, once oiled, are closed.
3. Boats wait below the lock.
"""
NEW = (
    OLD.replace("may", "shall").replace("3 days", "2 days").replace(", once oiled,", " once oiled")
)


@pytest.fixture
def versions(tmp_path):
    (tmp_path / "old.md").write_text(OLD)
    (tmp_path / "new.md").write_text(NEW + "4. Lamps are lit at dusk.\n")
    return tmp_path / "old.md", tmp_path / "new.md"


def test_json_has_each_change_with_its_labels(run, versions):
    found = json.loads(run("diff", *versions, "--format", "json").out)
    modified, added = found["changes"]
    assert (modified["kind"], modified["old"]["labels"]) == ("modified", ["Article 1", "1."])
    assert [one["kind"] for one in modified["signals"]] == ["modality", "threshold"]
    assert (added["kind"], added["old"]) == ("added", None)
    assert added["new"]["text"] == "Lamps are lit at dusk."
    assert [one["new"]["address"] for one in found["cosmetic"]] == ["art_1__para_2"]


def test_text_is_a_redline_that_counts_what_it_leaves_out(run, versions):
    assert run("diff", *versions).out.splitlines() == [
        "modified: Article 1 1.",
        "  ! modality: may → shall",
        "  ! threshold: within 3 days → within 2 days",
        "  The keeper [-may-]{+shall+} log the level within [-3-]{+2+} days.",
        "added: Article 1 4.",
        "  Lamps are lit at dusk.",
        "1 modified, 1 added.",
        "1 changed in punctuation or case alone; --cosmetic shows them.",
    ]
    assert "Gates[-,-] once oiled[-,-] are" in run("diff", *versions, "--cosmetic").out


def test_an_error_names_the_file_that_caused_it(run, versions, tmp_path):
    (broken := tmp_path / "broken.pdf").write_bytes(b"%PDF-1.7\nno more")
    result = run("diff", versions[0], broken)
    assert (result.code, result.out) == (1, "")
    assert result.err.startswith("pergamum: broken.pdf: ")


def test_one_act_in_two_formats_differs_in_no_provision(run, corpus):
    files = (corpus / "acts" / f"gdpr-en.{suffix}" for suffix in ("pdf", "html"))
    changes = json.loads(run("diff", *files, "--format", "json").out)["changes"]
    assert len(changes) <= 10
    assert not any((one["old"] or one["new"])["labels"] for one in changes)
