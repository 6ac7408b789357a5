"""Gathers entries from rows or mappings, and notes what had to be left out or assumed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from pergamum.domain.extraction import Unreadable
from pergamum.domain.registries import (
    COMPONENT,
    MODULE,
    MOST_ENTRIES,
    Citation,
    Entry,
    Note,
    Registry,
    spell,
)
from pergamum.reading.registries.citations import read_citations
from pergamum.reading.registries.places import Grammar

_LONGEST_NAME, _LONGEST_CELL, _MOST_NOTES = 400, 10_000, 200
_YES = ("critical", "high", "yes", "y", "true", "x", "1", "ja", "oui")


class Part(StrEnum):
    ID = auto()
    KIND = auto()
    NAME = auto()
    MODULE = auto()
    COMPONENT = auto()
    OWNER = auto()
    CRITICAL = auto()
    SOURCE = auto()
    DEPENDS_ON = auto()


class Cited(NamedTuple):
    """A cell of citations. `kind` is the unit of a bare number."""

    text: str
    kind: str = ""
    related: bool = False
    source: str | None = None


def _is_plausible(citation: Citation) -> bool:
    return len(citation.source or "") <= _LONGEST_NAME and len(spell(citation)) <= _LONGEST_NAME


def refusal(message: str) -> Unreadable:
    return Unreadable("not_a_registry", message)


@dataclass
class Collector:
    grammar: Grammar
    source: str | None  # of the citations that name none
    bindings: dict[str, str] = field(default_factory=dict)
    _entries: dict[str, Entry] = field(default_factory=dict)
    _notes: list[Note] = field(default_factory=list)

    def note(self, place: str | None, message: str) -> None:
        self._notes.append(Note(place=place, message=message))

    def add(self, place: str, parts: dict[Part, str], cells: Sequence[Cited]) -> None:
        """An id that comes again adds its citations to the entry that has it."""
        parts = {part: " ".join(text.split()) for part, text in parts.items() if text.strip()}
        sizes = [(text, part in (Part.NAME, Part.DEPENDS_ON)) for part, text in parts.items()]
        for text, is_long in (*sizes, *((cell.text, True) for cell in cells)):
            if len(text) > (limit := _LONGEST_CELL if is_long else _LONGEST_NAME):
                raise refusal(f"{place} has a value over the limit of {limit:,} characters.")
        entry_id, kind = parts[Part.ID], parts.get(Part.KIND, "object").lower()[:100]
        own = parts.get(Part.NAME, entry_id)[:_LONGEST_NAME]
        needed = re.split(r"\s*[,;]\s*", parts.get(Part.DEPENDS_ON, ""))
        entry = Entry(
            entry_id=entry_id,
            kind=kind,
            name=parts.get(Part.NAME),
            module=own if kind == MODULE else parts.get(Part.MODULE),
            component=own if kind == COMPONENT else parts.get(Part.COMPONENT),
            owner=parts.get(Part.OWNER),
            critical=parts.get(Part.CRITICAL, "").casefold() in _YES,
            citations=tuple(dict.fromkeys(self._citations(place, cells, parts.get(Part.SOURCE)))),
            depends_on=tuple(filter(None, needed)),
            place=place,
        )
        if first := self._entries.get(entry_id):
            if entry.name not in (None, first.name):
                self.note(place, f"{entry_id} is also at {first.place}. They were read as one.")
            entry = first.model_copy(
                update={
                    "citations": tuple(dict.fromkeys(first.citations + entry.citations)),
                    "depends_on": tuple(dict.fromkeys(first.depends_on + entry.depends_on)),
                }
            )
        self._entries[entry_id] = entry
        if len(self._entries) > MOST_ENTRIES:
            raise refusal(f"The registry has more than the limit of {MOST_ENTRIES:,} entries.")

    def _citations(
        self, place: str, cells: Sequence[Cited], source: str | None
    ) -> Iterable[Citation]:
        for cell in cells:
            for found in read_citations(cell.text, self.grammar, cell.kind):
                if isinstance(found, Citation) and _is_plausible(found):
                    name = found.source or cell.source or source or self.source
                    yield found.model_copy(update={"source": name, "related": cell.related})
                else:
                    text = found if isinstance(found, str) else cell.text
                    self.note(place, f"“{text[:80]}” is not a citation, and was left out.")

    def registry(self) -> Registry:
        entries = [self._with_groups_named(one) for one in self._entries.values()]
        citations = [citation for entry in entries for citation in entry.citations]
        if not entries:
            raise refusal("The registry has no entries.")
        if not citations:
            first = next((f" {one.place}: {one.message}" for one in self._notes if one.place), "")
            raise refusal(f"No entry of the registry cites a provision.{first}")
        if not any(citation.source for citation in citations):
            raise refusal(
                "No citation says which document it cites. Add a column or key `source`, or give "
                "one source for the whole registry."
            )
        for entry in entries:
            if not all(citation.source for citation in entry.citations):
                self.note(entry.place, f"A citation of {entry.entry_id} names no source.")
            for other in entry.depends_on:
                if other not in self._entries:
                    self.note(
                        entry.place, f"{entry.entry_id} depends on {other}, which is unknown."
                    )
        notes = self._notes[:_MOST_NOTES]
        if more := len(self._notes) - len(notes):
            notes.append(Note(message=f"{more:,} more notes are not shown."))
        return Registry(entries=tuple(entries), bindings=self.bindings, notes=tuple(notes))

    def _with_groups_named(self, entry: Entry) -> Entry:
        """An entry may give its Module or Component by id, and takes its Component's Module."""
        component = self._group(entry.component, COMPONENT)
        module = entry.module or (component.module if component else None)
        known = self._group(module, MODULE)
        names = {
            "component": component.component if component else entry.component,
            "module": known.module if known else module,
        }
        return entry.model_copy(update=names)

    def _group(self, entry_id: str | None, kind: str) -> Entry | None:
        found = self._entries.get(entry_id or "")
        return found if found and found.kind == kind else None
