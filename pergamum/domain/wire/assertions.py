from pergamum.domain.knowledge import AssertionKind, Impact, KeyDate, Polarity, Threshold
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.wire.common import View


class AssertionParts(View):
    """With any `impacts`, it is of high impact."""

    kind: AssertionKind
    polarity: Polarity
    statement: str
    position: int
    subject: str | None
    modal: str | None
    action: str | None
    conditions: list[str]
    exceptions: list[str]
    applies_to: list[str]
    thresholds: list[Threshold]
    dates: list[KeyDate]
    formula: str | None
    sanction: str | None
    impacts: list[Impact]


class AssertionView(AssertionParts):
    assertion_id: str
    fragment_id: str
    address: str | None
    publication_status: PublicationStatus | None
