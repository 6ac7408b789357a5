"""Comments. One may quote the source, so its words are a digest into `source_text`."""

from sqlalchemy import ARRAY, BigInteger, Text
from sqlalchemy.orm import Mapped, mapped_column

from pergamum.db.base import OfCase, Record, governed_id


class Comment(OfCase, Record):
    __tablename__ = "comment"

    public_id: Mapped[str] = governed_id("CMT")
    about: Mapped[str]
    stage: Mapped[str]
    actor: Mapped[str]
    text_digest: Mapped[str]
    mentions: Mapped[list[str]] = mapped_column(ARRAY(Text))
    attachments: Mapped[list[str]] = mapped_column(ARRAY(Text))


class Attachment(OfCase, Record):
    """A blob that the malware rules with `rules_digest` found clean."""

    __tablename__ = "attachment"

    public_id: Mapped[str] = governed_id("ATT")
    filename: Mapped[str]
    digest: Mapped[str]
    byte_size: Mapped[int] = mapped_column(BigInteger)
    rules_digest: Mapped[str]
    actor: Mapped[str]
