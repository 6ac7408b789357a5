"""The versions of the scope's registries."""

from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import Record


class RegistryVersion(Record):
    """Both digests name blobs: the file as it came, and the entries that were read from it."""

    __tablename__ = "registry_version"
    __table_args__ = (UniqueConstraint("scope_id", "name", "number"),)

    name: Mapped[str]
    number: Mapped[int]
    filename: Mapped[str]
    file_digest: Mapped[str]
    content_digest: Mapped[str]
    entries: Mapped[int]
    citations: Mapped[int]
    retired: Mapped[bool] = mapped_column(default=False)
    actor: Mapped[str]
