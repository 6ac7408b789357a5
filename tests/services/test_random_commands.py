"""Random commands by random actors, beside a model that knows only what the API said yes to."""

from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from pergamum.domain.actors import Role
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, FULL_GRANT, Tenant, ok

PROFILE = """\
ingest_profile:
  profile_id: PP-ING-RANDOM-001
  profile_version: 1.0.0
  name: random
  source_class: supplier_document
  risk: high
  stages:
    - intake
    - source_identity
    - {name: rights_review, approval: four_eyes}
    - extraction_reconciliation
    - {name: structural_review, approval: four_eyes}
    - chunk_review
    - {name: final_admission, approval: four_eyes}
  requirements: {official_source_verification: mandatory}
"""
FOUR_EYES = {"rights_review", "structural_review", "final_admission"}
SOURCE = (
    "# Water rules {}\n\n1. The undertaking shall disclose its water.\n\n2. It may omit sites.\n"
)
EVERY_ROLE = frozenset(Role)
PEOPLE = {
    "submitter": EVERY_ROLE,
    "senior": EVERY_ROLE,
    "peer": EVERY_ROLE,
    "junior": frozenset({Role.DOMAIN_CURATOR}),
    "intern": frozenset({Role.DOMAIN_CURATOR}),
}
MACHINES = {"robot": "agent", "importer": "service"}
ACTORS = [*PEOPLE, *MACHINES]
MOST_COMMANDS = 1200
MOST_RETURNS = 2  # or a case could go round for longer than any game lasts


class Model:
    """Whose eyes have approved each stage since the last thing that voids an approval."""

    def __init__(self, stages):
        self.roles = {stage.name: stage.role for stage in stages}
        self.names = list(self.roles)
        self.eyes = {name: set() for name in self.names}
        self.delegators = {}  # of the current task, by delegate: (delegator, expiry, id)
        self.items, self.checked = Counter(), 0  # a stage keeps its checklist through a return
        self.excepted_until = None

    def approve(self, stage, actor, now):
        assert actor in PEOPLE, f"{actor} is no person"
        delegator, expiry, _ = self.delegators.get(actor, (actor, now, None))
        principal = delegator if expiry > now else actor
        assert self.roles[stage] in PEOPLE[principal], f"{actor} has no authority at {stage}"
        assert self.checked == self.items[stage], "the checklist did not hold the Gate"
        if stage == "final_admission":
            assert "submitter" not in (actor, principal)
        self.eyes[stage].add((actor, principal))

    def require_approved(self, stage):
        pairs = self.eyes[stage]
        apart = any(not set(one) & set(other) for one in pairs for other in pairs)
        assert apart if stage in FOUR_EYES else pairs, f"{stage} passed on {pairs}"

    def leave_task(self):
        self.delegators, self.checked = {}, 0

    def return_to(self, stage):
        for name in self.names[self.names.index(stage) :]:
            self.eyes[name] = set()
        self.leave_task()


