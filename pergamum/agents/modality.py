"""Sentences, and what the modal verbs of their main clauses lay down."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pergamum.domain.knowledge import AssertionKind
from pergamum.domain.lexicon import Language

_FULL_STOP = re.compile(r"[.!?][’”\"')]?\s+(?=(?:\(\w{1,4}\)\s)?[A-ZÀ-Þ‘“„«\"])")
_CLAUSE_BREAK = re.compile(r"[,;:]")
_ASIDE = re.compile(r"\([^()]*\)")
_NEAR = 3  # words between a subordinator and the modal of its clause
_FAR = 12


class Modality(NamedTuple):
    kind: AssertionKind
    doubtful: bool = False
    negative: bool = False
    start: int = 0
    end: int = 0

    @property
    def force(self) -> tuple[AssertionKind, bool]:
        return self.kind, self.negative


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
    found: list[Modality] = []
    for modal in language.modals:
        for match in modal.cue.finditer(sentence):
            if not taken.isdisjoint(range(*match.span())):
                continue
            taken.update(range(*match.span()))
            if modal.kind and not _is_subordinate(match, modal.kind, language):
                negative = modal.negative or modal.kind is AssertionKind.PROHIBITION
                found.append(Modality(modal.kind, modal.doubtful, negative, *match.span()))
    return sorted(found, key=lambda modality: modality.start)


def _is_subordinate(modal: re.Match[str], kind: AssertionKind, language: Language) -> bool:
    """As in "risks that may arise". A duty is doubted only directly after the subordinator."""
    if language.phrasing.enacting.match(modal[0]):
        return False
    before = _ASIDE.sub("", modal.string[max(0, modal.start() - 400) : modal.start()])
    words = _CLAUSE_BREAK.split(before)[-1].split()
    if kind in (AssertionKind.REQUIREMENT, AssertionKind.PROHIBITION) and len(words) == 1:
        return False  # ", which must" adds a duty of its own
    reach = {AssertionKind.PERMISSION: _NEAR + 1, AssertionKind.APPLICABILITY: _FAR}.get(kind, 1)
    near = words[-reach:]
    if kind is AssertionKind.APPLICABILITY and near == words and len(words) > 1:
        near = words[language.phrasing.determiners.fullmatch(words[0]) is not None :]
    return any(language.subordinators.match(word) for word in near)
