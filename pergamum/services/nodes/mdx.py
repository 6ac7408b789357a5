"""The MDX by line, and a preview of it while the AST is still proposed."""

from pergamum.db.tables import DocumentVersion
from pergamum.domain.wire.nodes import MdxLines, StretchNear
from pergamum.reading.mdx import to_mdx
from pergamum.services.cases.current import Case
from pergamum.services.memory import remembered
from pergamum.services.nodes.stored import StoredAst
from pergamum.services.transformations import Blob, stored_extraction


def read_lines(case: Case, wanted: StretchNear) -> MdxLines:
    ast, version = StoredAst.to_show(case), case.find(DocumentVersion)
    if version:
        lines = _approved(Blob.of(case, version.mdx_digest))
    else:
        lines = _preview(Blob.of(case, ast.digest))
    found = None
    if wanted.position is not None and wanted.position < ast.total:
        anchor = f' id="{ast.outline.address_at(wanted.position)}"'
        found = next((number for number, line in enumerate(lines) if anchor in line), None)
    return MdxLines(
        approved=version is not None,
        total=len(lines),
        found=found,
        lines=lines[wanted.start : wanted.start + wanted.count],
    )


def read_preview(case: Case) -> bytes:
    return "\n".join(_preview(Blob.of(case, StoredAst.to_show(case).digest))).encode()


@remembered(4)
def _approved(mdx: Blob) -> list[str]:
    return mdx.read().decode().split("\n")


@remembered(4)
def _preview(extraction: Blob) -> list[str]:
    ast = stored_extraction(extraction).ast
    return to_mdx(ast, {"preview": "This is not the approved MDX."}).split("\n")
