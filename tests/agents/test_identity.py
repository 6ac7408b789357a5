import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pergamum.agents.identity import propose_identity
from pergamum.agents.rights import propose_rights
from pergamum.domain.fields import Field, normalise
from pergamum.profiles.lexicon import load_lexicon
from tests.agents.builders import assert_quotes_are_exact, inspection

PROSE = (
    "The keeper of a weir shall record the level of the water, and this is to be done with care\n"
    "for each of the gates that are opened by hand or from the lock house on the bank."
)
ACT = """
COMMISSION IMPLEMENTING REGULATION (EU) 2031/77
of 3 May 2031
on draft terms for the sale of weirs
THE EUROPEAN COMMISSION,
Having regard to the draft submitted by the Agency,
Draft plans of the Member States were examined by the Committee, which gave its opinion in
HAS ADOPTED THIS REGULATION:
"""


def identify(*pages, source_url=None, **metadata):
    inspected = inspection(*pages, **metadata)
    found = propose_identity(inspected, load_lexicon(), source_url)
    for field, suggestion in found.items():
        assert suggestion.evidence
        assert_quotes_are_exact(suggestion, inspected)
        assert normalise(Field(field), suggestion.value) == suggestion.value
    return {field: suggestion.value for field, suggestion in found.items()}


def test_an_act_in_the_gazette_is_identified_in_full():
    footer = "\nOJ L, 9.5.2031\nELI: http://data.europa.eu/eli/reg_impl/2031/77/oj"
    assert identify(ACT + PROSE + footer, PROSE + footer) == {
        "title": "COMMISSION IMPLEMENTING REGULATION (EU) 2031/77 of 3 May 2031 "
        "on draft terms for the sale of weirs",
        "publisher": "Publications Office of the European Union",
        "language": "en",
        "publication_date": "2031-05-09",
        "publication_status": "final",
        "source_series": "Official Journal of the European Union, L series",
        "source_type": "regulation",
        "jurisdiction": "European Union",
        "official_source_url": "http://data.europa.eu/eli/reg_impl/2031/77/oj",
    }


@pytest.mark.parametrize(
    ("cover", "status"),
    [
        ("# Weir Safety\nExposure Draft", "draft"),
        ("# [draft] Weir Safety", "draft"),
        ("# Weir Safety\nDRAFT", "draft"),
        ("COM(2031) 4 final\nProposal for a\nREGULATION\nHAS ADOPTED THIS REGULATION:", "draft"),
        (ACT, "final"),
        ("# Weir Safety\nFinal report\nFeedback on the Exposure Draft", "final"),
        ("# Weir Safety\nSecond edition\nThe board thanks all who read a draft of it.", "final"),
        ("# Weir Safety", None),
    ],
)
def test_status_is_what_the_document_calls_itself(cover, status):
    assert identify(cover, PROSE).get("publication_status") == status


@pytest.mark.parametrize(
    ("line", "publisher"),
    [
        ("© 2031 Tarn Hydraulics Ltd. All rights reserved.", "Tarn Hydraulics Ltd"),
        ("Copyright (c) 2029-2031 Tarn Works, Inc.", "Tarn Works, Inc"),
        ("© Office of Weirs and Locks, 2031", "Office of Weirs and Locks"),
        ("Issued by the River Tarn Conservancy in May", "River Tarn Conservancy"),
        ("This guide is published by Tarn Press", "Tarn Press"),
        ("Upland Waterways Authority", "Upland Waterways Authority"),
        ("© 2031 European Financial Reporting Advisory Group", "EFRAG"),
        ("It builds on the rules issued by the European Commission last year.", None),
        ("(c) Member States shall keep a register", None),
    ],
)
def test_a_publisher_is_found_whether_or_not_it_is_listed(line, publisher):
    assert identify(f"# Weir Safety\n{line}", PROSE, Author="scanner").get("publisher") == publisher


@pytest.mark.parametrize(
    ("line", "date"),
    [
        (
            "Published by the Weirs Board of Lemuria on 3 May 2031. It is the final text.",
            "2031-05-03",
        ),
        ("3rd May 2031", "2031-05-03"),
        ("Sept. 30, 2031", "2031-09-30"),
        ("May 2031", "2031-05"),
        ("1 April 2030\nPublished: 2031-05-03", "2031-05-03"),
        ("© 2029–2031 Tarn Press", "2031"),
        ("03/04/2031", None),
        ("30.2.2031", None),
    ],
)
def test_a_date_is_as_exact_as_it_is_printed(line, date):
    assert identify(f"# Weir Safety\n{line}", PROSE).get("publication_date") == date


@pytest.mark.parametrize(
    ("cover", "recorded", "title"),
    [
        ("# Safety of\n# Small Weirs\nA guide", "weirs_v3.docx", "Safety of Small Weirs"),
        ("## DRAFT\n## May 2031\n# Weir Safety", "", "Weir Safety"),
        ("# Tarn Press\nWEIR SAFETY", "Weir Safety", "Weir Safety"),
        ("# Sluice 300\n## Service Manual", "", "Sluice 300 Service Manual"),
        ("Meeting paper 7\nThe Safety of Small Weirs", "", "The Safety of Small Weirs"),
    ],
)
def test_the_title_is_told_from_what_surrounds_it(cover, recorded, title):
    page = f"Safety of Small Weirs\n{PROSE}"
    assert identify(cover, page, page, Title=recorded)["title"] == title


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Der Wärter prüft das Wehr und die Schleuse mit dem Pegel auf der Brücke.", "de"),
        ("Le gardien note le niveau du bief dans un registre pour les bateliers.", "fr"),
        ("Dozorca jazu zapisuje poziom wody i to jest jego obowiązek na co dzień.", None),
    ],
)
def test_a_language_without_a_word_list_is_not_guessed(text, language):
    assert identify(text).get("language") == language


@pytest.mark.parametrize(
    ("url", "is_official"),
    [
        ("https://www.efrag.org/weirs.pdf", True),
        ("https://efrag.org.example.com/weirs.pdf", False),
        ("https://[broken", False),
    ],
)
def test_a_submitted_address_counts_only_on_the_publishers_site(url, is_official):
    found = identify("# Weir Safety\nEFRAG", PROSE, source_url=url)
    assert found.get("official_source_url") == (url if is_official else None)


def test_a_scan_without_text_yields_nothing():
    assert identify("", Producer="scanner") == {}


PIECES = st.sampled_from(
    [*ACT.splitlines(), "#", "\n", "\n", " ", "©", "2031", "May", "Issued by", "Board", "CC BY"]
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(st.lists(PIECES | st.text(max_size=6)).map(" ".join), max_size=3), st.text())
def test_any_pages_give_valid_values_and_exact_quotes(pages, recorded):
    identify(*pages, Title=recorded, Author=recorded)
    inspected = inspection(*pages, Subject=recorded)
    assert_quotes_are_exact(propose_rights(inspected, load_lexicon()), inspected)
