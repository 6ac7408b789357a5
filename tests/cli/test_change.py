from tests.versions import REGISTRY, compared, submit


def test_a_change_goes_from_its_registry_to_its_follow_up(pergamum, run, tenant, tmp_path):
    (file := tmp_path / "Water Controls.yaml").write_text(REGISTRY.replace("WS 1", "Ours"))
    assert "none admitted" in pergamum("registry", "load", file, text=True)
    first = submit(tenant)
    bound = pergamum("registry", "bind", "water-controls", "Ours", first.document_id)
    assert bound["sources"][0]["resolved"] == 4
    assert pergamum("registry", "load", file)["version"] == 2
    lacking = pergamum("registry", "entries", "water-controls", "--unresolved", text=True)
    assert "paragraph 2(f) (not found)" in lacking

    case = compared(tenant, limit=250)
    assert "paragraph 3 modified" in pergamum("change", "impact", case.case_id, text=True)
    pergamum("change", "export", case.case_id, report := tmp_path / "report.html")
    assert "<ins>250</ins>" in report.read_text()
    assert ".html or .xlsx" in run("change", "export", case.case_id, "report.pdf").err
    pergamum("change", "decide", case.case_id, "implementation_study", "--reason", "Unclear.")
    tenant.walk(case, until="final_admission")
    (study,) = pergamum("change", "follow-ups")["follow_ups"]
    pergamum("change", "conclude", study["follow_up_id"], "--reason", "No work is needed.")
    assert pergamum("change", "follow-ups")["follow_ups"] == []
    assert pergamum("registry", "retire", "water-controls")["retired"]
