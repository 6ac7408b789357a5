"""Writes, purges and rebuilds the graph projection."""

from collections.abc import Iterator

from sqlalchemy import delete, insert, select
from uuid_utils.compat import uuid7

from pergamum.db import tables as t
from pergamum.db.connection import PURGE_ROLE
from pergamum.domain.actors import Privilege
from pergamum.domain.errors import Conflict
from pergamum.domain.rights import Operation
from pergamum.domain.wire.graph import GraphRebuilt
from pergamum.services.cases.current import Case, standing
from pergamum.services.graph.drawing import Drawing
from pergamum.services.rights import allows, obstacles_to
from pergamum.services.unit import Unit, component


def project(case: Case) -> tuple[int, int]:
    """Adds an admitted case, if its rights allow it. Gives the numbers of nodes and edges."""
    if obstacles_to(case, Operation.STRUCTURE):
        return 0, 0
    drawing = Drawing(case)
    # Lists are paged by id, so ids are made in reading order.
    nodes = [row | {"id": uuid7()} for row in drawing.nodes()]
    edges = [edge._asdict() | {"id": uuid7(), "case_id": case.row.id} for edge in drawing.edges()]
    for table, rows in ((t.GraphNode, nodes), (t.GraphEdge, edges)):
        if rows:
            case.session.execute(insert(table.__table__), rows)
    return len(nodes), len(edges)


def purge(case: Case) -> None:
    with case.unit.written_by(component("graph-projection"), PURGE_ROLE):
        for table in (t.GraphEdge, t.GraphNode):
            case.session.execute(delete(table).where(table.case_id == case.row.id))


def rebuild(unit: Unit, case_id: str | None) -> GraphRebuilt:
    """One case, or all of the caller's own scope. Readers see the old graph until it is done."""
    unit.caller.require(Privilege.OPERATE)
    unit.serialise("graph")
    admitted = select(t.AdmissionDecision.case_id).filter_by(scope_id=unit.caller.scope_id)
    if case_id:
        admitted = admitted.filter_by(case_id=Case.read(unit, case_id).row.id)
    ids = unit.session.scalars(admitted.order_by(t.AdmissionDecision.case_id)).all()
    if case_id and not ids:
        raise Conflict(f"{case_id} is not admitted, so it is not in the graph.")
    counts = []
    for one in ids:
        # Under the lock, no right can be withdrawn and purged between the check and the write.
        purge(case := Case.of(unit, one).lock())
        counts.append(project(case))
    return GraphRebuilt(
        documents=sum(nodes > 0 for nodes, _ in counts),
        nodes=sum(nodes for nodes, _ in counts),
        edges=sum(edges for _, edges in counts),
    )


def check_graph(unit: Unit) -> Iterator[str | None]:
    """Every admitted assertion that is in use stands in the graph, word for word."""
    admission, row, node = t.AdmissionDecision, t.KnowledgeAssertion, t.GraphNode
    query = (
        standing(row)
        .with_only_columns(row.public_id, node.text.is_not_distinct_from(row.statement))
        .join(admission, admission.case_id == row.case_id)
        .join(t.RightsRecord, t.RightsRecord.id == admission.rights_record_id)
        .outerjoin(node, node.node_id == row.public_id)
        .where(allows([Operation.STRUCTURE], unit.now.date()))
    )
    for name, is_sound in unit.session.execute(query):
        yield None if is_sound else f"The graph differs from {name}; rebuild it."
