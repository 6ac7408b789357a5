"""Turns a model's claims into suggestions. One that fails any check is dropped."""

import re
from collections.abc import Sequence

from pydantic import JsonValue

from pergamum.agents.prompted.passages import Passage
from pergamum.agents.prompted.tasks import TASKS, Material
from pergamum.domain.errors import Invalid
from pergamum.domain.evidence import (
    AgentProfile,
    Confidence,
    ConfidenceMethod,
    Suggestion,
    statement,
)
from pergamum.domain.fields import Field, normalise
from pergamum.domain.language_models import Claim, PromptProfile
from pergamum.domain.semantics import name_key
from pergamum.domain.values import canonical_json

# A model's own reason may quote the source, so it is kept with the evidence, which can be purged.
_REASONING = "A language model proposed it, and its quote was found in the source."
_REASON_LENGTH = 500


def profile_of(prompt: PromptProfile, model: str, model_version: str) -> AgentProfile:
    return AgentProfile(
        agent=prompt.agent,
        name=prompt.name,
        version=prompt.version,
        limitations=prompt.limitations,
        model=model,
        model_version=model_version,
        prompt_profile=prompt.reference,
    )


def weigh(
    prompt: PromptProfile, material: Material, batch: Sequence[Passage], claim: Claim
) -> tuple[Field, Suggestion[object]] | None:
    if not (1 <= claim.passage <= len(batch) and claim.label in prompt.labels):
        return None
    passage = batch[claim.passage - 1]
    if (evidence := passage.quoting(claim.quote)) is None:
        return None
    exact = claim.model_copy(update={"quote": evidence.quote})
    try:
        field, value = TASKS[prompt.agent].value(material, passage, exact)
        stored = normalise(field, value)
    except (ValueError, Invalid):
        return None
    reason = re.sub(r"[\s\x00-\x1f]+", " ", claim.reason).strip()[:_REASON_LENGTH]
    score = claim.confidence if 0 <= claim.confidence <= 1 else 0
    return field, Suggestion(
        value=stored,
        confidence=Confidence(score=score, method=ConfidenceMethod.MODEL),
        reasoning=_REASONING,
        evidence=(evidence, *(statement(f"The model says: {reason}") if reason else ())),
        # A document can talk a model into a claim, so none is ever accepted unseen.
        needs_attention=True,
    )


def gist(field: Field, value: JsonValue) -> tuple[Field, str]:
    """Equal for two proposals that say the same."""
    if isinstance(value, dict) and field is Field.ENTITY:
        value = name_key(str(value["name"]))
    elif isinstance(value, dict) and field is Field.STRUCTURE_EDIT:
        value = [value["content_digest"], value["address"]]
    elif isinstance(value, dict) and field is Field.ASSERTION:
        value = [value["position"], value["statement"]]
    return field, canonical_json(value).casefold()
