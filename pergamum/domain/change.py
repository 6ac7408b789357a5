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


class Fate(StrEnum):
    KEPT = "kept"
    DELETED = "deleted"
    INSERTED = "inserted"


class Run(Value):
    """Words of a redline. Those that are not deleted, joined, give the new text."""

    fate: Fate
    text: str


class SignalKind(StrEnum):
    MODALITY = "modality"  # "may" became "shall"
    NEGATION = "negation"
    THRESHOLD = "threshold"  # a quantity, or the comparison that it stands in
    DATE = "date"
    REFERENCE = "reference"  # another provision or act is cited


class Signal(Value):
    """A change of words that is likely to change what must be done. A side may be empty."""

    kind: SignalKind
    old: str
    new: str


class Change(Value):
    """A `cosmetic` one is modified in punctuation, case or spacing alone."""

    kind: ChangeKind
    old: Side | None = None
    new: Side | None = None
    cosmetic: bool = False
    redline: tuple[Run, ...] = ()
    signals: tuple[Signal, ...] = ()


class Disposition(StrEnum):
    IGNORE = "ignore"
    MONITOR = "monitor"
    IMPLEMENTATION_STUDY = "implementation_study"
    DRAFT_PROJECTION = "draft_projection"
    CREATE_CHANGE_CANDIDATE = "create_change_candidate"
    WAIT_FOR_FINAL_SOURCE = "wait_for_final_source"
    ESCALATE_CONSTITUTIONALLY = "escalate_constitutionally"
