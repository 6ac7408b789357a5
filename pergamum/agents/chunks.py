"""Proposes Retrieval Chunks: one provision with its points, cut smaller only where it must be."""

from collections.abc import Iterator
from dataclasses import dataclass

from pergamum.domain.chunk_review import concerns_of
from pergamum.domain.chunks import ChunkingProfile, ChunkPlan, ChunkSpan, tokens_of
from pergamum.domain.documents import Ast, NodeType
from pergamum.domain.evidence import AgentProfile, Confidence, Evidence, EvidenceSource, Suggestion
from pergamum.domain.measures import TITLES, measure

PROFILE = AgentProfile(
    name="pp.chunk-planning.regulatory",
    version="1.0.0",
    limitations="Follows the AST and never cuts inside a node. Token counts are estimates.",
)

_DIVISIONS = TITLES | {NodeType.COVER, NodeType.PREAMBLE}
_POINTS = frozenset({NodeType.SUBPARAGRAPH, NodeType.LIST_ITEM})


def propose_chunks(ast: Ast, profile: ChunkingProfile) -> Suggestion[ChunkPlan]:
    planner = _Planner(ast, profile)
    chunks = tuple(planner.chunks(0, len(ast.nodes) - 1))
    doubtful = sum(any(concerns_of(planner.measures, one, profile.max_tokens)) for one in chunks)
    fragments = sum(node.is_fragment for node in ast.nodes)
    reasoning = (
        f"{fragments} fragments in {len(chunks)} chunks of up to {profile.max_tokens} tokens. "
        "A provision keeps its points where they fit, and every heading begins a chunk."
    )
    if doubtful:
        reasoning += f" Chunks that need a person's review: {doubtful}."
    basis = f"Planned under {profile.profile_id} {profile.profile_version} from the approved AST."
    return Suggestion(
        value=ChunkPlan(chunks=chunks),
        confidence=Confidence(score=round(0.95 - 0.5 * doubtful / max(len(chunks), 1), 2)),
        reasoning=reasoning,
        evidence=(Evidence(source=EvidenceSource.STATEMENT, quote=basis),),
        needs_attention=not chunks or doubtful > 0,
    )


def cut_again(ast: Ast, profile: ChunkingProfile, span: ChunkSpan) -> list[ChunkSpan]:
    """The chunks that the profile gives for this stretch alone, with its class and purpose."""
    kept = span.model_dump(include={"excluded", "content_class", "purpose"})
    pieces = _Planner(ast, profile).chunks(span.first, span.last)
    return [piece.model_copy(update=kept) for piece in pieces]


@dataclass(frozen=True)
class _Block:
    """What is never divided: a node with all that is under it, or alone if that is too much."""

    root: int
    first: int
    last: int
    is_whole: bool


