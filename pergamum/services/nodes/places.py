"""Where something is in the AST and on the page, and how a person would cite it."""

import re
from collections.abc import Iterator, Sequence
from heapq import nsmallest

from pergamum.db.tables import SourceObjectVersion
from pergamum.domain.citations import cite
from pergamum.domain.documents import NodeType
from pergamum.domain.errors import Invalid, NotFound
from pergamum.domain.outline import Outline
from pergamum.domain.wire.nodes import Destination, Destinations, Place, PlaceWanted
from pergamum.services.cases.current import Case
from pergamum.services.nodes.stored import StoredAst

_MOST_NODES = 1000
_DESTINATIONS = 40


def read_place(case: Case, wanted: PlaceWanted) -> Place:
    ast = StoredAst.to_show(case)
    outline = ast.outline
    if wanted.node_id or wanted.position is not None or wanted.address:
        first, last = _positions(outline, wanted)
        # A table or a list has no words of its own, and is where its content is.
        end = last if outline.lengths[last] else outline.last_under(last)
        span = range(first, min(end + 1, first + _MOST_NODES))
        locators = [node.source_locator for node in ast.nodes(span).values()]
        boxes = list(dict.fromkeys(box for one in locators for box in one.bounding_boxes))
        page = next((one.pdf_page for one in locators if one.pdf_page), None)
        cited = cite_nodes(outline, span[: last - first + 1])
    elif page := wanted.pdf_page:
        if not (on_page := outline.pages.get(page)):
            raise NotFound(f"The AST has no node on page {page}.")
        worded = [one for one in on_page if outline.lengths[one]] or on_page
        first, last, boxes, cited = worded[0], worded[-1], [], ""
    else:
        raise Invalid("Name a place by node_id, position, address or pdf_page.")
    identity = case.find(SourceObjectVersion)
    title = (identity and identity.title) or case.source.filename
    return Place(
        first=first,
        last=last,
        node_id=outline.node_ids[first],
        address=outline.address_at(first),
        pdf_page=page,
        boxes=boxes,
        provision=cited,
        citation=", ".join(filter(None, (title, cited, f"p. {page}" if page else ""))),
    )


def cite_nodes(outline: Outline, positions: Sequence[int]) -> str:
    """Words without a label are cited by the provision, or else the heading, over them."""
    addresses = [outline.address_at(positions[0]), *(outline.addresses[at] for at in positions)]
    headings = outline.headings_over(positions[0])
    return cite(list(filter(None, addresses)), headings) or "".join(headings[-1:])


def find_destinations(case: Case, query: str) -> Destinations:
    """The provisions and headings that `query` names, the closest first; without one, the top."""
    outline = StoredAst.to_show(case).outline
    found = dict.fromkeys(at for _, at in nsmallest(_DESTINATIONS, _matches(outline, query)))
    items = []
    for at in found:
        over = outline.headings_over(at)[: -1 if at in outline.headings else None]
        name = outline.headings.get(at) or cite_nodes(outline, [at])
        within = over[-1] if over else None
        items.append(
            Destination(position=at, node_id=outline.node_ids[at], name=name, within=within)
        )
    return Destinations(items=items)


def list_parents(case: Case, position: int) -> Destinations:
    """The nearest first."""
    ast = StoredAst.to_show(case)
    position, _ = _positions(ast.outline, PlaceWanted(position=position))
    lengths = ast.outline.lengths
    earlier = next((at for at in range(position - 1, 0, -1) if lengths[at]), 0)
    above = ast.nodes({*ast.outline.upwards(earlier), *ast.outline.upwards(position)} - {position})
    items = [
        Destination(
            position=at,
            node_id=node.node_id,
            name=node.line[:200] or f"The {node.node_type}",
            within=None,
        )
        for at, node in reversed(above.items())
        if node.node_type not in (NodeType.TABLE, NodeType.TABLE_ROW)
    ]
    return Destinations(items=items)


def _matches(outline: Outline, query: str) -> Iterator[tuple[int, int]]:
    """Ranks with positions. "Article 6(1)(a)", "art 6 1 a" and `art_6__para_1__point_a` agree."""
    words = re.findall(r"[^\W_]+", query.casefold())
    beginnings = [re.compile(rf"\b{word}" if word.isascii() else word) for word in words]
    for at, heading in outline.headings.items():
        folded = heading.casefold()
        if all(beginning.search(folded) for beginning in beginnings):
            yield (100 if words else outline.depths[at]), at
    if not words:
        return
    for at, address in enumerate(outline.addresses):
        if address and address.endswith(f"_{words[-1]}"):
            parts = address.replace("__", "_").split("_")
            left = iter(parts)
            if all(any(_names(word, part) for part in left) for word in words):
                yield len(parts) - len(words), at


def _names(word: str, part: str) -> bool:
    """An address shortens "article" to "art"."""
    return word == part or (len(part) > 2 and part.isalpha() and word.startswith(part))


def _positions(outline: Outline, wanted: PlaceWanted) -> tuple[int, int]:
    if not wanted.node_id and (first := wanted.position) is not None:
        if first >= (total := len(outline.node_ids)):
            raise NotFound(f"The AST has no node at position {first}.")
        return first, min(max(wanted.last or 0, first), total - 1)
    names: Sequence[str | None] = outline.node_ids if wanted.node_id else outline.addresses
    if (name := wanted.node_id or wanted.address) not in names:
        raise NotFound(f"The AST has no node {name}.")
    return names.index(name), names.index(name)
