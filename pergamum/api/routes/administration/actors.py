from fastapi import APIRouter

from pergamum.api.calls import Paging, Reading, Writing
from pergamum.domain.actors import Name
from pergamum.domain.wire import access as wire
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.operations import ActorView, AddActor
from pergamum.services.administration import actors, tokens
from pergamum.services.unit import Unit

router = APIRouter(tags=["Administration"])
_SECRET = frozenset({"token"})


@router.get("/actors")
def list_actors(read: Reading, window: Paging) -> Page[ActorView]:
    return read.record(lambda unit: actors.list_actors(unit, window))


@router.post("/actors", status_code=201)
def add_actor(body: AddActor, write: Writing) -> ActorView:
    """The token is in the first reply only: a repeat under the same key has none."""
    return write.apply(
        lambda unit: actors.add_actor(unit, body), lambda reply: reply, ActorView, _SECRET
    )


@router.get("/actors/{name}")
def read_actor(name: str, read: Reading) -> ActorView:
    return read.record(
        lambda unit: actors.present(unit, [actors.actor_to_administer(unit, name)])[0]
    )


@router.post("/actors/{name}")
def change_actor(name: str, body: wire.ChangeActor, write: Writing) -> ActorView:
    """It holds from the actor's next request. Deactivating an actor revokes its tokens."""

    def change(unit: Unit) -> ActorView:
        actor = actors.actor_to_administer(unit, name)
        return actors.change_actor(unit, actor, write.expected, body)

    return write.apply(change, lambda reply: reply, ActorView)


@router.get("/actors/{name}/changes")
def list_actor_changes(name: str, read: Reading, window: Paging) -> Page[wire.ActorChangeView]:
    return read.record(lambda unit: actors.list_changes(unit, name, window))


@router.post("/actors/{name}/revoke")
def revoke_tokens(name: str, write: Writing) -> ActorView:
    """Revokes every token and session of the actor."""
    return write.apply(
        lambda unit: actors.revoke_tokens(unit, actors.actor_to_administer(unit, name)),
        lambda reply: reply,
        ActorView,
    )


@router.get("/tokens")
def list_tokens(
    read: Reading, window: Paging, holder: Name | None = None, ended: bool = False
) -> Page[wire.TokenView]:
    """The caller's own, and everyone's for an administrator. `ended` adds those that are over."""
    return read.record(lambda unit: tokens.list_tokens(unit, window, holder, ended))


@router.post("/tokens", status_code=201)
def issue_token(body: wire.IssueToken, write: Writing) -> wire.TokenView:
    """The token is in the first reply only."""
    return write.apply(
        lambda unit: tokens.issue(unit, body), lambda reply: reply, wire.TokenView, _SECRET
    )


@router.post("/tokens/{token_id}/revoke")
def revoke_token(token_id: str, write: Writing) -> wire.TokenView:
    """The sessions that it opened end with it."""
    return write.apply(
        lambda unit: tokens.revoke(unit, token_id), lambda reply: reply, wire.TokenView
    )
