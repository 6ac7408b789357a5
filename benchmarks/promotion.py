"""What a memory admits of planted facts and noise, beside what first sight would have admitted."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.checks import Bench, Row
from benchmarks.measuring import Failed
from benchmarks.planted import OWNER, Held, Plant, Planted
from benchmarks.stacks import temporary_stack
from pergamum.client.http import Client, route
from pergamum.domain.gator.states import CandidateState
from pergamum.domain.wire.gator.control import Progress
from pergamum.domain.wire.gator.intake import Conversations, Flushed, Received
from pergamum.domain.wire.gator.model import PointView
from pergamum.domain.wire.gator.views import InboxItem
from pergamum.local.demo import establish_demo

LABELS, TARGET, PATIENCE = Path(__file__).parent / "labels", 0.9, 600
# The rules were mended on all but the last.
SETS = {
    "planted-facts.yaml": "first set",
    "planted-facts-second.yaml": "second set",
    "planted-facts-third.yaml": "third set",
    "planted-facts-fourth.yaml": "fourth set",
    "planted-facts-held-out.yaml": "held out",
}


def promotion(_: Bench) -> Iterator[Row]:
    """Gator: planted facts promoted and planted noise admitted, with no language model"""
    yield Row("", "Gates on", "Target", None, "Gates off")
    with temporary_stack() as stack:
        stack.up()
        cast = establish_demo(stack.connection())
        for (name, label), actor in zip(SETS.items(), cast.tokens, strict=False):
            planted, client = Planted.read(LABELS / name), cast.client(actor)
            _take_in(client, planted)
            points = list(client.each(route("gator", "points"), PointView))
            # No profile can switch the quorum off. Without it, every candidate would be a Point.
            seen = [
                one
                for state in (CandidateState.PENDING, CandidateState.PROMOTED)
                for one in client.each(route("gator", "candidates"), InboxItem, state=state)
            ]
            yield from _rows(label, planted, points, seen)


def _take_in(client: Client, planted: Planted) -> None:
    sent = Conversations(conversations=list(planted.conversations()), me=OWNER)
    if refused := client.post(route("gator", "conversations"), Received, sent).refused:
        raise Failed(refused[0].message)
    client.post(route("gator", "flush"), Flushed)
    deadline = time.monotonic() + PATIENCE
    while (progress := client.get(route("gator", "progress"), Progress)).working:
        if time.monotonic() > deadline:
            raise Failed(f"{progress.windows_left} windows were left after {PATIENCE} s.")
        time.sleep(0.5)
    if progress.windows_failed:
        raise Failed(f"{progress.windows_failed} windows failed.")


def _rows(label: str, planted: Planted, *models: Sequence[Held]) -> Iterator[Row]:
    on, off = (_stated(planted.recurring, x) / len(planted.recurring) for x in models)
    target = f"≥ {TARGET}", on >= TARGET
    yield Row(
        f"{label}: {len(planted.recurring)} recurring facts", f"{on:.3f}", *target, f"{off:.3f}"
    )
    on, off = (_admitted(planted.noise, x) for x in models)
    yield Row(f"  of {len(planted.noise)} one-off noises", str(on), "0", on == 0, str(off))
    on, off = (_stated(planted.unasserted, x) for x in models)
    yield Row(
        f"  of {len(planted.unasserted)} plans, denials, questions", str(on), "0", on == 0, str(off)
    )
    on, off = (_unplanted(planted.recurring, x) for x in models)
    yield Row("  facts that are no recurring one", str(on), "", None, str(off))


def _stated(plants: Sequence[Plant], model: Sequence[Held]) -> int:
    return sum(any(map(plant.is_stated_by, model)) for plant in plants)


def _admitted(plants: Sequence[Plant], model: Sequence[Held]) -> int:
    return sum(any(one.is_stated_by(x) or one.is_named_by(x) for x in model) for one in plants)


def _unplanted(plants: Sequence[Plant], model: Sequence[Held]) -> int:
    return sum(not any(one.is_stated_by(x) for one in plants) for x in model if x.value)
