"""The vocabulary of every language at once, compiled to patterns."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pergamum.domain.documents import ContentClass
from pergamum.domain.numbering import Vocabulary
from pergamum.reading.builder.labels import ROMAN

ANNEX, STANDARD, APPENDIX, ARTICLE = "annex", "std", "app", "art"


class Keyword(NamedTuple):
    """A label with a word in it, such as "Article 6". `kind` is its prefix in addresses."""

    kind: str
    text: str
    number: str


class Grammar:
    def __init__(self, vocabulary: Vocabulary) -> None:
        languages = vocabulary.languages.values()
        words: dict[str, list[str]] = {ANNEX: [], STANDARD: [], APPENDIX: []}
        roles: dict[str, list[str]] = {}
        for language in sorted(languages, key=lambda language: -len(language.divisions)):
            words[ANNEX] += language.annexes
            words[STANDARD] += language.standards
            words[APPENDIX] += language.appendices
            for kind, spellings in language.divisions.items():
                words.setdefault(kind, []).extend(spellings)
            for role, phrases in language.roles.items():
                roles.setdefault(role, []).extend(phrases)
        words[ARTICLE] = [word for language in languages for word in language.articles]
        self.ranks = {kind: rank for rank, kind in enumerate(words)}
        self._kinds = {word.casefold(): kind for kind in words for word in words[kind]}
        self._first = {word for language in languages for word in language.first}
        digits = r"(?:[A-Z]\.?)?\d{1,4}(?:\.\d+)*[a-z]?"
        number = rf"(?i:{_any(self._first)})|{digits}|{ROMAN.upper()}[a-z]?|[A-Z]"
        self._keyword = re.compile(
            rf"((?i:{_any(self._kinds)}))(?: ?({number})(?![\w(])(?: ?[.:–—-](?= |$))?|$)"
        )
        prefixes = _any(w for language in languages for w in language.application_requirements)
        self.requirement = re.compile(rf"(?:{prefixes})\.? ?(\d{{1,3}}[a-z]?)(?:\.(?!\d)|(?= |$))")
        self.conjunctions = {word for language in languages for word in language.conjunctions}
        self.contents = {word.casefold() for language in languages for word in language.contents}
        self._roles = {
            ContentClass(role): re.compile(rf"\b(?:{_any(phrases)})\b", re.I)
            for role, phrases in roles.items()
        }

    def keyword(self, text: str) -> Keyword | None:
        found = self._keyword.match(text)
        if not found or text[0].islower() or not (kind := self._kinds.get(found[1].casefold())):
            return None
        if not found[2] and kind not in (ANNEX, APPENDIX):
            return None
        number = (found[2] or "").lower()
        return Keyword(kind, found[0], "1" if number in self._first else number)

    def role(self, heading: str) -> ContentClass | None:
        return next((role for role, words in self._roles.items() if words.search(heading)), None)


def _any(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(set(words), key=lambda w: (-len(w), w)))) or "(?!)"
