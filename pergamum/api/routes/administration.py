from fastapi import APIRouter

from pergamum.api.calls import Paging, Reading, Writing
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.operations import (
    ActorView,
    AddActor,
    AddProfile,
    CallerView,
    Limits,
    ProfileView,
)
from pergamum.services import access, profiles

router = APIRouter(tags=["Administration"])


@router.get("/me")
def read_caller(read: Reading) -> CallerView:
    return read.record(access.describe_caller)


@router.get("/limits")
def read_limits(read: Reading) -> Limits:
    return Limits.model_validate(read.request.runtime.settings)


@router.get("/actors")
def list_actors(read: Reading, window: Paging) -> Page[ActorView]:
    return read.record(lambda unit: access.list_actors(unit, window))


@router.post("/actors", status_code=201)
def add_actor(body: AddActor, write: Writing) -> ActorView:
    """The token is in the first reply only: a repeat under the same key has none."""
    return write.apply(
        lambda unit: access.add_actor(unit, body),
        lambda reply: reply,
        ActorView,
        frozenset({"token"}),
    )


@router.post("/actors/{name}/revoke")
def revoke_tokens(name: str, write: Writing) -> ActorView:
    return write.apply(
        lambda unit: access.revoke_tokens(unit, name), lambda reply: reply, ActorView
    )


@router.get("/profiles")
def list_profiles(read: Reading) -> Page[ProfileView]:
    return Page(items=list(map(profiles.present, read.record(profiles.available))))


@router.post("/profiles", status_code=201)
def add_profile(body: AddProfile, write: Writing) -> ProfileView:
    return write.apply(lambda unit: profiles.add(unit, body.source), profiles.present, ProfileView)
