"""An auditor's round at the terminal."""

import json
import zipfile

import pytest

from tests.stories import TITLE, story_of


@pytest.fixture
def tenant(system):
    return story_of(system).tenant


@pytest.fixture
def story(system):
    return story_of(system)


def test_the_past_is_told_shown_and_replayed(pergamum, run, story):
    case_id = story.case.case_id
    assert "Returned from extraction reconciliation" in pergamum("timeline", case_id, text=True)
    assert pergamum("as-of", case_id, "--entry", 1)["case_status"] == "new"
    at = story.answers["edited"][0].replace(tzinfo=None).isoformat()
    then = pergamum("as-of", case_id, "--at", at, text=True)
    assert all(words in then for words in ("at extraction_reconciliation", TITLE, "PP-EXC-"))
    last = pergamum("timeline", case_id)["entries"][-1]
    for at in (f"{last['occurred_at'][:19].replace('T', ' ')} UTC", last["occurred_at"][:10]):
        assert pergamum("as-of", case_id.lower(), "--at", at)["case_status"] == "admitted"
    assert "yesterday is no time" in run("as-of", case_id, "--at", "yesterday").err
    done = pergamum("replay", case_id, "workflow")
    assert done["outcome"] == "identical"
    assert done["replay_id"] in pergamum("replays", case_id, text=True)
    assert "the latest version" in run("replay", case_id, "semantic").err


def test_a_checkpoint_and_a_bundle_are_verified_the_bundle_with_no_server(
    pergamum, run, story, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    kept = pergamum("checkpoint")["file"]
    assert kept.removesuffix(".json") in pergamum("checkpoints", text=True)
    assert f"{kept} exists" in run("checkpoint", "-o", kept).err
    key_id = pergamum("public-key", "-o", "key.pem")["key_id"]
    assert pergamum("verify", "--checkpoint", kept)["checked"]["checkpointed_chains"] == 2
    (tmp_path / kept).write_text((tmp_path / kept).read_text(), "utf-8-sig", newline="\r\n")
    bundle = pergamum("bundle", story.case.case_id)["file"]

    monkeypatch.delenv("PERGAMUM_API_URL")
    monkeypatch.setenv("PERGAMUM_HOME", str(tmp_path / "none"))
    assert run("verify").code == 1
    done = pergamum("verify", bundle, "--public-key", "key.pem", "--checkpoint", kept)
    assert (done["ok"], done["key_id"], done["notes"]) == (True, key_id, [])
    zipfile.ZipFile(bundle).extractall("unpacked")
    (source,) = tmp_path.glob("unpacked/*/data/source/*")
    source.write_bytes(b"%pdf" + source.read_bytes()[4:])
    failed = run("verify", "unpacked", "--format", "json")
    assert (failed.code, json.loads(failed.out)["ok"]) == (1, False)
    assert f"data/source/{source.name} does not match" in failed.err
    for arguments, cause in (
        (["absent.zip"], "No such file"),
        ([bundle, "--checkpoint", "key.pem"], "key.pem is no checkpoint"),
        ([bundle, "--public-key", kept], "is not an Ed25519 public key"),
        (["--public-key", "key.pem"], "give a bundle"),
    ):
        refused = run("verify", *arguments)
        assert (refused.code, refused.err.count("\n"), cause in refused.err) == (1, 1, True)