class _Planner:
    def __init__(self, ast: Ast, profile: ChunkingProfile) -> None:
        self._nodes, self._profile, self.measures = ast.nodes, profile, measure(ast)
        self._parents, self._size = self.measures.parents, self.measures.size
        self._ends = self._subtree_ends()
        self._units = self._outermost_units()

    def chunks(self, first: int, last: int) -> Iterator[ChunkSpan]:
        held: list[_Block] = []
        for block in self._blocks(first, last):
            if held and not self._joins(held, block):
                yield self._span(held[0].first, held[-1].last)
                held = []
            held.append(block)
        if held:
            yield self._span(held[0].first, held[-1].last)

    def _span(self, first: int, last: int) -> ChunkSpan:
        """Lead-ins may take half the budget; the outermost go first, and the nearest stays."""
        context = self.measures.lead_ins(first)
        if (for_cells := self._for_part_of_a_row(context, first, last)) is not None:
            return ChunkSpan(first=first, last=last, context=for_cells)
        while context[1:] and 2 * sum(self._size(p, p) for p in context) > self._profile.max_tokens:
            context = context[1:]
        return ChunkSpan(first=first, last=last, context=context)

    def _for_part_of_a_row(
        self, context: tuple[int, ...], first: int, last: int
    ) -> tuple[int, ...] | None:
        """A header too wide to repeat gives the names of the columns in use, and never others."""
        budget = self._profile.max_tokens
        header = {c.column: p for p in context if (c := self._nodes[p].structure.cell) and c.header}
        sizes = [self._size(p, p) for p in header.values()]
        if 2 * sum(sizes) <= budget or 8 * max(sizes) > budget:
            return None
        cells = (node.structure.cell for node in self._nodes[first : last + 1] if node.line)
        kept = {header[cell.column] for cell in cells if cell and cell.column in header}
        key = (self._parents[first] or 0) + 1  # the first cell says whose row it is
        if self._nodes[first].structure.cell and key < first and 8 * self._size(key, key) <= budget:
            kept.add(key)
        return tuple(sorted(kept))

    def _fits(self, first: int, last: int) -> bool:
        return tokens_of(self.measures, self._span(first, last)) <= self._profile.max_tokens

    def _blocks(self, root: int, last: int) -> Iterator[_Block]:
        while root <= last:
            under = range(root, min(self._ends[root], last) + 1)
            is_whole = self._fits(root, under[-1]) and not any(map(self._is_division, under))
            taken = under if is_whole else under[:1]
            if fragments := [p for p in taken if self._nodes[p].is_fragment]:
                yield _Block(root, fragments[0], fragments[-1], is_whole)
            root = taken.stop

    def _joins(self, held: list[_Block], block: _Block) -> bool:
        first, previous = held[0].first, held[-1]
        skips_text = self._size(previous.last + 1, block.first - 1) > 0
        if skips_text or not self._fits(first, block.last):
            return False
        content = [one for one in held if not self._is_division(one.root)]
        if not content:
            return True
        if any(map(self._is_division, range(previous.last + 1, block.root + 1))):
            return False
        if self._nodes[previous.root].structure.cell and self._nodes[block.root].structure.cell:
            return self._parents[previous.root] == self._parents[block.root]
        if self._units[block.root] == self._units[previous.root]:
            # A divided point begins a chunk, so that it is not parted from its own first points.
            return block.is_whole or self._ends[previous.root] >= block.root
        return self._are_too_slight_apart(content, block)

    def _are_too_slight_apart(self, content: list[_Block], block: _Block) -> bool:
        """Unnumbered text joins a neighbour if it is short or introduces it."""
        earlier, later = self._nodes[content[-1].root], self._nodes[block.root]
        if self._parents[self._units[content[-1].root]] != self._parents[block.root]:
            return False
        if later.node_type in _POINTS and earlier.node_type in _POINTS:
            return True
        unnumbered = not any(self._nodes[self._units[one.root]].is_provision for one in content)
        if unnumbered and earlier.content.text.endswith(":"):
            return True
        if earlier.semantic_role is not later.semantic_role:
            return False
        least = self._profile.min_tokens
        if unnumbered and self._size(content[0].first, content[-1].last) < least:
            return True
        return not later.is_provision and self._size(block.first, self._ends[block.root]) < least

    def _is_division(self, position: int) -> bool:
        return self._nodes[position].node_type in _DIVISIONS

    def _subtree_ends(self) -> list[int]:
        """For each node, the last of the descendants that follow it without a break."""
        ends = [len(self._nodes) - 1] * len(self._nodes)
        path: list[int] = []
        for position, parent in enumerate(self._parents):
            while path and path[-1] != parent:
                ends[path.pop()] = position - 1
            path.append(position)
        return ends

    def _outermost_units(self) -> list[int]:
        """For each node, the paragraph, list or table that holds it below the nearest heading."""
        units: list[int] = []
        for position, parent in enumerate(self._parents):
            units.append(position if parent is None or self._is_division(parent) else units[parent])
        return units
