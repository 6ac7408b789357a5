import pytest

from benchmarks.checks import Bench
from benchmarks.datapoints import Printed, citations_of
from benchmarks.impact import REGISTRY, STANDARD, each_provision
from pergamum.agents.change import compare
from pergamum.agents.impact.candidates import draft_candidates
from pergamum.agents.impact.history import Past
from pergamum.agents.impact.naming import Names, is_named
from pergamum.agents.impact.objects import Search
from pergamum.agents.impact.resolving import Version
from pergamum.agents.impact.touches import Differences
from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.projections import project
from pergamum.profiles.references import load_reference_words
from pergamum.profiles.signals import load_signal_words
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading.isolated import extract
from pergamum.reading.registries.entries import Cited, Collector, Part
from pergamum.reading.registries.places import Grammar

GRAMMAR = Grammar(load_reference_words())
OLD = """\
# Harbour Act

## CHAPTER I Vessels

### Article 1 Mooring

1. A master may moor a vessel:

(a) at the northern quay in daylight;

(b) at the fuel berth while bunkering.

2. Lines are to be doubled when a gale is forecast.

3. The harbour office keeps a list of berths.

### Article 2 Speed

No vessel shall exceed 5 knots inside the breakwater.

## CHAPTER II Dues

### Article 3 Payment

Dues are paid before a vessel leaves.
"""
CITES = "1; 1(1); 1(1)(a); 1(1)(b); 1(2); 1(3); 2; 3; 2-3; 2a; 1.1.b; Chapter I; Chapter 2"
ARTICLE_2A = "### Article 2a Wake\n\nA wake must not disturb swimmers.\n\n## CHAPTER II"


@pytest.fixture(scope="module")
def assess(tmp_path_factory):
    def nodes(text):
        (path := tmp_path_factory.mktemp("act") / "act.md").write_text(text)
        return extract(path, load_wordbook(), ReadingLimits()).ast.nodes

    old, found = nodes(OLD), Collector(GRAMMAR, "Harbour Act")
    for cited in CITES.split("; "):
        found.add("", {Part.ID: cited}, [Cited(cited, "art")])

    def of(*edits):
        text = OLD
        for before, after in edits:
            text = text.replace(before, after)
        changes = compare(old, new := nodes(text), load_signal_words())
        versions = (Version.of(one, Names((), ["Harbour Act"], {})) for one in (old, new))
        return Search("r", found.registry(), Differences(*versions, changes)).objects, changes

    return of


@pytest.mark.parametrize(
    ("before", "after", "severity", "named"),
    [
        ("fuel berth", "oil jetty", "medium", "1; 1(1); 1(1)(b); 1.1.b; Chapter I"),
        ("may moor", "shall moor", "high", "1; 1(1); 1(1)(a); 1(1)(b); 1.1.b; Chapter I"),
        ("5 knots", "4 knots", "high", "2; 2-3; Chapter I"),
        ("3. The harbour office keeps a list of berths.", "", "high", "1; 1(3); Chapter I"),
        ("bunkering.", "bunkering.\n\n(c) by the slip.", "medium", "1; 1(1); Chapter I"),
        ("## CHAPTER II", ARTICLE_2A, "medium", "2-3; 2a; Chapter I"),
        ("Dues are paid", "Dues, are paid", "", ""),
    ],
)
def test_a_change_names_what_cites_it_holds_it_or_is_read_with_it(
    assess, before, after, severity, named
):
    objects, _ = assess((before, after))
    assert "; ".join(one.entry_id for one in objects) == named
    assert {one.severity for one in objects} <= {severity}


def test_a_citation_follows_its_provision_and_not_its_number(assess):
    inserted = ("1. A master", "1. Pilots board outside the bar.\n\n2. A master")
    objects, changes = assess(("3. The", "4. The"), ("2. Lines", "3. Lines"), inserted)
    carried = {x.entry_id: x.citations[0] for x in project(objects, changes).entries}
    assert (carried["1(2)"].state, carried["1(2)"].becomes) == ("renumbered", "Article 1(3)")
    assert carried["1(1)(b)"].becomes == "Article 1(2)(b)"
    assert {one.severity for one in objects if "(" in one.entry_id} == {"low"}


WAKE = "### Article 2 Wake\n\nA wake must not disturb swimmers.\n\n### Article 3 Speed"
SECOND = (
    OLD.replace("Article 3", "Article 4")
    .replace("### Article 2 Speed", WAKE)
    .replace("2. Lines are to be doubled when a gale is forecast.\n\n3.", "2.")
)


@pytest.fixture
def between(tmp_path):
    def of(*texts):
        both = []
        for text in texts:
            (path := tmp_path / "act.md").write_text(text)
            both.append(extract(path, load_wordbook(), ReadingLimits()).ast.nodes)
        versions = (Version.of(one, Names((), ["Harbour Act"], {})) for one in both)
        return Differences(*versions, compare(*both, load_signal_words()))

    return of


