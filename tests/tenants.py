"""A tenant of the test's own, driven through the HTTP API as its users would drive it."""

from contextlib import nullcontext
from functools import cache
from uuid import UUID, uuid4

from pergamum.client.cases import read_case
from pergamum.client.http import Client
from pergamum.domain.actors import Role
from pergamum.domain.runs import CaseRef
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.operations import AddActor, AddScope
from pergamum.local.demo import ACTORS, Cast
from pergamum.local.walk import Walk, stops_at
from pergamum.services.access import establish, establish_all
from tests.pdfs import numbered_pdf
from tests.system import eventually

CURATOR = "knowledge_curator"
APPROVER = "knowledge_governance_approver"
OPERATOR = "hecate_operator"
SUBMITTER = "source_submitter"
ADMINISTRATOR = "platform_administrator"
FULL_GRANT = ("storage", "parsing", "structured_extraction", "semantic_indexing")


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refusal(response):
    assert response.headers["content-type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


def unmet(response):
    assert refusal(response) == (409, "gate_refused")
    assert all(one["remedy"] for one in response.json()["unmet"])
    return [one["code"] for one in response.json()["unmet"]]


@cache
def water_standard():
    return numbered_pdf()


class Tenant:
    takes_shortcuts = True

    def __init__(self, system, **scope):
        self.system, self.scope = system, AddScope(**{"name": f"t{uuid4().hex}"} | scope)
        cast = [AddActor(name=name, roles=roles) for name, roles in ACTORS.items()]
        self.tokens = {x.name: x.token for x in establish_all(system.runtime, self.scope, cast)}
        self._clients = {}
        self.scope_id = UUID(self.tokens[CURATOR].split("_")[1])

    def add_actor(self, name, roles=frozenset(Role), kind="person"):
        actor = AddActor(name=name, roles=roles, kind=kind)
        self.tokens[name] = establish(self.system.runtime, self.scope, actor).token
        return name

    def client(self, actor=CURATOR):
        if actor not in self._clients:
            self._clients[actor] = Client(self.system.url, self.tokens[actor])
        return self._clients[actor]

    def get(self, path, actor=CURATOR, **query):
        return self.client(actor).http.get(f"/pp/{path}", params=query)

    def items(self, path, actor=CURATOR, **query):
        return ok(self.get(path, actor, limit=1000, **query))["items"]

    def post(self, path, actor, version=None, *, key=None, files=None, **body):
        headers = {"Idempotency-Key": key or uuid4().hex}
        headers |= {"If-Match": f'"{version}"'} if version else {}
        content = {"files": files} if files else {"json": body}
        return self.client(actor).http.post(f"/pp/{path}", headers=headers, **content)

    def case(self, case):
        return read_case(self.client(), getattr(case, "case_id", case))

    def at_rest(self, case):
        self._run_steps(case)
        path = f"ingest-cases/{getattr(case, 'case_id', case)}/summary"
        return eventually(lambda: (now := ok(self.get(path)))["case_status"] != "active" and now)

    def settled(self, case):
        while True:
            self._await_rest(case)
            if (now := self.case(case)).case_status != "active":
                return now

    def _await_rest(self, case):
        return self._run_steps(case) or self.at_rest(case)

    def open(self, profile="regulatory-draft", actor=SUBMITTER, **terms):
        return CaseView(**ok(self.post("ingest-cases", actor, profile=profile, **terms)))

    def submit(self, content=None, profile="regulatory-draft", actor=SUBMITTER, **terms):
        with self.arranging():
            case = self.open(profile, actor, **terms)
            return self.upload(case, content or water_standard(), actor=actor)

    def upload(self, case, content, filename="a.pdf", actor=SUBMITTER):
        """To a case that was just opened. Gives the case at rest."""
        path, files = f"ingest-cases/{case.case_id}/artifacts", {"file": (filename, content)}
        with self.arranging():
            ok(self.post(path, actor, case.version, files=files))
            return self.settled(case)

    def walk(self, case, until=None, alone=None):
        tokens = dict.fromkeys(ACTORS, self.tokens[alone]) if alone else self.tokens
        walk = Walk(Cast(self.system.url, tokens), case.case_id)
        if not self._shortcut:
            return walk.run(until=until)
        self._await_rest(case)  # the worker may be at a step
        with self.arranging():
            while not stops_at((now := self._run_steps(case)).status, now.stage, until):
                walk.act()
        return self.case(case)

    def arranging(self):
        """Meanwhile the worker waits, if there is a shortcut, and the tenant runs the steps."""
        return self._shortcut.worker_waits(self.scope_id) if self._shortcut else nullcontext()

    def _run_steps(self, case):
        """The case's progress, or nothing where that is left to the worker."""
        ref = CaseRef(scope_id=self.scope_id, case_id=getattr(case, "case_id", case))
        return self._shortcut and self._shortcut.run_steps(ref)

    @property
    def _shortcut(self):
        return self.takes_shortcuts and getattr(self.system, "shortcut", None)

    def act(self, case, action, actor, **body):
        """A write to the case as it is now, even if the worker has just given it a version."""
        path, version = f"ingest-cases/{case.case_id}/{action}", self.at_rest(case)["version"]
        reply = self.post(path, actor, version, **body)
        is_overtaken = reply.status_code == 412 and self.at_rest(case)["version"] != version
        return self.act(case, action, actor, **body) if is_overtaken else reply

    def listed(self, case, what, actor=CURATOR, **query):
        return self.items(f"ingest-cases/{case.case_id}/{what}", actor, **query)

    def proposal(self, case, field, **query):
        return self.listed(case, "proposals", field=field, **query)[-1]

    def decide(self, proposal, action, actor=None, **body):
        path = f"proposals/{proposal['proposal_id']}"
        now = ok(self.get(path))
        return self.post(f"{path}/{action}", actor or now["required_role"], now["version"], **body)

    def grant(self, case, rights=FULL_GRANT, **terms):
        value = {"processing_rights": dict.fromkeys(rights, "granted"), **terms}
        value["permission_basis"] = "Licence agreement 7"
        proposal = self.proposal(case, "rights_record")
        return ok(self.decide(proposal, "modify", value=value, rationale="As agreed."))

    def search(self, query, actor=CURATOR):
        return ok(self.get("search", actor, q=query))["hits"]

    def verify(self):
        return ok(self.get("verification", OPERATOR))["faults"]

    def stage_role(self, case):
        now = self.case(case)
        return next(stage.role for stage in now.stages if stage.name == now.current_stage)
