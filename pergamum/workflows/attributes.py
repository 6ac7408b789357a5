"""The search attributes by which an operator finds a run."""

from temporalio.common import SearchAttributeKey, SearchAttributeUpdate

from pergamum.domain.runs import CaseRun, Progress

CASE = SearchAttributeKey.for_keyword("PergamumCase")
TENANT = SearchAttributeKey.for_keyword("PergamumTenant")
PROFILE = SearchAttributeKey.for_keyword("PergamumProfile")
STAGE = SearchAttributeKey.for_keyword("PergamumStage")
STATUS = SearchAttributeKey.for_keyword("PergamumStatus")
DEAD_LETTER = SearchAttributeKey.for_bool("PergamumDeadLetter")
ALL = (CASE, TENANT, PROFILE, STAGE, STATUS, DEAD_LETTER)


def describing(
    run: CaseRun, progress: Progress
) -> list[SearchAttributeUpdate[str] | SearchAttributeUpdate[bool]]:
    return [
        CASE.value_set(run.case.case_id),
        TENANT.value_set(run.tenant),
        PROFILE.value_set(run.plan.name),
        STAGE.value_set(progress.stage),
        STATUS.value_set(progress.status.value),
        DEAD_LETTER.value_set(progress.dead_letter),
    ]
