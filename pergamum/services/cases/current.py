"""A case inside a unit of work, and the rows that currently stand for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Self, TypeVar
from uuid import UUID

from sqlalchemy import ScalarSelect, Select, Uuid, bindparam, func, literal_column, select
from sqlalchemy.exc import MultipleResultsFound, NoResultFound

from pergamum.db.base import Base, OfCase, OfStage
from pergamum.db.memo import RememberingSession
from pergamum.db.tables import (
    DocumentVersion,
    IngestCase,
    IngestProfile,
    KnowledgeDocument,
    RightsRecord,
    SourceCapture,
    Tombstone,
    WorkflowStage,
)
from pergamum.db.tables.rights import NOT_RENEWED
from pergamum.domain.cases import CLOSED, StageStatus
from pergamum.domain.errors import Conflict, NotFound
from pergamum.domain.events import EventType
from pergamum.domain.plans import Plan, Stage
from pergamum.domain.retention import Purged
from pergamum.domain.values import Digest
from pergamum.services.events import emit
from pergamum.services.memory import remembered
from pergamum.services.objects import by_id, check_version
from pergamum.services.profiles import stored_plan
from pergamum.services.unit import Row, Unit

Staged = TypeVar("Staged", bound=OfStage)
Owned = TypeVar("Owned", bound=OfCase)
CASE_ID, RUN_ID = bindparam("id", type_=Uuid), bindparam("run", type_=Uuid)
_RUNS = (
    select(WorkflowStage)
    .where(WorkflowStage.case_id == bindparam("id"), WorkflowStage.status != StageStatus.EXPIRED)
    .order_by(WorkflowStage.position)
)


def _counted(query: Select[Any]) -> ScalarSelect[int]:
    """A subquery of all the columns would take longer to build than to run."""
    rows: Select[int] = query.with_only_columns(literal_column("1"), maintain_column_froms=True)
    return select(func.count()).select_from(rows.subquery()).scalar_subquery()


def counting(*queries: Select[Any]) -> Select[*tuple[int, ...]]:
    return select(*map(_counted, queries))


@dataclass(frozen=True)
class Case:
    unit: Unit
    row: IngestCase
    plan: Plan

    @classmethod
    def of(cls, unit: Unit, case_id: UUID) -> Self:
        row = unit.session.held(IngestCase, case_id)
        return cls(unit, row, _profile(unit, row.profile_id)[0])

    @classmethod
    def touch(cls, unit: Unit, case_id: UUID) -> Self:
        """The case that the unit is about: its audit entry goes on this case's chain."""
        if case_id not in unit.cases:
            unit.cases.append(case_id)
        return cls.of(unit, case_id)

    @classmethod
    def read(cls, unit: Unit, public_id: str) -> Self:
        row = by_id(unit, IngestCase, IngestCase.public_id, public_id)
        return cls.touch(unit, row.id)

    def lock(self) -> Self:
        # FOR NO KEY UPDATE lets a reader that holds the audit chain still refer to the case.
        self.session.flush()
        self.session.refresh(self.row, with_for_update={"key_share": True})
        self.session.forget()
        self.session.locked_cases.add(self.row.id)
        return self

    def change(self, expected: int | None = None) -> Self:
        """Locks the case and gives it a new version."""
        self.lock()
        if expected is not None:
            self.require_version(expected)
        self.row.version += 1
        return self

    def require_version(self, expected: int) -> None:
        check_version(self.row.public_id, self.row.version, expected)

    def require_open(self) -> None:
        if self.row.status in CLOSED:
            raise Conflict(f"{self.row.public_id} is {self.row.status}.")

    @property
    def session(self) -> RememberingSession:
        return self.unit.session

    @property
    def stage(self) -> Stage:
        return self.plan.stage(self.row.stage)

    @property
    def profile_digest(self) -> Digest:
        return _profile(self.unit, self.row.profile_id)[1]

    @property
    def runs(self) -> list[WorkflowStage]:
        return self._known(WorkflowStage, _RUNS, self.row.id)

    @property
    def run(self) -> WorkflowStage:
        return self.runs[-1]

    @property
    def capture(self) -> SourceCapture | None:
        return next(iter(self.rows(SourceCapture)), None)

    @property
    def source(self) -> SourceCapture:
        if (capture := self.capture) is None:
            raise NotFound(f"{self.row.public_id} has no source yet.")
        return capture

    @property
    def document(self) -> KnowledgeDocument:
        """Only once the AST is approved."""
        return self.session.get_one(KnowledgeDocument, self.one(DocumentVersion).document_id)

    @property
    def owning(self) -> dict[str, UUID]:
        """The columns that tie a new row to the current run of the current stage."""
        return {"case_id": self.row.id, "stage_id": self.run.id}

    def lacks(self, table: type[Base]) -> bool:
        """Saves building and running a query that would find nothing."""
        return self.session.lacks(table, self.row.id)

    def live(self, table: type[Staged]) -> Select[Staged]:
        """The case's rows that no rework has expired."""
        return standing(table).where(table.case_id == self.row.id)

    def here(self, table: type[Staged]) -> Select[Staged]:
        """The rows of the current run of the current stage."""
        return select(table).where(table.stage_id == self.run.id)

    def find(self, table: type[Staged]) -> Staged | None:
        found = self.live_rows(table)
        if len(found) > 1:
            raise MultipleResultsFound(f"{self.row.public_id} has several of {table.__name__}")
        return found[0] if found else None

    def rows(self, table: type[Owned]) -> list[Owned]:
        """All that the case has had, oldest first. Only for a table that gives a case few."""
        return self._known(table, _where(table, "case_id"), self.row.id)

    def live_rows(self, table: type[Staged]) -> list[Staged]:
        return self._known(table, _standing_of_case(table), self.row.id)

    def rows_here(self, table: type[Staged], without: str | None = None) -> list[Staged]:
        """`without` names a column that must be null."""
        return self.rows_of(self.run, table, without)

    def rows_of(
        self, run: WorkflowStage, table: type[Staged], without: str | None = None
    ) -> list[Staged]:
        return self._known(table, _where(table, "stage_id", without), run.id)

    def _known(self, table: type[Row], query: Select[Row], row_id: UUID) -> list[Row]:
        """A statement that is built once costs less than half as much to run."""

        def read() -> Sequence[Row]:
            return () if self.lacks(table) else self.session.scalars(query, {"id": row_id}).all()

        return list(self.session.remembered(table, (id(query), row_id), read))

    def one(self, table: type[Staged]) -> Staged:
        if (row := self.find(table)) is None:
            if self.rows(Tombstone):
                raise Purged(self.row.public_id)
            raise NoResultFound(f"{self.row.public_id} has no {table.__name__}")
        return row

    def all(self, query: Select[Row]) -> list[Row]:
        return list(self.session.scalars(query))

    def count(self, query: Select[Any]) -> int:
        return self.counts(query)[0]

    def counts(self, *queries: Select[Any]) -> tuple[int, ...]:
        """In one statement. None of the queries may be DISTINCT."""
        return tuple(self.session.execute(counting(*queries)).one())

    def tally(self, counted: Select[*tuple[int, ...]]) -> tuple[int, ...]:
        """`counts`, of a statement that `counting` built once with `CASE_ID` or `RUN_ID`."""
        return tuple(self.session.execute(counted, {"id": self.row.id, "run": self.run.id}).one())

    def emit(self, kind: EventType, about: str | None = None, /, **data: str | int | None) -> None:
        """Events are versioned by their case, which is what their writers lock."""
        emit(self.unit, kind, about or self.row.public_id, self.row.version, data, self.row.id)


@remembered(128, key=lambda unit, profile_id: profile_id)
def _profile(unit: Unit, profile_id: UUID) -> tuple[Plan, Digest]:
    row = unit.session.get_one(IngestProfile, profile_id)
    return stored_plan(row.plan), row.digest


@cache
def _where(table: type[Owned], column: str, without: str | None = None) -> Select[Owned]:
    query = select(table).where(getattr(table, column) == bindparam("id")).order_by("id")
    return query.where(getattr(table, without).is_(None)) if without else query


@cache
def _standing_of_case(table: type[Staged]) -> Select[Staged]:
    return standing(table).where(table.case_id == bindparam("id")).order_by("id")


@cache
def standing(table: type[Staged]) -> Select[Staged]:
    runs = select(WorkflowStage.id).where(
        WorkflowStage.id == table.stage_id, WorkflowStage.status != StageStatus.EXPIRED
    )
    rows = select(table).where(runs.exists())
    return rows.where(NOT_RENEWED) if issubclass(table, RightsRecord) else rows
