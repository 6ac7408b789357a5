"""The board, in the same few queries however many cases there are."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, Row, Select, case, func, select, tuple_

from pergamum.db import tables as t
from pergamum.domain.board import Column, columns_of
from pergamum.domain.cases import ENDED, CaseStatus
from pergamum.domain.plans import Plan
from pergamum.domain.queues import Queue
from pergamum.domain.wire.board import Board, BoardColumn, BoardQuery, BoardStage, Card, Tallies
from pergamum.domain.wire.cases import ScopeView
from pergamum.services.board import conditions, identity
from pergamum.services.board.cards import cards, plan_key
from pergamum.services.board.conditions import CASE, IS_OPEN, RUN, TASK
from pergamum.services.board.troubles import troubles
from pergamum.services.cases.current import Case
from pergamum.services.profiles import stored_plan
from pergamum.services.unit import Unit

Queues = Mapping[Queue, Collection[UUID]]
Filters = Sequence[ColumnElement[bool]]
# By the default, which is for spinning disks, the few open cases are found by reading all runs.
_FAVOUR_INDEXES = select(func.set_config("random_page_cost", "1.1", True))


def read_board(unit: Unit, query: BoardQuery) -> Board:
    unit.session.execute(_FAVOUR_INDEXES)
    scope = unit.session.get_one(t.Scope, unit.caller.scope_id)
    plans = {row.id: stored_plan(row.plan) for row in unit.session.scalars(select(t.IngestProfile))}
    found = troubles(unit, scope.kind)
    queues = {
        queue: {case_id for case_id, own in found.items() if any(one.queue is queue for one in own)}
        for queue in Queue
    }
    placed = _place(unit, query, plans, queues)
    shown = {row.id: column for column, rows in placed.items() for row in rows[: query.limit]}
    made = cards(unit, shown, plans, found)
    tallies, assignees = _tallies(unit, queues)
    return Board(
        scope=ScopeView.model_validate(scope),
        columns=[
            BoardColumn(
                column=column,
                total=rows[0].total if rows else 0,
                cards=[made[row.id] for row in rows[: query.limit]],
                next_cursor=rows[query.limit - 1].run_id.hex if rows[query.limit :] else None,
            )
            for column in ([query.column] if query.column else Column)
            for rows in [placed[column]]
        ],
        plans={plan_key(plan): _stages(plan) for plan in plans.values()},
        assignees=assignees,
        tallies=tallies,
    )


def read_card(case: Case, *, with_troubles: bool = True) -> Card:
    unit, row = case.unit, case.row
    plans, kind = {row.profile_id: case.plan}, unit.session.get_one(t.Scope, row.scope_id).kind
    column = unit.session.scalars(select(_column(plans)).where(CASE.id == row.id)).one()
    found = troubles(unit, kind, row.id) if with_troubles else {}
    return cards(unit, {row.id: Column(column)}, plans, found)[row.id]


def _place(
    unit: Unit, query: BoardQuery, plans: Mapping[UUID, Plan], queues: Queues
) -> dict[Column, list[Row[Any]]]:
    """Each column has a page of its own, so closed cases cannot crowd out open ones."""
    filters, placed = list(_filters(unit, query, plans, queues)), defaultdict(list)
    if query.column is not Column.COMPLETED:
        for row in unit.session.execute(_unfinished(query, _column(plans), filters)):
            placed[Column(row.place)].append(row)
    if query.column in (None, Column.COMPLETED):
        placed[Column.COMPLETED] = list(unit.session.execute(_completed(query, filters)))
    return placed


def _unfinished(query: BoardQuery, column: ColumnElement[str], filters: Filters) -> Select[Any]:
    total = func.count().over(partition_by=column)
    matching = _matching(filters, column.label("place"), total.label("total"))
    matching = matching.where(CASE.status.in_(sorted({*CaseStatus} - ENDED)))
    if query.column:
        matching = matching.where(column == query.column.value)
    every = matching.subquery()
    rank = func.row_number().over(partition_by=every.c.place, order_by=every.c.run_id.desc())
    after = [every.c.run_id < query.cursor] if query.cursor else []
    ranked = select(every, rank.label("rank")).where(*after).subquery()
    return select(ranked).where(ranked.c.rank <= query.limit + 1).order_by(ranked.c.rank)


def _completed(query: BoardQuery, filters: Filters) -> Select[Any]:
    """This column grows for ever, so its page is read off an index, and not sorted."""
    is_completed = CASE.status.in_(sorted(ENDED))
    counted = conditions.of_cases(func.count()) if filters else select(func.count(CASE.id))
    total = counted.where(is_completed, *filters).correlate(None).scalar_subquery()
    after = [RUN.id < query.cursor] if query.cursor else []
    matching = _matching(filters, total.label("total")).where(is_completed, *after)
    return matching.order_by(RUN.id.desc()).limit(query.limit + 1)


def _matching(filters: Filters, *columns: ColumnElement[Any]) -> Select[Any]:
    source = conditions.of_cases if filters else conditions.of_runs
    return source(CASE.id, RUN.id.label("run_id"), *columns).where(*filters)


def _column(plans: Mapping[UUID, Plan]) -> ColumnElement[str]:
    stages = defaultdict(list)
    for profile_id, plan in plans.items():
        for name, column in columns_of(plan).items():
            stages[column].append((profile_id, name))
    return case(
        (CASE.status == CaseStatus.QUARANTINED, Column.QUARANTINED.value),
        (~IS_OPEN, Column.COMPLETED.value),
        *((tuple_(CASE.profile_id, CASE.stage).in_(at), one.value) for one, at in stages.items()),
    )


def _filters(
    unit: Unit, query: BoardQuery, plans: Mapping[UUID, Plan], queues: Queues
) -> Iterator[ColumnElement[bool]]:
    if query.q:
        yield identity.holds_words(unit, query.q)
    if query.profile:
        yield CASE.profile_id.in_(key for key, plan in plans.items() if plan.name == query.profile)
    if query.risk:
        yield CASE.risk == query.risk
    if query.status:
        yield CASE.status == query.status
    if query.role:
        yield IS_OPEN & (TASK.required_role == query.role)
    if query.assignee or query.unassigned:
        yield IS_OPEN & (TASK.assigned_to == query.assignee)
    if query.overdue:
        yield conditions.overdue(unit.now)
    if query.priority:
        yield IS_OPEN & (TASK.priority == query.priority)
    if query.mine:
        yield conditions.awaits_caller(unit)
    if query.queue:
        yield CASE.id.in_(queues[query.queue])
    if query.dead_letters:
        yield conditions.dead_letter(t.DeadLetter.id).exists()


def _tallies(unit: Unit, queues: Queues) -> tuple[Tallies, list[str]]:
    """With the people who hold a task, who are found in the same pass over the open cases."""
    counted = {
        "mine": conditions.awaits_caller(unit),
        "dead_letters": conditions.dead_letter(t.DeadLetter.id).exists(),
    }
    query = conditions.of_cases(*(func.count().filter(one).label(n) for n, one in counted.items()))
    every = select(func.count()).select_from(CASE).correlate(None).scalar_subquery()
    holders = func.array_agg(TASK.assigned_to.distinct()).label("holders")
    query = query.add_columns(every.label("cases"), holders).where(IS_OPEN)
    counts = dict(unit.session.execute(query).mappings().one())
    assignees = sorted(filter(None, counts.pop("holders") or ()))
    tallies = Tallies(
        **counts,
        exceptions=len({case_id for cases in queues.values() for case_id in cases}),
        queues={queue: len(cases) for queue, cases in queues.items()},
    )
    return tallies, assignees


def _stages(plan: Plan) -> list[BoardStage]:
    columns = columns_of(plan)
    return [BoardStage(name=s.name, role=s.role, column=columns[s.name]) for s in plan.stages]
