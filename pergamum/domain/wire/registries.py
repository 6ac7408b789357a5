from datetime import datetime

from pydantic import Field

from pergamum.domain.registries import Note, RegistryName
from pergamum.domain.values import Line, Value
from pergamum.domain.wire.common import Versioned, View


class RegistryUpload(Value):
    source: Line | None = Field(None, description="Of the citations that name none.")


class NewRegistry(RegistryUpload):
    name: RegistryName


class Bind(Value):
    source: Line
    document: Line | None = Field(description="A document's id or title; null undoes the binding.")


class RegistrySummary(Versioned):
    name: str
    filename: str
    content_digest: str
    entries: int
    citations: int
    retired: bool
    actor: str
    recorded_at: datetime


class CitedDocument(View):
    document_id: str
    case_id: str
    title: str | None


class CitedSource(View):
    """`resolved` counts the citations that name something in one of the admitted `documents`."""

    source: str
    bound_to: str | None
    citations: int
    resolved: int
    documents: list[CitedDocument]


class RegistryView(RegistrySummary):
    kinds: dict[str, int]
    sources: list[CitedSource]
    notes: tuple[Note, ...]


class CitationView(View):
    """`case_id` is null while no admitted document has the source's name."""

    source: str | None
    cited: str
    now: str | None = Field(description="What to cite instead, since it was renumbered.")
    related: bool
    case_id: str | None
    addresses: list[str]
    position: int | None = Field(description="Of the first node that it names, if there is one.")


class EntryView(View):
    entry_id: str
    kind: str
    name: str | None
    module: str | None
    component: str | None
    owner: str | None
    critical: bool
    depends_on: tuple[str, ...]
    place: str
    citations: list[CitationView]


class EntryPage(View):
    items: list[EntryView]
    next_cursor: str | None
    total: int
