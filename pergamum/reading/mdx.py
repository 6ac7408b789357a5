"""Writes an AST as MDX in which the source's words stay words."""

import json
import re
from collections.abc import Mapping

from pergamum.domain.documents import Ast, Node, NodeType

HEADINGS = (NodeType.HEADING, NodeType.APPENDIX, NodeType.ARTICLE)
MARKS = re.compile(r"[\\`*_{}\[\]<>#|~&$]|^[-+=:]")
LIST_NUMBER = re.compile(r"^(\d+)([.)])")
MODULE_SYNTAX = re.compile(r"^(?=import|export).")


def to_mdx(ast: Ast, provenance: Mapping[str, str]) -> str:
    front = "".join(f"{_key(key)}: {_quoted(value)}\n" for key, value in provenance.items())
    children: dict[str | None, list[Node]] = {}
    for node in ast.nodes:
        children.setdefault(node.parent_id, []).append(node)
    blocks = [f"---\n{front}---"]
    levels: dict[str | None, int] = {None: 0}
    for node in ast.nodes:
        level = levels[node.node_id] = levels[node.parent_id] + (node.node_type in HEADINGS)
        if node.node_type is NodeType.TABLE:
            rows = children.get(node.node_id, [])
            blocks.append(_table([children.get(row.node_id, []) for row in rows]))
        elif node.line and node.node_type is not NodeType.TABLE_CELL:
            blocks.append(_block(node, level))
    return "\n\n".join(filter(None, blocks)) + "\n"


def escape(text: str) -> str:
    text = MARKS.sub(r"\\\g<0>", " ".join(text.split()))
    text = LIST_NUMBER.sub(r"\1\\\2", text)
    return MODULE_SYNTAX.sub(lambda match: f"&#{ord(match[0])};", text)


def _block(node: Node, level: int) -> str:
    label, address = node.identifier.source_label, node.identifier.address
    name = re.sub(r"[^0-9A-Za-z_-]", "-", address or "")
    anchor = f'<a id="{name}" /> ' if name else ""
    if node.node_type in HEADINGS:
        return f"{'#' * min(level, 6)} {anchor}{escape(node.line)}"
    if node.node_type is NodeType.LIST_ITEM:
        return f"- {escape(node.content.text)}"
    if node.node_type is NodeType.FOOTNOTE:
        return f"> {anchor}{escape(node.line)}"
    lead = f"**{escape(label)}** " if label else ""
    return f"{anchor}{lead}{escape(node.content.text)}".rstrip()


def _table(rows: list[list[Node]]) -> str:
    width = max(map(len, rows), default=0)
    if not width:
        return ""
    cells = [[escape(cell.line) for cell in row] + [""] * (width - len(row)) for row in rows]
    cells.insert(1, ["---"] * width)
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[a-z][a-z0-9_]{3,}", key) else _quoted(key)


def _quoted(text: str) -> str:
    """A JSON string is a YAML string, once the characters that YAML forbids are escaped."""
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda m: f"\\u{ord(m[0]):04x}", quoted)