class Game:
    def __init__(self, tenant, seed):
        self.tenant, self.random, self.outcomes = tenant, Random(seed), Counter()
        self.tempted, self.resisted, self.returns = set(), set(), 0
        case = tenant.open("random", "submitter")
        tenant.upload(case, SOURCE.format(seed), "a.md", "submitter")
        self.case = tenant.walk(case, until="source_identity")
        self.model = Model(self.case.stages[1:])

    def play(self):
        commands = {
            self.attend: 30, self.advance: 25, self.grant_exception: 6, self.admit: 6,
            self.delegate: 8, self.revoke: 3, self.leap: 2, self.second_thought: 2,
            self.add_item: 1, self.check_item: 5, self.send_back: 0.6, self.wait: 0.6,
        }  # fmt: skip
        for _ in range(MOST_COMMANDS):
            (command,) = self.random.choices(list(commands), list(commands.values()))
            self._do(command, self.random.choice(ACTORS))
            self._tempt()
            if self.case.case_status == "admitted":
                return

    def _do(self, command, actor, **terms):
        before, reply = self.case, command(actor, **terms)
        if reply is None:
            return None
        assert reply.status_code < 500, reply.text
        outcome = "applied" if reply.is_success else reply.json()["code"]
        self.outcomes[outcome] += 1
        # A refusal must change nothing: the next command that applies would show it.
        if reply.is_success:
            self.case = self.tenant.settled(before)
            self._check(before)
        return outcome

    def _tempt(self):
        """Chance alone seldom tries the commands that would turn one approval into two."""
        stage = self.case.current_stage
        if stage not in FOUR_EYES - self.tempted or len(self.model.eyes[stage]) != 1:
            return
        self.tempted.add(stage)
        ((actor, principal),) = self.model.eyes[stage]
        self.resisted.add(("twice", self._do(self.advance, actor)))
        if actor == principal:
            self._do(self.delegate, principal, to="junior")
            self.resisted.add(("delegation", self._do(self.advance, "junior")))
        else:
            self._do(self.revoke, principal, of=actor)
            self.resisted.add(("delegation", self._do(self.advance, principal)))
        if stage == "final_admission":
            self.resisted.add(("submitter", self._do(self.admit, "submitter")))
            self.tenant.system.time_ahead += timedelta(days=4)
            other = min({"senior", "peer"} - {actor, principal}, default=principal)
            self.resisted.add(("lapse", self._do(self.admit, other)))

    def _check(self, before):
        model, case = self.model, self.case
        reached = model.names.index(case.current_stage)
        if reached > model.names.index(before.current_stage):
            model.leave_task()
        for stage in model.names[: reached + (case.case_status in ("approved", "admitted"))]:
            model.require_approved(stage)
        if case.case_status == "admitted":
            assert model.excepted_until > self.now, "it was admitted on a lapsed exception"

    @property
    def now(self):
        return self.tenant.system.now()

    def _post(self, action, actor, **body):
        path = f"ingest-cases/{self.case.case_id}/{action}"
        return self.tenant.post(path, actor, self.case.version, **body)

    def _decided(self, reply):
        if reply.is_success:
            self.model.eyes[self.case.current_stage] = set()
        return reply

    def attend(self, actor):
        bench = ok(self.tenant.get(f"ingest-cases/{self.case.case_id}/workbench"))
        if bench["exceptions"]:
            return self._decide(bench["exceptions"][0], actor)
        return self._decided(self._post("accept-proposals", actor)) if bench["routine"] else None

    def second_thought(self, actor):
        here = self.tenant.listed(self.case, "proposals", stage=self.case.current_stage)
        proposals = [one for one in here if one["status"] in ("accepted", "modified")]
        return self._decide(self.random.choice(proposals), actor) if proposals else None

    def _decide(self, proposal, actor):
        action, body = "accept", {"rationale": "Seen."}
        if proposal["field"] == "rights_record":
            rights = dict.fromkeys(FULL_GRANT, "granted")
            basis = f"Licence {self.random.randrange(10**6)}"
            action, body["value"] = (
                "modify",
                {"processing_rights": rights, "permission_basis": basis},
            )
        path = f"proposals/{proposal['proposal_id']}/{action}"
        reply = self.tenant.post(path, actor, proposal["version"], **body)
        is_unchanged = (action, proposal["status"]) == ("accept", "accepted")
        return reply if is_unchanged else self._decided(reply)

    def advance(self, actor, **body):
        if (reply := self._post("advance", actor, **body)).is_success:
            self.model.approve(self.case.current_stage, actor, self.now)
        return reply

    def leap(self, actor):
        return self.advance(actor, to_stage=self.random.choice(self.model.names))

    def admit(self, actor):
        if not self.case.document_id:
            return None
        path = f"knowledge-documents/{self.case.document_id}/admit"
        if (reply := self.tenant.post(path, actor, self.case.version)).is_success:
            self.model.approve(self.case.current_stage, actor, self.now)
        return reply

    def grant_exception(self, actor):
        ok(self.tenant.post("hecate/validate", APPROVER, case_id=self.case.case_id))
        found = self.tenant.listed(self.case, "findings")
        blocking = [x for x in found if x["severity"] == "blocking" and not x["excepted_until"]]
        if not blocking:
            return None
        finding, until = self.random.choice(blocking), self.now + timedelta(days=3)
        path = f"findings/{finding['finding_id']}/exceptions"
        reply = self.tenant.post(path, actor, reason="Urgent.", expires_at=until.isoformat())
        if reply.is_success:
            assert actor in ("senior", "peer")
            if finding["code"] == "official_source_unverified":
                self.model.excepted_until = until
        return reply

    def delegate(self, actor, to=None):
        delegate, until = to or self.random.choice(ACTORS), self.now + timedelta(days=1)
        reply = self._post("delegations", actor, delegate=delegate, expires_at=until.isoformat())
        if reply.is_success:
            name = reply.json()["delegations"][-1]["delegation_id"]
            self.model.delegators[delegate] = actor, until, name
        return reply

    def revoke(self, actor, of=None):
        if not self.model.delegators:
            return None
        delegate = of or self.random.choice(sorted(self.model.delegators))
        name = self.model.delegators[delegate][2]
        if (reply := self.tenant.post(f"delegations/{name}/revoke", actor)).is_success:
            del self.model.delegators[delegate]
        return reply

    def add_item(self, actor):
        if (reply := self._post("checklist", actor, text="Ask the publisher.")).is_success:
            self.model.items[self.case.current_stage] += 1
        return reply

    def check_item(self, actor):
        if self.model.checked == self.model.items[self.case.current_stage]:
            return None
        task = ok(self.tenant.get(f"ingest-cases/{self.case.case_id}/task"))
        item = min(one["item_id"] for one in task["checklist"] if not one["checked_by"])
        if (reply := self.tenant.post(f"checklist-items/{item}/check", actor)).is_success:
            self.model.checked += 1
        return reply

    def send_back(self, actor):
        if self.returns == MOST_RETURNS:
            return None
        reached = self.model.names.index(self.case.current_stage)
        stage = self.random.choice(self.model.names[max(reached - 2, 0) : reached + 1])
        if (reply := self._post("return", actor, to_stage=stage, reason="Again.")).is_success:
            self.model.return_to(stage)
            self.returns += 1
        return reply

    def wait(self, _):
        self.tenant.system.time_ahead += timedelta(days=2)


