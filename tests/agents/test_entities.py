from types import SimpleNamespace

import pytest

from pergamum.agents.assertions import propose_assertions
from pergamum.agents.entities import propose_entities, propose_relationships
from pergamum.domain.hecate.semantic_rules import relationships_join_entities
from pergamum.profiles.lexicon import load_lexicon
from pergamum.profiles.references import load_reference_words
from pergamum.reading.links import link
from pergamum.services.graph.names import defined_terms, identifier_at, own_identifier
from tests.agents.builders import outline

ACT = (
    "Article 1 Terms",
    " <definition> (1) ‘boat’ means any craft that floats;",
    " <definition> (2) ‘barge’ means a boat carrying goods;",
    " <definition> (3) ‘hazard’ means a boat or a tree that is adrift;",
    " <definition> (4) ‘keeper’ means the person in charge of a lock.",
    "Article 2 Duties",
    " 1. The keeper shall log each boat under Regulation (EU) 2031/7.",
    " 2. Harbour authorities shall dredge. The report shall be short.",
    " 3. By way of derogation from paragraph 2, a harbour authority may wait.",
    " 4. The report shall be public. Directive 2001/5/EC is repealed.",
)


@pytest.fixture(scope="module")
def proposed():
    ast, lexicon = link(outline(*ACT), load_reference_words()), load_lexicon()
    said, english = (
        [x.value for x in propose_assertions(ast, lexicon, "en")],
        lexicon.language("en"),
    )
    found = propose_entities(ast, defined_terms(ast), said, english, "celex:32031R0007")
    entities = [one.value for one in found]
    return entities, propose_relationships(ast, entities, said, english)


def test_terms_actors_and_other_acts_are_entities(proposed):
    assert [(one.kind, one.name) for one in proposed[0]] == [
        ("term", "boat"),
        ("term", "barge"),
        ("term", "hazard"),
        ("actor", "keeper"),
        ("actor", "harbour authority"),
        ("instrument", "Directive 2001/5/EC"),
    ]


def test_relationships_come_from_definitions_and_set_phrases(proposed):
    found = [(x.value.source, x.value.kind, x.value.target, x.needs_attention) for x in proposed[1]]
    assert found == [
        ("barge", "kind_of", "boat", False),
        (None, "derogates_from", "art_2__para_2", False),
        (None, "repeals", "celex:32001L0005", True),
    ]


@pytest.mark.parametrize(("rejected", "warnings"), [("boat", 1), ("hazard", 0)])
def test_the_gate_warns_of_a_relationship_whose_entity_was_rejected(proposed, rejected, warnings):
    values = {
        "entity": [one for one in proposed[0] if one.name != rejected],
        "relationship": [one.value for one in proposed[1]],
    }
    facts = SimpleNamespace(
        in_force=lambda field: [SimpleNamespace(proposal_id="P", value=x) for x in values[field]]
    )
    assert len(list(relationships_join_entities(facts))) == warnings


@pytest.mark.parametrize(
    ("title", "identifier"),
    [
        ("Commission Delegated Regulation (EU) 2031/7 on weirs", "celex:32031R0007"),
        ("ESRS E1 Climate", "esrs:e1"),
        ("Guidance on Regulation (EU) 2031/7", None),
        (None, None),
    ],
)
def test_a_document_is_the_act_with_which_its_title_starts(title, identifier):
    assert own_identifier(outline("<heading> ESRS 2 matters", *ACT), title) == identifier


def test_a_standard_within_an_act_is_cited_as_itself():
    found = identifier_at("celex:32031R0007", "std_e1__para_4", ["ESRS E1 Climate"])
    assert found == "esrs:e1#para_4"
