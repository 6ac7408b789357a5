import json

from tests.searching import handbook


def test_the_stack_runs_a_worker_for_each_region(own_home, tmp_path):
    own_home.environment["PERGAMUM_REGIONS"] = json.dumps({"eu": {"blob_folder": f"{tmp_path}/eu"}})
    assert own_home("up")["processes"]["worker-eu"]
    first = own_home("setup", "acme", "--admin", "admin", "--region", "eu")
    own_home.environment["PERGAMUM_TOKEN"] = first["token"]
    own_home.environment["PERGAMUM_TOKEN"] = own_home("actor", "add", "all", "--all-roles")["token"]
    (file := tmp_path / "code.md").write_text(handbook())
    own_home("ingest", file, "--profile", "tenant-document")
    assert own_home("retention", "region")["task_queue"] == "pergamum-eu"
    logs = own_home.home / "logs"
    assert "step_done" in (logs / "worker-eu.log").read_text()
    assert "step_done" not in (logs / "worker.log").read_text()
    assert list((tmp_path / "eu").iterdir())
    assert not (own_home.home / "blobs").exists()
    assert not any(own_home("down")["processes"].values())
