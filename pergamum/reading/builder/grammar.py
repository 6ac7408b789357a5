"""The vocabulary of every language at once, compiled to patterns."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pergamum.domain.documents import ContentClass
from pergamum.domain.numbering import Vocabulary
from pergamum.reading.builder.labels import ADVERBS
from pergamum.reading.builder.series import ROMAN

ANNEX, STANDARD, APPENDIX, ARTICLE = "annex", "std", "app", "art"
_LATIN = str.maketrans("ΙІΧХ", "IIXX")  # Greek and Cyrillic letters typed as Roman numerals
# Repealed articles that share a heading: "§§ 3 bis 5 (weggefallen)".
_SEVERAL = re.compile(r"§§ ?(\d[\d.]*[a-z]?)(?: ?[,–-] ?| [a-z]{1,7} )\d[\d.]*[a-z]?(?= [(\[])")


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
        ending = rf"[ -]?(?:{_any(ADVERBS)})|\.?[º°](?:-[A-Z])?|\.o(?:-[A-Z])?|\.?[a-zα-ωа-я]"
        digits = rf"(?:[A-Z]\.?)?\d{{1,4}}(?:\.\d+)*(?:{ending})?"
        numeral = rf"{ROMAN.upper()}(?: (?i:{_any(ADVERBS)})|[a-z])?|[ΙІΧХIVX]{{1,5}}"
        number = rf"(?i:{_any(self._first)})|{digits}|{numeral}|(?<= )[A-Z]"
        self._keyword = re.compile(
            rf"((?i:{_any(self._kinds)}))(?: ?({number})(?![\w(])(?: ?[.:–—-](?= |$))?|$)"
        )
        trailing = _any(word for language in languages for word in language.after_number)
        self._trailing = re.compile(
            rf"(\d{{1,4}}(?:[. ]?[a-z])?|{ROMAN.upper()}|[A-Z])\.? ((?i:{trailing}))(?= |$)"
        )
        prefixes = _any(w for language in languages for w in language.application_requirements)
        self.requirement = re.compile(rf"(?:{prefixes})\.? ?(\d{{1,3}}[a-z]?)(?:\.(?!\d)|(?= |$))")
        self.conjunctions = {word for language in languages for word in language.conjunctions}
        self.contents = {word.casefold() for language in languages for word in language.contents}
        self._closings = tuple(f"{words} " for one in languages for words in one.closings)
        self._openers = {
            role: re.compile(rf"(?:(?i:{some})(?: ?\d+)? ?[:–—]|(?:{some.upper()})\b)")
            for role, some in (
                (ContentClass.NOTE, _any(w for language in languages for w in language.notes)),
                (ContentClass.EXAMPLE, _any(w for one in languages for w in one.examples)),
            )
        }
        self._titles = {
            title.casefold(): ContentClass(role)
            for language in languages
            for role, titles in language.titles.items()
            for title in titles
        }
        self._roles = {
            ContentClass(role): re.compile(rf"\b(?:{_any(phrases)})\b", re.I)
            for role, phrases in roles.items()
        }

    def keyword(self, text: str) -> Keyword | None:
        if found := _SEVERAL.match(text):
            return Keyword(ARTICLE, found[0], found[1])
        if found := self._trailing.match(text):
            number, word = found.groups()
        elif (found := self._keyword.match(text)) and not text[0].islower():
            word, number = found.groups("")
        else:
            return None
        kind = self._kinds.get(word.casefold())
        if not kind or not (number or kind in (ANNEX, APPENDIX)):
            return None
        number = re.sub(r"\.?[º°]|\.o|[ -]|\.(?=[a-z])", "", number.translate(_LATIN).lower())
        return Keyword(kind, found[0], "1" if number in self._first else number)

    def opener(self, text: str) -> ContentClass | None:
        """The class of a paragraph that begins like "NOTE 2" or "Example:"."""
        return next((role for role, words in self._openers.items() if words.match(text)), None)

    def closes(self, text: str) -> bool:
        return text.startswith(self._closings)

    def role(self, heading: str) -> ContentClass | None:
        if role := self._titles.get(heading.strip("0123456789.: ").casefold()):
            return role
        return next((role for role, words in self._roles.items() if words.search(heading)), None)


def _any(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(set(words), key=lambda w: (-len(w), w)))) or "(?!)"
