from datetime import datetime

from pydantic import Field

from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import View


class AddComment(Value):
    text: Prose = Field(description="`@name` notifies a colleague who may read the source.")
    about: Line | None = Field(
        None,
        description="A proposal or a chunk plan of the case, and after `#` any part of it. "
        "By default, the case.",
    )
    attachments: tuple[Line, ...] = Field((), max_length=10, description="Ids of one's uploads.")


class AttachmentView(View):
    attachment_id: str
    filename: str
    byte_size: int
    digest: str


class CommentView(View):
    """`text` is null once the rights have ended, since it may quote the source."""

    comment_id: str
    about: str
    stage: str
    actor: str
    text: str | None
    mentions: list[str]
    attachments: list[AttachmentView]
    recorded_at: datetime
