"""Reads an owner's request about a candidate or a Point as one of the corrections."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.errors import Conflict, Invalid, NotFound
from pergamum.domain.gator.identities import SELF, Kind, canonical
from pergamum.domain.gator.ledger import OWNER, Claim, Identity
from pergamum.domain.gator.states import CandidateState
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.gator import corrections as wire
from pergamum.services.canonical.memory import aliases, corrections
from pergamum.services.gator.established import identities, redirects
from pergamum.services.gator.owner import Owner
from pergamum.services.objects import check_version


@dataclass(frozen=True)
class Matter:
    """A candidate, with the Point through which the owner came to it."""

    owner: Owner
    candidate: t.Candidate
    through: Sequence[t.Point] = ()

    @classmethod
    def of(cls, owner: Owner, row: t.Candidate | t.Point, expected: int) -> Self:
        owner.unit.caller.require_person()
        check_version("It", row.version, expected)
        if isinstance(row, t.Point):
            return cls(owner, corrections.candidate_of(owner, row), [row])
        return cls(owner, row)

    def confirm(self) -> wire.MemoryDecided:
        leads_to = redirects(self.owner).get(self.candidate.subject_key)
        if leads_to and leads_to.key != self.candidate.subject_key:
            raise Conflict("That name was merged into another; correct that one, or its alias.")
        return self._decided(corrections.confirm(self.owner, self.candidate))

    def reject(self) -> wire.MemoryDecided:
        corrections.reject(self.owner, self.candidate, self.through)
        return self._decided(None)

    def correct(self, request: wire.CorrectMemory) -> wire.MemoryDecided:
        old = self.candidate
        shown = self.through[0] if self.through else old
        is_fact = old.kind is Kind.FACT
        named, worded = request.name or request.kind, request.value or request.text
        if not (worded and not named if is_fact else named and not worded):
            wanted = (
                "A fact takes `value` or `text`" if is_fact else "An entity takes `name` or `kind`"
            )
            raise Invalid(f"{wanted}, and nothing else.")
        if not is_fact:
            who = self._named(request.name or shown.subject, request.kind or old.kind)
            return self._replace(Claim(subject=who, text=who.name), same=True)
        value = request.value or old.value
        before, found, after = shown.text.rpartition(old.value)
        text = request.text or (before + value + after if found else f"{shown.subject}: {value}")
        who = Identity(key=old.subject_key, name=shown.subject, kind=Kind.FACT)
        claim = Claim(subject=who, attribute=old.attribute, value=value, text=text)
        return self._replace(claim, same=False)

    def merge(self, request: wire.MergeMemory) -> wire.MemoryDecided:
        old, target = self.candidate, self._row(request.into)
        if (old.kind is Kind.FACT) != bool(target and target.kind is Kind.FACT):
            raise Invalid(
                "A fact merges into another fact, given by id, and an entity into an entity."
            )
        if target:
            who = Identity(key=target.subject_key, name=target.subject, kind=target.kind)
            value = target.value or target.text if target.kind is Kind.FACT else ""
            claim = Claim(subject=who, attribute=target.attribute, value=value, text=target.text)
        else:
            who = self._known(request.into)
            claim = Claim(subject=who, text=who.name)
        if claim.key == old.key:
            raise Invalid("Nothing merges into itself.")
        return self._replace(claim, same=True)

    def _row(self, row_id: str) -> t.Point | t.Candidate | None:
        with suppress(NotFound):
            return self.owner.find(t.Point, row_id)
        with suppress(NotFound):
            return self.owner.find(t.Candidate, row_id)
        return None

    def _named(self, name: str, kind: Kind) -> Identity:
        key = canonical(name)
        if not key or key.startswith("event:"):
            raise Invalid("That cannot be a name: it is blank, or starts with `event:`.")
        mine = key == SELF or redirects(self.owner).get(key) == OWNER
        return OWNER if mine else Identity.named(name, kind)

    def _known(self, name: str) -> Identity:
        if (who := self._named(name, self.candidate.kind)) == OWNER:
            return who
        if found := redirects(self.owner).get(who.key) or identities(self.owner, [who.key]).get(
            who.key
        ):
            return found
        named = select(t.Candidate).filter_by(subject_key=who.key, state=CandidateState.PENDING)
        named = named.where(t.Candidate.kind != Kind.FACT).order_by(t.Candidate.kind != who.kind)
        if pending := self.owner.session.scalar(named.limit(1)):
            return Identity.named(pending.subject, pending.kind)
        raise Invalid(
            "Your memory holds no one entity of that name. To rename this one, correct it."
        )

    def _replace(self, claim: Claim, *, same: bool) -> wire.MemoryDecided:
        point = corrections.replace(self.owner, self.candidate, claim, self.through, same=same)
        return self._decided(point)

    def _decided(self, point: t.Point | None) -> wire.MemoryDecided:
        self.owner.geometry_changed()
        return wire.MemoryDecided(
            version=self.candidate.version,
            candidate_id=self.candidate.id,
            state=self.candidate.state,
            point_id=point and point.id,
        )


def list_aliases(owner: Owner) -> Page[wire.OwnerAliasView]:
    rows = owner.session.scalars(select(t.OwnerAlias).order_by(t.OwnerAlias.key))
    return Page(items=list(map(wire.OwnerAliasView.model_validate, rows)))


def decide_alias(owner: Owner, request: wire.DecideAlias) -> wire.OwnerAliasView:
    owner.unit.caller.require_person()
    decide = aliases.commit_alias if request.action == "confirm" else aliases.reject_alias
    return wire.OwnerAliasView.model_validate(decide(owner.modelling(), request.alias))
