"""Comments. One may quote the source, so its words are a digest into `source_text`."""

from sqlalchemy.orm import Mapped

from pergamum.db.base import OfCase, Record, governed_id


class Comment(OfCase, Record):
    __tablename__ = "comment"

    public_id: Mapped[str] = governed_id("CMT")
    about: Mapped[str]
    stage: Mapped[str]
    actor: Mapped[str]
    text_digest: Mapped[str]
