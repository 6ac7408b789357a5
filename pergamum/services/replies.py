"""A row as a reply."""

from typing import TypeVar

from pydantic import BaseModel

Shown = TypeVar("Shown", bound=BaseModel)


def shown(view: type[Shown], row: object, /, **others: object) -> Shown:
    """The row's own columns, for every field that is not among `others`."""
    own = {name: getattr(row, name) for name in view.model_fields if name not in others}
    return view.model_validate(own | others)
