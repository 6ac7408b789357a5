"""Proposes what each fragment requires, forbids, permits, recommends or defines."""

from collections.abc import Iterator
from typing import NamedTuple

from pergamum.agents.clues.language import words_of
from pergamum.agents.modality import Modality, modalities, sentences
from pergamum.domain.documents import Ast, ContentClass, Node, NodeType, Span
from pergamum.domain.evidence import AgentProfile, Confidence, Evidence, EvidenceSource, Suggestion
from pergamum.domain.knowledge import Assertion, AssertionKind
from pergamum.domain.lexicon import Language, Lexicon
from pergamum.domain.measures import TITLES, parent_positions

PROFILE = AgentProfile(
    name="pp.knowledge-assertion",
    version="1.0.0",
    limitations=(
        "Goes by modal verbs and defining phrases. It misses most duties stated in the present "
        "tense, can take a possibility for a permission, and does not resolve references."
    ),
)

_SILENT_TYPES = frozenset(
    {NodeType.HEADING, NodeType.COVER, NodeType.PREAMBLE, NodeType.RECITAL, NodeType.FOOTNOTE}
)
_SILENT_CLASSES = frozenset(
    {ContentClass.METADATA, ContentClass.NON_CONTENT, ContentClass.CITATION, ContentClass.EXAMPLE}
)
# In unnumbered prose of these classes, "may" mostly tells what can happen.
_DESCRIBING = frozenset({ContentClass.INFORMATIVE, ContentClass.APPENDIX, ContentClass.DEFINITIONS})
_POINTS = frozenset({NodeType.SUBPARAGRAPH, NodeType.LIST_ITEM, NodeType.DEFINITION})
_LONGEST = 20_000
_SHORTEST_CLAUSE = 3


class _Sentence(NamedTuple):
    """A sentence with the lead-ins that it continues, which come first in `evidence`."""

    evidence: tuple[Evidence, ...]
    modalities: tuple[Modality, ...]
    inherited: bool = False


def propose_assertions(
    ast: Ast, lexicon: Lexicon, language: str | None
) -> list[Suggestion[Assertion]]:
    """Nothing for a language that has no word list. Without a language, the text decides."""
    wording = lexicon.language(language) if language else _likeliest(ast, lexicon)
    if wording is None:
        return []
    found: list[Suggestion[Assertion]] = []
    lead_ins: dict[int | None, _Sentence | None] = {}
    silent: set[int] = set()
    for position, (node, parent) in enumerate(zip(ast.nodes, parent_positions(ast), strict=True)):
        is_point = node.node_type in _POINTS
        if _is_silent(node) or (is_point and parent in silent):
            silent.add(position)
            continue
        lead_in = lead_ins.get(parent) if is_point or node.node_type is NodeType.LIST else None
        read = list(_read(node, position, lead_in, wording))
        describes = node.semantic_role in _DESCRIBING and not node.is_provision
        describes &= parent is None or not ast.nodes[parent].is_provision
        found += (one for sentence in read for one in _suggestions(sentence, position, describes))
        lead_ins[position] = read[-1] if read else lead_in
        if node.node_type is NodeType.PARAGRAPH:
            # Points may follow an unnumbered lead-in as its siblings.
            lead_ins[parent] = read[-1] if node.content.text.endswith(":") else None
        elif node.node_type in TITLES and not node.content.text.endswith(":"):
            lead_ins[position] = None
    return found


def _likeliest(ast: Ast, lexicon: Lexicon) -> Language | None:
    words = [word for node in ast.nodes[:500] for word in words_of(node.content.text)]
    return next((language for language, count in lexicon.rank_languages(words) if count), None)


def _is_silent(node: Node) -> bool:
    cell = node.structure.cell
    if cell and (cell.header or 0 < len(node.content.text.split()) < _SHORTEST_CLAUSE):
        return True  # a column's name or a value, such as the month of May
    return node.node_type in _SILENT_TYPES or node.semantic_role in _SILENT_CLASSES


def _read(
    node: Node, position: int, lead_in: _Sentence | None, language: Language
) -> Iterator[_Sentence]:
    text, offset = node.content.text, node.source_locator.character_range.start
    is_definition = node.node_type is NodeType.DEFINITION
    for start, end in [(0, len(text))] if is_definition and text else sentences(text, language):
        quote = Evidence(
            source=EvidenceSource.FRAGMENT,
            quote=text[start:end],
            span=Span(start=offset + start, end=offset + end),
            pdf_page=node.source_locator.pdf_page,
            position=position,
        )
        own = tuple(modalities(quote.quote, language))
        if is_definition or any(one.kind is AssertionKind.DEFINITION for one in own[:1]):
            yield _Sentence((quote,), (Modality(AssertionKind.DEFINITION),))
        elif start == 0 and lead_in and lead_in.modalities:
            yield _continued(lead_in, quote, own)
        else:
            yield _Sentence((quote,), own)


def _continued(lead_in: _Sentence, quote: Evidence, own: tuple[Modality, ...]) -> _Sentence:
    evidence = (*lead_in.evidence, quote)
    if own:
        return _Sentence(evidence, own)
    return _Sentence(evidence, lead_in.modalities[-1:], inherited=True)


def _suggestions(
    sentence: _Sentence, position: int, describes: bool
) -> Iterator[Suggestion[Assertion]]:
    statement = " ".join(" ".join(one.quote for one in sentence.evidence).replace("\0", "").split())
    kinds = dict.fromkeys(modality.kind for modality in sentence.modalities)
    for kind in kinds if statement else ():
        doubtful = all(one.doubtful for one in sentence.modalities if one.kind is kind)
        doubtful |= describes and kind is AssertionKind.PERMISSION
        reasoning = f"{'Its lead-in' if sentence.inherited else 'It'} is worded as a {kind}."
        if doubtful:
            reasoning += " The same words can state a mere possibility."
        yield Suggestion(
            value=Assertion(kind=kind, statement=statement[:_LONGEST], position=position),
            confidence=Confidence(score=0.5 if doubtful else 0.8 if sentence.inherited else 0.9),
            reasoning=reasoning,
            evidence=sentence.evidence[::-1],
            needs_attention=doubtful or len(statement) > _LONGEST,
        )
