"""Proposes edits to an AST: for labels that were missed, cuts in a sentence, and wrong classes."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pergamum.agents.clues.labels import labels_before
from pergamum.agents.clues.quotes import glimpse, quoted
from pergamum.domain.analysis import StructureEdit
from pergamum.domain.documents import Ast, ContentClass, Node, NodeType
from pergamum.domain.editing.edits import EditKind, EditRequest
from pergamum.domain.evidence import Agent, AgentProfile, Confidence, Evidence, Suggestion
from pergamum.domain.handbook import Handbook

PROFILE = AgentProfile(
    agent=Agent.STRUCTURAL_ANALYSIS,
    name="pp.structural-analysis",
    version="1.0.0",
    limitations=(
        "Goes by labels, indentation, fonts, markup and a few set phrases, and not by meaning. It "
        "proposes no edit to a table, and none where a label is missing from the text as well."
    ),
)
MOST_EDITS = 25  # a reading with more faults than this needs a better copy
Proposed = Suggestion[StructureEdit]
_ASIDE = (NodeType.PAGE_BREAK, NodeType.FOOTNOTE)
_LOOK_BACK = 12
_AT_A_BREAK = r"(?:^|(?<=[;:.] )|(?<=; and )|(?<=; or )){}(?= |$)"
_BINDING = (ContentClass.NORMATIVE, ContentClass.APPENDIX, ContentClass.APPLICATION_REQUIREMENT)


def propose_edits(ast: Ast, handbook: Handbook) -> list[Proposed]:
    """At most one for a node, since making it changes the node."""
    found = (
        *_missed_labels(ast),
        *_cuts(ast),
        *_disclaimed(ast, handbook),
        *_credits(ast, handbook),
    )
    first: dict[str, Proposed] = {}
    for one in found:
        first.setdefault(one.value.edits[0].node_id, one)
    return sorted(list(first.values())[:MOST_EDITS], key=_turn)


def _turn(one: Proposed) -> int:
    """Splits and joins shift later positions, so they come last and from the end backwards."""
    shifts = any(edit.operation is not EditKind.RETYPE for edit in one.value.edits)
    return 2**31 - (one.evidence[0].position or 0) if shifts else 0


def edit_of(node: Node, code: str, summary: str, kind: EditKind, **terms: object) -> StructureEdit:
    return StructureEdit(
        code=code,
        summary=summary,
        edits=(EditRequest.model_validate({"operation": kind, "node_id": node.node_id, **terms}),),
        content_digest=node.content_digest,
        address=node.identifier.address,
        pdf_page=node.source_locator.pdf_page,
    )


def _suggest(edit: StructureEdit, score: float, reasoning: str, *evidence: Evidence) -> Proposed:
    return Suggestion(
        value=edit,
        confidence=Confidence(score=score),
        reasoning=reasoning,
        evidence=evidence,
        needs_attention=True,
    )


def _missed_labels(ast: Ast) -> Iterator[Proposed]:
    gaps = {one.locator.address for one in ast.findings if one.code == "numbering_gap"} - {None}
    for position, node in enumerate(ast.nodes):
        if node.identifier.address in gaps and node.is_provision:
            yield from _label_before(ast, position)


def _label_before(ast: Ast, after_gap: int) -> Iterator[Proposed]:
    """Looks back as far as the provision before the gap."""
    later = ast.nodes[after_gap]
    labels = labels_before(later.identifier.source_label or "")
    reasoning = "The numbering skips a label that stands in the text just before the gap."
    for position in range(after_gap - 1, max(after_gap - _LOOK_BACK, 0), -1):
        node = ast.nodes[position]
        is_sibling = node.parent_id == later.parent_id
        if node.identifier.source_label in labels and is_sibling:
            return
        for label in labels if node.node_type is not NodeType.TABLE_CELL else ():
            terms = {"node_type": later.node_type, "label": label}
            if not (found := re.search(_AT_A_BREAK.format(re.escape(label)), node.content.text)):
                continue
            evidence = glimpse(ast, position, found.start())
            if not found.start() and not node.identifier.source_label and is_sibling:
                summary = f"Make this paragraph the provision {label}"
                edit = edit_of(node, "missed_label", summary, EditKind.RETYPE, **terms)
                if node.content.text == label and position + 1 < after_gap:
                    join = EditRequest(operation=EditKind.JOIN, node_id=node.node_id)
                    edit = edit.model_copy(update={"edits": (join, *edit.edits)})
                yield _suggest(edit, 0.9, reasoning, evidence)
            elif found.start() and is_sibling:
                summary, at = f"Split off the provision {label}", found.start()
                edit = edit_of(node, "missed_label", summary, EditKind.SPLIT, at=at, **terms)
                yield _suggest(edit, 0.8, reasoning, evidence)
        if node.node_id == later.parent_id or (is_sibling and node.is_provision):
            return


def _cuts(ast: Ast) -> Iterator[Proposed]:
    """A title page breaks its lines anywhere, so the search begins at the first provision."""
    body = [(at, node) for at, node in enumerate(ast.nodes) if node.node_type not in _ASIDE]
    begun = False
    for (position, node), (following, rest) in pairwise(body):
        is_heading = node.node_type is NodeType.HEADING
        begun = begun or node.is_provision
        if not (begun and _runs_on(node, rest)):
            continue
        head, tail = node.content.text.split(), rest.content.text.split()
        ends = rest.content.text.endswith((".", ";", ":"))
        if is_heading and len(tail) <= 15 and not ends:
            edit = edit_of(node, "cut_heading", "Join the heading with its end", EditKind.JOIN)
            reasoning = "The heading is followed by a few words that begin in lower case."
        # Two small words in a row show that something between them was lost, not cut.
        elif not is_heading and ends and len(head) > 4 and max(len(head[-1]), len(tail[0])) > 3:
            edit = edit_of(node, "cut_sentence", "Join the two halves of a sentence", EditKind.JOIN)
            reasoning = "One node stops in mid-sentence, and the next goes on in lower case."
        else:
            continue
        end = glimpse(ast, position, len(node.content.text))
        yield _suggest(edit, 0.75, reasoning, end, glimpse(ast, following))


def _runs_on(node: Node, rest: Node) -> bool:
    is_prose = node.is_provision or node.node_type in (NodeType.HEADING, NodeType.PARAGRAPH)
    is_next = rest.parent_id == node.node_id or (
        rest.parent_id == node.parent_id and node.node_type is NodeType.PARAGRAPH
    )
    return (
        is_prose
        and is_next
        and rest.node_type is NodeType.PARAGRAPH
        and not rest.identifier.source_label
        and rest.semantic_role is node.semantic_role is not ContentClass.NON_CONTENT
        and node.content.text[-1:].isalpha()
        and not re.search(r"[;,] \w+$", node.content.text)  # as a point ends in "; or"
        and bool(re.match(r"[^\W\d_]{2,}[.,;:]?(?: |$)", rest.content.text))
        and rest.content.text[0].islower()
    )


def _disclaimed(ast: Ast, handbook: Handbook) -> Iterator[Proposed]:
    annexes = {
        node.node_id: node
        for node in ast.nodes
        if node.node_type is NodeType.APPENDIX and node.semantic_role in _BINDING
    }
    for position, node in enumerate(ast.nodes):
        annex = annexes.get(node.parent_id or "")
        if annex and (found := handbook.disclaimers.search(node.content.text)):
            name = (annex.identifier.source_label or "the appendix").rstrip(" :.")
            summary = f"Class all of {name} as informative"
            terms = {"content_class": ContentClass.INFORMATIVE, "whole_section": True}
            edit = edit_of(annex, "content_class", summary, EditKind.RETYPE, **terms)
            reasoning = "It says of itself that it does not bind."
            stop = node.content.text.find(".", found.end()) + 1 or len(node.content.text)
            yield _suggest(edit, 0.8, reasoning, quoted(ast, position, found.start(), stop))


def _credits(ast: Ast, handbook: Handbook) -> Iterator[Proposed]:
    exhibits = (NodeType.TABLE_CELL, NodeType.FIGURE, NodeType.IMAGE)
    for position, (before, node) in enumerate(pairwise(ast.nodes), 1):
        is_plain = node.node_type is NodeType.PARAGRAPH and node.semantic_role in _BINDING
        if is_plain and before.node_type in exhibits and handbook.credits.match(node.content.text):
            summary, role = "Class the paragraph as a citation", ContentClass.CITATION
            edit = edit_of(node, "content_class", summary, EditKind.RETYPE, content_class=role)
            reasoning = "It only says where the table or figure above it came from."
            yield _suggest(edit, 0.85, reasoning, glimpse(ast, position))
