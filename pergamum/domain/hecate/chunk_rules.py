"""Rules about chunk plans."""

from collections.abc import Iterator

from pergamum.domain.chunk_plans import ChunkPlan
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding, blocking, warning
from pergamum.domain.hecate.facts import CaseFacts


def fragments_are_chunked(facts: CaseFacts) -> Iterator[Finding]:
    plans = [ChunkPlan.model_validate(one.value) for one in facts.in_force(Field.CHUNK_PLAN)]
    if plans and all(plan.purpose for plan in plans):
        message = f"The plan for {facts.plan.chunking.purpose}, which is searched, is not accepted."
        yield blocking("searched_plan_missing", message, "Accept it; no other takes its place.")
    for plan in plans:
        covered: set[int] = set()
        excluded: set[int] = set()
        for chunk in plan.chunks:
            (excluded if chunk.excluded else covered).update(range(chunk.first, chunk.last + 1))
        if missing := facts.fragments - covered - excluded:
            whose = f" of the plan for {plan.purpose}" if plan.purpose else ""
            message = f"{len(missing)} Source Fragments are in no chunk{whose}."
            remedy = "Cover them, or exclude them by name."
            yield blocking("fragment_without_chunk", message, remedy)
        if plan.purpose is None and (left_out := facts.provisions & excluded):
            yield warning("provision_excluded", f"Provisions left out of search: {len(left_out)}.")
