"""In a long document, the edits that Decisions call for wait for one another."""

import pytest

from pergamum.services.extraction import decided
from tests.pdfs import numbered_pdf
from tests.services.test_agents import with_appendices
from tests.stories import replayed
from tests.tasks import COLLEAGUE
from tests.tenants import SUBMITTER, ok, refusal

STAGE, EDITOR = "extraction_reconciliation", "document_curator"
RULES = (
    "The undertaking may omit a site that uses less than {} cubic metres in any one year, and "
    "shall then keep the readings of its meter for {} months.",
    "The undertaking shall name the {} sites that use the most water in its report.",
)


def rules(*numbers):
    return RULES[0].format(*numbers[:2]), RULES[1].format(numbers[2])


@pytest.fixture
def case(tenant, monkeypatch):
    """Another converter reads three numbers otherwise, two of them in one paragraph."""
    monkeypatch.setattr(decided, "MOST_NODES_AT_ONCE", 1)
    case = tenant.submit(numbered_pdf(paragraphs=rules(100, 12, 20)))
    cover = "# WS 1 Water Use", "Exposure draft", "16 March 2026"
    cover += "Published by Lemuria Standards Board", "## Disclosure requirements"
    theirs = [*cover, *(f"{n}. {rule}" for n, rule in enumerate(rules(70000, 18, 30), 1))]
    file = {"file": ("theirs.md", "\n\n".join(theirs).encode())}
    ok(tenant.act(case, "candidates", SUBMITTER, files=file))
    return tenant.walk(case, until=STAGE)


def waiting(tenant, case):
    return tenant.listed(case, "proposals", field="extraction_conflict", status="awaiting_review")


def pick(tenant, conflict, actor=EDITOR):
    value = {"recommended": "third_party"}
    ok(tenant.decide(conflict, "modify", actor, value=value, rationale=f"So {actor} reads it."))


def nodes(tenant, case):
    return ok(tenant.get(f"ingest-cases/{case.case_id}/ast"))["nodes"][-2:]


def texts(tenant, case):
    return tuple(node["content"]["text"] for node in nodes(tenant, case))


def says_that_edits_wait(tenant, case):
    return "this long" in ok(tenant.get(f"ingest-cases/{case.case_id}/workbench"))["guidance"]


def test_they_share_the_version_that_the_last_decision_makes(tenant, case):
    first, second, third = waiting(tenant, case)
    pick(tenant, first)
    pick(tenant, second, COLLEAGUE)
    assert texts(tenant, case) == rules(100, 12, 20)
    assert says_that_edits_wait(tenant, case)
    ok(tenant.decide(third, "defer", rationale="Tomorrow."))
    assert not says_that_edits_wait(tenant, case)
    assert texts(tenant, case) == rules(70000, 18, 20)
    edits = tenant.listed(case, "edits")
    assert [(x["ast_version"], x["actor"]) for x in edits] == [(2, EDITOR), (2, COLLEAGUE)]
    assert [x["revision"]["changes"][0]["after"]["text"] for x in edits] == [
        rules(70000, 12, 20)[0],
        rules(70000, 18, 20)[0],
    ]
    pick(tenant, third)
    assert texts(tenant, case) == rules(70000, 18, 30)
    assert replayed(tenant, case, "extraction")["outcome"] == "identical"
    ok(tenant.act(case, "return", EDITOR, to_stage=STAGE, reason="Anew."))
    assert texts(tenant, tenant.settled(case)) == rules(70000, 18, 30)


def test_an_edit_brings_in_those_that_wait_and_is_not_undone_by_them(tenant, case):
    first, *others = waiting(tenant, case)
    pick(tenant, first)

    def correct(text):
        edit = {"node_id": nodes(tenant, case)[0]["node_id"], "text": text, "rationale": "Errata."}
        ok(tenant.act(case, "edits", EDITOR, operation="correct", **edit))

    correct(rules(100, 12, 20)[0].replace("omit", "skip"))
    assert texts(tenant, case)[0] == rules(70000, 12, 20)[0].replace("omit", "skip")
    correct(rules(100, 12, 20)[0])
    for one in others:
        pick(tenant, one)
    assert texts(tenant, case) == rules(100, 18, 30)


def test_proposed_edits_wait_too(tenant, monkeypatch):
    monkeypatch.setattr(decided, "MOST_NODES_AT_ONCE", 1)
    case = tenant.walk(tenant.submit(with_appendices()), until=STAGE)
    first, second = tenant.listed(case, "proposals", field="structure_edit")
    ok(tenant.decide(first, "accept"))
    assert tenant.case(case).ast_version == 1
    ok(tenant.decide(second, "accept"))
    assert [one["ast_version"] for one in tenant.listed(case, "edits")] == [2, 2]
    every = ok(tenant.get(f"ingest-cases/{case.case_id}/ast"))["nodes"]
    classes = [one["semantic_role"] for one in every if "non-binding" in one["content"]["text"]]
    assert classes == ["informative", "informative"]
    assert replayed(tenant, case, "extraction")["outcome"] == "identical"


def test_a_proposed_edit_that_does_not_fit_is_refused_before_it_waits(tenant, monkeypatch):
    monkeypatch.setattr(decided, "MOST_NODES_AT_ONCE", 1)
    case = tenant.walk(tenant.submit(with_appendices()), until=STAGE)
    first, _ = tenant.listed(case, "proposals", field="structure_edit")
    terms = {"node_id": first["value"]["edits"][0]["node_id"], "text": "Kinds of weirs"}
    ok(tenant.act(case, "edits", EDITOR, operation="correct", **terms, rationale="As printed."))
    assert refusal(tenant.decide(first, "accept")) == (409, "conflict")
