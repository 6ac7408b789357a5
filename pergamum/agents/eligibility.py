"""Rights Triage: whether a document's chunks should be turned into vectors."""

from collections.abc import Sequence

from pergamum.domain.cases import Confidentiality
from pergamum.domain.embeddings import Eligibility, EmbeddingProfile
from pergamum.domain.evidence import Agent, AgentProfile, Confidence, Suggestion, statement

PROFILE = AgentProfile(
    agent=Agent.RIGHTS_TRIAGE,
    name="embedding-eligibility",
    version="1.0.0",
    limitations=(
        "It weighs the Rights Record, the confidentiality and the language. "
        "It does not look for personal data in the text."
    ),
)


def propose_eligibility(
    lacking_rights: Sequence[str],
    confidentiality: Confidentiality,
    language: str | None,
    model: EmbeddingProfile,
) -> Suggestion[Eligibility]:
    eligible, is_doubtful = False, False
    if lacking_rights:
        reasoning = f"The rights do not allow vectors: {', '.join(lacking_rights)}."
    elif not model.knows(language):
        reasoning = f"{model.name} does not know the language “{language}”: its vectors mislead."
    else:
        eligible, is_doubtful = True, confidentiality is Confidentiality.RESTRICTED
        reasoning = f"The rights allow vectors, and {model.name} " + (
            "is a provider's, so the text goes to it only once two people have approved that."
            if model.is_external
            else "runs here, so no text leaves."
        )
    if is_doubtful:
        reasoning += " The source is restricted, and a vector gives away much of its text."
    if not eligible:
        reasoning += " The document can still be found by its words."
    facts = (
        f"Rights: {', '.join(lacking_rights) or 'granted'}. Confidentiality: {confidentiality}. "
        f"Language: {language or 'unresolved'}. Embedding Profile: {model.name}."
    )
    return Suggestion(
        value=Eligibility(eligible=eligible),
        confidence=Confidence(score=1),
        reasoning=reasoning,
        evidence=statement(facts),
        needs_attention=is_doubtful,
    )
