"""Who may do what, read from the same tables that the checks read."""

from pergamum.domain.actors import HOLDERS, Role
from pergamum.domain.plans import Plan
from pergamum.domain.wire.access import Permissions, PermissionView, StagePermissions
from pergamum.services import profiles
from pergamum.services.unit import Unit


def read_permissions(unit: Unit) -> Permissions:
    privileges = [
        PermissionView(name=one.code, description=one, roles=[x for x in Role if x in holders])
        for one, holders in HOLDERS.items()
    ]
    return Permissions(privileges=privileges, profiles=list(map(_stages, profiles.available(unit))))


def _stages(plan: Plan) -> StagePermissions:
    stages = [
        PermissionView(name=one.name, description=f"approve {one.name}", roles=[one.role])
        for one in plan.stages
    ]
    return StagePermissions(profile=plan.name, stages=stages)
