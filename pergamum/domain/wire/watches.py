from datetime import datetime
from typing import Annotated

from pydantic import Field

from pergamum.domain.deliveries import UseStatus
from pergamum.domain.values import Digest, Line, Value, WebUrl
from pergamum.domain.watches import CheckOutcome
from pergamum.domain.wire.common import Versioned, View

DAY = 24 * 3600
Interval = Annotated[int, Field(gt=0, le=366 * DAY)]


class AddWatch(Value):
    case_id: Line
    url: WebUrl | None = Field(None, description="By default, the case's `source_url`.")
    every_seconds: Interval = DAY


class ChangeWatch(Value):
    """Whoever changes a watch becomes its owner."""

    every_seconds: Interval | None = None
    paused: bool | None = None


class CheckView(View):
    checked_at: datetime
    outcome: CheckOutcome
    digest: Digest | None
    failure: str | None
    successor_case_id: str | None


class WatchView(Versioned):
    watch_id: str
    case_id: str
    latest_case_id: str
    url: str
    every_seconds: int
    status: UseStatus
    owner: str
    checking: bool = Field(description="A check that someone asked for has not ended yet.")
    last_check: CheckView | None
