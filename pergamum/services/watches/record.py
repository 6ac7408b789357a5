"""What is on record of a watch: its cases, its checks, and what Temporal should hold for it."""

from uuid import UUID

from sqlalchemy import Select, select

from pergamum.db import tables as t
from pergamum.domain.cases import ABANDONED
from pergamum.domain.deliveries import UseStatus
from pergamum.domain.evidence import Confidence, Suggestion, statement
from pergamum.domain.sources import Relation, VersionLineage
from pergamum.domain.watches import CheckRun, Timetable
from pergamum.services.cases.current import Case
from pergamum.services.runtime import Runtime
from pergamum.services.unit import Unit, system_caller, transaction


def checks_of(watch: t.SourceWatch) -> Select[t.WatchCheck]:
    return select(t.WatchCheck).filter_by(watch_id=watch.id)


def last_check(unit: Unit, watch: t.SourceWatch) -> t.WatchCheck | None:
    return unit.session.scalar(checks_of(watch).order_by(t.WatchCheck.id.desc()).limit(1))


def latest_case(unit: Unit, watch: t.SourceWatch, before: UUID | None = None) -> Case:
    """The last successor that was not given up, or else the case that the watch began with."""
    successors = (
        select(t.IngestCase.id)
        .join(t.WatchCheck, t.WatchCheck.successor_id == t.IngestCase.id)
        .where(t.WatchCheck.watch_id == watch.id, t.IngestCase.status.not_in(ABANDONED))
        .where(*([t.IngestCase.id < before] if before else []))
    )
    found = unit.session.scalar(successors.order_by(t.WatchCheck.id.desc()).limit(1))
    return Case.of(unit, found or watch.case_id)


def lineage_of_watched(case: Case) -> Suggestion[VersionLineage] | None:
    """A case that a watch opened succeeds the version before it, whatever its title."""
    opened = select(t.SourceWatch).join(t.WatchCheck).filter_by(successor_id=case.row.id)
    if (watch := case.session.scalar(opened)) is None:
        return None
    identity = latest_case(case.unit, watch, before=case.row.id).find(t.SourceObjectVersion)
    if identity is None:
        return None
    source_id = case.session.get_one(t.SourceObject, identity.source_object_id).public_id
    reason = f"{watch.public_id} found it at the URL that it watches for {source_id}."
    return Suggestion(
        value=VersionLineage(relation=Relation.SUCCESSOR, source_object_id=source_id),
        confidence=Confidence(score=0.9),
        reasoning=reason,
        evidence=statement(reason),
        needs_attention=True,
    )


def asked_check(unit: Unit, watch: t.SourceWatch) -> str | None:
    """The id of the run that was last asked for, until it has ended."""
    workflow_id = f"watch-{watch.id.hex}-asked-{watch.checks_asked}"
    done = unit.session.scalar(checks_of(watch).filter_by(workflow_id=workflow_id))
    return None if done or watch.status is not UseStatus.ACTIVE else workflow_id


def timetables(runtime: Runtime, scope_id: UUID, watch_id: UUID | None = None) -> list[Timetable]:
    heartbeat = runtime.settings.heartbeat_seconds
    with transaction(runtime, system_caller(scope_id)) as unit:
        query = select(t.SourceWatch).filter_by(**{"id": watch_id} if watch_id else {})
        return [
            Timetable(
                run=CheckRun(scope_id=scope_id, watch_id=watch.id, heartbeat_seconds=heartbeat),
                every_seconds=watch.every_seconds if watch.status is UseStatus.ACTIVE else None,
                asked=asked_check(unit, watch),
            )
            for watch in unit.session.scalars(query).all()
        ]
