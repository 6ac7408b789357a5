"""A small handbook, and the deeds of those who keep its rights."""

from datetime import UTC, datetime, timedelta

from tests.tenants import APPROVER, FULL_GRANT, ok

RIGHTS = "rights_curator"
FOR_AGENTS, EXPORT = "retrieval_augmented_generation", "derivative_dataset_creation"
REVIEW, REVIEWS = "identity_and_rights", {"regulatory-draft": "rights_review"}
RAIL = "Staff shall travel by rail wherever there is a train."
SEATS = "Staff may choose a seat by the window."


def handbook(*notices, rules=(RAIL, SEATS), publisher="Viroway Ltd"):
    head = "# Travel handbook", f"Published by {publisher}", *notices, "## Rules"
    return "\n\n".join([*head, *(f"{n}. {rule}" for n, rule in enumerate(rules, 1))]).encode()


def upload(tenant, content, profile="tenant-document", until=None, **terms):
    with tenant.arranging():
        case = tenant.open(profile, **terms)
        tenant.upload(case, content, "handbook.md")
        return tenant.walk(case, until=until)


def admit(tenant, content=None, profile="tenant-document", **terms):
    with tenant.arranging():
        case = upload(tenant, content or handbook(), profile, until=REVIEWS.get(profile, REVIEW))
        tenant.grant(case, (*FULL_GRANT, FOR_AGENTS, EXPORT), **terms)
        return tenant.walk(case)


def in_days(days):
    return (datetime.now(UTC) + timedelta(days=days)).date().isoformat()


def standing(tenant, case, actor=RIGHTS):
    return ok(tenant.get(f"ingest-cases/{case.case_id}/rights-standing", actor))


def countersign(tenant, kind, row, deed="approve", actor=APPROVER):
    names = {"repositories": "repository_id", "rights-renewals": "renewal_id"}
    name = row[names.get(kind, "publication_id")]
    return tenant.post(f"{kind}/{name}/{deed}", actor, row["version"], reason="So decided.")


def renew(tenant, case, actor=RIGHTS, **terms):
    return tenant.act(case, "rights-renewals", actor, terms=terms, reason="A new agreement.")


def approved_repository(tenant, **terms):
    terms = {"name": "Handbooks", "rights_holder": "Viroway Ltd", "reason": "It is ours."} | terms
    return ok(countersign(tenant, "repositories", ok(tenant.post("repositories", RIGHTS, **terms))))


def events(tenant, kind):
    found = (
        "SELECT payload FROM pp.event WHERE scope_id = :scope AND event_type = :kind ORDER BY id"
    )
    return [row.payload for row in tenant.system.sql(found, scope=tenant.scope_id, kind=kind)]
