"""What the changes between two versions touch in the user's registries."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from pergamum.domain.change import ChangeKind, SignalKind
from pergamum.domain.values import Digest, Line, Prose, Value


class ChangeSeverity(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        return list(ChangeSeverity).index(self)


def gravest(severities: Iterable[ChangeSeverity]) -> ChangeSeverity:
    return max(severities, key=lambda one: one.rank, default=ChangeSeverity.LOW)


class Reach(StrEnum):
    """How a changed provision stands to a cited one."""

    CITED = "cited"
    PART = "part"  # it lies within what is cited
    LEAD_IN = "lead_in"  # what is cited lies within it, and is read with its words


class Numbers(Value):
    """A changed provision as it is cited in each version that has it."""

    old: str | None = None
    new: str | None = None

    @property
    def name(self) -> str:
        return _named(self.new, self.old)


def _named(new: str | None, old: str | None) -> str:
    """An old number never stands alone, as it may now be another provision's."""
    if new is None:
        return f"former {old}"
    return new if old in (None, new) else f"{new} (was {old})"


class Touch(Value):
    """One change that meets one citation. `change` counts in the comparison's list, from 0."""

    change: int = Field(ge=0)
    kind: ChangeKind
    signals: tuple[SignalKind, ...] = ()
    provision: Line  # by its number in the new version, unless it is removed
    was: Line | None = None  # its number in the earlier version, if that is another
    source: Line | None = None
    cited: Line
    reach: Reach
    related: bool = False
    now: Line | None = None  # what to cite instead, if the cited provision has another number

    @property
    def name(self) -> str:
        if self.kind is ChangeKind.REMOVED:
            return _named(None, self.provision)
        return _named(self.provision, self.was)

    @property
    def is_the_cited(self) -> bool:
        return self.reach is Reach.CITED and self.provision == (self.now or self.cited)

    @property
    def is_orphaned(self) -> bool:
        return self.kind is ChangeKind.REMOVED and self.is_the_cited


class AffectedObject(Value):
    """`through` has the entries by which it is affected if it only depends on what is."""

    registry: Line
    entry_id: Line
    kind: Line
    name: Prose | None = None
    module: Line | None = None
    component: Line | None = None
    owner: Line | None = None
    severity: ChangeSeverity
    touches: tuple[Touch, ...] = ()
    through: tuple[Line, ...] = ()


class ChangeCandidate(Value):
    title: Annotated[Prose, Field(max_length=2000)]
    registry: Line | None = None
    module: Line | None = None
    component: Line | None = None
    severity: ChangeSeverity
    entry_ids: tuple[Line, ...] = ()
    actions: tuple[Prose, ...] = ()
    tests: tuple[Prose, ...] = ()
    documentation: tuple[Prose, ...] = ()


class AffectedGroup(Value):
    """A Module or a Component, as severely affected as the worst of its objects."""

    registry: str
    name: str
    severity: ChangeSeverity
    objects: int


def grouped(
    objects: Iterable[AffectedObject], by: Callable[[AffectedObject], str | None]
) -> list[AffectedGroup]:
    members: dict[tuple[str, str], list[ChangeSeverity]] = defaultdict(list)
    for one in objects:
        if name := by(one):
            members[one.registry, name].append(one.severity)
    groups = [
        AffectedGroup(registry=registry, name=name, severity=gravest(found), objects=len(found))
        for (registry, name), found in members.items()
    ]
    return sorted(groups, key=lambda group: -group.severity.rank)


class Consulted(Value):
    """A version of a registry, and how many of its entries cite the document."""

    name: str
    version: int
    digest: Digest
    citing: int


class Unresolved(Value):
    """A citation of this document that names no provision of the earlier version."""

    registry: str
    entry_id: str
    cited: str
    near_a_change: bool


class Stale(Value):
    """A citation that an earlier change has left behind. Without `now`, its provision is gone."""

    registry: str
    entry_id: str
    cited: str
    now: str | None

    @property
    def told(self) -> str:
        return f"{self.entry_id} cites {self.cited}, {f'now {self.now}' if self.now else 'removed'}"


class Coverage(Value):
    """How far the list of affected objects can be trusted to be whole.

    `numbers` has one member for each of the comparison's changes.
    """

    registries: tuple[Consulted, ...] = ()
    unresolved: tuple[Unresolved, ...] = ()
    stale: tuple[Stale, ...] = ()
    numbers: tuple[Numbers, ...] = ()


class FollowUpOutcome(StrEnum):
    COMPLETED = "completed"
    DECLINED = "declined"
    SUPERSEDED = "superseded"  # by the Change Decision on a later version


class Referral(Value):
    """A constitutional escalation that has not been cleared."""

    follow_up_id: str
    declined: bool
