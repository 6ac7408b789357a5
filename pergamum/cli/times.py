"""Times as people type them."""

import re
from datetime import date, datetime, time, tzinfo

from pergamum.domain.errors import Invalid


def instant(text: str, zone: tzinfo | None = None) -> datetime:
    """In `zone`, or local time, unless it names its own. A date means the day's last second."""
    written = re.sub(r"\s*UTC$", "Z", text.strip().upper())
    try:
        if ":" in written or "T" in written:
            moment = datetime.fromisoformat(written)
        else:
            moment = datetime.combine(date.fromisoformat(written), time(23, 59, 59))
        return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(zone)
    except (ValueError, OverflowError):
        raise Invalid(f"{text} is no time; write one as 2026-03-31T14:30:00Z.") from None
