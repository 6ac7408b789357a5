"""Proposes whether a capture is a new source, a later version of a known one, or a duplicate."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz import fuzz

from pergamum.domain.evidence import Agent, AgentProfile, Confidence, Suggestion, statement
from pergamum.domain.sources import KnownSource, Relation, VersionLineage

PROFILE = AgentProfile(
    agent=Agent.SOURCE_INTAKE,
    name="pp.version-lineage",
    version="1.0.0",
    limitations=(
        "Compares bytes, titles, publishers and languages, never content. It misses a successor "
        "that was renamed, and cannot tell which of two versions is the later."
    ),
)

DUPLICATES_PROFILE = AgentProfile(
    agent=Agent.SOURCE_INTAKE,
    name="pp.duplicate-check",
    version="1.0.0",
    limitations="Compares digests: the same text saved again is not seen as a duplicate here.",
)

_SAME, _ALIKE = 0.9, 0.7

# What changes from one version's title to the next. A year inside 2016/679 is part of a name.
_VERSION_MARK = re.compile(
    r"\b(?:v|ver|version|rev|revision|edition|issue|fassung|ausgabe)\.? ?\d+(?:\.\d+)*\b"
    r"|\b\d+(?:st|nd|rd|th) edition\b"
    r"|(?<![/\d])(?<!iso )(?<!no )(?<!no\. )\b(?:19|20)\d\d(?:-\d\d){0,2}\b(?!/)"
    r"|\b(?:(?:exposure |working )?draft|final|revised|amended|consolidated|entwurf|projet)\b"
)
_DESIGNATION = re.compile(r"\d|^[ivx]+$|^[b-z]$")


def propose_lineage(
    title: str | None, publisher: str | None, language: str | None, known: Sequence[KnownSource]
) -> Suggestion[VersionLineage]:
    if twin := next((source for source in known if source.same_bytes), None):
        return _suggest(Relation.DUPLICATE, twin, 1, "has exactly the same bytes")
    words = _words(title)
    ranked = sorted(
        (
            (_likeness(words, _words(source.title)), _agree(publisher, source.publisher), source)
            for source in known
            if not (language and source.language and language != source.language)
        ),
        key=lambda found: (found[0] >= _SAME and found[1] is not False, found[0], bool(found[1])),
        reverse=True,
    )
    if not ranked or ranked[0][0] < _ALIKE:
        untitled = bool(known) and not words
        reasoning = (
            "Without a title, it cannot be compared with the known sources."
            if untitled
            else "No known source has a similar title."
        )
        return Suggestion(
            value=VersionLineage(relation=Relation.NEW_SOURCE),
            confidence=Confidence(score=0.5 if untitled else 0.9),
            reasoning=reasoning,
            evidence=statement(reasoning),
            needs_attention=untitled,
        )
    likeness, same_publisher, source = ranked[0]
    if likeness < _SAME:
        return _suggest(Relation.NEW_SOURCE, source, 0.6, "has a similar title, but not the same")
    if same_publisher is False:
        return _suggest(Relation.NEW_SOURCE, source, 0.6, "has this title, but another publisher")
    if any(other >= likeness and agrees == same_publisher for other, agrees, _ in ranked[1:]):
        return _suggest(Relation.SUCCESSOR, source, 0.5, "is one of several with this title")
    if same_publisher is None:
        return _suggest(Relation.SUCCESSOR, source, 0.7, "has this title; a publisher is unknown")
    if likeness < 1:
        return _suggest(Relation.SUCCESSOR, source, 0.7, "has this publisher and nearly this title")
    return _suggest(Relation.SUCCESSOR, source, 0.9, "has this title and publisher")


def _suggest(
    relation: Relation, source: KnownSource, score: float, finding: str
) -> Suggestion[VersionLineage]:
    reasoning = f"{source.source_object_id} {finding}."
    earlier = None if relation is Relation.NEW_SOURCE else source.source_object_id
    return Suggestion(
        value=VersionLineage(relation=relation, source_object_id=earlier),
        confidence=Confidence(score=score),
        reasoning=reasoning,
        evidence=statement(reasoning),
        # A successor can put admitted knowledge out of use, so no group accepts it.
        needs_attention=score < 0.8 or relation is Relation.SUCCESSOR,
    )


def _words(text: str | None) -> list[str]:
    plain = " ".join(unicodedata.normalize("NFKC", text or "").casefold().split())
    return re.findall(r"\w+", _VERSION_MARK.sub(" ", plain))


def _likeness(one: list[str], other: list[str]) -> float:
    """Titles that differ in a designation, as "Part 1" and "Part 2" do, name different works."""
    if not one or not other:
        return 0
    ours, theirs = ({word for word in words if _DESIGNATION.search(word)} for words in (one, other))
    if ours - theirs and theirs - ours:
        return 0
    return fuzz.ratio(sorted(one), sorted(other)) / 100


def _agree(publisher: str | None, other: str | None) -> bool | None:
    if not publisher or not other:
        return None
    ours, theirs = set(_words(publisher)), set(_words(other))
    return ours <= theirs or theirs <= ours
