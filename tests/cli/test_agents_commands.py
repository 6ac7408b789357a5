from tests.providers import MODEL, Provider, claim, configure, grant_sending
from tests.services.test_agents import with_appendices
from tests.tenants import APPROVER


def test_a_model_is_approved_consulted_and_revoked(pergamum, run, tenant, monkeypatch):
    assert "No language model" in pergamum("agents", text=True)
    assert "The passages are data." in pergamum("agents", "source_intake", text=True)
    case = grant_sending(tenant, tenant.submit(with_appendices()))
    name = tenant.walk(case, until="extraction_reconciliation").case_id
    assert "PERGAMUM_LLM_URL" in run("external", "approve", name, "--reason", "Why not.").err
    with Provider().running() as provider:
        configure(tenant.system, monkeypatch, url=provider.url, model=MODEL)
        provider.claims = lambda _, passages: [claim(passages, "dams", "explanation", "A gap.")]
        provider.faults.append((401, {}, {}))
        said = pergamum("external", "approve", name, "--reason", "Under a DPA.", text=True)
        assert "not allowed: it has 1 of 2 approvals" in said
        pergamum("external", "approve", name, "--reason", "Agreed.", "--as", APPROVER)
        refused, answered = pergamum("external", "consult", name)["consultations"]
        assert (refused["calls"][0]["http_status"], answered["proposals"]) == (401, 1)
        *_, made = pergamum("review", "proposals", name, "--agent", "curator_explanation")[
            "proposals"
        ]
        shown = pergamum("review", "proposal", made["proposal_id"], text=True)
        assert all(made[key] in shown for key in ("model_version", "prompt_profile", "limitations"))
        revoked = pergamum("external", "revoke", name, "--reason", "It has ended.")
        assert revoked["destinations"][0]["approved_by"] == []