@pytest.fixture(scope="module")
def crowd(system):
    tenant = Tenant(system)
    ok(tenant.post("profiles", ADMINISTRATOR, source=PROFILE))
    for name, roles in PEOPLE.items():
        tenant.add_actor(name, roles)
    for name, kind in MACHINES.items():
        tenant.add_actor(name, kind=kind)
    yield tenant
    system.time_ahead = timedelta()


@pytest.mark.parametrize("seed", range(3))
def test_no_admission_without_valid_gates_and_distinct_approvers(crowd, seed):
    game = Game(crowd, seed)
    with crowd.arranging():
        game.play()
    assert game.case.case_status == "admitted", (game.case.current_stage, game.outcomes)
    assert {"forbidden", "agent_cannot_decide", "gate_refused"} <= set(game.outcomes)
    duties = {(how, "separation_of_duties") for how in ("twice", "delegation", "submitter")}
    assert game.resisted >= {*duties, ("lapse", "gate_refused")}
    receipts = {one["receipt_id"]: one for one in crowd.listed(game.case, "receipts", CURATOR)}
    for stage in game.case.stages:
        outcomes = {receipts[one.receipt_id]["outcome"] for one in stage.approvals}
        assert outcomes
        assert outcomes <= {"pass", "pass_with_warnings", "conditional_pass"}
    assert crowd.verify() == []
