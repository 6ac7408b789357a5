"""Proposes the terms, actors and instruments of a document, and how they are related."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pergamum.agents.clauses import head
from pergamum.agents.clues.quotes import quoted
from pergamum.domain.documents import Ast, Mark, MarkKind, NodeType
from pergamum.domain.evidence import Agent, AgentProfile, Confidence, Suggestion
from pergamum.domain.knowledge import DUTIES_AND_RIGHTS, Assertion, AssertionKind
from pergamum.domain.lexicon import Language
from pergamum.domain.semantics import (
    DefinedTerm,
    Entity,
    EntityKind,
    Relationship,
    RelationshipKind,
    name_key,
)

PROFILE = AgentProfile(
    name="pp.knowledge-entity",
    version="1.0.0",
    agent=Agent.ASSERTION_EXTRACTION,
    limitations=(
        "Knows the terms that a document defines, the acts that it cites by number, and actors "
        "whose names end in a listed word. It finds a relationship only in a set phrase."
    ),
)

_REFERENCES = (MarkKind.CROSS_REFERENCE, MarkKind.LEGAL_CITATION)
_BETWEEN_ACTS = (RelationshipKind.AMENDS, RelationshipKind.REPEALS)
_PARTICIPLE = re.compile(r"\s(?=\w{2,}(?:ing|ed)\s)")
_LEAST_DUTIES = 2
_LONGEST_NAME = 6
_MOST_TARGETS = 20
_REACH = 60


def propose_entities(
    ast: Ast,
    terms: Sequence[DefinedTerm],
    assertions: Sequence[Assertion],
    language: Language,
    own_identifier: str | None,
) -> list[Suggestion[Entity]]:
    """A term that the document both defines and puts under duties is one entity, an actor."""
    actors, found, seen = _actors(assertions, language), [], set[str]()
    for names, position in ((one.names, one.position) for one in terms):
        if name_key(names[0]) in seen:
            continue
        seen.update(map(name_key, names))
        kind = EntityKind.ACTOR if name_key(names[0]) in actors else EntityKind.TERM
        entity = Entity(kind=kind, name=names[0], aliases=names[1:21], position=position)
        found.append(_suggested(ast, entity, names[0], "The document defines it.", 0.9))
    for key, uses in actors.items():
        if key not in seen and len({position for _, position in uses}) >= _LEAST_DUTIES:
            name = min((name for name, _ in uses), key=lambda name: (len(name), name.swapcase()))
            entity = Entity(kind=EntityKind.ACTOR, name=name, position=uses[0][1])
            reasoning = f"It is the subject of {len(uses)} duties and rights."
            found.append(_suggested(ast, entity, uses[0][0], reasoning, 0.8))
    return found + list(_instruments(ast, own_identifier))


def propose_relationships(
    ast: Ast, entities: Sequence[Entity], assertions: Sequence[Assertion], language: Language
) -> list[Suggestion[Relationship]]:
    found = [*_kinds(ast, entities, assertions, language), *_effects(ast, entities, language)]
    return list({one.value: one for one in found}.values())


def _actors(
    assertions: Sequence[Assertion], language: Language
) -> dict[str, list[tuple[str, int]]]:
    words, uses = language.phrasing, defaultdict(list)
    for one in assertions:
        name = head(one.subject, words) if one.subject and one.kind in DUTIES_AND_RIGHTS else ""
        is_party = any(found.end() == len(name) for found in words.parties.finditer(name))
        if is_party and len(name.split()) <= _LONGEST_NAME and not words.pronouns.fullmatch(name):
            uses[name_key(name)].append((name, one.position))
    return uses


def _instruments(ast: Ast, own_identifier: str | None) -> Iterator[Suggestion[Entity]]:
    mentions: dict[str, list[tuple[int, Mark]]] = defaultdict(list)
    for position, node in enumerate(ast.nodes):
        for mark in node.content.marks if node.is_fragment else ():
            for target in mark.targets[:1] if mark.kind is MarkKind.LEGAL_CITATION else ():
                mentions[target.partition("#")[0]].append((position, mark))
    mentions.pop(own_identifier or "", None)
    for identifier, marks in mentions.items():
        whole = [(at, mark) for at, mark in marks if mark.targets == (identifier,)]
        printed = (ast.nodes[at].content.text[mark.start : mark.end] for at, mark in whole)
        # "Directives 1/2 and 3/4" marks the second by its bare number.
        names = [name for name in printed if name[:1].isalpha() and "\0" not in name]
        name = min(names, key=len, default=None)
        position, mark = marks[0]
        yield Suggestion(
            value=Entity(
                kind=EntityKind.INSTRUMENT,
                name=(name or identifier.replace(":", " ").upper())[:500],
                identifier=identifier,
                position=position,
            ),
            confidence=Confidence(score=0.9),
            reasoning=f"Citations of it in the document: {len(marks)}.",
            evidence=(quoted(ast, position, mark.start, mark.end),),
        )


def _suggested(
    ast: Ast, entity: Entity, printed: str, reasoning: str, score: float
) -> Suggestion[Entity]:
    start = ast.nodes[entity.position].content.text.find(printed)
    span = (start, start + len(printed)) if start >= 0 else (0, 300)
    evidence = (quoted(ast, entity.position, *span),)
    return Suggestion(
        value=entity, confidence=Confidence(score=score), reasoning=reasoning, evidence=evidence
    )


def _kinds(
    ast: Ast, entities: Sequence[Entity], assertions: Sequence[Assertion], language: Language
) -> Iterator[Suggestion[Relationship]]:
    """A definition that opens with another term: a weir gate is "a gate that…"."""
    words, named = language.phrasing, {key: one for one in entities for key in one.names}
    for one in assertions:
        if one.kind is not AssertionKind.DEFINITION or not (one.subject and one.action):
            continue
        narrow = named.get(name_key(one.subject))
        genus = _PARTICIPLE.split(head(one.action, words))[0]
        broad, rest = named.get(name_key(genus)), one.action.partition(genus or " ")[2]
        is_one_of_several = rest.startswith(",") or words.conjunctions.match(rest.lstrip())
        if narrow and broad and narrow is not broad and not is_one_of_several:
            kind = RelationshipKind.KIND_OF
            yield Suggestion(
                value=Relationship(
                    kind=kind, position=one.position, source=narrow.name, target=broad.name
                ),
                confidence=Confidence(score=0.8),
                reasoning="Its definition opens with the other term.",
                evidence=(quoted(ast, one.position, 0, 300),),
            )


def _effects(
    ast: Ast, entities: Sequence[Entity], language: Language
) -> Iterator[Suggestion[Relationship]]:
    """What a provision does to one that it refers to."""
    words, acts = language.phrasing, {one.identifier for one in entities}
    for position, node in enumerate(ast.nodes):
        text = node.content.text
        if not node.is_fragment or node.node_type in (NodeType.RECITAL, NodeType.FOOTNOTE):
            continue
        for mark in (one for one in node.content.marks if one.kind in _REFERENCES):
            start, end = max(0, mark.start - _REACH), min(len(text), mark.end + 1)
            before = [
                (kind, found.start(), mark.end)
                for kind, cue in words.before_targets.items()
                for found in cue.finditer(text, start, mark.start)
                if not text[found.end() : mark.start].strip() and node.identifier.address
            ]
            after = [
                (kind, mark.start, found.end())
                for kind, cue in words.after_targets.items()
                if (found := cue.match(text, end))
            ]
            for kind, first, last in (*before, *after):
                for target in mark.targets[:_MOST_TARGETS]:
                    is_external = mark.kind is MarkKind.LEGAL_CITATION
                    is_known = target.partition("#")[0] in acts
                    if is_known if is_external else kind not in _BETWEEN_ACTS:
                        yield Suggestion(
                            value=Relationship(kind=kind, position=position, target=target),
                            confidence=Confidence(score=0.85),
                            reasoning="A set phrase stands beside the reference.",
                            evidence=(quoted(ast, position, first, last),),
                            needs_attention=kind is RelationshipKind.REPEALS,
                        )
