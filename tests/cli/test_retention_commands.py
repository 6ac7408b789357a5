from tests.purging import rejected, swept


def test_a_policy_is_previewed_then_set_one_period_at_a_time(pergamum, run, tenant):
    case = rejected(tenant)
    tried = pergamum("retention", "policy", "--rejected", 90, "--dry-run", text=True)
    assert case.case_id in tried
    assert pergamum("retention", "policy")["schedule"]["total"] == 0
    pergamum("retention", "policy", "--rejected", 90, "--admitted", 3650)
    now = pergamum("retention", "policy", "--admitted", "forever", "--grace", 7)["policy"]
    assert (now["rejected_days"], now["admitted_days"], now["grace_days"]) == (90, None, 7)
    assert "retention_ended" in pergamum("retention", "show", case.case_id, text=True)
    bad = run("retention", "policy", "--rejected", "soon")
    assert (bad.code, "a number of days" in bad.err) == (1, True)


def test_a_source_is_held_released_and_purged(pergamum, run, tenant):
    case, why = rejected(tenant), ("--reason", "As counsel advises.")
    assert "either a case or --scope" in run("retention", "hold", *why).err
    hold_id = pergamum("retention", "hold", case.case_id, *why)["hold_id"]
    assert hold_id in pergamum("retention", "holds", text=True)
    assert f"under legal hold ({hold_id})" in run("retention", "purge", case.case_id, *why).err
    pergamum("retention", "release", hold_id, *why)
    assert pergamum("retention", "holds") == {"holds": []}
    first = pergamum("retention", "purge", case.case_id, *why)["request_id"]
    pergamum("retention", "decline", first, *why)
    pergamum(
        "retention", "approve", pergamum("retention", "purge", case.case_id, *why)["request_id"]
    )
    asked = pergamum("retention", "requests", "--all")["requests"]
    assert [one["status"] for one in asked] == ["declined", "approved"]
    tombstone = swept(tenant, case)["tombstone_id"]
    assert tombstone in pergamum("retention", "tombstones", text=True)
    assert case.source_artifact.digest in pergamum("retention", "show", case.case_id, text=True)
