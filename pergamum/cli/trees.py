"""An AST and its conflicts as lines of text."""

from collections.abc import Iterator, Sequence

from pergamum.cli.output import brief
from pergamum.domain.documents import Ast, NodeType
from pergamum.domain.extraction import ExtractionConflict
from pergamum.domain.findings import Finding


def outline(ast: Ast, *, with_ids: bool = False) -> Iterator[str]:
    depths: dict[str | None, int] = {None: -1}
    for node in ast.nodes:
        depths[node.node_id] = depths[node.parent_id] + 1
        indent, line = "  " * depths[node.node_id], node.line
        if with_ids:
            yield f"{node.node_id:<8}{indent}[{node.identifier.address or node.node_type}] {line}"
        elif line or node.node_type in (NodeType.FIGURE, NodeType.IMAGE, NodeType.FORMULA):
            yield indent + (line or f"[{node.node_type}]")
    for finding in ast.findings:
        yield finding_line(finding)


def finding_line(finding: Finding) -> str:
    place = place_of(finding.locator.address, finding.locator.pdf_page)
    return f"{finding.severity}{place}: {finding.message} {finding.remedy or ''}".rstrip()


def conflict_lines(conflicts: Sequence[ExtractionConflict]) -> Iterator[str]:
    for one in conflicts:
        kind = "conflict" if one.material else "immaterial conflict"
        yield f"{kind}{place_of(one.address, one.pdf_page)}: {one.cause}"
        for method, text in one.candidates.items() if one.material else ():
            yield f"  {method}{' (recommended)' * (method is one.recommended)}: {brief(text)}"


def place_of(address: str | None, page: int | None) -> str:
    parts = [part for part in (address, f"p. {page}" if page else None) if part]
    return f" at {', '.join(parts)}" if parts else ""
