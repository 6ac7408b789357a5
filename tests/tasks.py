"""A case's task, and the events of work on it."""

from datetime import timedelta

from tests.deadlines import relayed
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, ok

COLLEAGUE = "second_reviewer"
DEMANDING = """
ingest_profile:
  profile_id: PP-ING-DEMANDING-001
  profile_version: 1.0.0
  name: demanding
  source_class: standard
  risk: {risk}
  stages:
    - intake
    - {{name: source_identity, {identity}}}
    - rights_review
    - extraction_reconciliation
    - structural_review
    - chunk_review
    - {{name: final_admission, approval: four_eyes}}
"""


def under_profile(tenant, identity="due_days: 2", risk="high", **terms):
    """A case at source_identity, whose Gate asks for no official source."""
    source = DEMANDING.format(identity=identity, risk=risk)
    ok(tenant.post("profiles", ADMINISTRATOR, source=source))
    return tenant.submit(profile="demanding", **terms)


def decided(tenant, case, actor=CURATOR):
    for one in tenant.listed(case, "proposals", pile="exceptions"):
        ok(tenant.decide(one, "accept", actor, rationale="As it says."))
    ok(tenant.act(case, "accept-proposals", actor))
    return case


def later(tenant, **delta):
    return (tenant.system.now() + timedelta(**delta)).isoformat()


def task_of(tenant, case, actor=CURATOR):
    return ok(tenant.get(f"ingest-cases/{case.case_id}/task", actor))


def delegate(tenant, case, delegator, to, days=2):
    return tenant.act(
        case, "delegations", delegator, delegate=to, expires_at=later(tenant, days=days)
    )


def revoke(tenant, granted, actor):
    return tenant.post(f"delegations/{granted['delegations'][-1]['delegation_id']}/revoke", actor)


def events(tenant, case, *kinds):
    relayed(tenant)
    every = tenant.items("events", APPROVER, case_id=case.case_id)
    return [one for one in every if one["type"].endswith(kinds)]


def except_the_source(tenant, case, days=1):
    ok(tenant.post("hecate/validate", APPROVER, case_id=case.case_id))
    finding = tenant.listed(case, "findings", code="official_source_unverified")[-1]
    terms = {"reason": "The publisher's site is down.", "expires_at": later(tenant, days=days)}
    ok(tenant.post(f"findings/{finding['finding_id']}/exceptions", APPROVER, **terms))
    return tenant.listed(case, "exceptions")[-1]
