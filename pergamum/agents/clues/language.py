"""The language, told by its most common words."""

import re

from pergamum.agents.clues.passages import Pages, suggest
from pergamum.domain.evidence import Suggestion
from pergamum.domain.lexicon import Language, Lexicon

_LEAST_SHARE = 0.1  # below this, the words are chance likenesses from a language with no list


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d]+", text.lower())


def find_language(pages: Pages, lexicon: Lexicon) -> Suggestion[str] | None:
    words = [word for page in pages.texts for word in words_of(page.text)]
    (language, count), *others = lexicon.rank_languages(words)
    distinct = len(language.common_words.intersection(words))
    if count < _LEAST_SHARE * len(words) or distinct < min(max(count // 4, 3), 8):
        return None
    lead = 1 - (others[0][1] / count if others else 0)
    score = 0.55 if lead < 0.4 else 0.75 if count < 20 else 0.97
    example = max(
        (line for lines in pages.lines for line in lines),
        key=lambda line: len(language.common_words.intersection(words_of(line.text))),
    )
    reasoning = f"{count} of {len(words)} inspected words are among this language's commonest."
    return suggest(language.code, score, reasoning, example)


def likely_languages(found: Suggestion[str] | None, lexicon: Lexicon) -> tuple[Language, ...]:
    """The word lists to read a document with: all of them, unless its language is plain."""
    language = lexicon.language(found.value) if found and not found.needs_attention else None
    return (language,) if language else lexicon.languages
