"""The two extractors of a window, and the language model's normaliser."""

import json
from collections.abc import Sequence

from pergamum.adapters.english import english
from pergamum.agents.gator import normalising, questions
from pergamum.agents.gator.rules import extract
from pergamum.domain.gator.delta import MemoryDelta, Passage
from pergamum.domain.gator.states import Normalization
from pergamum.domain.language_models import CallOutcome, Reply
from pergamum.profiles.gator_words import load_gator_words
from pergamum.profiles.prompts import gator_prompt
from pergamum.services.runtime import Runtime


def by_rules(runtime: Runtime, passages: Sequence[Passage]) -> MemoryDelta:
    return extract(passages, english(runtime.settings), load_gator_words())


def by_model(
    runtime: Runtime, passages: Sequence[Passage], roster: Sequence[str]
) -> MemoryDelta | CallOutcome:
    """A long window takes several requests, and fails as a whole if one of them does."""
    words, delta = load_gator_words(), MemoryDelta()
    instructions = gator_prompt("extract") + json.dumps(list(roster), ensure_ascii=False)
    for batch in questions.batches(passages):
        shown = passages[batch.start : batch.stop]
        reply = _ask(runtime, instructions, questions.delta_labels(words), shown)
        if reply.answer is None:
            return reply.outcome
        delta = delta.joined(questions.delta_of(reply.answer.claims, batch, passages, words))
    return delta


def normalise(runtime: Runtime, passages: Sequence[Passage]) -> tuple[Normalization, list[Passage]]:
    """The model only chooses among the passages' words, so every entry can still be verified."""
    entries: list[Passage] = []
    for batch in questions.batches(passages):
        shown = passages[batch.start : batch.stop]
        reply = _ask(runtime, gator_prompt("normalise"), normalising.LABELS, shown)
        if reply.answer is None and reply.outcome is not CallOutcome.MALFORMED:
            return Normalization.LLM_FAILED, []
        kept = normalising.entries_of(reply.answer.claims, shown) if reply.answer else None
        if kept is None:
            return Normalization.LLM_MALFORMED, []
        entries += kept
    status = Normalization.LLM if entries else Normalization.LLM_EMPTY
    return status, normalising.without_duplicates(entries)


def _ask(
    runtime: Runtime, instructions: str, labels: Sequence[str], passages: Sequence[Passage]
) -> Reply:
    settings = runtime.settings
    if not (settings.llm_url and settings.llm_model):
        return Reply(CallOutcome.UNAVAILABLE)
    from pergamum.adapters.language_model import Provider

    question = questions.question(instructions, labels, passages, settings.llm_output_tokens)
    provider = Provider(settings.llm_url, settings.llm_model, settings)
    return provider.ask(question, settings.llm_request_seconds)
