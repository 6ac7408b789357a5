"""Proposes what kind of source it is, and the authority that it claims."""

from collections.abc import Mapping
from typing import Any

from pergamum.domain.classification import AuthorityClass
from pergamum.domain.evidence import Agent, AgentProfile, Confidence, Suggestion
from pergamum.domain.fields import Field
from pergamum.domain.handbook import Handbook
from pergamum.domain.lexicon import Lexicon
from pergamum.domain.sources import PublicationStatus

PROFILE = AgentProfile(
    agent=Agent.SOURCE_CLASSIFICATION,
    name="pp.source-classification",
    version="1.0.0",
    limitations=(
        "Goes by what the title and cover call the document. It cannot tell whether the text is "
        "in force, or whether a law has made a standard binding."
    ),
)
FIELDS = (Field.SOURCE_TYPE, Field.AUTHORITY_CLASS, Field.PUBLICATION_STATUS, Field.JURISDICTION)


def propose_authority(
    found: Mapping[str, Suggestion[Any]], lexicon: Lexicon, handbook: Handbook
) -> Suggestion[AuthorityClass] | None:
    """From the proposed type, publisher, jurisdiction and status."""
    kind, publisher = found.get(Field.SOURCE_TYPE), found.get(Field.PUBLISHER)
    if kind is None or (claimed := handbook.authority.get(kind.value)) is None:
        return _by_permalink(found.get(Field.OFFICIAL_SOURCE_URL))
    known = publisher and any(one.name == publisher.value for one in lexicon.publishers)
    score, reasoning = kind.confidence.score, f"It follows from the proposed type, {kind.value}."
    evidence = kind.evidence
    if publisher and known:
        evidence += publisher.evidence[:1]
    elif claimed is AuthorityClass.OFFICIAL_GUIDANCE:
        claimed, score = AuthorityClass.INFORMATIVE, 0.6
        reasoning = "It calls itself guidance, but its publisher is no known authority."
    elif claimed is AuthorityClass.LEGISLATION and Field.JURISDICTION not in found:
        score = 0.55
        reasoning = "It is named as an act, but shows no known publisher or jurisdiction."
    status = found.get(Field.PUBLICATION_STATUS)
    if status and status.value is PublicationStatus.DRAFT:
        reasoning += " As a draft, it does not have that authority yet."
    return Suggestion(
        value=claimed, confidence=Confidence(score=score), reasoning=reasoning, evidence=evidence
    )


def _by_permalink(url: Suggestion[str] | None) -> Suggestion[AuthorityClass] | None:
    if url is None or not url.value.startswith(("https://doi.org/", "https://arxiv.org/")):
        return None
    return Suggestion(
        value=AuthorityClass.RESEARCH,
        confidence=Confidence(score=0.6),
        reasoning="It names no type, and prints an identifier of the kind that papers have.",
        evidence=url.evidence,
    )
