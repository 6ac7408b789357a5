"""Checks what a person or an outside agent offers in the semantic review against the record."""

from typing import cast

from pydantic import JsonValue

from pergamum.agents.assertions import language_of, structured
from pergamum.db import tables as t
from pergamum.domain.actors import ActorKind
from pergamum.domain.documents import Ast
from pergamum.domain.errors import Invalid
from pergamum.domain.fields import FIELDS, Field, normalise
from pergamum.domain.graph import GraphNodeType
from pergamum.domain.hecate.semantic_rules import DRAFT_PREVAILS
from pergamum.domain.knowledge import Assertion, Polarity
from pergamum.domain.measures import parent_positions
from pergamum.domain.quotations import is_made_of
from pergamum.domain.semantics import ConflictSet, Member, Provision, ProvisionMapping, Relationship
from pergamum.profiles.lexicon import load_lexicon
from pergamum.services.cases.current import Case
from pergamum.services.graph.counterparts import comparable, provision_of
from pergamum.services.graph.names import addresses_in
from pergamum.services.transformations import ast_of

_BARE = {"kind", "statement", "position", "polarity"}


def checked_meaning(case: Case, field: Field, value: JsonValue) -> JsonValue:
    """An assertion that comes without parts is given those that the rules can read in it.

    What a value says of a provision's id, address and status is replaced by what is recorded.
    """
    one, ast = FIELDS[field].shape.model_validate(value), ast_of(case)
    _require_fragment(ast, one.position)
    if isinstance(one, Assertion) and case.unit.caller.kind is not ActorKind.PERSON:
        _require_own_words(ast, one)
    if isinstance(one, Assertion) and not one.model_dump(exclude_defaults=True).keys() - _BARE:
        language = language_of(ast, load_lexicon(), case.one(t.SourceObjectVersion).language)
        read = structured(one.kind, one.statement, one.position, language)
        is_negative = one.polarity is Polarity.NEGATIVE
        one = read.model_copy(update={"polarity": one.polarity}) if is_negative else read
    elif isinstance(one, ProvisionMapping):
        one = one.model_copy(update={"target": _recorded(case, ast, one.target)})
    elif isinstance(one, ConflictSet):
        members = [Member(**dict(_recorded(case, ast, m)), kind=m.kind) for m in one.members]
        one = one.model_copy(update={"members": tuple(members)})
        if one.displaces_final:
            raise Invalid(f"{DRAFT_PREVAILS} Let another prevail, or none.")
    elif isinstance(one, Relationship):
        is_missing = one.targets_an_address and one.target not in addresses_in(ast)
        if is_missing:
            raise Invalid(f"The document has no provision at {one.target}.")
    return normalise(field, one)


def _require_fragment(ast: Ast, position: int) -> None:
    if position >= len(ast.nodes) or not ast.nodes[position].is_fragment:
        raise Invalid(f"There is no Source Fragment at position {position}.")


def _require_own_words(ast: Ast, assertion: Assertion) -> None:
    """Only a person may put a statement into other words than the source's."""
    parents, at, texts = parent_positions(ast), cast(int | None, assertion.position), list[str]()
    while at is not None:
        texts.insert(0, ast.nodes[at].content.text)
        at = parents[at]
    *lead_ins, own = texts
    if not any(is_made_of(assertion.statement, before, own) for before in ((), lead_ins)):
        raise Invalid(
            f"The statement does not stand in the node at position {assertion.position} and its "
            "lead-ins. Give it word for word."
        )


def _recorded(case: Case, ast: Ast, named: Provision) -> Provision:
    if named.case_id is None:
        _require_fragment(ast, named.position)
        return Provision(
            position=named.position,
            address=addresses_in(ast)[named.position],
            publication_status=case.one(t.SourceObjectVersion).publication_status,
        )
    node = t.GraphNode
    query = comparable(case).where(node.case_name == named.case_id, node.position == named.position)
    if isinstance(named, Member):
        what = named.kind.value
        query = query.where(node.type == GraphNodeType.ASSERTION, node.kind == named.kind.value)
    else:
        what, query = "provision", query.where(node.type == GraphNodeType.PROVISION)
    if (found := case.session.execute(query.limit(1)).first()) is None:
        raise Invalid(
            f"{named.case_id} has no admitted {what} at position {named.position} "
            "that this case may refer to."
        )
    return provision_of(*found)
