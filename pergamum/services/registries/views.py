"""A registry as its users see it, with its citations resolved in the admitted documents."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from sqlalchemy import select

from pergamum.agents.impact.history import follow
from pergamum.db.tables import RegistryVersion
from pergamum.domain.registries import Citation, Entry, spell
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.registries import (
    CitationView,
    CitedSource,
    EntryPage,
    EntryView,
    RegistrySummary,
    RegistryView,
)
from pergamum.services.pages import Window
from pergamum.services.registries import versions
from pergamum.services.registries.documents import admitted_documents
from pergamum.services.registries.history import histories
from pergamum.services.replies import shown
from pergamum.services.unit import Unit


def list_registries(unit: Unit, window: Window) -> Page[RegistrySummary]:
    versions.require_reader(unit)
    return window.page(unit, RegistryVersion, versions.latest_versions(), _summaries)


def list_versions(unit: Unit, name: str, window: Window) -> Page[RegistrySummary]:
    query = select(RegistryVersion).filter_by(name=versions.version_of(unit, name).name)
    return window.page(unit, RegistryVersion, query, _summaries)


def summary_of(row: RegistryVersion) -> RegistrySummary:
    return shown(RegistrySummary, row, version=row.number)


def _summaries(rows: Sequence[RegistryVersion]) -> list[RegistrySummary]:
    return list(map(summary_of, rows))


class Resolved:
    def __init__(self, unit: Unit, row: RegistryVersion) -> None:
        self._row, self._content = row, (content := versions.content_of(unit, row))
        meanings = map(content.meaning_of, versions.sources_of(content))
        self._documents = admitted_documents(unit, meanings)
        held = {one.version_id: one.names for found in self._documents.values() for one in found}
        self._history = {
            version_id: histories(unit, version_id, names, [row])[row.name]
            for version_id, names in held.items()
        }
        self._as_written = cache(self._citation)

    def present(self) -> RegistryView:
        content = self._content
        cited = [one for entry in content.entries for one in entry.citations]
        counts = Counter(one.source for one in cited)
        views = (one for entry in content.entries for one in self._views(entry))
        resolved = Counter(one.source for one in views if one.position is not None)
        sources = [
            CitedSource(
                source=source,
                bound_to=content.bindings.get(source),
                citations=count,
                resolved=resolved[source],
                documents=[one.view for one in self._documents[content.meaning_of(source)]],
            )
            for source, count in counts.items()
            if source
        ]
        kinds = Counter(entry.kind for entry in content.entries)
        return RegistryView(
            **dict(summary_of(self._row)), kinds=kinds, sources=sources, notes=content.notes
        )

    def entries(self, q: str | None, unresolved: bool, start: int, limit: int) -> EntryPage:
        """An `unresolved` entry cites what an admitted document lacks, or has renumbered."""
        words = (q or "").casefold().split()
        found = [
            entry
            for entry in self._content.entries
            if (not words or all(word in _text_of(entry) for word in words))
            and (not unresolved or any(map(_is_unresolved, self._views(entry))))
        ]
        items = [
            EntryView(**dict(entry) | {"citations": self._views(entry)})
            for entry in found[start : start + limit]
        ]
        cursor = str(start + limit) if found[start + limit :] else None
        return EntryPage(items=items, next_cursor=cursor, total=len(found))

    def _views(self, entry: Entry) -> list[CitationView]:
        return [self._followed(entry, one) or self._as_written(one) for one in entry.citations]

    def _followed(self, entry: Entry, citation: Citation) -> CitationView | None:
        source = self._content.meaning_of(citation.source or "")
        for document in self._documents.get(source, []):
            version = document.version
            if followed := follow(entry, citation, source, self._history[document.version_id]):
                found = [at for x in followed.citations for at in version.resolve(x, source).found]
                return CitationView(
                    source=citation.source,
                    cited=followed.cited,
                    now=followed.now,
                    related=citation.related,
                    case_id=document.view.case_id,
                    addresses=[address for at in found if (address := version.parts[at].address)],
                    position=found[0] if found else None,
                )
            if self._as_written(citation).case_id == document.view.case_id:
                break
        return None

    def _citation(self, citation: Citation) -> CitationView:
        source = self._content.meaning_of(citation.source or "")
        documents = self._documents.get(source, [])
        tried = ((one, one.version.resolve(citation, source).found) for one in documents)
        document, found = next(
            (pair for pair in tried if pair[1]), (next(iter(documents), None), ())
        )
        parts = [document.version.parts[at] for at in found] if document else []
        is_one = len(parts) == 1 and parts[0].is_provision and not citation.until
        return CitationView(
            source=citation.source,
            cited=document.version.citation(found[0]) if document and is_one else spell(citation),
            now=None,
            related=citation.related,
            case_id=document.view.case_id if document else None,
            addresses=[part.address for part in parts if part.address],
            position=found[0] if found else None,
        )


def _is_unresolved(citation: CitationView) -> bool:
    return citation.case_id is not None and (citation.position is None or bool(citation.now))


def _text_of(entry: Entry) -> str:
    cited = (f"{one.source} {spell(one)}" for one in entry.citations)
    parts = (entry.entry_id, entry.kind, entry.name, entry.module, entry.component, *cited)
    return " ".join(filter(None, parts)).casefold()
