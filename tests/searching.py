"""Small documents, admitted with the identity and the rights that a test of search asks for."""

from tests.tenants import CURATOR, FULL_GRANT, ok

EMBEDDING = ("embeddings", "vector_storage")


def handbook(knots="six"):
    return f"""# Harbour Safety Code

## Article 1 Speed

1. A vessel shall not sail at a speed above {knots} knots inside the harbour.

## Article 2 Pollution

1. No person on a vessel in the harbour shall:

(a) discharge oil or sewage; or

(b) throw rubbish overboard.

## Article 3 Equipment

1. 🛟 Each child on deck shall wear a lifejacket.
"""


def admit(tenant, text, rights=(*FULL_GRANT, *EMBEDDING), until=None, terms=None, **identity):
    with tenant.arranging():
        case = tenant.open("tenant-document")
        tenant.upload(case, text.encode(), "code.md")
        tenant.walk(case, until="identity_and_rights")
        for field, value in identity.items():
            offer = {
                "field": field,
                "value": value,
                "reasoning": "Known.",
                "evidence": [{"quote": "."}],
            }
            ok(tenant.decide(ok(tenant.act(case, "proposals", CURATOR, **offer)), "accept"))
        tenant.grant(case, rights, **terms or {})
        return tenant.walk(case, until=until)


def found(tenant, query, **filters):
    return ok(tenant.get("search", q=query, **filters))["hits"]
