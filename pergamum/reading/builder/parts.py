"""The tree while it grows: nodes that still hold their lines and have no address yet."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pergamum.domain.documents import Box, Cell, ContentClass, NodeType
from pergamum.reading.lines import Line


@dataclass(eq=False)
class Part:
    """`lines` begin with `label`. `step` is its own part of an address, such as `point_a`.

    `notes` come after the children, so that they never part a lead-in from its points.
    """

    node_type: NodeType
    lines: list[Line] = field(default_factory=list)
    label: str | None = None
    step: str | None = None
    role: ContentClass | None = None
    out_of_sequence: bool = False
    boxes: tuple[Box, ...] = ()  # of what has no lines, such as a figure
    cell: Cell | None = None
    path: str | None = None
    children: list["Part"] = field(default_factory=list)
    notes: list["Part"] = field(default_factory=list)

    def add(self, child: "Part") -> "Part":
        self.children.append(child)
        return child

    def walk(self) -> Iterator["Part"]:
        yield self
        for child in (*self.children, *self.notes):
            yield from child.walk()

    @property
    def ending(self) -> str:
        return self.lines[-1].text if self.lines else ""

    @property
    def introduces(self) -> bool:
        """Statutes in the British manner lead into a list with a dash."""
        return self.ending.endswith((":", "—", "–"))
