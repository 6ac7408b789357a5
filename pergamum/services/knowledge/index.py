"""Writes the lexical index."""

import textwrap
from collections.abc import Sequence

from sqlalchemy import bindparam, cast, func
from sqlalchemy.dialects.postgresql import REGCONFIG, insert

from pergamum.db import tables as t
from pergamum.domain.citations import cite
from pergamum.services.cases.current import Case

_CONFIGURATIONS = {
    "da": "danish",
    "de": "german",
    "el": "greek",
    "en": "english",
    "es": "spanish",
    "fi": "finnish",
    "fr": "french",
    "ga": "irish",
    "hu": "hungarian",
    "it": "italian",
    "lt": "lithuanian",
    "nl": "dutch",
    "no": "norwegian",
    "pt": "portuguese",
    "ro": "romanian",
    "sv": "swedish",
}
# A tsvector holds at most 1 MB.
_INDEXED_CHARACTERS = 200_000


def configuration_for(language: str | None) -> str:
    """PostgreSQL's text search configuration; `simple` does not stem."""
    return _CONFIGURATIONS.get((language or "").lower().partition("-")[0], "simple")


def add(case: Case, chunks: Sequence[t.KnowledgeChunk]) -> None:
    identity, version = case.one(t.SourceObjectVersion), case.one(t.DocumentVersion)
    document = case.session.get_one(t.KnowledgeDocument, version.document_id)
    language = configuration_for(identity.language)
    title = textwrap.shorten(identity.title or "", 120, placeholder="…") or document.public_id
    rows = []
    for chunk in chunks:
        indexed = "\n".join([*chunk.heading_path[-1:], chunk.context, chunk.text])
        rows.append(
            {
                "case_id": case.row.id,
                "chunk_plan_id": chunk.chunk_plan_id,
                "chunk_id": chunk.public_id,
                "document_id": document.public_id,
                "citation": _citation(title, chunk),
                "text": chunk.text,
                "context": chunk.context,
                "addresses": chunk.addresses,
                "pdf_page": chunk.pdf_page,
                "language": language,
                "indexed": indexed[:_INDEXED_CHARACTERS],
                "words": len(indexed.split()),
            }
        )
    lexemes = func.to_tsvector(cast(language, REGCONFIG), bindparam("indexed"))
    statement = insert(t.LexicalEntry.__table__).values(lexemes=lexemes)
    if rows:
        case.session.execute(statement.on_conflict_do_nothing(), rows)


def _citation(title: str, chunk: t.KnowledgeChunk) -> str:
    place = cite(chunk.addresses, chunk.heading_path) or next(reversed(chunk.heading_path), "")
    page = f"p. {chunk.pdf_page}" if chunk.pdf_page else ""
    return ", ".join(filter(None, [title, place, page]))
