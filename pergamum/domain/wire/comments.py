from datetime import datetime

from pydantic import Field

from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import View


class AddComment(Value):
    text: Prose
    about: Line | None = Field(
        None,
        description="A proposal or a chunk plan of the case, and after `#` any part of it. "
        "By default, the case.",
    )


class CommentView(View):
    """`text` is null once the rights have ended, since it may quote the source."""

    comment_id: str
    about: str
    stage: str
    actor: str
    text: str | None
    recorded_at: datetime
