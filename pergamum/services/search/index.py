"""Builds a case's index of words from its record."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import delete, func, select, text

from pergamum.db import tables as t
from pergamum.db.base import OfCase
from pergamum.db.connection import PURGE_ROLE
from pergamum.domain.chunks import passage
from pergamum.domain.documents import ContentClass
from pergamum.domain.search.codes import code_keys
from pergamum.domain.search.definitions import defining_keys
from pergamum.domain.search.names import names_of
from pergamum.domain.search.postings import Posted, invert
from pergamum.domain.search.queries import keys_of
from pergamum.domain.search.words import telling, terms_of, words_of
from pergamum.profiles.references import load_reference_words
from pergamum.services.cases.current import Case
from pergamum.services.chunks.plans import searched_chunks
from pergamum.services.search.stemming import configuration_for, stems_of

TABLES = (t.RetrievalIndex, t.LexicalEntry, t.LexicalPosting)
_OPENING = 40
_POST = text("""
INSERT INTO pp.lexical_posting (id, case_id, chunk_plan_id, term, postings)
SELECT uuidv7(), :case_id, :chunk_plan_id, term, postings
FROM unnest(CAST(:terms AS text[]), CAST(:postings AS bytea[])) AS posted (term, postings)
""")


@dataclass(frozen=True)
class Built:
    index: t.RetrievalIndex | None  # None for a plan without chunks
    entries: Sequence[t.LexicalEntry]

    def write(self, case: Case) -> None:
        purge(case, TABLES)
        if self.index is None:
            return
        case.session.add_all([self.index, *self.entries])
        postings = postings_of(self.entries)
        owning = {"case_id": case.row.id, "chunk_plan_id": self.index.chunk_plan_id}
        case.session.execute(
            _POST, owning | {"terms": [*postings], "postings": [*postings.values()]}
        )


def build(case: Case) -> Built:
    chunks, identity = case.all(searched_chunks(case)), case.one(t.SourceObjectVersion)
    if not chunks:
        return Built(None, [])
    version, configuration = case.one(t.DocumentVersion), configuration_for(identity.language)
    texts = (text for one in chunks for text in (*one.heading_path[-2:], one.context, one.text))
    stems = stems_of(case.session, configuration, words_of(" ".join(texts)))
    node = t.DocumentNode
    openings = select(node.position, node.address, node.pdf_page, func.left(node.text, _OPENING))
    nodes = {row[0]: row for row in case.session.execute(openings.filter_by(version_id=version.id))}
    owning = {"case_id": case.row.id, "chunk_plan_id": chunks[0].chunk_plan_id}
    entries = [
        t.LexicalEntry(
            **owning,
            chunk_id=chunk.public_id,
            number=number_of(chunk),
            text=chunk.text,
            context=chunk.context,
            heading_path=chunk.heading_path,
            addresses=chunk.addresses,
            pdf_page=chunk.pdf_page,
            content_class=chunk.content_class,
            places=_places(chunk, nodes),
            terms=terms_of(chunk.text, stems),
            lead_terms=terms_of(passage(chunk.heading_path, chunk.context, ""), stems),
            heading_terms=terms_of("\n".join(chunk.heading_path[-2:]), stems),
        )
        for chunk in chunks
    ]
    document = case.document.public_id
    title, published = identity.title or document, identity.publication_date
    headings = {heading for chunk in chunks for heading in chunk.heading_path[:2]}
    index = t.RetrievalIndex(
        **owning,
        case_name=case.row.public_id,
        document_id=document,
        title=title,
        names=sorted(names_of(title, headings, load_reference_words())),
        publisher=identity.publisher,
        publication_date=published,
        published_on=date.fromisoformat(f"{published}-01-01"[:10]) if published else None,
        source_class=case.row.source_class,
        language=identity.language,
        configuration=configuration,
        entries=len(entries),
        terms=sum(len(_terms(entry)) for entry in entries),
    )
    return Built(index, entries)


def number_of(chunk: t.KnowledgeChunk) -> int:
    return int(chunk.public_id.rpartition("-")[2])


def postings_of(entries: Iterable[t.LexicalEntry]) -> dict[str, bytes]:
    return invert(Posted(one.number, one.content_class, _terms(one), _keys(one)) for one in entries)


def purge(case: Case, tables: Iterable[type[OfCase]]) -> None:
    with case.unit.written_by(case.unit.component, PURGE_ROLE):
        for table in tables:
            rows = delete(table).where(table.case_id == case.row.id)
            case.session.execute(rows, execution_options={"synchronize_session": False})


def _terms(entry: t.LexicalEntry) -> list[str]:
    return telling(f"{entry.lead_terms} {entry.terms}")


def _keys(entry: t.LexicalEntry) -> set[str]:
    defines = entry.content_class is ContentClass.DEFINITIONS
    keys = keys_of(entry.addresses) | code_keys(entry.heading_path)
    return keys.union(defining_keys(entry.text, entry.terms) if defines else ())


def _places(chunk: t.KnowledgeChunk, nodes: Mapping[int, Any]) -> list[tuple[Any, ...]]:
    """A fragment that began in an earlier chunk is not found, and starts where the text does."""
    places, end = [], 0
    for position, address, page, opening in (nodes[at] for at in chunk.positions):
        found = chunk.text.find(opening, end)
        start = max(chunk.text.rfind("\n", 0, max(found, 0)) + 1, end)
        end = found + len(opening) if found >= 0 else end
        places.append((start, position, address, page))
    return places
