from pydantic import Field

from pergamum.domain.documents import Box, ContentClass, Node
from pergamum.domain.proposals import ProposalStatus
from pergamum.domain.steps import Step
from pergamum.domain.values import Line, Value
from pergamum.domain.wire.assertions import AssertionParts
from pergamum.domain.wire.common import View

_BELOW = 2**31


class Stretch(Value):
    start: int = Field(0, ge=0, lt=_BELOW)
    count: int = Field(100, ge=1, le=1000)


class NodesWanted(Stretch):
    pdf_page: int | None = Field(None, ge=1, description="Instead: the nodes on this page.")
    at: list[int] = Field([], max_length=200, description="Instead: those at these positions.")


class StretchNear(Stretch):
    position: int | None = Field(None, ge=0, lt=_BELOW, description="A node to look for.")


class StatementsWanted(StretchNear):
    proposal_id: Line | None = Field(None, description="An assertion to look for first.")


class PlaceWanted(Value):
    """The first that is given of `node_id`, `position`, `address` and `pdf_page` counts."""

    node_id: Line | None = None
    position: int | None = Field(None, ge=0)
    last: int | None = Field(None, ge=0)
    address: Line | None = None
    pdf_page: int | None = Field(None, ge=1)


class PlacedNode(Node):
    position: int
    depth: int
    fragment_id: str | None = None


class NodeWindow(View):
    ast_version: int
    total: int
    nodes: list[PlacedNode]


class Place(View):
    """`first` and `last` are positions. A whole page has no `boxes`.

    `provision` is the `citation` without the title and the page.
    """

    first: int
    last: int
    node_id: str
    address: str | None
    pdf_page: int | None
    boxes: list[Box]
    provision: str
    citation: str


class Destination(View):
    """`name` is a heading or a citation, and `within` the heading over it."""

    position: int
    node_id: str
    name: str
    within: str | None


class Destinations(View):
    items: list[Destination]


class OutlineView(View):
    """`blocks` has the position at which each node, or run of table rows, begins."""

    ast_version: int
    approved: bool
    total: int
    blocks: list[int]
    characters: list[int]
    edited: list[int]


class StepStages(View):
    """The stage at which the case's plan runs each step."""

    stages: dict[Step, str]


class Classes(View):
    """The positions of the nodes that are evidence, by class."""

    ast_version: int
    positions: dict[ContentClass, list[int]]


class MdxLines(View):
    """`found` is the line of the node that was looked for."""

    approved: bool
    total: int
    found: int | None
    lines: list[str]


class Statement(AssertionParts):
    """A proposed assertion. It has an `assertion_id` once its stage is approved."""

    proposal_id: str
    status: ProposalStatus
    assertion_id: str | None
    citation: str


class Statements(View):
    """`found` is the index of the one looked for, or else of the first on the node."""

    total: int
    approved: int
    found: int | None
    items: list[Statement]
