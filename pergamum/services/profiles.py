"""The Ingest Profiles that a scope can use: the shipped ones and its own."""

from functools import lru_cache

from sqlalchemy import select

from pergamum.db.tables import IngestProfile
from pergamum.domain.actors import Privilege
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.plans import Plan
from pergamum.domain.wire.operations import ProfileView
from pergamum.profiles.ingest_profiles import read_profile, require_own_version, shipped_plans
from pergamum.services.unit import Unit


@lru_cache(maxsize=128)
def stored_plan(text: str) -> Plan:
    return Plan.model_validate_json(text)


def available(unit: Unit) -> list[Plan]:
    """The latest version of each."""
    return sorted(_latest(_every_version(unit)).values(), key=lambda plan: plan.name)


def resolve(unit: Unit, name: str) -> Plan:
    """A profile still answers to the names of its earlier versions."""
    latest = _latest(versions := _every_version(unit))
    for plan in versions:
        if _key(name) in map(_key, (plan.name, plan.profile_id)):
            return latest[plan.profile_id]
    plans = latest.values()
    if len(of_class := [plan for plan in plans if _key(plan.source_class) == _key(name)]) == 1:
        return of_class[0]
    names = ", ".join(sorted(plan.name for plan in plans))
    raise Invalid(f"There is no profile {name}; there are {names}.")


def pin(unit: Unit, plan: Plan) -> IngestProfile:
    """The stored copy of the plan. A version, once stored, never means anything else."""
    unit.serialise("profiles")
    named = {"profile_id": plan.profile_id, "profile_version": plan.profile_version}
    row = unit.session.scalar(select(IngestProfile).filter_by(**named))
    if row is None:
        text = plan.model_dump_json()
        return unit.add(IngestProfile(**named, name=plan.name, digest=plan.digest, plan=text))
    require_own_version(plan, [stored_plan(row.plan)])
    return row


def add(unit: Unit, source: str) -> Plan:
    unit.caller.require(Privilege.ADMINISTER)
    plan = read_profile(source)
    unit.subject = plan.profile_id
    unit.serialise("profiles")
    others = _every_version(unit)
    for other in others:
        if other.profile_id != plan.profile_id and _key(other.name) == _key(plan.name):
            raise Conflict(f"{other.profile_id} is already named {plan.name}; choose another name.")
    require_own_version(plan, others)
    pin(unit, plan)
    return plan


def present(plan: Plan) -> ProfileView:
    return ProfileView(
        **plan.model_dump(include={"name", "profile_id", "profile_version", "description", "risk"}),
        default_purposes=list(plan.default_purposes),
        default_confidentiality=plan.default_confidentiality,
        stages=[stage.name for stage in plan.stages],
        digest=plan.digest,
    )


def _every_version(unit: Unit) -> list[Plan]:
    stored = map(stored_plan, unit.session.scalars(select(IngestProfile.plan)))
    # The sort is stable: a shipped plan wins a tie, so that `pin` notices if it has changed.
    return sorted([*stored, *shipped_plans().values()], key=lambda plan: plan.release)


def _latest(versions: list[Plan]) -> dict[str, Plan]:
    return {plan.profile_id: plan for plan in versions}


def _key(name: str) -> str:
    return name.casefold().replace("_", "-")
