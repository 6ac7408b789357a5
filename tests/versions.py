"""Two versions of a small standard, and a registry that cites it."""

from tests.pdfs import numbered_pdf
from tests.tenants import FULL_GRANT, ok

ARCHITECT, EXPORT = "regulatory_architect", "derivative_dataset_creation"
SCOPE = "This Standard sets out what an undertaking reports about the water that it uses."
LEAD_IN, TOTAL, SHARE = (
    "The undertaking shall disclose:",
    "its total water consumption in cubic metres; and",
    "the share of that water which it recycles.",
)
OMISSION = "The undertaking may omit a site that uses less than 100 cubic metres a year."
METERS = "Meters are to be read at the close of the reporting period."
REGISTRY = """\
source: WS 1
modules:
  - id: M-REP
    name: Reporting
    components:
      - id: C-SITES
        name: Site filter
        requirements:
          - {id: R-OMIT, name: "=Leave out <b>small</b> sites", cites: paragraph 3}
        controls:
          - {id: K-OMIT, name: Check the sites left out, depends_on: R-OMIT}
      - id: C-WATER
        name: Water ledger
        requirements:
          - {id: R-TOTAL, name: Total consumption, cites: 2(a), related: AR 1}
          - {id: R-SHARE, name: Recycled share, cites: 2(b)}
          - {id: R-GHOST, name: Discharges, cites: 2(f)}
controls:
  - {id: K-OTHER, name: Lawful basis, cites: GDPR Art. 3}
"""


def standard(limit=100, share=SHARE, status="Exposure draft", inserted=()):
    paragraphs = (SCOPE, *inserted, (LEAD_IN, TOTAL, share), OMISSION.replace("100", str(limit)))
    return numbered_pdf(paragraphs=paragraphs, requirements=(METERS,), status=status)


def load(tenant, content=REGISTRY, version=None, actor=ARCHITECT, filename="r.yaml"):
    path = "registries/water/versions" if version else "registries?name=water"
    return tenant.post(path, actor, version, files={"file": (filename, content)})


def submit(tenant, *, final=False, until=None, **terms):
    """Through the identity stage as a draft or as final, whatever its cover suggests."""
    profile = "regulatory-final" if final else "regulatory-draft"
    content = standard(status="Adopted" if final else "Exposure draft", **terms)
    with tenant.arranging():
        case = tenant.walk(tenant.submit(content, profile), until="source_identity")
        status, value = tenant.proposal(case, "publication_status"), "final" if final else "draft"
        ok(tenant.decide(status, "modify", value=value, rationale="As published."))
        tenant.grant(tenant.walk(case, until="rights_review"), (*FULL_GRANT, EXPORT))
        return tenant.walk(case, until=until)


def compared(tenant, **terms):
    return submit(tenant, until="change_intelligence", **terms)


def choose(tenant, case, disposition, until=None):
    proposal = tenant.proposal(case, "change_disposition")
    ok(tenant.decide(proposal, "modify", value=disposition, rationale="So decided."))
    return tenant.walk(case, until=until)


def impact(tenant, case, **query):
    return ok(tenant.get(f"ingest-cases/{case.case_id}/impact", **query))
