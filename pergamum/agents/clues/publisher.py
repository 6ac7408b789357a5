"""The publisher: every sign of one is weighed, whether or not the lexicon knows the name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from math import prod
from typing import NamedTuple

from pergamum.agents.clues.passages import Pages, Passage, suggest
from pergamum.domain.evidence import Suggestion
from pergamum.domain.lexicon import Language, Lexicon

_COPYRIGHT = re.compile(
    r"(?:(?:copyright:?\s*)?©|copyright\s*\(c\)|copyright(?=\s+\d{4})|\(c\)(?=\s*\d{4}\s+(?-i:[A-Z])))"
    r"(?:\s*copyright)?[ \t]*(?:\d{4}(?:\s?[-–,]\s?\d{2,4})*[,.]?[ \t]*)?(?:by\s+)?",
    re.IGNORECASE,
)
_END_OF_NAME = re.compile(
    r"(?<=\w\w)\.(?:\s|$)|[;(|]|,(?!\s*(?:Inc|Ltd|LLC)\b)|\s[-–—]\s|\b\d{4}\b|$"
    r"|\s(?i:all rights|alle rechte|tous droits|todos los derechos|tutti i diritti)"
)
_JOINING = re.compile(r"of|for|and|the|on|&|für|und|de[rsl]?|du|la|et|di|van|voor")
_SITE = re.compile(r"(?:https?://)?www\.([\w-]{3,})\.[a-z.]+/?")
_BODY = re.compile(r"[\w.,&’'-]+(?: [\w.,&’'-]+)+")  # not one word, nor a list of affiliations
_MOST_WORDS = 12


class _Sign(NamedTuple):
    name: str
    weight: float
    kind: str
    passage: Passage


def find_publisher(
    pages: Pages, lexicon: Lexicon, languages: Sequence[Language]
) -> Suggestion[str] | None:
    signs: dict[str, dict[str, _Sign]] = defaultdict(dict)
    for sign in (
        *_known(pages, lexicon),
        *_declared(pages, languages),
        *_implied(pages, languages),
    ):
        known = next((one.name for one in lexicon.publishers if one.cue.match(sign.name)), None)
        name = known or sign.name
        signs[name.casefold().removeprefix("the ")].setdefault(sign.kind, sign._replace(name=name))
    ranked = sorted((list(kinds.values()) for kinds in signs.values()), key=_weight, reverse=True)
    if not ranked:
        return None
    best, score = ranked[0], min(_weight(ranked[0]), 0.97)
    reasoning = f"It is named in {', '.join(sign.kind for sign in best)}."
    if ranked[1:] and score - _weight(ranked[1]) < 0.1:
        score, reasoning = min(score, 0.55), f"{reasoning} Another name is about as likely."
    return suggest(best[0].name, score, reasoning, *(sign.passage for sign in best))


def copyright_lines(pages: Pages) -> Iterator[tuple[str, Passage]]:
    """Each holder's name, with the notice from its sign to the end of that name."""
    for line in (*(line for lines in pages.lines for line in lines), *pages.metadata("rights")):
        if (mark := _COPYRIGHT.search(line.text)) and (name := _name_after(line, mark.end())):
            yield name.plain, line.part(mark.start(), mark.end()).through(name)


def _weight(signs: Sequence[_Sign]) -> float:
    return 1 - prod(1 - sign.weight for sign in signs)


def _known(pages: Pages, lexicon: Lexicon) -> Iterator[_Sign]:
    top = [line for line in pages.cover[:6] if line.is_short]
    masthead = [one.through(other) for one, other in pairwise(top)]
    for publisher in lexicon.publishers:
        for weight, kind, cue, lines in (
            (0.9, "the imprint", publisher.imprint, pages.imprinted(publisher.imprint)),
            (0.7, "a header or footer", publisher.cue, pages.margins),
            (0.6, "the file's metadata", publisher.cue, pages.metadata("author", "publisher")),
        ):
            yield from (_Sign(publisher.name, weight, kind, x) for x in lines if x.has(cue))
        for line in (*pages.labels, *masthead):
            if (match := publisher.cue.match(line.text)) and line.is_label:
                alone = match.end() == len(line.text)
                yield _Sign(publisher.name, 0.75 if alone else 0.5, "the cover", line)


def _declared(pages: Pages, languages: Sequence[Language]) -> Iterator[_Sign]:
    for holder, notice in copyright_lines(pages):
        yield _Sign(holder, 0.8, "a copyright line", notice)
    for line in (line for lines in pages.lines for line in lines):
        for language in languages:
            cue = language.issued_by.search(line.text)
            before = line.text[: cue.start()] if cue else ""
            # In running text, the words are about some other publication.
            is_own = cue and (cue[0][0].isupper() or language.this_work.search(before))
            if cue and is_own and (name := _name_after(line, cue.end())):
                yield _Sign(name.plain, 0.85, "a statement of issue", line)
    for entry in pages.metadata("publisher"):
        if name := _name_after(entry, 0):
            yield _Sign(name.plain, 0.7, "the file's metadata", entry)


def _implied(pages: Pages, languages: Sequence[Language]) -> Iterator[_Sign]:
    for kind, lines in (
        ("the cover", pages.labels),
        ("a header or footer", pages.margins),
        ("the file's metadata", pages.metadata("author")),
    ):
        for line in lines:
            name = _name_after(line, 0)
            is_body = any(line.has(language.organisations) for language in languages)
            if (
                is_body
                and name
                and name.text == line.text.rstrip(".")
                and _BODY.fullmatch(name.text)
            ):
                yield _Sign(name.plain, 0.55, kind, line)
    for line in (*pages.labels, *pages.margins):
        if site := _SITE.fullmatch(line.text):
            owner = site[1].capitalize()
            yield _Sign(owner, 0.45, "a web address", line)
            word = re.compile(rf"\b{re.escape(owner)}\b")
            mentions = (found for page in pages.texts for found in page.find(word))
            yield from (_Sign(owner, 0.35, "the text", found) for found in mentions)


def _name_after(line: Passage, start: int) -> Passage | None:
    """The capitalised words from `start` on, with the small words between them."""
    rest = line.text[start:]
    end = _END_OF_NAME.search(rest)
    words = list(
        takewhile(
            lambda word: not word[0].islower() or _JOINING.fullmatch(word[0]),
            re.finditer(r"[^\s:]+", rest[: end.start() if end else None]),
        )
    )
    named = [word for word in words if not _JOINING.fullmatch(word[0])]
    if not named or len(words) > _MOST_WORDS or not named[0][0][0].isalpha():
        return None
    name = line.part(start + named[0].start(), start + named[-1].end())
    return name if 1 < len(name.plain) <= 200 else None
