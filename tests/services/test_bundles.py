"""An evidence bundle is checked with no server, and whatever is done to it is found and named."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import bagit
import pytest

from pergamum.adapters.signing import PublicKey, Signer
from pergamum.domain.audit import GENESIS, ChainedEntry
from pergamum.domain.checkpoints import Checkpoint
from pergamum.domain.errors import Invalid
from pergamum.services.bundles.checking import verify_bundle
from pergamum.settings import Settings
from tests.stories import TITLE, WHY, purge, story_of
from tests.tenants import APPROVER, CURATOR, OPERATOR, SUBMITTER, ok, refusal, water_standard

DECISIONS = "data/records/pp.review_decision.jsonl"
SIGNED = "tagmanifest-sha256.txt"


def export(tenant, case, folder, actor=APPROVER):
    reply = tenant.get(f"ingest-cases/{case.case_id}/evidence-bundle", actor)
    assert reply.status_code == 200, reply.text
    zipfile.ZipFile(io.BytesIO(reply.content)).extractall(folder)
    (folder / "bundle.zip").write_bytes(reply.content)
    return folder / f"{case.case_id}-evidence"


def everything(bag):
    return b"".join(path.read_bytes() for path in bag.rglob("*") if path.is_file())


@pytest.fixture(scope="module")
def original(system, tmp_path_factory):
    story = story_of(system)
    made = ok(story.tenant.post("audit-checkpoints", OPERATOR))
    signed = Checkpoint(
        **ok(story.tenant.get(f"audit-checkpoints/{made['checkpoint_id']}", OPERATOR))
    )
    bag = export(story.tenant, story.case, tmp_path_factory.mktemp("bundle"))
    return bag, PublicKey.read(signed.public_key.encode(), "key"), signed.statement


@pytest.fixture
def bag(original, tmp_path):
    return shutil.copytree(original[0], tmp_path / "copy")


def replace(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))


def rebag(bag, signer=None):
    """What anyone can do: make the manifests fit, and sign them with a key of their own."""
    if signer:
        (bag / "data/signer.pem").write_text(signer.public.pem)
    signature = (bag / f"{SIGNED}.sig").read_bytes()
    (bag / f"{SIGNED}.sig").unlink()
    bagit.Bag(str(bag)).save(manifests=True)
    (bag / f"{SIGNED}.sig").write_bytes(
        signer.sign((bag / SIGNED).read_bytes()) if signer else signature
    )
    assert bagit.Bag(str(bag)).is_valid()


def test_a_bundle_holds_the_case_and_verifies_as_a_folder_or_a_zip(system, original):
    bag, key, checkpoint = original
    assert bagit.Bag(str(bag)).is_valid()
    for path in (bag, bag.with_name("bundle.zip")):
        done = verify_bundle(path, key, checkpoint)
        assert (done.faults, done.notes, done.key_id) == ([], [], key.key_id)
        assert len(done.checked) == 8
        assert all(done.checked.values())
    assert "No --public-key" in verify_bundle(bag).notes[0]
    assert [path.read_bytes() for path in (bag / "data/source").iterdir()] == [water_standard()]
    story = story_of(system)
    for what, table, name in (
        ("transformations", "pp.transformation", "transformation_id"),
        ("proposals", "pp.proposal", "proposal_id"),
        ("receipts", "hecate.conformance_receipt", "receipt_id"),
    ):
        lines = (bag / f"data/records/{table}.jsonl").read_bytes().splitlines()
        held = {json.loads(line)["public_id"] for line in lines}
        assert held >= {one[name] for one in story.tenant.listed(story.case, what)} > set()
    assert WHY in (bag / DECISIONS).read_text()
    assert WHY in (bag / "data/timeline.txt").read_text()
    assert TITLE in (bag / "data/texts.jsonl").read_text()


def test_one_changed_byte_of_any_file_is_found_and_the_file_named(bag):
    files = [path for path in bag.rglob("*") if path.is_file()]
    assert len(files) > 40
    for path in files:
        data, name = path.read_bytes(), path.relative_to(bag).as_posix()
        is_tag = not name.startswith("data/") or name == "data/signer.pem"
        for at in {0, len(data) // 2, len(data) - 1} if is_tag else {len(data) // 2}:
            flipped = bytes([data[at] ^ 1]) if data else b"x"
            path.write_bytes(data[:at] + flipped + data[at + 1 :])
            assert any(name in fault for fault in verify_bundle(bag).faults), (name, at)
        path.write_bytes(data)
    assert verify_bundle(bag).ok


@pytest.mark.parametrize("name", ["data/chain.jsonl", DECISIONS, "bag-info.txt", f"{SIGNED}.sig"])
def test_a_file_that_was_removed_added_or_made_a_link_is_named(bag, name):
    (bag / name).rename(bag / f"{name}.old")
    assert f"{name} is missing." in verify_bundle(bag).faults
    shutil.copy(bag / f"{name}.old", bag / name)
    assert f"{name}.old is not in the manifest." in verify_bundle(bag).faults
    (bag / name).unlink()
    (bag / name).symlink_to(bag / f"{name}.old")
    assert verify_bundle(bag).faults == [f"{name} is not a plain file."]


def test_a_damaged_zip_or_another_file_is_refused_by_name(original, tmp_path):
    archive = original[0].with_name("bundle.zip")
    member = next(one for one in zipfile.ZipFile(archive).infolist() if DECISIONS in one.filename)
    data = bytearray(archive.read_bytes())
    data[member.header_offset + 30 + len(member.filename) + member.compress_size // 2] ^= 1
    for content, named in ((data, DECISIONS), (data[:1000], "b.zip"), (b"", "b.zip")):
        (tmp_path / "b.zip").write_bytes(content)
        with pytest.raises(Invalid, match=f"{named}.* cannot be unpacked"):
            verify_bundle(tmp_path / "b.zip")
    whole = archive.read_bytes()
    for at in (10, len(whole) - 71, len(whole) - 1):  # a file's time, and the comment
        (tmp_path / "b.zip").write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
        with pytest.raises(Invalid, match="does not match the digest in its comment"):
            verify_bundle(tmp_path / "b.zip")
    assert verify_bundle(Path(shutil.make_archive(tmp_path / "anew", "zip", original[0]))).ok
    with pytest.raises(Invalid, match="no evidence bundle"):
        verify_bundle(tmp_path)


def test_recomputed_manifests_hide_no_edit(original, bag, tmp_path):
    replace(bag / "data/timeline.txt", WHY.encode(), b"No reason.")
    rebag(bag)
    assert ["is not the signature" in fault for fault in verify_bundle(bag).faults] == [True]
    rebag(bag, Signer.open(Settings(home=tmp_path)))
    assert ["signer.pem is the key" in one for one in verify_bundle(bag, original[1]).faults] == [
        True
    ]


def lines_changed(change):
    def edit(path):
        path.write_bytes(b"".join(change(path.read_bytes().splitlines(keepends=True))))

    return edit


@pytest.mark.parametrize(
    ("name", "edit", "fault"),
    [
        (DECISIONS, lambda path: replace(path, b"misprints", b"prints"), "in pp.review_decision"),
        (DECISIONS, lines_changed(lambda lines: lines[1:]), "in pp.review_decision"),
        (DECISIONS, lines_changed(lambda lines: lines + lines[:1]), "in pp.review_decision"),
        (DECISIONS, lines_changed(lambda lines: [*lines[:2], b"[]\n"]), "line 3, cannot be read"),
        ("data/chain.jsonl", lines_changed(lambda lines: lines[1:]), "entry 1 is missing"),
        ("data/chain.jsonl", lines_changed(lambda lines: lines[:-1]), "should end with entry"),
        ("data/chain.jsonl", lines_changed(lambda a: [a[1], a[0], *a[2:]]), "broken at entry 1"),
        ("data/texts.jsonl", lambda path: replace(path, b"corrected", b"wrong"), "has changed"),
        ("data/texts.jsonl", lines_changed(lambda lines: lines[1:]), "is missing"),
        ("data/source/*", lambda path: replace(path, b"%PDF", b"%pdf"), "of PP-CAP-"),
        ("data/blobs/*", lambda path: path.write_text("{}"), "a digest that no record names"),
        ("data/bundle.json", lambda path: replace(path, b'n": 1', b'n": 2'), "format version 2"),
    ],
)
def test_a_signature_of_the_forgers_own_hides_no_edit_of_the_record(
    bag, tmp_path, name, edit, fault
):
    edit(next(bag.glob(name)))
    rebag(bag, Signer.open(Settings(home=tmp_path)))
    assert any(fault in one for one in verify_bundle(bag).faults)


def test_a_chain_rewritten_by_the_holder_of_the_key_departs_from_the_checkpoint(
    system, original, bag
):
    head, lines = GENESIS, []
    for line in (bag / "data/chain.jsonl").read_text().splitlines():
        entry = ChainedEntry(**json.loads(line) | {"actor": "someone", "previous_hash": head})
        head = entry.chain_hash()
        lines.append(entry.model_copy(update={"hash": head}).model_dump_json())
    (bag / "data/chain.jsonl").write_text("\n".join(lines))
    summary = json.loads((bag / "data/bundle.json").read_text())
    replace(bag / "data/bundle.json", summary["chain"]["head"].encode(), head.encode())
    rebag(bag, Signer.open(system.settings))
    assert verify_bundle(bag, original[1]).ok
    assert ["was rewritten" in one for one in verify_bundle(bag, *original[1:]).faults] == [True]


def test_an_auditor_who_may_not_view_the_source_gets_digests_that_still_verify(system, tmp_path):
    story = story_of(system)
    bag = export(story.tenant, story.case, tmp_path, OPERATOR)
    done = verify_bundle(bag)
    assert done.ok
    assert f"{OPERATOR} may not view the source" in done.notes[1]
    assert done.checked["receipts"]
    assert not (bag / DECISIONS).exists()
    for words in (b"%PDF", b"Water", b"Lemuria", b"undertaking", WHY.encode()):
        assert words not in everything(bag)
    assert refusal(story.get("evidence-bundle", CURATOR)) == (403, "forbidden")
    read = story.tenant.items("audit", OPERATOR, case_id=story.case.case_id)[-2]
    assert (read["action"], read["actor"]) == ("export_evidence_bundle", OPERATOR)


def test_without_the_right_to_export_or_after_a_purge_a_bundle_has_no_source(tenant, tmp_path):
    case = tenant.walk(tenant.submit(), until="rights_review")
    tenant.grant(case)
    case = tenant.walk(case, until="chunk_review")
    kept = export(tenant, case, tmp_path / "kept")
    done = verify_bundle(kept)
    assert done.ok
    assert "derivative_dataset_creation is unknown" in done.notes[1]
    assert (kept / DECISIONS).exists()
    ok(tenant.act(case, "cancel", SUBMITTER, reason="The wrong file."))
    purge(tenant, case)
    purged = export(tenant, case, tmp_path / "purged")
    done = verify_bundle(purged)
    assert done.ok
    assert "purged them" in done.notes[1]
    assert (purged / "data/records/pp.tombstone.jsonl").exists()
    for words in (b"%PDF", b"undertaking"):
        assert words not in everything(kept) + everything(purged)
    then = ok(tenant.get(f"ingest-cases/{case.case_id}/as-of"))
    assert all(one["withheld"] for one in then["fields"])
    assert tenant.listed(case, "timeline")
    asked = tenant.post(f"ingest-cases/{case.case_id}/replays", APPROVER, kind="extraction")
    assert asked.status_code == 410
