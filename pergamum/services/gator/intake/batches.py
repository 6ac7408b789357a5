"""What a device sends: a batch, one mobile event, or the diagnostic's one sample."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import func, select

from pergamum.db.tables import DeviceStream
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.gator.records import event_of, time_of
from pergamum.domain.wire.gator import intake as wire
from pergamum.services import errands
from pergamum.services.gator.intake.pauses import lock_intake, require_running
from pergamum.services.gator.intake.receipts import EventIdReused, read_receipt
from pergamum.services.gator.intake.runner import Runner
from pergamum.services.gator.owner import Owner


class DeviceBusy(Conflict):
    code = "device_busy"


def receive(owner: Owner, batch: wire.Batch) -> wire.Received:
    events, refused, repeated = {}, {}, 0
    for position, record in enumerate(batch.events, 1):
        try:
            event = event_of(record)
            if isinstance(event, wire.MobileEvent) and event.device.id != batch.device_id:
                raise Invalid("Its device.id is not the batch's device_id.")
            events[position] = event, time_of(event, owner.unit.now, owner.profile.capture)
        except Invalid as error:
            refused[position] = str(error)
    runner = _start(owner, batch.device_id, list(events.values()), backfill=batch.backfill)
    for position, (event, at) in events.items():
        try:
            repeated += not _take(runner, event, at)
        except EventIdReused as error:
            refused[position] = str(error)
    _finish(runner)
    return wire.Received(
        outcomes=Counter(wire.Outcome(str(one["outcome"])) for one in runner.receipts.new.values()),
        repeated=repeated,
        refused=[wire.Refused(position=n, message=refused[n]) for n in sorted(refused)],
    )


def receive_mobile(owner: Owner, event: wire.MobileEvent) -> wire.EventReceiptView:
    return _receive_one(owner, event.device.id, event, backfill=False)


def capture_once(owner: Owner, sent: wire.OneSample) -> wire.EventReceiptView:
    """It writes without the live runner, and never beside it."""
    lock = owner.unit.lock_id("device", sent.device_id)
    if not owner.session.scalar(select(func.pg_try_advisory_xact_lock(lock))):
        raise DeviceBusy("That device's runner is at work, so the diagnostic captured nothing.")
    sample = sent.sample.model_copy(update={"trigger_id": None})
    return _receive_one(owner, sent.device_id, sample, backfill=True)


def _receive_one(
    owner: Owner, device_id: str, event: wire.DeviceEvent, *, backfill: bool
) -> wire.EventReceiptView:
    at = time_of(event, owner.unit.now, owner.profile.capture)
    runner = _start(owner, device_id, [(event, at)], backfill=backfill)
    is_new = _take(runner, event, at)
    _finish(runner)
    if not is_new and runner.receipts.is_pruned(event.event_id):
        return wire.EventReceiptView(
            device_id=device_id,
            event_id=event.event_id,
            at=at,
            received_at=owner.unit.now,
            outcome=wire.Outcome.DUPLICATE,
        )
    return read_receipt(owner, device_id, event.event_id)


def _start(
    owner: Owner,
    device_id: str,
    events: Sequence[tuple[wire.DeviceEvent, datetime]],
    *,
    backfill: bool,
) -> Runner:
    owner.unit.serialise("device", device_id)
    lock_intake(owner)
    if backfill:
        require_running(owner)
    lane = {"device_id": device_id, "backfill": backfill}
    stream = owner.session.scalar(select(DeviceStream).filter_by(**lane))
    stream = stream or owner.unit.add(DeviceStream(**lane, state={}, received_at=owner.unit.now))
    return Runner(owner, stream, events)


def _take(runner: Runner, event: wire.DeviceEvent, at: datetime) -> bool:
    """Whether it was new."""
    if runner.receipts.repeats(event):
        return False
    runner.take(event, at)
    return True


def _finish(runner: Runner) -> None:
    if runner.receipts.new:
        runner.stream.received_at = runner.owner.unit.now
        runner.save()
        errands.request(runner.owner.unit, errands.Errand.DEADLINES)
