"""Sentences, and what the modal verbs of their main clauses lay down."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pergamum.domain.knowledge import AssertionKind
from pergamum.domain.lexicon import Language

_FULL_STOP = re.compile(r"[.!?][’”\"')]?\s+(?=[A-ZÀ-Þ‘“„«\"])")
_CLAUSE_BREAK = re.compile(r"[,;:]")
_ASIDE = re.compile(r"\([^()]*\)")
_NEAR = 3  # words between a subordinator and the modal of its clause


class Modality(NamedTuple):
    kind: AssertionKind
    doubtful: bool = False


def sentences(text: str, language: Language) -> Iterator[tuple[int, int]]:
    start = 0
    for stop in _FULL_STOP.finditer(text):
        word = re.split(r"[\s(]", text[max(start, stop.start() - 20) : stop.start()])[-1]
        is_ordinal = word.isdigit() and any(m.match(text, stop.end()) for m in language.months)
        if word.lower() not in language.abbreviations and not is_ordinal:
            yield start, stop.start() + len(stop[0].rstrip())
            start = stop.end()
    if text[start:].strip():
        yield start, len(text.rstrip())


def modalities(sentence: str, language: Language) -> list[Modality]:
    """In the order in which they are written."""
    taken: set[int] = set()
    found: list[tuple[int, Modality]] = []
    for modal in language.modals:
        for match in modal.cue.finditer(sentence):
            if not taken.isdisjoint(range(*match.span())):
                continue
            taken.update(range(*match.span()))
            if modal.kind and not _is_subordinate(sentence[: match.start()], modal.kind, language):
                found.append((match.start(), Modality(modal.kind, modal.doubtful)))
    return [modality for _, modality in sorted(found)]


def _is_subordinate(before: str, kind: AssertionKind, language: Language) -> bool:
    """As in "risks that may arise". A duty is doubted only directly after the subordinator."""
    before = _ASIDE.sub("", before[-400:])
    words = _CLAUSE_BREAK.split(before)[-1].split()
    reach = _NEAR + 1 if kind is AssertionKind.PERMISSION else 1
    if kind in (AssertionKind.REQUIREMENT, AssertionKind.PROHIBITION) and len(words) == 1:
        return False  # ", which shall" adds a duty of its own
    return any(language.subordinators.match(word) for word in words[-reach:])
