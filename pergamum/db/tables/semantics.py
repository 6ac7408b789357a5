"""Entities, relationships, mappings with their crosswalks, and conflict sets."""

from uuid import UUID

from pydantic import JsonValue
from sqlalchemy import ARRAY, ForeignKey, Text, UniqueConstraint
from sqlalchemy.dialects.postgresql import JSONB
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfStage, Record, choice, governed_id
from pergamum.domain.semantics import ConflictKind, EntityKind, MappingKind, RelationshipKind


class _Accepted(OfStage, Record):
    """What an accepted proposal became. `position` is that of its Source Fragment."""

    __abstract__ = True

    proposal_id: Mapped[UUID] = mapped_column(ForeignKey("pp.proposal.id"), unique=True)
    position: Mapped[int]


class KnowledgeEntity(_Accepted):
    __tablename__ = "knowledge_entity"
    canonical = True
    purgeable = True

    public_id: Mapped[str] = governed_id("KE")
    kind: Mapped[EntityKind] = choice(EntityKind, "kind")
    name: Mapped[str]
    aliases: Mapped[list[str]] = mapped_column(ARRAY(Text))
    identifier: Mapped[str | None]


class RelationshipRecord(_Accepted):
    __tablename__ = "relationship"
    canonical = True
    purgeable = True

    public_id: Mapped[str] = governed_id("REL")
    kind: Mapped[RelationshipKind] = choice(RelationshipKind, "kind")
    source: Mapped[str | None]
    target: Mapped[str]


class Crosswalk(OfStage, Record):
    """The other document is named by its governed id, as it may belong to a scope above."""

    __tablename__ = "crosswalk"
    __table_args__ = (UniqueConstraint("stage_id", "target_case"),)
    canonical = True

    public_id: Mapped[str] = governed_id("XW")
    target_case: Mapped[str]


class MappingObject(_Accepted):
    __tablename__ = "mapping_object"
    canonical = True

    public_id: Mapped[str] = governed_id("MAP")
    crosswalk_id: Mapped[UUID] = mapped_column(ForeignKey(Crosswalk.id), index=True)
    kind: Mapped[MappingKind] = choice(MappingKind, "kind")
    target_fragment: Mapped[str]


class ConflictSetRecord(_Accepted):
    __tablename__ = "conflict_set"
    canonical = True

    public_id: Mapped[str] = governed_id("CS")
    kind: Mapped[ConflictKind] = choice(ConflictKind, "kind")
    members: Mapped[list[JsonValue]] = mapped_column(JSONB)
    prevailing: Mapped[int | None]
