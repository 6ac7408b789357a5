"""What a scope's administrator sets: its OpenID provider and its theme. The last version holds."""

from uuid import UUID

from sqlalchemy import ARRAY, ForeignKey, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import Record


class OpenIdProvider(Record):
    __tablename__ = "openid_provider"
    __table_args__ = (UniqueConstraint("scope_id", "version"),)
    mutable = ("client_secret",)  # a version that is replaced gives its secret up

    version: Mapped[int]
    enabled: Mapped[bool]
    label: Mapped[str]
    issuer: Mapped[str]
    client_id: Mapped[str]
    client_secret: Mapped[str | None]
    scopes: Mapped[list[str]] = mapped_column(ARRAY(Text))
    groups_claim: Mapped[str]
    set_by: Mapped[str]


class GroupMapping(Record):
    __tablename__ = "group_mapping"
    __table_args__ = (UniqueConstraint("provider_id", "name"),)

    provider_id: Mapped[UUID] = mapped_column(ForeignKey(OpenIdProvider.id))
    name: Mapped[str]
    roles: Mapped[list[str]] = mapped_column(ARRAY(Text))


class Theme(Record):
    """A column that is null is inherited."""

    __tablename__ = "theme"
    __table_args__ = (UniqueConstraint("scope_id", "version"),)

    version: Mapped[int]
    # 0 for the global scope, 1 for an operator and 2 below: a reader cannot see those scopes.
    depth: Mapped[int]
    name: Mapped[str | None]
    accent: Mapped[str | None]
    logo: Mapped[bytes | None] = mapped_column(deferred=True)
    logo_digest: Mapped[str | None]
    set_by: Mapped[str]
