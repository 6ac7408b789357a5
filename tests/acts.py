"""Two invented acts, and the road that takes one to its semantic review."""

from tests.tenants import ADMINISTRATOR, SUBMITTER, ok

PROFILE = """
ingest_profile:
  profile_id: PP-ING-ACTS-001
  profile_version: 1.0.0
  name: acts
  description: The shortest road that has a semantic review.
  source_class: regulatory_standard_final
  risk: low
  stages:
    - intake
    - source_identity
    - rights_review
    - extraction_reconciliation
    - {name: structural_review, approval: automatic}
    - {name: chunk_review, approval: automatic, steps: [plan_chunks]}
    - semantic_review
    - {name: final_admission, steps: [index_chunks]}
  automation:
    policy_id: PP-AUT-ACTS-001
    policy_version: 1.0.0
    accepts: [duplicate_check, structural_inventory, chunk_plan]
"""

FINAL = """# Regulation (EU) 2031/7 on river weirs

## Article 1 Definitions

For the purposes of this Regulation:

(1) ‘gate’ means a movable barrier that holds back the water of a river;

(2) ‘flood gate’ means a gate that opens only at high water;

(3) ‘operator’ means a person who controls a weir.

## Article 2 Duties

1. Where a gate fails, the operator shall notify the river authority within 72 hours, unless the \
river is frozen.

2. The operator shall keep a record of:

(a) the water level at noon on each day of the year;

(b) every inspection of a flood gate and its findings.

3. The operator shall not discharge silt into the river below the weir at night.

## Article 3 Small weirs

1. Article 2(1) shall not apply to a weir lower than 2 metres.

2. The operator may close a small weir for repairs after warning the boats upstream.

## Article 4 Application

This Regulation shall apply from 1 March 2032.
"""

PORTS = """# Regulation (EU) 2031/9 on inland ports

## Article 1 Records

1. A harbour master shall obtain the record kept under Article 2(2) of Regulation (EU) 2031/7.

2. A harbour master may charge a fee for mooring.
"""


def revised():
    """A shorter limit, and leave to do what was forbidden."""
    return FINAL.replace("72 hours", "24 hours").replace("shall not discharge", "may discharge")


def at_semantic_review(tenant, act, status="final", *, succeeds=None, title=None, **terms):
    if "acts" not in {one["name"] for one in tenant.items("profiles")}:
        ok(tenant.post("profiles", ADMINISTRATOR, source=PROFILE))
    with tenant.arranging():
        case = tenant.open("acts", SUBMITTER, **terms)
        tenant.upload(case, act.encode(), "act.md")
        tenant.walk(case, until="source_identity")
        lineage = {"relation": "new_source", "source_object_id": None}
        if succeeds:
            earlier = ok(tenant.get(f"knowledge-documents/{succeeds.document_id}"))
            lineage = {"relation": "successor", "source_object_id": earlier["source_object_id"]}
        values = {"publication_status": status, "language": "en", "version_lineage": lineage}
        for field, value in (values | ({"title": title} if title else {})).items():
            ok(
                tenant.decide(
                    tenant.proposal(case, field), "modify", value=value, rationale="Known."
                )
            )
        return tenant.walk(case, until="semantic_review")


def admit(tenant, *source, **terms):
    case = tenant.walk(at_semantic_review(tenant, *source, **terms))
    assert case.case_status == "admitted"
    return case