def registry(**cites):
    found = Collector(GRAMMAR, "Harbour Act")
    for entry_id, text in cites.items():
        found.add("", {Part.ID: entry_id, Part.COMPONENT: entry_id}, [Cited(text)])
    return found.registry()


def test_a_bare_paragraph_is_no_article(between):
    cites = registry(a="paragraph 1", b="Article 3; point 2", c="§ 2", d="2", e="para 2 of Art. 1")
    search = Search("r", cites, between(OLD, OLD))
    assert [one.entry_id for one in search.unresolved] == ["a", "b"]


def test_a_provision_goes_by_its_new_number_with_the_old_beside_it(between):
    found = between(OLD, SECOND.replace("5 knots", "4 knots").replace("are paid", "are, paid"))
    cites = registry(speed="Art. 2", lines="Art. 1(2)", both="Arts. 2-3", dues="Art. 3")
    drafts = {x.component: x for x in draft_candidates(Search("r", cites, found).objects)}
    speed = drafts["speed"]
    assert speed.title == "Bring speed in line with Article 3 (was Article 2)"
    assert all("Article 3 (was Article 2)" in step for step in (*speed.actions, *speed.tests))
    assert drafts["lines"].title == "Bring lines in line with former Article 1(2)"
    assert "Cite Article 3–4 instead of Article 2–3." in drafts["both"].documentation
    assert drafts["dues"].documentation == ("Cite Article 4 instead of Article 3.",)
    names = [found.numbers(one).name for one in found.changes]
    assert {"Article 1(2) (was Article 1(3))", "Article 2"} <= set(names)


def test_an_entry_is_followed_through_later_versions_until_it_is_edited(between):
    cites = {"speed": "Art. 2", "lines": "Art. 1(2)", "dues": "Art. 3", "quay": "Art. 1(1)(a)"}
    then = {one.entry_id: one for one in registry(**cites, edited="Art. 2, Art. 3").entries}
    third = SECOND.replace("northern", "southern")
    history = [Past(between(SECOND, third), then), Past(between(OLD, SECOND), then)]
    found = between(third, third.replace("5 knots", "4 knots").replace("a list", "a chart"))
    now = registry(**cites, edited="Art. 3, Art. 4", new="Art. 3")
    search = Search("r", now, found, history)
    assert [one.entry_id for one in search.objects] == ["speed", "edited", "new"]
    assert [one.told for one in search.stale] == [
        "speed cites Article 2, now Article 3",
        "lines cites Article 1(2), removed",
        "dues cites Article 3, now Article 4",
    ]
    (cited,) = project(search.objects, found.changes).entries[0].citations
    assert (cited.cited, cited.becomes) == ("Article 2", "Article 3")


def test_a_change_where_a_cited_point_has_lost_its_label_is_pointed_out(tmp_path):
    def nodes(word):
        text = f"1. Report:\n\n(a) the cargo; and\n\nThe {word} of the crew.\n\n2. Sign it."
        (path := tmp_path / "rules.md").write_text(text)
        return extract(path, load_wordbook(), ReadingLimits()).ast.nodes

    found, both = Collector(GRAMMAR, "Rules"), (nodes("names"), nodes("number"))
    found.add("", {Part.ID: "crew"}, [Cited("1(b), 2(b)")])
    versions = (Version.of(one, Names((), ["Rules"], {})) for one in both)
    search = Search("r", found.registry(), Differences(*versions, compare(*both)))
    assert [one.near_a_change for one in search.unresolved] == [True, False]


ACT = (
    "Regulation (EU) 2031/77 of the Council on lighthouses and repealing Directive 99/5/EC "
    "(General Lighthouse Safety Regulation)"
)


@pytest.mark.parametrize(
    ("name", "title", "is_meant"),
    [
        ("Regulation 2031/77", ACT, True),
        ("GLSR", ACT, True),
        ("GLS Regulation", ACT, True),
        ("Directive 99/5/EC", ACT, False),
        ("GLSR", "Guidelines on the General Lighthouse Safety Regulation", False),
        ("E1", "ESRS E1 Climate change", True),
        ("ESRS2", "[Draft] ESRS 2 General disclosures", True),
        ("ESRS 1", "ESRS E1 Climate change", False),
        ("ESRS E1", "ESRS E2 Pollution", False),
        ("ISO 27001:2022", "ISO/IEC 27001 Information security", True),
    ],
)
def test_a_source_means_the_work_that_a_title_names_first(name, title, is_meant):
    assert is_named(name, title) is is_meant


def test_every_provision_of_esrs_e1_names_exactly_its_datapoints(corpus, tmp_path):
    printed, cited = Printed(corpus / STANDARD), citations_of(corpus / REGISTRY, "E1")
    row = each_provision(Bench(corpus, tmp_path), printed, cited)
    assert (row.is_met, int(row.ours) >= 400) == (True, True)
