"""The Ingest Profiles that a scope can use: the shipped ones and its own."""

from functools import lru_cache

from sqlalchemy import select

from pergamum.db.tables import IngestProfile
from pergamum.domain.actors import Privilege
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.plans import Plan
from pergamum.domain.wire.operations import ProfileView
from pergamum.profiles.ingest_profiles import read_profile, shipped_plans
from pergamum.services.unit import Unit


class ProfileChanged(Conflict):
    code = "profile_changed"


@lru_cache(maxsize=128)
def stored_plan(text: str) -> Plan:
    return Plan.model_validate_json(text)


def available(unit: Unit) -> list[Plan]:
    """The latest version of each."""
    stored = map(stored_plan, unit.session.scalars(select(IngestProfile.plan)))
    # The sort is stable: a shipped plan wins a tie, so that `pin` notices if it has changed.
    plans = sorted([*stored, *shipped_plans().values()], key=_version)
    return sorted({plan.profile_id: plan for plan in plans}.values(), key=lambda plan: plan.name)


def resolve(unit: Unit, name: str) -> Plan:
    plans = available(unit)
    for plan in plans:
        if _key(name) in map(_key, (plan.name, plan.profile_id)):
            return plan
    if len(of_class := [plan for plan in plans if _key(plan.source_class) == _key(name)]) == 1:
        return of_class[0]
    raise Invalid(f"There is no profile {name}; there are {', '.join(p.name for p in plans)}.")


def pin(unit: Unit, plan: Plan) -> IngestProfile:
    """The stored copy of the plan. A version, once stored, never means anything else."""
    unit.serialise("profiles")
    named = {"profile_id": plan.profile_id, "profile_version": plan.profile_version}
    row = unit.session.scalar(select(IngestProfile).filter_by(**named))
    if row is None:
        text = plan.model_dump_json()
        return unit.add(IngestProfile(**named, name=plan.name, digest=plan.digest, plan=text))
    if row.digest != plan.digest:
        raise _changed(plan)
    return row


def add(unit: Unit, source: str) -> Plan:
    unit.caller.require(Privilege.ADMINISTER)
    plan = read_profile(source)
    unit.subject = plan.profile_id
    unit.serialise("profiles")
    for other in (*shipped_plans().values(), *available(unit)):
        if other.profile_id != plan.profile_id and _key(other.name) == _key(plan.name):
            raise Conflict(f"{other.profile_id} is already named {plan.name}; choose another name.")
        same = (other.profile_id, _version(other)) == (plan.profile_id, _version(plan))
        if same and other.digest != plan.digest:
            raise _changed(plan)
    pin(unit, plan)
    return plan


def present(plan: Plan) -> ProfileView:
    return ProfileView(
        **plan.model_dump(include={"name", "profile_id", "profile_version", "description", "risk"}),
        stages=[stage.name for stage in plan.stages],
        digest=plan.digest,
    )


def _changed(plan: Plan) -> ProfileChanged:
    return ProfileChanged(
        f"{plan.profile_id} {plan.profile_version} already exists with other content; "
        "raise profile_version."
    )


def _version(plan: Plan) -> tuple[int, ...]:
    return tuple(map(int, plan.profile_version.split(".")))


def _key(name: str) -> str:
    return name.casefold().replace("_", "-")
