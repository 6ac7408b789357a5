"""The one road that every command and read takes: idempotency, state, audit and refusal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

import structlog
from pydantic import BaseModel
from sqlalchemy import func, select

from pergamum.db.tables import IdempotencyKey
from pergamum.domain.actors import Caller
from pergamum.domain.audit import AuditKind
from pergamum.domain.errors import Conflict, Invalid, PergamumError
from pergamum.domain.values import Digest
from pergamum.services import audit
from pergamum.services.cases.current import Case
from pergamum.services.cases.status import settle
from pergamum.services.runtime import Runtime
from pergamum.services.unit import Unit, transaction
from pergamum.services.work import locks

log = structlog.get_logger()
Result = TypeVar("Result")
Reply = TypeVar("Reply", bound=BaseModel)


class KeyInFlight(Conflict):
    code = "idempotency_key_in_flight"


class KeyReused(Invalid):
    code = "idempotency_key_reused"


@dataclass(frozen=True)
class Request:
    runtime: Runtime
    caller: Caller
    action: str

    def refuse(self, code: str, failed: Unit | None = None) -> None:
        """A refusal commits its record apart from the work that it rolled back."""
        with transaction(self.runtime, self.caller) as unit:
            if failed:
                unit.cases, unit.subject = failed.cases[:1], failed.subject
                if failed.on_refusal:
                    failed.on_refusal(unit)
            audit.record(unit, AuditKind.REFUSAL, self.action, code)
        log.info("refused", action=self.action, code=code, scope=str(self.caller.scope_id))

    @contextmanager
    def unit(self, *, snapshot: bool = False) -> Iterator[Unit]:
        unit = None
        try:
            with transaction(self.runtime, self.caller, snapshot=snapshot) as unit:
                yield unit
        except PergamumError as error:
            self.refuse(error.code, unit)
            raise

    def read(self, query: Callable[[Unit], Result]) -> Result:
        with self.unit(snapshot=True) as unit:
            return query(unit)

    def read_source(self, query: Callable[[Unit], Result]) -> Result:
        """A read that shows text from a source, and so is audited before anything is shown."""
        with self.unit(snapshot=True) as reading:
            result = query(reading)
        with transaction(self.runtime, self.caller) as unit:
            unit.cases, unit.subject = reading.cases, reading.subject
            audit.record(unit, AuditKind.ACCESS, self.action)
        return result

    def write(
        self,
        key: str,
        digest: Digest,
        change: Callable[[Unit], Result],
        present: Callable[[Result], Reply],
        reply_type: type[Reply],
        *,
        secret: frozenset[str] = frozenset(),
    ) -> Reply:
        """Applies `change` once for each key. Fields named in `secret` are not kept for replay."""
        with self.unit() as unit:
            if stored := _claim(unit, key, digest):
                return reply_type.model_validate_json(stored.reply)
            result = change(unit)
            locks.honour(unit)
            if unit.cases:
                settle(Case.of(unit, unit.cases[0]))
            reply = present(result)
            kept = IdempotencyKey(
                actor=self.caller.name,
                key=key,
                request_digest=digest,
                reply=reply.model_dump_json(exclude=set(secret)),
                case_id=next(iter(unit.cases), None),
            )
            unit.add(kept)
            audit.record(unit, AuditKind.CHANGE, self.action)
        log.info("applied", action=self.action, subject=unit.subject)
        return reply


def _claim(unit: Unit, key: str, digest: Digest) -> IdempotencyKey | None:
    lock = unit.lock_id("key", unit.caller.name, key)
    if not unit.session.scalar(select(func.pg_try_advisory_xact_lock(lock))):
        raise KeyInFlight("A request with this Idempotency-Key is still running; try it again.")
    stored = unit.session.scalar(select(IdempotencyKey).filter_by(actor=unit.caller.name, key=key))
    if stored and stored.request_digest != digest:
        raise KeyReused("This Idempotency-Key was used for another request; send a new one.")
    return stored
