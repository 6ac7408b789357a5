"""What no plan may do, whoever wrote its profile."""

from collections.abc import Iterator
from typing import NamedTuple

from pergamum.domain.actors import REVIEWERS, Role
from pergamum.domain.fields import FIELDS
from pergamum.domain.hecate.gate import ADMISSION_RULES, RULES
from pergamum.domain.plans import ApprovalPolicy, Level, Plan, Stage
from pergamum.domain.steps import STEPS, Step


class Fault(NamedTuple):
    path: tuple[str | int, ...]
    message: str


def check_plan(plan: Plan) -> list[Fault]:
    faults = list(_admission_faults(plan))
    for index, stage in enumerate(plan.stages):
        found = [
            *_order_faults(stage, plan.stages[:index]),
            *_gate_faults(stage, plan.is_final(stage)),
            *_authority_faults(stage, plan),
        ]
        faults += [Fault(("stages", index, key), f"{stage.name}: {text}") for key, text in found]
    return faults


def _admission_faults(plan: Plan) -> Iterator[Fault]:
    steps = [step for stage in plan.stages for step in stage.steps]
    for step, spec in STEPS.items():
        if spec.essential and step not in steps:
            yield Fault(("stages",), f"nothing can be admitted without the step {step}")
    if plan.stages[0].steps[:1] != (Step.INSPECT_CAPTURE,):
        yield Fault(("stages", 0), "the first stage must begin with the step inspect_capture")
    if plan.requirements.human_semantic_review is Level.MANDATORY and (
        Step.PROPOSE_ASSERTIONS not in steps
    ):
        path = ("requirements", "human_semantic_review")
        yield Fault(path, "semantic review is mandatory, but no stage runs propose_assertions")


def _order_faults(stage: Stage, earlier: tuple[Stage, ...]) -> Iterator[tuple[str, str]]:
    approved = [step for one in earlier for step in one.steps]
    for index, step in enumerate(stage.steps):
        run = [*approved, *stage.steps[:index]]
        if step is Step.CONSULT_MODEL:
            yield "steps", f"{step} runs by itself where it is allowed, and cannot be listed"
        if step in run:
            yield "steps", f"{step} is listed twice"
        for needed in STEPS[step].after:
            if needed not in run:
                yield "steps", f"{step} must come after {needed}"
        for needed in STEPS[step].after_approval_of:
            if needed not in approved:
                yield "steps", f"{step} cannot run until the stage with {needed} is approved"
    for field in stage.required_fields:
        if field not in stage.fields:
            yield "required_fields", f"none of its steps proposes {field}"


def _gate_faults(stage: Stage, final: bool) -> Iterator[tuple[str, str]]:
    for rule in stage.gate.rules:
        if rule not in RULES:
            yield "gate", f"there is no rule {rule}; there are {', '.join(RULES)}"
    needed = [rule for step in stage.steps for rule in STEPS[step].rules]
    needed += ADMISSION_RULES if final else ()
    if missing := [rule for rule in needed if rule not in stage.gate.rules]:
        why = "as the last stage admits, " if final else ""
        yield "gate", f"{why}its Gate must list {', '.join(missing)}"


def _authority_faults(stage: Stage, plan: Plan) -> Iterator[tuple[str, str]]:
    final = plan.is_final(stage)
    demanded = {STEPS[step].role for step in stage.steps} - {None}
    demanded |= {Role.KNOWLEDGE_GOVERNANCE_APPROVER} if final else set()
    if stage.role not in REVIEWERS:
        yield "role", f"a {stage.role} has no authority to approve a stage"
    for role in demanded - {stage.role}:
        yield "role", f"only a {role} may approve it"
    if final and stage.fields:
        yield "steps", "the last stage admits what earlier ones approved, so it proposes nothing"
    if stage.approval is not ApprovalPolicy.AUTOMATIC:
        return
    reviews_meaning = (
        Step.PROPOSE_ASSERTIONS in stage.steps
        and plan.requirements.human_semantic_review is Level.MANDATORY
    )
    authority = any(FIELDS[field].automation_class.bears_authority for field in stage.fields)
    if final or reviews_meaning or authority or not stage.steps:
        yield "approval", "this Decision is a person's, so its approval cannot be automatic"
