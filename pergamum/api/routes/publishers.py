from fastapi import APIRouter

from pergamum.api.calls import Paging, Reading, Write, Writing
from pergamum.domain.countersigning import SigningDeed
from pergamum.domain.publishers import PublisherTerms
from pergamum.domain.wire import licensing as wire
from pergamum.domain.wire.cases import Reason
from pergamum.domain.wire.common import Page
from pergamum.services.licensing import publishers, repositories
from pergamum.services.unit import Unit

router = APIRouter(tags=["Rights"])


@router.get("/publisher-profiles")
def list_publisher_profiles(read: Reading, window: Paging) -> Page[wire.PublisherView]:
    return read.record(lambda unit: publishers.list_profiles(unit, window, None))


@router.post("/publisher-profiles", status_code=201)
def add_publisher_profile(write: Writing, body: wire.AddPublisher) -> wire.PublisherView:
    return write.apply(
        lambda unit: publishers.add(unit, body), publishers.present, wire.PublisherView
    )


@router.get("/publisher-profiles/{publisher}")
def read_publisher_profile(publisher: str, read: Reading) -> wire.PublisherView:
    return read.record(lambda unit: publishers.read(unit, publisher))


@router.get("/publisher-profiles/{publisher}/versions")
def list_publisher_versions(
    publisher: str, read: Reading, window: Paging
) -> Page[wire.PublisherView]:
    return read.record(lambda unit: publishers.list_profiles(unit, window, publisher))


@router.post("/publisher-profiles/{publisher}/versions", status_code=201)
def revise_publisher_profile(
    publisher: str, write: Writing, body: PublisherTerms
) -> wire.PublisherView:
    return _revise(write, publisher, body)


@router.post("/publisher-profiles/{publisher}/retire")
def retire_publisher_profile(publisher: str, write: Writing) -> wire.PublisherView:
    return _revise(write, publisher, None)


def _revise(write: Write, name: str, terms: PublisherTerms | None) -> wire.PublisherView:
    return write.apply(
        lambda unit: publishers.revise(
            unit, publishers.open_latest(unit, name), write.expected, terms
        ),
        publishers.present,
        wire.PublisherView,
    )


@router.get("/repositories")
def list_repositories(read: Reading, window: Paging) -> Page[wire.RepositoryView]:
    return read.record(lambda unit: repositories.list_repositories(unit, window))


@router.post("/repositories", status_code=201)
def propose_repository(write: Writing, body: wire.AddRepository) -> wire.RepositoryView:
    """It grants nothing until a second person approves it."""
    return write.apply(
        lambda unit: repositories.present(unit, repositories.propose(unit, body)),
        lambda one: one,
        wire.RepositoryView,
    )


@router.get("/repositories/{repository_id}")
def read_repository(repository_id: str, read: Reading) -> wire.RepositoryView:
    return read.record(lambda unit: repositories.read(unit, repository_id))


@router.post("/repositories/{repository_id}/approve")
def approve_repository(
    repository_id: str, write: Writing, body: wire.Countersign
) -> wire.RepositoryView:
    return _decide(write, repository_id, SigningDeed.APPROVE, body.reason)


@router.post("/repositories/{repository_id}/reject")
def reject_repository(repository_id: str, write: Writing, body: Reason) -> wire.RepositoryView:
    return _decide(write, repository_id, SigningDeed.REJECT, body.reason)


@router.post("/repositories/{repository_id}/revoke")
def revoke_repository(repository_id: str, write: Writing, body: Reason) -> wire.RepositoryView:
    """Rights that it has already accepted stand until they are withdrawn."""
    return _decide(write, repository_id, SigningDeed.REVOKE, body.reason)


def _decide(write: Write, name: str, deed: SigningDeed, why: str | None) -> wire.RepositoryView:
    def decide(unit: Unit) -> wire.RepositoryView:
        repositories.open_repository(unit, name).decide(deed, why, write.expected)
        return repositories.read(unit, name)

    return write.apply(decide, lambda one: one, wire.RepositoryView)
