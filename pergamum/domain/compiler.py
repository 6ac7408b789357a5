"""Compiles an Ingest Profile to a plan, or says where it is wrong."""

from pergamum.domain.chunking import ChunkingProfile
from pergamum.domain.ingest_profile import IngestProfile, StageEntry, Standards
from pergamum.domain.plan_checks import Fault, check_plan
from pergamum.domain.plans import ApprovalPolicy, Plan, Stage
from pergamum.domain.steps import STEPS

_DEFAULT_GATE = "PP-HCP-REVIEW-001"
_DEFAULT_DUE_DAYS = 5


def compile_profile(profile: IngestProfile, standards: Standards) -> Plan | list[Fault]:
    names = [entry.name for entry in profile.stages]
    faults = [
        Fault(("roles", name), f"there is no stage named {name}")
        for name in profile.roles
        if name not in names
    ]
    stages = []
    for index, entry in enumerate(profile.stages):
        stage = _resolve(entry, profile, standards)
        if entry.name in names[:index]:
            faults.append(Fault(("stages", index), f"stage {entry.name} is listed twice"))
        elif isinstance(stage, Fault):
            faults.append(Fault(("stages", index, *stage.path), stage.message))
        else:
            stages.append(stage)
    chunking = [
        one if isinstance(one, ChunkingProfile) else standards.chunking[one]
        for one in (profile.chunking, *profile.further_chunking)
    ]
    faults += [
        Fault(("further_chunking", index), f"there is already a chunk plan for {one.purpose}")
        for index, one in enumerate(chunking[1:])
        if one.purpose in (earlier.purpose for earlier in chunking[: index + 1])
    ]
    if faults:
        return faults
    plan = Plan(
        profile_id=profile.profile_id,
        profile_version=profile.profile_version,
        name=profile.name or profile.source_class,
        description=profile.description or "",
        source_class=profile.source_class,
        risk=profile.risk,
        default_purposes=profile.default_purposes,
        default_confidentiality=profile.default_confidentiality,
        requirements=profile.requirements,
        automation=profile.automation or standards.automation,
        chunking=chunking[0],
        further_chunking=tuple(chunking[1:]),
        stages=tuple(stages),
    )
    return check_plan(plan) or plan


def _resolve(written: StageEntry, profile: IngestProfile, standards: Standards) -> Stage | Fault:
    standard = {stage.name: stage for stage in standards.stages}
    entry = standard.get(written.name, written).model_copy(
        update=written.model_dump(exclude_none=True)
    )
    role = profile.roles.get(entry.name, entry.role)
    if role is None:
        known = ", ".join(standard)
        return Fault((), f"{entry.name} needs a role, as it is not a standard stage ({known})")
    if written.role not in (None, role):
        return Fault(("role",), f"`roles` gives {entry.name} another role, {role}")
    gates = {gate.gate_id: gate for gate in (*standards.gates, *profile.gates)}
    gate = gates.get(entry.gate or _DEFAULT_GATE)
    if gate is None:
        return Fault(("gate",), f"there is no Gate {entry.gate}; there are {', '.join(gates)}")
    steps = entry.steps or ()
    essential = [field for step in steps for field in STEPS[step].requires]
    return Stage(
        name=entry.name,
        role=role,
        steps=steps,
        required_fields=tuple(dict.fromkeys([*essential, *(entry.required_fields or ())])),
        gate=gate,
        approval=entry.approval or ApprovalPolicy.SINGLE,
        due_days=entry.due_days or _DEFAULT_DUE_DAYS,
        guidance=entry.guidance or "",
        checklist=entry.checklist or (),
        competences=entry.competences or (),
    )
