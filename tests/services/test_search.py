from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

import pytest

from pergamum.services.search import semantic
from tests.searching import EMBEDDING, admit, found, handbook
from tests.tenants import FULL_GRANT, OPERATOR, SUBMITTER, Tenant, ok, refusal


@pytest.fixture(scope="module")
def shelf(system):
    """Two documents: a final handbook with vectors, and a German draft."""
    tenant = Tenant(system)
    english = admit(tenant, handbook(), publisher="Harbour Board", publication_status="final")
    text = "# Hafenordnung\n\n## Artikel 1 Schiffe\n\n1. Die Schiffe zahlen ihre Gebühren.\n"
    german = admit(tenant, text, language="de", publisher="Hafenamt", publication_status="draft")
    return tenant, english, german


def marked(hit):
    return [hit["text"][span["start"] : span["end"]] for span in hit["highlights"]]


def test_a_hit_cites_its_provision_and_leads_to_its_words(admitted):
    tenant, case = admitted
    hit = tenant.search("recycling of water")[0]
    assert hit["citation"] == "WS 1 Water Use, paragraph 2, p. 2"
    assert hit["addresses"] == ["para_2", "para_2__point_a", "para_2__point_b"]
    assert (hit["document_id"], hit["publication_status"]) == (case.document_id, "draft")
    assert hit["matched_by"] == ["words", "meaning"]
    link = urlsplit(hit["link"])
    asked = {name: value for name, (value,) in parse_qs(link.query).items()}
    assert link.path == f"/cases/{case.case_id}"
    assert set(asked["words"].split()) == {word.lower() for word in marked(hit)}
    place = ok(tenant.get(f"ingest-cases/{case.case_id}/place", position=asked["position"]))
    assert (place["address"], place["pdf_page"]) == ("para_2__point_b", 2)


@pytest.mark.parametrize("query", ["zebra", "the", " ", "!&|:*()", "\\", "%s :limit", '"', "@1"])
def test_a_query_is_only_ever_words(admitted, query):
    assert all("1" in hit["text"] for hit in admitted[0].search(query))


@pytest.mark.parametrize(
    "asked", [{"q": "a\0b"}, {"q": "x" * 2001}, {"as_of": "June"}, {"status": "old"}, {"qq": 1}]
)
def test_a_bad_query_is_refused(admitted, asked):
    assert refusal(admitted[0].get("search", **{"q": "water"} | asked))[0] == 422


def test_meaning_finds_what_shares_no_word(shelf):
    query = "how fast can boats go"
    assert found(shelf[0], query, mode="lexical") == []
    for mode in ("hybrid", "semantic"):
        best = found(shelf[0], query, mode=mode)[0]
        assert ("art_1__para_1" in best["addresses"], best["matched_by"]) == (True, ["meaning"])


def test_the_vector_index_gives_a_tenant_only_its_own_nearest(shelf, admitted, monkeypatch):
    exact = found(shelf[0], "dirty water in the harbour", mode="semantic")
    monkeypatch.setattr(semantic, "EXACT_UP_TO", 0)
    assert exact
    assert found(shelf[0], "dirty water in the harbour", mode="semantic") == exact


def test_words_are_stemmed_in_each_documents_language(shelf):
    tenant, _, german = shelf
    (hit,) = found(tenant, "Gebühr", mode="lexical")
    assert (hit["document_id"], marked(hit)) == (german.document_id, ["Gebühren"])
    assert marked(found(tenant, "discharging", mode="lexical")[0]) == ["discharge"]


def test_highlights_count_code_points_and_join_a_compound(shelf):
    assert marked(found(shelf[0], "life jacket", mode="lexical")[0]) == ["lifejacket"]


def test_quotes_demand_the_phrase(shelf):
    assert [marked(hit) for hit in found(shelf[0], '"oil or sewage"')] == [["oil", "sewage"]]
    assert found(shelf[0], '"sewage or oil"') == found(shelf[0], '"oil and zebra"') == []


@pytest.mark.parametrize(
    "query", ["HSC Art. 2(1)(b)", "point (b) of Article 2(1) of the Harbour Safety Code"]
)
def test_a_citation_goes_straight_to_its_point(shelf, query):
    (hit,) = found(shelf[0], query)
    assert hit["citation"] == "Harbour Safety Code, Article 2(1)(b)"
    assert (hit["matched_by"], marked(hit)) == (["citation"], ["(b) throw rubbish overboard."])


@pytest.mark.parametrize(
    ("query", "note"),
    [
        ("HSC Article 2(1)(z)", "no such point"),
        ("HSC Article 77", "No admitted document has that provision"),
        ("GDPR Article 2", "known as GDPR"),
    ],
)
def test_a_citation_that_leads_nowhere_says_so(shelf, query, note):
    found = ok(shelf[0].get("search", q=query))
    (said,) = found["notes"]
    assert any("citation" in hit["matched_by"] for hit in found["hits"]) == ("(z)" in query)
    assert note in said


