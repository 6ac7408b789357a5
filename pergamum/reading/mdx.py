"""Writes an AST as MDX in which the source's words stay words. It needs no plugin to compile."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

import yaml
from pydantic import JsonValue

from pergamum.domain.documents import SECTION_TYPES, Ast, Cell, Node, NodeType
from pergamum.reading.mdx_text import attribute, escape, marked_text

_PICTURES = (NodeType.FIGURE, NodeType.IMAGE, NodeType.FORMULA)
_DEEPEST = 6
_PLAIN = re.compile(r"(?!import|export)[A-Za-z0-9][\w .:/-]*", re.ASCII)


def to_mdx(ast: Ast, provenance: Mapping[str, JsonValue]) -> str:
    writer = _Writer(ast)
    blocks = [block for root in writer.children[None] for block in writer.blocks(root, 0)]
    return "\n\n".join([f"---\n{_front_matter(provenance)}---", *blocks]) + "\n"


def with_front_matter(mdx: str, more: Mapping[str, JsonValue]) -> str:
    return mdx.replace("---\n", f"---\n{_front_matter(more)}", 1)


class _Writer:
    def __init__(self, ast: Ast) -> None:
        self.children: dict[str | None, list[Node]] = defaultdict(list)
        for node in ast.nodes:
            self.children[node.parent_id].append(node)

    def blocks(self, node: Node, indent: int) -> Iterator[str]:
        if own := _block(node, indent):
            yield own
        is_item = node.node_type is NodeType.LIST_ITEM
        stays = node.node_type is NodeType.LIST
        inner = min(indent + 1, _DEEPEST) if is_item else indent * stays
        children = self.children[node.node_id]
        rows = [child for child in children if child.node_type is NodeType.TABLE_ROW]
        for child in children:
            if child.node_type is not NodeType.TABLE_ROW:
                yield from self.blocks(child, inner)
            elif child is rows[0]:
                yield from self._table(rows)

    def _table(self, rows: list[Node]) -> Iterator[str]:
        """In tags, because a Markdown table has no spans and its cells hold one line."""
        lines, after = ["<table>", "<tbody>"], []
        for row in rows:
            lines.append(f"<tr{_identity(row)}>")
            after += [_block(row, 0, is_anchored=False)] if row.line else []
            for child in self.children[row.node_id]:
                if child.node_type is NodeType.TABLE_CELL:
                    lines.append(self._cell(child))
                else:
                    after += self.blocks(child, 0)
            lines.append("</tr>")
        yield "\n".join([*lines, "</tbody>", "</table>"])
        yield from after

    def _cell(self, node: Node) -> str:
        cell = node.structure.cell or Cell(row=0, column=0)
        tag = "th" if cell.header else "td"
        spans = (("rowSpan", cell.row_span), ("colSpan", cell.column_span))
        opening = f"<{tag}{_identity(node)}" + "".join(f' {k}="{n}"' for k, n in spans if n > 1)
        inner = [block for child in self.children[node.node_id] for block in self.blocks(child, 0)]
        if not inner:
            return f"{opening}>{_words(node)[0]}</{tag}>"
        own = _block(node, 0, is_anchored=False)
        return "\n\n".join(filter(None, (f"{opening}>", own, *inner, f"</{tag}>")))


def _block(node: Node, indent: int, is_anchored: bool = True) -> str:
    identity = _identity(node) if is_anchored else ""
    anchor = f"<a{identity} />" if identity else ""
    words, has_words = _words(node)
    page = node.source_locator.pdf_page
    if not words and node.node_type in _PICTURES:
        where = f' data-page="{page}"' if page else ""
        return f'<figure{identity} data-type="{node.node_type}"{where} />'
    if not words:
        is_break = node.node_type is NodeType.PAGE_BREAK
        return f"{{/* page {page or 'break'} */}}" if is_break else anchor
    if node.node_type in SECTION_TYPES:
        level = node.structure.heading_level or len(node.structure.heading_path) + 1
        return f"{'#' * min(level, _DEEPEST)} {anchor}{words}"
    # MDX makes no paragraph of a line that is all tags.
    line = anchor + words if has_words else f"<p>{anchor}{words}</p>"
    if node.node_type is NodeType.LIST_ITEM:
        return f"{'  ' * indent}- {line}"
    return f"> {line}" if node.node_type is NodeType.FOOTNOTE else line


def _words(node: Node) -> tuple[str, bool]:
    words, has_words = marked_text(node.content)
    label = node.identifier.source_label or ""
    if not label or (node.node_type is NodeType.LIST_ITEM and not any(map(str.isalnum, label))):
        return words, has_words
    lead = escape(label) if node.node_type in SECTION_TYPES else f"<strong>{escape(label)}</strong>"
    if not node.content.text:
        return lead + words, False
    return lead + (" " if has_words else escape(" ")) + words, has_words


def _identity(node: Node) -> str:
    address, applies_to = node.identifier.address, node.structure.applies_to
    identity = f' id="{attribute([address])}"' if address else ""
    return identity + (f' data-applies-to="{attribute(applies_to)}"' if applies_to else "")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = None if _PLAIN.fullmatch(data) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_multi_representer(str, lambda dumper, text: dumper.represent_str(str(text)))


def _front_matter(provenance: Mapping[str, JsonValue]) -> str:
    """Without a front matter plugin this is read as MDX, so strings hold no brace and no `<`."""
    dumped = yaml.dump(
        dict(provenance), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30
    )
    return re.sub(
        r'"(?:[^"\\]|\\.)*"',
        lambda quoted: re.sub("[{}<]", lambda found: f"\\x{ord(found[0]):x}", quoted[0]),
        dumped,
    )
