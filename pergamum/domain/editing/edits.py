"""An edit as it is asked for, and as it is kept."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from pergamum.domain.documents import ContentClass, NodeType
from pergamum.domain.editing.anchors import Anchor
from pergamum.domain.values import Line, Value

_ONE_LINE = r"^[^\x00\r\n]*$"
Text = Annotated[str, StringConstraints(strip_whitespace=True, pattern=_ONE_LINE)]
Label = Annotated[Text, Field(max_length=100)]


class EditKind(StrEnum):
    CORRECT = "correct"
    RETYPE = "retype"
    REPARENT = "reparent"
    SPLIT = "split"
    JOIN = "join"
    PICK = "pick"


# What each kind needs, and what else it takes.
_TERMS = {
    EditKind.CORRECT: ({"text"}, set()),
    EditKind.RETYPE: (set(), {"node_type", "label", "content_class", "whole_section"}),
    EditKind.REPARENT: ({"parent_id"}, set()),
    EditKind.SPLIT: ({"at"}, {"node_type", "label"}),
    EditKind.JOIN: (set[str](), set[str]()),
}


class Terms(Value):
    operation: EditKind
    node_type: NodeType | None = None
    label: Label | None = Field(None, description='"" takes the label away.')
    content_class: ContentClass | None = None
    whole_section: bool | None = Field(
        None, description="Gives the class also to the nodes under it that shared its old one."
    )
    at: int | None = Field(None, description="The offset in the node's text at which to split.")


class EditRequest(Terms):
    node_id: Line
    text: Text | None = Field(None, max_length=200_000, description="The node's whole new text.")
    parent_id: Line | None = None

    @model_validator(mode="after")
    def _has_its_terms(self) -> Self:
        if self.operation not in _TERMS:
            raise ValueError("a candidate is picked by deciding the conflict's proposal")
        needed, optional = _TERMS[self.operation]
        every = {name for terms in _TERMS.values() for names in terms for name in names}
        given = {name for name in every if getattr(self, name) is not None}
        if wrong := sorted((needed - given) | (given - needed - optional)):
            verb = "takes no" if wrong[0] in given else "needs"
            raise ValueError(f"{self.operation} {verb} {wrong[0]}")
        return self


class Replacement(Value):
    node: Anchor
    start: int
    old: str
    new: str


class Edit(Terms):
    node: Anchor | None = None
    parent: Anchor | None = None
    replacements: tuple[Replacement, ...] = ()
