"""The activities that purge and rebuild indexes."""

from concurrent.futures import Executor

from temporalio import activity

from pergamum.activities.running import Activity, beating, discreetly, privately
from pergamum.domain.search import upkeep
from pergamum.domain.search.upkeep import RebuildCall, Upkeep, UpkeepRun
from pergamum.services.gator.upkeep import keep_up
from pergamum.services.runtime import Runtime
from pergamum.services.search import upkeep as service


def upkeep_activities(runtime: Runtime, threads: Executor) -> list[Activity]:
    @activity.defn(name=upkeep.PURGE_LAPSED)
    async def purge_lapsed(run: UpkeepRun) -> Upkeep:
        with discreetly():
            return await beating(threads.submit(service.purge_lapsed, runtime, run.scope_id))

    @activity.defn(name=upkeep.REBUILD_INDEX)
    async def rebuild_index(call: RebuildCall) -> None:
        with discreetly():
            await beating(threads.submit(service.rebuild, runtime, call, activity.info().attempt))

    @activity.defn(name=upkeep.KEEP_MEMORY)
    async def keep_memory(run: UpkeepRun) -> bool:
        with privately():
            return await beating(threads.submit(keep_up, runtime, run.scope_id))

    return [purge_lapsed, rebuild_index, keep_memory]
