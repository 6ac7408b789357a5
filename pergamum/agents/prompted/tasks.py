"""For each agent: which passages the model is shown, and what value a claim about one gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pergamum.agents.assertions import structured
from pergamum.agents.explanation import positions_by_address
from pergamum.agents.prompted.passages import Passage, of_node, of_page
from pergamum.agents.structure import edit_of
from pergamum.domain.analysis import Explanation
from pergamum.domain.documents import Ast, ContentClass, NodeType
from pergamum.domain.editing.edits import EditKind
from pergamum.domain.evidence import Agent
from pergamum.domain.extraction import ExtractionConflict, Inspection
from pergamum.domain.fields import Field
from pergamum.domain.findings import Severity
from pergamum.domain.knowledge import AssertionKind
from pergamum.domain.language_models import Claim
from pergamum.domain.lexicon import Language

_FIRST_PAGES, _SENTENCE_WORDS, _ADVICE = 3, 5, 1000
_OPERATIVE = (
    ContentClass.NORMATIVE,
    ContentClass.APPLICATION_REQUIREMENT,
    ContentClass.DEFINITIONS,
    ContentClass.TRANSITIONAL,
    ContentClass.APPENDIX,
)


@dataclass(frozen=True)
class Material:
    """What the stage has. `asserted` are the positions that an assertion already rests on."""

    inspection: Inspection
    ast: Ast
    conflicts: Sequence[ExtractionConflict] = ()
    asserted: frozenset[int] = frozenset()
    language: Language | None = None


class Task(NamedTuple):
    """`value` gets a claim whose quote is the source's own, and raises ValueError to drop it."""

    passages: Callable[[Material], list[Passage]]
    value: Callable[[Material, Passage, Claim], tuple[Field, object]]


def _first_pages(material: Material) -> list[Passage]:
    return [of_page(page) for page in material.inspection.pages if page.text.strip()][:_FIRST_PAGES]


def _identity(_: Material, __: Passage, claim: Claim) -> tuple[Field, object]:
    field, value = Field(claim.label), " ".join(claim.value.split())
    _require_in_quote(value[:4] if field is Field.PUBLICATION_DATE else value, claim)
    return field, value


def _class(_: Material, __: Passage, claim: Claim) -> tuple[Field, object]:
    field, value = Field(claim.label), " ".join(claim.value.split())
    if len(value.split()) > 6:
        raise ValueError("a class is a name, not a sentence")
    return field, value if field is Field.JURISDICTION else value.lower()


def _require_in_quote(words: str, claim: Claim) -> None:
    if words.casefold() not in " ".join(claim.quote.split()).casefold():
        raise ValueError("the quote does not show the value")


def _disputed(material: Material) -> list[Passage]:
    positions = {n.node_id: at for at, n in enumerate(material.ast.nodes) if n.content.text}
    return [
        of_node(material.ast, positions[one.places[0].node_id], _readings(one), one.code)
        for one in material.conflicts
        if one.material and one.places and one.places[0].node_id in positions
    ]


def _readings(conflict: ExtractionConflict) -> str:
    return " | ".join(f"{method} reads: {text}" for method, text in conflict.candidates.items())


def _warned_of(material: Material) -> list[Passage]:
    positions = positions_by_address(material.ast)
    return [
        of_node(material.ast, positions[one.locator.address], one.message, one.code)
        for one in material.ast.findings
        if one.severity is not Severity.INFO and one.locator.address in positions
    ]


def _explanation(_: Material, passage: Passage, claim: Claim) -> tuple[Field, object]:
    meaning = " ".join(claim.value.split())[:_ADVICE]
    return Field.EXPLANATION, Explanation(about=passage.about or claim.label, meaning=meaning)


def _unnumbered(material: Material) -> list[Passage]:
    provisions = {node.node_id for node in material.ast.nodes if node.is_provision}
    return [
        of_node(material.ast, at, " > ".join(node.structure.heading_path))
        for at, node in enumerate(material.ast.nodes)
        if (node.node_type, node.semantic_role) == (NodeType.PARAGRAPH, ContentClass.NORMATIVE)
        and node.content.text
        and node.parent_id not in provisions
    ]


def _content_class(material: Material, passage: Passage, claim: Claim) -> tuple[Field, object]:
    node, role = material.ast.nodes[passage.position or 0], ContentClass(claim.label)
    summary = f"Class the paragraph as {role}"
    edit = edit_of(node, "content_class", summary, EditKind.RETYPE, content_class=role)
    return Field.STRUCTURE_EDIT, edit


def _operative(material: Material) -> list[Passage]:
    return [
        of_node(material.ast, at)
        for at, node in enumerate(material.ast.nodes)
        if node.semantic_role in _OPERATIVE
        and node.node_type not in (NodeType.HEADING, NodeType.ARTICLE, NodeType.APPENDIX)
        and len(node.content.text.split()) >= _SENTENCE_WORDS
    ]


def _unasserted(material: Material) -> list[Passage]:
    return [one for one in _operative(material) if one.position not in material.asserted]


def _assertion(material: Material, passage: Passage, claim: Claim) -> tuple[Field, object]:
    """The statement is the quote, so that no word of the model's can become knowledge."""
    if len(claim.quote.split()) < 3:
        raise ValueError("too few words to assert anything")
    kind, position = AssertionKind(claim.label), passage.position or 0
    return Field.ASSERTION, structured(kind, claim.quote, position, material.language)


def _entity(_: Material, passage: Passage, claim: Claim) -> tuple[Field, object]:
    name = " ".join(claim.value.split())
    _require_in_quote(name, claim)
    return Field.ENTITY, {"kind": claim.label, "name": name, "position": passage.position}


TASKS: Mapping[Agent, Task] = {
    Agent.SOURCE_INTAKE: Task(_first_pages, _identity),
    Agent.SOURCE_CLASSIFICATION: Task(_first_pages, _class),
    Agent.DOCUMENT_RECONCILIATION: Task(_disputed, _explanation),
    Agent.CURATOR_EXPLANATION: Task(_warned_of, _explanation),
    Agent.STRUCTURAL_ANALYSIS: Task(_unnumbered, _content_class),
    Agent.ASSERTION_EXTRACTION: Task(_unasserted, _assertion),
    Agent.SEMANTIC_MAPPING: Task(_operative, _entity),
}
