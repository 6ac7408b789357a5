from typing import Annotated

from fastapi import APIRouter, Query

from pergamum.api.calls import Reading
from pergamum.domain.wire import nodes as wire
from pergamum.services.cases.current import Case
from pergamum.services.nodes import mdx, places, statements, windows

router = APIRouter(prefix="/ingest-cases/{case_id}", tags=["Content"])


@router.get("/nodes")
def read_nodes(
    case_id: str, read: Reading, wanted: Annotated[wire.NodesWanted, Query()]
) -> wire.NodeWindow:
    """Some nodes of the latest AST."""
    return read.source(lambda unit: windows.read_nodes(Case.read(unit, case_id), wanted))


@router.get("/place")
def read_place(
    case_id: str, read: Reading, wanted: Annotated[wire.PlaceWanted, Query()]
) -> wire.Place:
    """Where a node, a range, an address or a page is, with its citation."""
    return read.source(lambda unit: places.read_place(Case.read(unit, case_id), wanted))


@router.get("/destinations")
def find_destinations(
    case_id: str, read: Reading, q: Annotated[str, Query(max_length=200)] = ""
) -> wire.Destinations:
    """Provisions by their citation or address, and headings by their words."""
    return read.source(lambda unit: places.find_destinations(Case.read(unit, case_id), q))


@router.get("/parents")
def list_parents(
    case_id: str, read: Reading, position: Annotated[int, Query(ge=0)] = 0
) -> wire.Destinations:
    """The nodes under which this one could go and keep its place in the reading order."""
    return read.source(lambda unit: places.list_parents(Case.read(unit, case_id), position))


@router.get("/steps")
def read_steps(case_id: str, read: Reading) -> wire.StepStages:
    plan = read.record(lambda unit: Case.read(unit, case_id).plan)
    return wire.StepStages(stages={step: one.name for one in plan.stages for step in one.steps})


@router.get("/outline")
def read_outline(case_id: str, read: Reading) -> wire.OutlineView:
    return read.record(lambda unit: windows.read_outline(Case.read(unit, case_id)))


@router.get("/classes")
def read_classes(case_id: str, read: Reading) -> wire.Classes:
    return read.record(lambda unit: windows.read_classes(Case.read(unit, case_id)))


@router.get("/mdx-lines")
def read_mdx_lines(
    case_id: str, read: Reading, wanted: Annotated[wire.StretchNear, Query()]
) -> wire.MdxLines:
    """Some lines of the MDX, or of its preview until the AST is approved."""
    return read.source(lambda unit: mdx.read_lines(Case.read(unit, case_id), wanted))


@router.get("/statements")
def read_statements(
    case_id: str, read: Reading, wanted: Annotated[wire.StatementsWanted, Query()]
) -> wire.Statements:
    """Assertions, whether proposed or approved."""
    return read.source(lambda unit: statements.read_statements(Case.read(unit, case_id), wanted))
