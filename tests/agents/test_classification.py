import pytest

from pergamum.agents.classification import propose_authority
from pergamum.agents.identity import propose_identity
from pergamum.agents.rights import propose_rights
from pergamum.profiles.handbook import load_handbook
from pergamum.profiles.lexicon import load_lexicon
from tests.agents.builders import assert_quotes_are_exact, inspection

LEXICON, HANDBOOK = load_lexicon(), load_handbook()


@pytest.mark.parametrize(
    ("cover", "authority", "is_doubted"),
    [
        (
            "# Guidelines on wells\nPublished by European Banking Authority",
            "official_guidance",
            False,
        ),
        ("# Guidelines on wells\nPublished by Acme Pumps Ltd", "informative", False),
        ("# Regulation on wells\nPublished by European Commission", "legislation", False),
        ("# Regulation on wells\nPublished by Acme Pumps Ltd", "legislation", True),
        ("# Regulation (EU) 2026/1 on wells", "legislation", False),
        ("# Pump supply agreement", "contract", False),
        ("# Standard contractual clauses for wells", "contract", False),
        ("# Wells in dry years\ndoi:10.1234/wells.1", "research", False),
    ],
)
def test_authority_follows_from_the_type_and_the_publisher(cover, authority, is_doubted):
    inspected = inspection(cover)
    found = propose_authority(propose_identity(inspected, LEXICON, None), LEXICON, HANDBOOK)
    assert (found.value, found.confidence.score < 0.6) == (authority, is_doubted)
    assert_quotes_are_exact(found, inspected)


def test_every_source_type_has_an_authority_class():
    assert {one.name for one in LEXICON.source_types} == HANDBOOK.authority.keys()


@pytest.mark.parametrize(
    ("notice", "risk"),
    [
        ("This work is licensed under CC BY 4.0.", "low"),
        ("Wells", "medium"),
        ("© 2026 Acme Ltd. All rights reserved.", "medium"),
        ("This work is licensed under CC BY-NC 4.0.", "high"),
        ("This work is licensed under CC BY 4.0. All rights reserved.", "high"),
        ("The publisher reserves all rights for text and data mining.", "high"),
    ],
)
def test_the_rights_risk_follows_from_the_notices(notice, risk):
    found = propose_rights(inspection(notice), LEXICON)
    assert found.value.rights_risk == risk


@pytest.mark.parametrize(
    ("top", "status", "is_gazetted"),
    [
        ("1.2.2026\nOfficial Journal of the European Union\n# Water Act", "final", True),
        ("# Water notes\nSee the Official Journal of the European Union", None, False),
        ("# Regulation (EU) 2026/1 on wells", "final", False),
        ("# Regulation (EU) .../... amending Regulation (EU) 2020/1", None, False),
        ("Draft\n# Regulation (EU) 2026/1 on wells", "draft", False),
    ],
)
def test_an_act_without_running_headers_is_known_as_adopted(top, status, is_gazetted):
    found = {k: one.value for k, one in propose_identity(inspection(top), LEXICON, None).items()}
    assert found.get("publication_status") == status
    assert found.get("publisher", "").startswith("Publications Office") == is_gazetted
