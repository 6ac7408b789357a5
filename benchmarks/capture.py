"""How fast a running stack takes in a device's events over HTTP."""

import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import count, islice

from benchmarks.checks import Bench, Row
from benchmarks.measuring import Failed
from benchmarks.stacks import temporary_stack
from pergamum.client.http import Client, route
from pergamum.domain.actors import Role
from pergamum.domain.wire.gator.intake import Batch, Outcome, Received, Sample, Trigger, TriggerKind
from pergamum.local.demo import establish_demo

EVENTS, BATCH, ONE_BY_ONE, TARGET = 40_000, 1000, 200, 1000
APPS = ("Mail", "Editor", "Browser", "Chat")
WORDS = "the of plan draft report figure meeting review budget next week send open close".split()  # noqa: SIM905


def working_day(seed: int = 0) -> Iterator[Trigger | Sample]:
    """A trigger and its sample every few seconds, on screens of about 2,000 characters."""
    dice, at, app, text = random.Random(seed), datetime(2026, 3, 2, 8, tzinfo=UTC), APPS[0], ""
    for seq in count(step=2):
        at += timedelta(seconds=dice.expovariate(1 / 6))
        kind = dice.choice(list(TriggerKind))
        if kind in (TriggerKind.ACTIVATION, TriggerKind.FOCUS):
            app = dice.choice(APPS)
        if not text or dice.random() < 0.8:
            text = " ".join(dice.choices(WORDS, k=350))
        window = {"app_id": f"com.example.{app}", "app_name": app, "title": f"{app} window"}
        yield Trigger(event_id=f"t{seq}", seq=seq, at=at, kind=kind, **window)
        yield Sample(
            event_id=f"s{seq}",
            seq=seq + 1,
            at=at + timedelta(seconds=0.1),
            trigger_id=f"t{seq}",
            visible_text=text,
            **window,
        )


def _send(
    client: Client, device: str, events: Sequence[Trigger | Sample], size: int
) -> tuple[float, Counter[str]]:
    """Events a second, the client's own encoding included, and what became of them."""
    outcomes, start = Counter[str](), time.perf_counter()
    for first in range(0, len(events), size):
        batch = Batch(device_id=device, events=list(events[first : first + size]))
        reply = client.post(route("gator", "batches"), Received, batch)
        outcomes += Counter(reply.outcomes) + Counter(repeated=reply.repeated)
    if outcomes.total() != len(events):
        raise Failed(f"{len(events) - outcomes.total()} events were refused.")
    return len(events) / (time.perf_counter() - start), outcomes


def capture(_: Bench) -> Iterator[Row]:
    """Gator's capture through the HTTP API, while the worker models what has come"""
    events = list(islice(working_day(), EVENTS))
    with temporary_stack() as stack:
        stack.up()
        client = establish_demo(stack.connection()).client(Role.KNOWLEDGE_CURATOR)
        _send(client, "warm-up", events[:2], 1)
        single = _send(client, "single", events[:ONE_BY_ONE], 1)[0]
        rate, outcomes = _send(client, "laptop", events, BATCH)
        again, repeats = _send(client, "laptop", events, BATCH)
    yield Row(f"events/s in batches of {BATCH:,}", f"{rate:,.0f}", f"≥ {TARGET:,}", rate >= TARGET)
    yield Row("events/s, one to a request (baseline)", f"{single:,.0f}")
    yield Row(f"stored, of {EVENTS:,} events", f"{outcomes[Outcome.STORED]:,}")
    yield Row("events/s when all are sent again", f"{again:,.0f}")
    counted = EVENTS - repeats["repeated"]
    yield Row("events that then count again", str(counted), "0", counted == 0)
