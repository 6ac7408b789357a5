import pytest
from pydantic import ValidationError

from pergamum.agents.rights import propose_rights
from pergamum.domain.lexicon import Notice
from pergamum.profiles.lexicon import load_lexicon
from tests.agents.builders import assert_quotes_are_exact, inspection

UNDER = "This work is licensed under "


def rights(text):
    inspected = inspection(text)
    found = propose_rights(inspected, load_lexicon())
    assert_quotes_are_exact(found, inspected)
    return found


def test_without_a_notice_every_right_is_unknown():
    found = rights("Weir Safety\nKeepers need a licence to open the gates.")
    assert set(found.value.permissions.values()) == {"unknown"}
    assert found.value.copyright_state == "unknown"
    assert found.needs_attention


@pytest.mark.parametrize(
    ("text", "parsing", "datasets", "training"),
    [
        (UNDER + "CC\nBY 4.0.", "granted", "granted", "unknown"),
        ("CC BY 4.0", "granted", "granted", "unknown"),
        ("Dieses Werk steht unter der Lizenz CC BY 4.0.", "granted", "granted", "unknown"),
        (UNDER + "Creative Commons Attribution-ShareAlike 3.0.", "granted", "unknown", "unknown"),
        (UNDER + "CC BY-ND 4.0.", "granted", "denied", "unknown"),
        (UNDER + "CC BY-\nNC 4.0.", "unknown", "unknown", "unknown"),
        (UNDER + "CC BY–NC 4.0.", "unknown", "unknown", "unknown"),
        (UNDER + "creativecommons.org/licenses/by-nc-nd/4.0/", "unknown", "denied", "unknown"),
        ("Reuse is authorised provided the source is acknowledged.", *["granted"] * 2, "unknown"),
        ("This report is in the public domain.", "granted", "granted", "granted"),
        ("All rights reserved.", "unknown", "denied", "unknown"),
        ("We reserve the right of text and data mining.", "unknown", "denied", "denied"),
        (UNDER + "CC BY 4.0. It must not be used to train AI.", "granted", "denied", "denied"),
    ],
)
def test_a_notice_gives_no_more_than_it_says(text, parsing, datasets, training):
    found = rights(text)
    permissions = found.value.permissions
    assert permissions["parsing"] == parsing
    assert permissions["derivative_dataset_creation"] == datasets
    assert permissions["foundation_model_training"] == training
    assert found.evidence


@pytest.mark.parametrize(
    "text",
    [
        "We use a corpus that is licensed under CC BY 4.0.",
        "The photographs in this report are licensed under CC BY 4.0.",
        "This guide compares a contract with CC BY 4.0.",
        "Cover photo:\nCC BY 2.0",
        "This document is not licensed under CC BY 4.0.",
        "Information that is in the public domain need not be kept secret.",
        "This agreement does not cover what is in the public domain.",
        "This document lists each map that is in the public domain.",
        "This guide explains how to choose between a contract and CC BY 4.0.",
    ],
)
def test_a_licence_that_is_only_mentioned_grants_nothing(text):
    found = rights(text)
    assert not found.value.granted
    assert found.needs_attention


def test_two_licences_grant_only_what_both_allow():
    found = rights(f"{UNDER}CC BY 4.0. {UNDER}CC BY-NC 4.0.")
    assert not found.value.granted
    assert len(found.evidence) == 2


def test_a_clear_licence_names_the_holder_and_needs_no_attention():
    found = rights(f"© 2031 Tarn Press.\n{UNDER}CC BY 4.0.")
    assert found.value.rights_holder == "Tarn Press"
    assert found.value.attribution.startswith("© Tarn Press. Used under ")
    assert not found.needs_attention


@pytest.mark.parametrize(
    ("written", "complaint"),
    [({"cue": "x", "grants": ["parse"]}, "no such right"), ({"cue": "("}, "regular expression")],
)
def test_a_mistake_in_the_lexicon_is_named(written, complaint):
    with pytest.raises(ValidationError, match=complaint):
        Notice(name="House licence", **written)
