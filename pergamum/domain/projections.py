"""A preview of the registries under a new version, and the manifest that says what it rests on."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Literal

from pergamum.domain.change import Change, ChangeKind
from pergamum.domain.impact import AffectedObject, ChangeSeverity, Consulted, Touch
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.values import Digest, Value


class CitationState(StrEnum):
    RENUMBERED = "renumbered"  # the same words are to be cited
    REWORDED = "reworded"
    ORPHANED = "orphaned"  # nothing is left to cite


class ProjectedCitation(Value):
    """`addresses` are those of the changed provisions in the new version."""

    source: str | None
    cited: str
    becomes: str | None
    state: CitationState
    addresses: tuple[str, ...]


class ProjectedEntry(Value):
    registry: str
    entry_id: str
    name: str | None
    module: str | None
    component: str | None
    severity: ChangeSeverity
    citations: tuple[ProjectedCitation, ...]


class Projection(Value):
    """Lies over the registries: an entry that it leaves out stays as it is."""

    entries: tuple[ProjectedEntry, ...]


class VersionPin(Value):
    case_id: str
    document_version: int
    ast_digest: Digest
    publication_status: PublicationStatus | None


class Manifest(Value):
    mode: Literal["preview"] = "preview"
    production_activation: Literal["prohibited"] = "prohibited"
    document_id: str
    version: VersionPin
    baseline: VersionPin | None
    changes_digest: Digest
    registries: tuple[Consulted, ...]
    decision_id: str
    output_digest: Digest


def project(objects: Iterable[AffectedObject], changes: Sequence[Change]) -> Projection:
    entries = (
        ProjectedEntry(
            **one.model_dump(include=set(ProjectedEntry.model_fields)),
            citations=tuple(
                _carried([touch for touch in one.touches if touch.cited == cited], changes)
                for cited in dict.fromkeys(touch.cited for touch in one.touches)
            ),
        )
        for one in objects
    )
    return Projection(entries=tuple(entries))


def _carried(touches: Sequence[Touch], changes: Sequence[Change]) -> ProjectedCitation:
    first, state = touches[0], CitationState.REWORDED
    if any(one.is_orphaned for one in touches):
        state = CitationState.ORPHANED
    elif all(one.kind in (ChangeKind.MOVED, ChangeKind.RENUMBERED) for one in touches):
        state = CitationState.RENUMBERED
    sides = (changes[one.change].new for one in touches if one.change < len(changes))
    return ProjectedCitation(
        source=first.source,
        cited=first.cited,
        becomes=None if state is CitationState.ORPHANED else first.now or first.cited,
        state=state,
        addresses=tuple(side.address for side in sides if side and side.address),
    )
