"""A case with an eventful past, and what the API answered after each turn of it."""

from dataclasses import dataclass, field
from functools import cache

from tests.pdfs import PARAGRAPHS
from tests.system import eventually
from tests.tasks import decided, except_the_source
from tests.tenants import APPROVER, CURATOR, SUBMITTER, Tenant, ok, water_standard

EDITOR = "document_curator"
TITLE, WHY = "Water Use, corrected", "The cover misprints it."
THEIRS = f"# WS 1 Water Use\n\n1. {PARAGRAPHS[0]}\n".encode()


@dataclass
class Story:
    tenant: Tenant
    case: object
    answers: dict = field(default_factory=dict)

    def note(self, name):
        tenant = self.tenant
        case = self.case = tenant.settled(self.case)
        listed = {what: tenant.listed(case, what) for what in ("proposals", "exceptions")}
        self.answers[name] = tenant.system.now(), case, listed

    def get(self, what, actor=APPROVER, **query):
        return self.tenant.get(f"ingest-cases/{self.case.case_id}/{what}", actor, **query)


@cache
def story_of(system):
    """Tests may add to its history, and leave the case as it is."""
    tenant = Tenant(system)
    tenant.takes_shortcuts = False  # its workflow is replayed
    story = Story(tenant, case := tenant.open())
    story.note("opened")
    ok(tenant.act(case, "artifacts", SUBMITTER, files={"file": ("a.pdf", water_standard())}))
    ok(tenant.act(case, "candidates", SUBMITTER, files={"file": ("theirs.md", THEIRS)}))
    story.note("captured")
    ok(tenant.act(case, "claim", CURATOR))
    assert tenant.act(case, "advance", CURATOR).status_code == 409
    ok(tenant.decide(tenant.proposal(case, "title"), "modify", value=TITLE, rationale=WHY))
    story.note("claimed")
    exception = except_the_source(tenant, decided(tenant, tenant.case(case)))
    story.note("excepted")
    ok(
        tenant.post(
            f"exceptions/{exception['exception_id']}/revoke", APPROVER, reason="It is back."
        )
    )
    story.note("revoked")
    tenant.walk(case, until="extraction_reconciliation")
    nodes = ok(story.get("ast"))["nodes"]
    node = next(one for one in nodes if one["identifier"]["address"] == "para_3")
    edit = {"node_id": node["node_id"], "text": "It shall name its wells.", "rationale": "Errata."}
    ok(tenant.act(case, "edits", EDITOR, operation="correct", **edit))
    story.note("edited")
    ok(tenant.act(case, "return", APPROVER, to_stage="source_identity", reason="Look again."))
    story.note("returned")
    tenant.walk(case)
    story.note("admitted")
    withdrawal = {"rights": ["retrieval_augmented_generation"], "rationale": "By letter."}
    ok(tenant.act(case, "rights-withdrawals", "rights_curator", **withdrawal))
    story.note("right_withdrawn")
    return story


def replayed(tenant, case, kind, actor=APPROVER, **terms):
    asked = ok(tenant.post(f"ingest-cases/{case.case_id}/replays", actor, kind=kind, **terms))
    path = f"replays/{asked['replay_id']}"
    return eventually(lambda: (now := ok(tenant.get(path, actor)))["outcome"] != "running" and now)


def purge(tenant, case):
    path = f"ingest-cases/{case.case_id}/purge-requests"
    asked = ok(tenant.post(path, "platform_administrator", reason="Asked."))
    ok(tenant.post(f"purge-requests/{asked['request_id']}/approve", APPROVER))
