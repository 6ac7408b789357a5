"""The demo tenant: an actor for each Role, with their tokens kept in the home."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

from pydantic import TypeAdapter

from pergamum.adapters.locks import exclusive
from pergamum.client.cases import CASES, read_case, submit
from pergamum.client.http import Client, Refused, route
from pergamum.domain.actors import REVIEWERS, Role
from pergamum.domain.cases import CaseStatus
from pergamum.domain.errors import Invalid, Unauthenticated
from pergamum.domain.wire.cases import CaseSummary, CaseView, OpenCase
from pergamum.domain.wire.operations import ActorView, AddActor, AddScope
from pergamum.domain.wire.retention import CaseRetention
from pergamum.settings import Settings

DEFAULT_PROFILE = "regulatory-draft"
SECOND_REVIEWER = "second_reviewer"
ACTORS: Mapping[str, frozenset[Role]] = {
    **{role.value: frozenset({role}) for role in Role},
    SECOND_REVIEWER: REVIEWERS,
}
_TOKENS = TypeAdapter(dict[str, str])


@dataclass(frozen=True)
class Cast:
    """A tenant's actors by name."""

    url: str
    tokens: Mapping[str, str]

    def client(self, name: str, *, scripted: bool = False) -> Client:
        if name not in self.tokens:
            raise Invalid(f"The demo has no actor {name}; it has {', '.join(self.tokens)}.")
        return Client(self.url, self.tokens[name], scripted=scripted)

    def link(self, name: str, path: str = "/") -> str:
        """Opens a page of the Workbench, signed in."""
        return f"{self.url}{path}#token={self.tokens[name]}"


def demo_cast(settings: Settings) -> Cast:
    if not (file := _token_file(settings)).exists():
        raise Unauthenticated("Nobody is signed in: run `pergamum demo`, or set PERGAMUM_TOKEN.")
    return Cast(settings.api_url or "", _TOKENS.validate_json(file.read_bytes()))


def establish_demo(settings: Settings) -> Cast:
    with exclusive(settings.home / "demo.lock"):
        if not _is_established(settings):
            with NamedTemporaryFile(dir=settings.home, delete=False) as draft:
                draft.write(_TOKENS.dump_json(establish_cast(settings, "demo"), indent=2))
            Path(draft.name).replace(_token_file(settings))
    return demo_cast(settings)


def establish_cast(settings: Settings, tenant: str) -> dict[str, str]:
    from pergamum.services.access import establish_all
    from pergamum.services.runtime import Runtime

    runtime = Runtime.open(settings)
    actors = [AddActor(name=name, roles=roles) for name, roles in ACTORS.items()]
    scope = AddScope(name=tenant, demonstration=True)
    issued = establish_all(runtime, scope, actors)
    runtime.engine.dispose()
    return {actor.name: actor.token or "" for actor in issued}


def submit_or_resume(client: Client, file: Path, profile: str | None) -> CaseView:
    """The case that these bytes already have, unless it was given up or has another profile."""
    if file.is_file():
        with file.open("rb") as content:
            digest = "sha256:" + hashlib.file_digest(content, "sha256").hexdigest()
        for earlier in client.each(route(CASES), CaseSummary, digest=digest):
            given_up = earlier.case_status in (CaseStatus.REJECTED, CaseStatus.WITHDRAWN)
            case = read_case(client, earlier.case_id)
            kept = client.get(route(CASES, case.case_id, "retention"), CaseRetention)
            if not (given_up or kept.tombstone) and profile in (
                None,
                case.profile,
                case.profile_id,
            ):
                return case
    return submit(client, file, OpenCase(profile=profile or DEFAULT_PROFILE))


def _is_established(settings: Settings) -> bool:
    """The tokens may be those of a database that has since been replaced."""
    try:
        demo_cast(settings).client(SECOND_REVIEWER).get(route("me"), ActorView)
    except (Unauthenticated, Refused):
        return False
    return True


def _token_file(settings: Settings) -> Path:
    return settings.home / "demo.json"
