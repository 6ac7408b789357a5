"""The time, for statements that are built once. Running one takes the parameters of `at`."""

from datetime import date, datetime

from sqlalchemy import ColumnElement, Date, DateTime, bindparam

Moment = datetime | ColumnElement[datetime]
NOW, TODAY = bindparam("now", type_=DateTime(timezone=True)), bindparam("today", type_=Date)


def at(now: datetime) -> dict[str, date]:
    return {"now": now, "today": now.date()}
