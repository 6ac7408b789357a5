"""A scope's Publisher Profiles. Each change is a new version."""

from collections.abc import Sequence

from sqlalchemy import Select, select
from sqlalchemy.orm import aliased

from pergamum.db.tables import Proposal, PublisherProfile, SourceObjectVersion
from pergamum.domain.actors import Privilege
from pergamum.domain.errors import Conflict, NotFound
from pergamum.domain.fields import Field
from pergamum.domain.publishers import MatchedBy, PublisherTerms, match, same_name
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.licensing import AddPublisher, PublisherView
from pergamum.services import texts
from pergamum.services.cases.current import Case
from pergamum.services.objects import check_version
from pergamum.services.pages import Window
from pergamum.services.unit import Unit


def _latest() -> Select[PublisherProfile]:
    row, later = PublisherProfile, aliased(PublisherProfile)
    replaced = select(later.id).where(later.name == row.name, later.number > row.number)
    return select(row).where(~replaced.exists())


def find(unit: Unit, name: str) -> PublisherProfile:
    if (row := unit.session.scalar(_latest().filter_by(name=name))) is None:
        raise NotFound(f"There is no Publisher Profile {name}.")
    unit.subject = name
    return row


def terms_in(row: PublisherProfile) -> PublisherTerms:
    return PublisherTerms.model_validate_json(row.content)


def present(row: PublisherProfile) -> PublisherView:
    return PublisherView(
        version=row.number,
        name=row.name,
        profile=terms_in(row),
        retired=row.retired,
        actor=row.actor,
        recorded_at=row.recorded_at,
    )


def read(unit: Unit, name: str) -> PublisherView:
    row = find(unit, name)
    unit.caller.require(Privilege.VIEW_RESTRICTED_SOURCE)
    return present(row)


def list_profiles(unit: Unit, window: Window, versions_of: str | None) -> Page[PublisherView]:
    query = _latest()
    if versions_of:
        query = select(PublisherProfile).filter_by(name=find(unit, versions_of).name)
    unit.caller.require(Privilege.VIEW_RESTRICTED_SOURCE)
    return window.page(unit, PublisherProfile, query, lambda rows: [present(one) for one in rows])


def add(unit: Unit, request: AddPublisher) -> PublisherProfile:
    _as_keeper(unit)
    if unit.session.scalar(_latest().filter_by(name=request.name)):
        raise Conflict(f"There is already a Publisher Profile {request.name}; revise it.")
    terms = PublisherTerms.model_validate(request.model_dump(exclude={"name"}))
    return _store(unit, request.name, 1, terms, retired=False)


def open_latest(unit: Unit, name: str) -> PublisherProfile:
    find(unit, name)
    _as_keeper(unit)
    return find(unit, name)


def revise(
    unit: Unit, row: PublisherProfile, expected: int, terms: PublisherTerms | None
) -> PublisherProfile:
    """Without terms it is retired; a later revision brings it back."""
    check_version(row.name, row.number, expected)
    if terms is None and row.retired:
        raise Conflict(f"{row.name} is already retired.")
    return _store(unit, row.name, row.number + 1, terms or terms_in(row), retired=terms is None)


def matching(case: Case) -> tuple[PublisherProfile, MatchedBy] | None:
    """Our own fetch counts for most, and a URL that the submitter only states for least."""
    clues = publisher_of(case), case.source.fetched_from, case.row.source_url
    fits = [(row, fit) for row in _in_use(case.unit) if (fit := match(terms_in(row), *clues))]
    fits.sort(key=lambda one: (list(MatchedBy).index(one[1][0]), -one[1][1]))
    return next(((row, way) for row, (way, _) in fits), None)


def publisher_of(case: Case) -> str | None:
    """The approved one or, where one stage decides identity and rights, the proposed one."""
    if identity := case.find(SourceObjectVersion):
        return identity.publisher
    proposed = case.session.scalar(case.here(Proposal).filter_by(field=Field.PUBLISHER).limit(1))
    value = texts.recall_one(case, proposed.current_digest) if proposed else None
    return value if isinstance(value, str) else None


def _in_use(unit: Unit) -> Sequence[PublisherProfile]:
    query = _latest().filter_by(retired=False).order_by(PublisherProfile.name)
    return unit.session.scalars(query).all()


def _as_keeper(unit: Unit) -> None:
    unit.caller.require(Privilege.KEEP_PUBLISHERS)
    unit.caller.require_person()
    unit.serialise("publishers")


def _store(
    unit: Unit, name: str, number: int, terms: PublisherTerms, *, retired: bool
) -> PublisherProfile:
    for other in (row for row in _in_use(unit) if row.name != name and not retired):
        _require_distinct(terms, other)
    unit.subject = name
    content, actor = terms.model_dump_json(), unit.caller.name
    return unit.add(
        PublisherProfile(name=name, number=number, content=content, retired=retired, actor=actor)
    )


def _require_distinct(terms: PublisherTerms, row: PublisherProfile) -> None:
    other = terms_in(row)
    shared = [one for one in terms.url_prefixes if one in other.url_prefixes] + [
        name
        for name in (terms.publisher, *terms.aliases)
        if any(same_name(name, one) for one in (other.publisher, *other.aliases))
    ]
    if shared:
        raise Conflict(f"The Publisher Profile {row.name} already matches {shared[0]}.")
