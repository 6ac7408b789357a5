"""A tenant with an object of every kind, and a marker in every text that it holds."""

from base64 import b64encode
from datetime import timedelta

from pergamum.db import tables as t
from pergamum.domain.actors import Role
from tests.acts import FINAL, admit, revised
from tests.gator.planting import Planter, entity, fact
from tests.pdfs import numbered_pdf
from tests.system import eventually
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, FULL_GRANT, SUBMITTER, Tenant, ok
from tests.versions import ARCHITECT, EXPORT, REGISTRY, load

MARKER = "quillfeather"
MARKED = f"As {MARKER} advised."
OUTSIDERS = {
    "another tenant": {"operator": "above"},
    "another operator": {"kind": "operator"},
    "its own operator": {"kind": "operator", "name": "above"},
}
_LAWYER, _RETRIEVAL = "rights_curator", "retrieval_curator"
_RIGHTS = (*FULL_GRANT, EXPORT, "embeddings", "vector_storage", "retrieval_augmented_generation")
_WHY = {"reason": MARKED}


class Estate:
    """`objects` has values for the parameters of a path, once for each of three cases."""

    def __init__(self, system, site):
        self.site, self._holders = site, {}
        Tenant(system, kind="global")
        self.outsiders = {name: Tenant(system, **scope) for name, scope in OUTSIDERS.items()}
        for outsider in self.outsiders.values():
            ok(outsider.post("webhooks", outsider.add_actor("everyone"), url=site.url, types=["*"]))
        self.tenant = tenant = Tenant(system, operator="above")
        self._soon = (system.now() + timedelta(days=2)).isoformat()
        ok(tenant.post(f"actors/{_LAWYER}", ADMINISTRATOR, 1, email="lawyer@example.org"))
        types = ["pp.comment.*", "pp.notification.mention", "pp.notification.approval"]
        webhook = ok(tenant.post("webhooks", ADMINISTRATOR, url=site.url, types=types))
        ok(load(tenant, REGISTRY.replace("Recycled share", MARKER)))
        admit(tenant, revised(), "draft", succeeds=admit(tenant, FINAL))  # for a crosswalk
        tenant.walk(self._submit(100))
        second = tenant.walk(self._submit(250), until="change_intelligence")
        choice = tenant.proposal(second, "change_disposition")
        ok(tenant.decide(choice, "modify", value="monitor", rationale=MARKED))
        self.admitted = tenant.walk(second)
        self.open = tenant.walk(self._submit(400), until="chunk_review")
        last = tenant.walk(self._submit(550), until="final_admission")
        named = {"site": site.url, "webhook_id": webhook["webhook_id"], "name": "water"}
        named |= self._work() | self._licensing() | self._custody() | self._administration()
        named |= self._memory()
        self.objects = [named | self._of(case) for case in (self.open, self.admitted, last)]

    def holder_of(self, roles):
        if roles not in self._holders:
            self._holders[roles] = self.tenant.add_actor(f"holder{len(self._holders)}", roles)
        return self._holders[roles]

    def version_for(self, operation, objects):
        """The ETag of the nearest object above the operation, so that no write is stale."""
        http = self.tenant.client(self.holder_of(frozenset(Role))).http
        path = operation.path_to(objects)
        while operation.method != "GET" and path != "/pp":
            if tag := http.get(path).headers.get("ETag"):
                return tag.strip('"')
            path = path.rpartition("/")[0]
        return self.tenant.case(objects["case_id"]).version

    def _submit(self, limit):
        tenant = self.tenant
        paragraphs = (
            f"This Standard sets out what a {MARKER} reports about the water that it uses.",
            f"The {MARKER} shall disclose its total water consumption.",
            f"The undertaking may omit a site that uses less than {limit} cubic metres a year.",
        )
        content = numbered_pdf(title=f"WS 1 Water for {MARKER}", paragraphs=paragraphs)
        case = tenant.open(confidentiality="internal")
        tenant.upload(case, content, f"{MARKER}.pdf")
        ok(tenant.act(case, "comments", CURATOR, text=f"{MARKED} See @{_LAWYER}"))
        tenant.walk(case, until="rights_review")
        tenant.grant(case, _RIGHTS, attribution=MARKED, public_redistribution="granted")
        return case

    def _on(self, case, action, actor, **body):
        return ok(self.tenant.act(case, action, actor, **body))

    def _work(self):
        case, waited = self.open, self.tenant.open().case_id
        self._on(case, "claim", _RETRIEVAL)
        self._on(case, "delegations", _RETRIEVAL, delegate=CURATOR, expires_at=self._soon)
        self._on(case, "checklist", _RETRIEVAL, text=MARKED)
        self._on(case, "dependencies", _RETRIEVAL, waits_for=waited)
        self._on(case, "reviews", _RETRIEVAL, reviewers=["second_reviewer"], question=MARKED)
        task = self._on(case, "locks", _RETRIEVAL)
        file = {"file": (f"{MARKER}.txt", MARKED)}
        lists = ("delegations", "checklist", "dependencies", "reviews", "locks")
        return _ids(
            *(task[name][0] for name in lists),
            self._on(case, "attachments", CURATOR, files=file),
            self.tenant.items("exceptions", APPROVER, in_force=True)[-1],
            self.tenant.items("follow-ups", ARCHITECT)[0],
            self.tenant.items("crosswalks")[0],
        )

    def _licensing(self):
        case, tenant = self.admitted, self.tenant
        file = {"filename": f"{MARKER}.txt", "base64": b64encode(MARKED.encode()).decode()}
        advice = {"protection": "legal_advice", "title": MARKED, "text": MARKED, "file": file}
        more = {"processing_rights": {"translation": "granted"}}
        press = {"name": "press", "publisher": MARKER, "terms": {}, "evidence": MARKED}
        ok(tenant.post("publisher-profiles", _LAWYER, **press))
        shelf = {"name": MARKER, "rights_holder": MARKER, "url_prefix": f"{self.site.url}/"}
        return {"publisher": "press"} | _ids(
            self._on(case, "rights-evidence", _LAWYER, **advice),
            self._on(case, "rights-renewals", _LAWYER, terms=more, **_WHY),
            self._on(case, "publications", _LAWYER, channel=MARKER, **_WHY),
            self._on(case, "promotions", APPROVER, **_WHY),
            self._on(case, "grants", _LAWYER, grantee=tenant.add_actor("counsel", ()), **_WHY),
            ok(tenant.post("repositories", _LAWYER, **shelf, **_WHY)),
        )

    def _custody(self):
        case, tenant = self.admitted, self.tenant
        found = _ids(
            self._on(case, "purge-requests", ADMINISTRATOR, **_WHY),
            self._on(case, "legal-holds", _LAWYER, **_WHY),
            self._on(case, "replays", APPROVER, kind="workflow"),
            ok(tenant.post("audit-checkpoints", APPROVER)),
            ok(tenant.post("watches", SUBMITTER, case_id=case.case_id, url=self.site.url)),
        )
        signed = ok(tenant.get(f"audit-checkpoints/{found['checkpoint_id']}", APPROVER))
        return found | {"checkpoint": signed}

    def _administration(self):
        tenant = self.tenant
        skill = {"holder": CURATOR, "name": "law", "basis": MARKED, "expires_at": self._soon}
        return {"actor": "counsel", "scope": tenant.scope.name} | _ids(
            ok(tenant.post("competences", ADMINISTRATOR, **skill)),
            ok(tenant.post("tokens", CURATOR, label=MARKER)),
            eventually(lambda: tenant.items("notifications", _LAWYER))[0],
            eventually(lambda: tenant.items("deliveries", ADMINISTRATOR))[0],
        )

    def _memory(self):
        """Of a person whom nobody else in the tests can be."""
        self.owner = owner = Planter(self.tenant)
        owner.twice(entity(MARKER), fact(MARKER, "likes", "tea"))
        tables = {
            "point_id": t.Point,
            "candidate_id": t.Candidate,
            "line_id": t.RelationLine,
            "window_id": t.SessionWindow,
            "block_id": t.TimelineBlock,
            "session_id": t.ActivitySession,
        }
        owner.modelled()
        found = {name: str(owner.rows(table)[-1].id) for name, table in tables.items()}
        return found | dict.fromkeys(("repair_id", "notice_id"), found["window_id"])

    def _of(self, case):
        tenant = self.tenant
        chunks = ok(tenant.get(f"chunk-plans/{case.chunk_plan_id}/chunks"))["chunks"]
        return {
            "case_id": case.case_id,
            "plan_id": case.chunk_plan_id,
            "document_id": case.document_id,
            "node": chunks[0]["first"],
        } | _ids(
            tenant.proposal(case, "chunk_plan"),
            tenant.listed(case, "transformations")[-1],
            tenant.listed(case, "findings")[0],
        )


def _ids(*views):
    """Each view's own id, which is its first."""
    return dict(next(pair for pair in view.items() if pair[0].endswith("_id")) for view in views)