def test_a_citation_among_words_favours_its_provision(shelf):
    for article in (1, 2):
        best = found(shelf[0], f"vessel harbour Article {article} HSC person")[0]
        assert best["addresses"][0].startswith(f"art_{article}")
        assert "citation" in best["matched_by"]


def test_filters_narrow_the_documents(shelf):
    tenant, english, german = shelf

    def documents(query="Article 1", **filters):
        return {hit["document_id"] for hit in found(tenant, query, **filters)}

    assert documents() == documents(source_class="tenant_document") == documents("vessel Schiff")
    assert len(documents()) == 2
    assert documents(status="draft") == documents(publisher="hafen") == {german.document_id}
    assert documents(document_id=english.document_id) == {english.document_id}
    assert documents(publisher="%") == documents(source_class="dataset") == set()
    assert documents("vessel", content_class="normative") == {english.document_id}
    assert documents("vessel", content_class="table") == documents(content_class="table") == set()
    facets = ok(tenant.get("search/facets"))
    assert (facets["documents"], facets["publishers"]) == (2, ["Hafenamt", "Harbour Board"])


def test_as_of_finds_the_version_that_stood_that_day(tenant):
    old = admit(tenant, handbook(), publication_date="2020-03", publication_status="final")
    source = ok(tenant.get(f"knowledge-documents/{old.document_id}"))["source_object_id"]
    lineage = {"relation": "successor", "source_object_id": source}
    identity = {"publication_date": "2024-06-01", "publication_status": "final"}
    new = admit(tenant, handbook("four"), version_lineage=lineage, **identity)

    def versions(**day):
        return {(hit["case_id"], hit["superseded"]) for hit in found(tenant, "knots", **day)}

    assert versions() == versions(as_of="2024-06-01") == {(new.case_id, False)}
    assert versions(as_of="2020-03-01") == versions(as_of="2024-05-31") == {(old.case_id, True)}
    assert versions(as_of="2020-02-29") == set()


def test_nothing_is_found_before_admission(tenant):
    case = admit(tenant, handbook(), until="final_admission")
    assert tenant.search("vessel") == tenant.search("Article 1") == []
    tenant.walk(case)
    assert tenant.search("vessel")


def test_an_agent_needs_the_right_to_retrieval_augmented_generation(shelf, tenant):
    assert shelf[0].search("vessel", shelf[0].add_actor("robot", kind="agent")) == []
    assert found(shelf[0], "vessel", for_agents=True) == []
    admit(tenant, handbook(), (*FULL_GRANT, *EMBEDDING, "retrieval_augmented_generation"))
    assert tenant.search("vessel", tenant.add_actor("robot", kind="agent"))


def test_a_restricted_source_is_found_only_by_reviewers(tenant):
    tenant.walk(tenant.submit(profile="tenant-document", confidentiality="restricted"))
    assert tenant.search("water")
    assert tenant.search("water", SUBMITTER) == tenant.search("water", OPERATOR) == []
    assert ok(tenant.get("search/facets", SUBMITTER))["documents"] == 0


def test_an_operators_knowledge_reaches_its_own_tenants_only(system):
    name = f"o{uuid4().hex}"
    operator = Tenant(system, name=name, kind="operator")
    case = admit(operator, handbook())
    own, foreign = Tenant(system, operator=name), Tenant(system, operator="another")
    hit = own.search("vessel speed")[0]
    assert (hit["document_id"], hit["matched_by"]) == (case.document_id, ["words", "meaning"])
    assert hit["link"] is hit["case_id"] is None
    assert own.get(f"ingest-cases/{case.case_id}").status_code == 404
    assert own.items("retrieval-indexes") == foreign.search("vessel") == []
    withdrawal = {"rights": ["semantic_indexing"], "rationale": "The licence ended."}
    ok(operator.act(case, "rights-withdrawals", "rights_curator", **withdrawal))
    assert own.search("vessel") == []
    assert ok(own.get("verification", OPERATOR))["ok"]


def test_a_headings_code_is_a_citation(tenant):
    parts = "# Water Standard", "## Disclosure W1-1 Wells", "1. See W1-2, and count the wells."
    admit(tenant, "\n\n".join([*parts, "## Disclosure W1-2 Rivers", "2. Name the rivers."]))
    for query in ("W1-2", "water standard w1-2", "Disclosure W1–2"):
        hits = found(tenant, query)
        assert [(hit["addresses"], hit["matched_by"]) for hit in hits] == [
            (["para_2"], ["citation"])
        ]
    assert "citation" not in found(tenant, "W1-2 count")[0]["matched_by"]
    (note,) = ok(tenant.get("search", q="wells", status="final"))["notes"]
    assert "unknown status" in note
