import pytest

from pergamum.agents.assertions import propose_assertions
from pergamum.agents.chunks import propose_chunks
from pergamum.agents.identity import propose_identity
from pergamum.agents.rights import propose_rights
from pergamum.domain.chunking import ChunkingProfile
from pergamum.domain.extraction import ReadingLimits
from pergamum.profiles.lexicon import load_lexicon
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading.isolated import extract, inspect
from tests.agents.builders import assert_quotes_are_exact

GAZETTE = "Publications Office of the European Union"
FIELDS = ("publisher", "publication_status", "publication_date", "language")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("esrs/efrag-draft-oil-gas-2024-09", ("EFRAG", "draft", "2024-09-17", "en")),
        ("esrs/esrs-1-2023-07", ("European Commission", "final", "2023-07-31", "en")),
        ("esrs/esrs-1-fr-corrigendum", (GAZETTE, "final", "2024-07-26", "fr")),
        ("acts/gdpr-de", (GAZETTE, "final", "2016-05-04", "de")),
        ("acts/ai-act-en", (GAZETTE, "final", "2024-07-12", "en")),
    ],
)
def test_real_documents_are_identified_and_their_silence_grants_nothing(corpus, name, expected):
    inspected = inspect(corpus / f"{name}.pdf", ReadingLimits())
    found = propose_identity(inspected, load_lexicon(), None)
    assert tuple(found[field].value for field in FIELDS) == expected
    for suggestion in found.values():
        assert_quotes_are_exact(suggestion, inspected)
    rights = propose_rights(inspected, load_lexicon()).value
    assert set(rights.permissions.values()) == {"unknown"}


def test_every_provision_of_the_draft_is_in_a_chunk_and_its_duties_are_found(corpus):
    draft = corpus / "esrs" / "efrag-draft-oil-gas-2024-09.pdf"
    ast = extract(draft, load_wordbook(), ReadingLimits()).ast
    profile = ChunkingProfile(
        profile_id="test", profile_version="1.0.0", purpose="regulatory_evidence"
    )
    chunks = propose_chunks(ast, profile).value.chunks
    covered = {position for chunk in chunks for position in range(chunk.first, chunk.last + 1)}
    assert {position for position, node in enumerate(ast.nodes) if node.is_provision} <= covered
    asserted = {
        (ast.nodes[one.value.position].identifier.address, one.value.kind)
        for one in propose_assertions(ast, load_lexicon(), "en")
    }
    assert {("para_17__point_a", "requirement"), ("ar_22", "permission")} <= asserted
