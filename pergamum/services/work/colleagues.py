"""The people with whom work on a case can be shared."""

from dataclasses import replace

from pergamum.db.tables import Actor
from pergamum.domain.actors import REVIEWERS, Caller, Privilege
from pergamum.domain.errors import Invalid
from pergamum.domain.wire.work import Colleague
from pergamum.services.cases.current import Case
from pergamum.services.people import active_people
from pergamum.services.rights import may_view, require_viewer
from pergamum.services.work.competences import lacking


def readers(case: Case) -> list[Actor]:
    """The active people who may read the case's source."""
    return [actor for actor in case.all(active_people()) if _may_read(case, actor)]


def list_colleagues(case: Case) -> list[Colleague]:
    if not case.unit.caller.may(Privilege.ADMINISTER):  # who asks for reviews, but reads no source
        require_viewer(case)
    return [
        Colleague(name=actor.name, roles=actor.roles, lacks=lacking(case, actor.name))
        for actor in readers(case)
    ]


def require_reviewer(case: Case, name: str) -> None:
    if not case.count(active_people(*REVIEWERS).where(Actor.name == name)):
        raise Invalid(f"{name} is not an active person with a reviewing role.")


def _may_read(case: Case, actor: Actor) -> bool:
    caller = Caller(scope_id=actor.scope_id, name=actor.name, kind=actor.kind, roles=actor.roles)
    return may_view(replace(case, unit=replace(case.unit, caller=caller)))
