"""Stems and stop words, from PostgreSQL's text search configuration for a language."""

from collections.abc import Iterable

from sqlalchemy import text
from sqlalchemy.orm import Session

from pergamum.domain.search.words import Stems

_CONFIGURATIONS = {
    "ar": "arabic",
    "ca": "catalan",
    "da": "danish",
    "de": "german",
    "el": "greek",
    "en": "english",
    "es": "spanish",
    "et": "estonian",
    "eu": "basque",
    "fi": "finnish",
    "fr": "french",
    "ga": "irish",
    "hu": "hungarian",
    "id": "indonesian",
    "it": "italian",
    "lt": "lithuanian",
    "nb": "norwegian",
    "nl": "dutch",
    "no": "norwegian",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sr": "serbian",
    "sv": "swedish",
    "tr": "turkish",
}
_STEMS = text("""
SELECT word, array_to_string(tsvector_to_array(to_tsvector(CAST(:name AS regconfig), word)), '')
FROM unnest(CAST(:words AS text[])) AS word
""")


def configuration_for(language: str | None) -> str:
    """`simple` does not stem."""
    return _CONFIGURATIONS.get((language or "").lower().partition("-")[0], "simple")


def stems_of(session: Session, configuration: str, words: Iterable[str]) -> Stems:
    rows = session.execute(_STEMS, {"name": configuration, "words": list(set(words))})
    return {word: stem or None for word, stem in rows}
