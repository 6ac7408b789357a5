"""Retrieval Chunks: what a plan yields from its document's words."""

from collections.abc import Iterable, Mapping, Sequence

from pydantic import Field

from pergamum.domain.chunk_layout import lay_out, tokens_of, written
from pergamum.domain.chunk_plans import ChunkPlan, ChunkSpan, check_fits
from pergamum.domain.chunking import ChunkPurpose
from pergamum.domain.documents import Ast, ContentClass, Node, NodeType, Span
from pergamum.domain.measures import TITLES, Measures
from pergamum.domain.measuring import measure
from pergamum.domain.sentences import abridged, shortened
from pergamum.domain.values import Digest, Value, digest_of


class Chunk(Value):
    sequence: int
    text: str = Field(description="What `offset` selects, with a table's cells set out in rows.")
    context: str = Field(description="Lead-ins and headers. They stand outside `offset`.")
    offset: Span
    heading_path: tuple[str, ...]
    addresses: tuple[str, ...]
    positions: tuple[int, ...]
    pdf_page: int | None
    paragraph_range: tuple[str, str] | None
    content_class: ContentClass
    purpose: ChunkPurpose | None = Field(description="Null where it is the Chunking Profile's.")
    tokens: int = Field(description="Of context and text, by the embedding model's tokeniser.")
    excluded: bool
    content_digest: Digest


def render(ast: Ast, plan: ChunkPlan, measures: Measures | None = None) -> tuple[Chunk, ...]:
    measures, nodes = measures or measure(ast), dict(enumerate(ast.nodes))
    check_fits(measures, plan)
    excluded = excluded_nodes(plan.chunks)
    return tuple(
        render_chunk(measures, nodes, without(excluded, measures, span), sequence)
        for sequence, span in enumerate(plan.chunks, 1)
    )


def excluded_nodes(spans: Iterable[ChunkSpan]) -> frozenset[int]:
    return frozenset(at for one in spans if one.excluded for at in range(one.first, one.last + 1))


def without(excluded: frozenset[int], measures: Measures, span: ChunkSpan) -> ChunkSpan:
    """Excluded text is repeated only where the chunk needs it, as a lead-in or a header."""
    if excluded.isdisjoint(span.context):
        return span
    spare = excluded.difference(measures.lead_ins(*span.start))
    return span.model_copy(update={"context": tuple(at for at in span.context if at not in spare)})


def positions_to_render(measures: Measures, span: ChunkSpan) -> set[int]:
    return {*range(span.first, span.last + 1), *span.context, *measures.upwards(span.first)}


def render_chunk(
    measures: Measures, nodes: Mapping[int, Node], span: ChunkSpan, sequence: int
) -> Chunk:
    """`nodes` need hold only the `positions_to_render`."""

    def top_label(position: int) -> str:
        """That of the outermost provision that holds the node, as in "17" or "AR 5"."""
        above = [at for at in measures.upwards(position) if at in measures.provisions]
        return (nodes[above[-1]].identifier.source_label or "").rstrip(".")

    def own(at: int) -> str:
        line = nodes[at].line
        line = line[: span.end_char].rstrip() if at == span.last and span.end_char else line
        return line[span.start_char :] if at == span.first else line

    def repeated(at: int) -> str:
        if at == span.first and (piece := measures.piece_at(*span.start)):
            return abridged(nodes[at].line[slice(*piece.lead)])
        short = shortened(nodes[at].identifier.source_label, nodes[at].content.text)
        return abridged(short) if span.abridged else short

    within, layout = range(span.first, span.last + 1), lay_out(measures, span)
    text, context = written(layout.text, own), written(layout.context, repeated)
    start = measures.starts[span.first] + span.start_char
    length = len("\n".join(filter(None, map(own, within))))
    positions = [at for at in within if at in measures.fragments]
    provisions = [at for at in positions if at in measures.provisions]
    # An article's title only introduces the provisions that share its chunk.
    cited = [at for at in provisions if at not in measures.titles] or provisions
    main = [nodes[at] for at in cited or positions or [span.first]]
    subject = next((node for node in main if node.node_type not in TITLES), main[-1])
    if not provisions and subject.node_type is not NodeType.FOOTNOTE:
        # Unnumbered text, such as a second subparagraph, is cited by the provision that holds it.
        above = measures.upwards(span.first)
        provisions = cited = [at for at in above if at in measures.provisions][:1]
    return Chunk(
        sequence=sequence,
        text=text,
        context=context,
        offset=Span(start=start, end=start + length),
        heading_path=subject.structure.heading_path,
        addresses=tuple(filter(None, (nodes[at].identifier.address for at in provisions))),
        positions=tuple(positions),
        pdf_page=next(filter(None, (n.source_locator.pdf_page for n in (subject, *main))), None),
        paragraph_range=(top_label(cited[0]), top_label(cited[-1])) if cited else None,
        content_class=span.content_class or subject.semantic_role,
        purpose=span.purpose,
        tokens=tokens_of(measures, span),
        excluded=span.excluded,
        content_digest=digest_of([context, text]),
    )


def passage(heading_path: Sequence[str], context: str, text: str) -> str:
    """A chunk as it is read alone."""
    return "\n".join(filter(None, [*heading_path[-1:], context, text]))
