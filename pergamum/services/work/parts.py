"""Finds a part of a task by its id, and keeps and recalls what people write there."""

from collections.abc import Iterable
from typing import TypeVar

from pergamum.db import tables as t
from pergamum.domain.errors import Conflict
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.objects import by_id
from pergamum.services.rights import may_view, text_in_use
from pergamum.services.unit import Unit

Part = TypeVar("Part", t.Delegation, t.ChecklistItem, t.Dependency, t.ReviewRequest, t.ObjectLock)


def locked(unit: Unit, table: type[Part], name: str) -> tuple[Case, Part]:
    """As it stands once its case is locked."""
    row = by_id(unit, table, table.public_id, name)
    case = Case.touch(unit, row.case_id).lock()
    unit.session.refresh(row)
    return case, row


def require_current(case: Case, row: t.ChecklistItem | t.ReviewRequest) -> None:
    case.require_open()
    if row.stage_id != case.run.id:
        raise Conflict(f"{row.public_id} belongs to a task that is over.")


def keep(case: Case, words: str | None) -> str | None:
    return None if words is None else texts.keep(case, [words])[0]


def recall(case: Case, digests: Iterable[str | None]) -> dict[str | None, str]:
    """Nothing for a caller who may not read the source, which the words may quote."""
    wanted = [digest for digest in digests if digest]
    found = texts.recall(case, wanted) if wanted and may_view(case) and text_in_use(case) else {}
    return {digest: str(words) for digest, words in found.items()}
