"""Finds the references in a text, and what each says of the work that it points into."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from pergamum.reading.links.grammar import Grammar, key
from pergamum.reading.links.paths import RANKS, Path, Place, Step, read_places
from pergamum.reading.links.works import UNLISTED, Work, unlisted, works_at

_ACRONYM = re.compile(r"\s(?=(?:[a-z]*[A-Z]){3})(?![IVX]+\b)[A-Za-z]{3,10}\b(?!\s[a-z]+s\b)")
_CLOSED = re.compile(r"\s?(?:[,.;:)]|$)")
_AFTER_ACT = re.compile(r"(?:\s?\([^()]{1,60}\))?[,:]?\s\(?")
# Between a standard and its paragraph there may be a requirement's code and a title.
_AFTER_STANDARD = re.compile(
    r",?(?:\s[A-Z]+\d?[-–‑]\w\w?)?(\s[A-Z](?:[^.,;:()]|,\s[A-Z]){0,70}?)?,?\s\(?"
)
_REQUIREMENT = re.compile(r"\b([A-Z]\d)[-–‑]\d{1,2},?\s\(?$")
_MOST_PLACES = 200


@dataclass(frozen=True)
class Phrase:
    """`within` is the kind of step that "of this Article" names, and "" for the whole document."""

    start: int
    end: int
    places: tuple[Place, ...] = ()
    work: Work | None = None
    within: str | None = None
    is_nested: bool = False

    @property
    def kind(self) -> str:
        return self.places[0].path[0].kind

    @property
    def is_bare(self) -> bool:
        return self.work is None and self.within is None


def read_phrases(text: str, grammar: Grammar) -> list[Phrase]:
    phrases: list[Phrase] = []
    at = 0
    while found := grammar.start.search(text, at):
        at = found.end()
        if found.lastgroup:
            new = [Phrase(w.start, w.end, work=w) for w in works_at(text, found, grammar)]
        elif (phrase := _read(text, found.start(), grammar)).places:
            phrase = _with_owner(text, phrase, phrases, grammar)
            new = [_after_work(text, phrase, phrases, grammar) if phrase.is_bare else phrase]
        else:
            continue
        phrases += new
        at = new[-1].end if new else at
    return _share(text, phrases, grammar)


def _read(text: str, start: int, grammar: Grammar) -> Phrase:
    """Follows "point (a) of paragraph 1 of Article 6" outwards."""
    places, end = read_places(text, start, grammar)
    is_nested = False
    while places and (joint := grammar.of.match(text, end)):
        outer, after = read_places(text, joint.end(), grammar)
        word = None if outer else grammar.unit.match(text, joint.end())
        if word and grammar.kinds.get(key(word[1])) == "annex":  # the only one has no number
            outer, after = [Place((Step("annex", ""),))], word.end(1)
        if not outer or outer[0].until or not _holds(outer[0].path, places[0].path):
            break
        places = [_under(one.path, place) for one in outer[:10] for place in places[:_MOST_PLACES]]
        end, is_nested = after, True
    return Phrase(start, end, tuple(places), is_nested=is_nested)


def _with_owner(text: str, phrase: Phrase, earlier: list[Phrase], grammar: Grammar) -> Phrase:
    """Reads what follows the numbers: "of Directive…", "of this Article", "thereof"."""
    joint = grammar.of.match(text, phrase.end)
    at = joint.end() if joint else phrase.end + 1
    is_article = phrase.kind in ("art", "rec", "annex")
    is_owned = bool(joint) or text[phrase.end : at].isspace()
    found = grammar.start.match(text, at) if is_owned else None
    if found and found.lastgroup and (works := works_at(text, found, grammar)):
        return replace(phrase, end=works[0].end, work=works[0])
    if pointer := grammar.pointer.match(text, phrase.end):
        kind = grammar.kinds.get(key(pointer["unit"] or ""), "")
        if not kind or RANKS[kind] < RANKS[phrase.kind] or kind == phrase.kind == "point":
            phrase = replace(phrase, end=pointer.end())
            if pointer["this"]:
                return replace(phrase, within=kind)
            letter = grammar.acts.get(key(pointer["act"] or ""), "")
            return _refer_back(phrase, earlier, kind or None, letter)
    if found := grammar.thereof.match(text, phrase.end):
        return _refer_back(replace(phrase, end=found.end()), earlier, "", "")
    if joint and (found := UNLISTED.match(text, at)):
        return replace(phrase, end=found.end(), work=unlisted(found))
    is_possessive = grammar.possessive.match(text, phrase.end)
    found = grammar.instrument.match(text, at) if is_possessive else None
    if found := found or (_ACRONYM.match(text, phrase.end) if is_article else None):
        return replace(phrase, end=found.end(), work=Work(*found.span()))
    return phrase


def _refer_back(phrase: Phrase, earlier: list[Phrase], kind: str | None, letter: str) -> Phrase:
    """To the last part of that kind, to the last work if `kind` is None, or to either if empty."""
    for before in reversed(earlier[-20:]):
        path = before.places[-1].path if before.places else ()
        if kind:
            path = path[: max((n for n, s in enumerate(path, 1) if s.kind == kind), default=0)]
        else:
            path = tuple(takewhile(lambda step: step.kind != phrase.kind, path))
        if kind is not None and path and _holds(path, phrase.places[0].path):
            places = tuple(_under(path, place) for place in phrase.places)
            return replace(phrase, places=places, work=before.work, within=before.within)
        if not kind and before.work and letter in before.work.identifier:
            return replace(phrase, work=before.work)
    return phrase if kind else replace(phrase, work=Work(phrase.end, phrase.end))


def _after_work(text: str, phrase: Phrase, earlier: list[Phrase], grammar: Grammar) -> Phrase:
    """Reads what comes before the numbers: "ESRS 2 SBM-3, paragraph 48"."""
    before = earlier[-1] if earlier else Phrase(0, 0)
    if before.work and not before.places:
        gap = _AFTER_STANDARD if before.work.member else _AFTER_ACT
        # Not "Despite Directive 95/46/EC, Article 5 applies".
        is_free = not before.work.member and not _CLOSED.match(text, phrase.end)
        found = gap.fullmatch(text, before.end, phrase.start)
        if found and not is_free and not grammar.runs_on.search(found[0]):
            return replace(phrase, start=earlier.pop().start, work=before.work)
    near = max(before.end, phrase.start - 20)
    if found := _REQUIREMENT.search(text, near, phrase.start):
        return replace(phrase, work=Work(*found.span(), "", found[1].lower()))
    found = UNLISTED.search(text, near, phrase.start)
    if found and text[found.end() : phrase.start].strip() in ("", ","):
        return replace(phrase, start=found.start(), work=unlisted(found))
    return phrase


def _share(text: str, phrases: list[Phrase], grammar: Grammar) -> list[Phrase]:
    """In a list, what the first or the last says of its place holds for the others."""
    pairs = [
        n
        for n, (one, other) in enumerate(pairwise(phrases))
        if one.places and other.places and grammar.conjunction.fullmatch(text, one.end, other.start)
    ]
    for n in pairs:
        one, other = phrases[n : n + 2]
        path = one.places[-1].path
        if not other.is_bare or other.is_nested:
            continue
        depth = next((d for d, step in enumerate(path) if step.kind == other.kind), 0)
        is_led = one.work is not None and one.work.start <= one.start
        if is_led or (depth and one.is_bare and not one.is_nested):
            places = tuple(_under(path[:depth], place) for place in other.places)
            phrases[n + 1] = replace(other, places=places, work=one.work)
    for n in reversed(pairs):
        one, other = phrases[n : n + 2]
        if not one.is_bare or (other.work and other.work.start <= other.start):
            continue
        path = other.places[0].path
        depth = next((d for d, step in enumerate(path) if step.kind == one.kind), -1)
        if depth == 0 or (depth > 0 and other.is_nested):
            places = tuple(_under(path[:depth], place) for place in one.places)
            phrases[n] = replace(other, start=one.start, end=one.end, places=places)
        elif RANKS[one.kind] <= RANKS["rec"] and other.work:
            phrases[n] = replace(one, work=other.work)
    return phrases


def _holds(outer: Path, inner: Path) -> bool:
    named = next(step.kind for step in reversed(outer) if step.kind != "sub")
    return RANKS[named] < RANKS[inner[0].kind] or (
        named == inner[0].kind == "point" and len(inner) < 3
    )


def _under(outer: Path, place: Place) -> Place:
    return Place((*outer, *place.path), place.until and (*outer, *place.until))
