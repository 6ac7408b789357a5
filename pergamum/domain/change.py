"""How the provisions of two versions differ, and what an architect may decide about it."""

from enum import StrEnum

from pergamum.domain.values import Value


class ChangeKind(StrEnum):
    ADDED = "added"
    REMOVED = "removed"
    MODIFIED = "modified"  # other words, whatever happened to its label or place
    MOVED = "moved"  # the same words, out of their order or under another provision
    RENUMBERED = "renumbered"  # the same words in the same place, under another label


class Side(Value):
    """A provision in one version. `labels` are the printed ones, from the outermost to its own."""

    labels: tuple[str, ...]
    text: str
    address: str | None
    position: int


class Change(Value):
    kind: ChangeKind
    old: Side | None = None
    new: Side | None = None


class Disposition(StrEnum):
    IGNORE = "ignore"
    MONITOR = "monitor"
    IMPLEMENTATION_STUDY = "implementation_study"
    DRAFT_PROJECTION = "draft_projection"
    CREATE_CHANGE_CANDIDATE = "create_change_candidate"
    WAIT_FOR_FINAL_SOURCE = "wait_for_final_source"
    ESCALATE_CONSTITUTIONALLY = "escalate_constitutionally"
