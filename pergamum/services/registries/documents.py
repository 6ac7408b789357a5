"""The admitted documents that a registry's sources name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from uuid import UUID

from sqlalchemy import case, func, select
from sqlalchemy.dialects.postgresql import distinct_on

from pergamum.agents.impact.naming import Names, is_named
from pergamum.agents.impact.resolving import Part, Version
from pergamum.db import tables as t
from pergamum.domain.documents import NodeType
from pergamum.domain.rights import Operation
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.wire.registries import CitedDocument
from pergamum.profiles.references import load_reference_words
from pergamum.services.rights import usable_admissions
from pergamum.services.unit import Unit


@dataclass(frozen=True)
class Admitted:
    view: CitedDocument
    version: Version
    version_id: UUID
    names: Names


def names_of(ids: Iterable[str], identities: Iterable[t.SourceObjectVersion]) -> Names:
    titles = [name for one in identities for name in (one.title, one.source_series) if name]
    return Names(tuple(ids), titles, _aliases())


def admitted_documents(unit: Unit, sources: Iterable[str]) -> dict[str, list[Admitted]]:
    """For each source, the scope's own documents of that name, final ones first."""
    admission, identity = t.AdmissionDecision, t.SourceObjectVersion
    newest = select(func.max(identity.number)).where(identity.case_id == admission.case_id)
    rows = unit.session.execute(
        usable_admissions(unit, Operation.STRUCTURE)
        .join(t.IngestCase, t.IngestCase.id == admission.case_id)
        .join(identity, identity.case_id == admission.case_id)
        .join(t.SourceObject, t.SourceObject.id == identity.source_object_id)
        .join(t.KnowledgeDocument, t.KnowledgeDocument.source_object_id == t.SourceObject.id)
        .where(identity.number == newest.correlate(admission).scalar_subquery())
        .add_columns(
            identity,
            t.IngestCase.public_id,
            t.KnowledgeDocument.public_id,
            t.SourceObject.public_id,
        )
    ).all()
    rows = sorted(rows, key=lambda row: row[0].publication_status is not PublicationStatus.FINAL)
    headings = _naming_headings(unit, [row[0].version_id for row in rows])
    found: dict[str, list[Admitted]] = {source: [] for source in sources}
    for admitted, own, case_id, document_id, source_id in rows:
        names = names_of((document_id, source_id), [own])
        held = headings[admitted.version_id]
        meant = [s for s in found if names.include(s) or any(is_named(s, one) for one in held)]
        if meant:
            view = CitedDocument(document_id=document_id, case_id=case_id, title=own.title)
            version = Version(parts_of(unit, admitted.version_id), names)
            document = Admitted(view, version, admitted.version_id, names)
            for source in meant:
                found[source].append(document)
    return found


def _naming_headings(unit: Unit, versions: Sequence[UUID]) -> Mapping[UUID, list[str]]:
    """Each version's first heading, and those of the standards that it holds."""
    node = t.DocumentNode
    headings = select(node.version_id, func.concat_ws(" ", node.source_label, node.text)).where(
        node.version_id.in_(versions), node.node_type == NodeType.HEADING
    )
    firsts = headings.ext(distinct_on(node.version_id)).order_by(node.version_id, node.position)
    found: dict[UUID, list[str]] = defaultdict(list)
    for query in (firsts, headings.where(node.address.regexp_match("^std_[^_]+$"))):
        for version_id, heading in unit.session.execute(query):
            found[version_id].append(heading)
    return found


def parts_of(unit: Unit, version_id: UUID) -> list[Part]:
    node = t.DocumentNode
    line = func.concat_ws(" ", node.source_label, node.text)
    heading = case((node.node_type == NodeType.HEADING, line), else_="")
    query = select(node.parent_position, node.address, node.is_provision, heading)
    rows = unit.session.execute(query.filter_by(version_id=version_id).order_by(node.position))
    return [Part(*row) for row in rows]


@cache
def _aliases() -> Mapping[str, str]:
    """The number of an act by its names in every language: "DSGVO" gives 2016/679."""
    return {
        name.casefold(): f"{celex[1]}/{int(celex[2])}"
        for language in load_reference_words().languages.values()
        for identifier, names in language.named_acts.items()
        if (celex := re.fullmatch(r"celex:3(\d{4})[A-Z](\d+)", identifier))
        for name in names
    }
