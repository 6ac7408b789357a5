"""Gives each labelled part an address that no other has, such as `art_6__para_1__point_a`."""

from collections import Counter

from pergamum.domain.documents import NodeType
from pergamum.reading.builder.grammar import ANNEX, STANDARD
from pergamum.reading.builder.parts import Part

_OWN_SERIES = (NodeType.APPLICATION_REQUIREMENT, NodeType.FOOTNOTE)


def assign_addresses(root: Part) -> dict[Part, str]:
    """An address names only what a citation would: no chapter, and a standard only among others."""
    addresses: dict[Part, str] = {}
    taken: Counter[str] = Counter()
    is_bundle = sum(map(_is_standard, root.walk())) > 1

    def visit(part: Part, standard: str, scope: str, division: str) -> None:
        if part.step:
            if _is_standard(part) or part.step.startswith("id_"):
                prefix = ""
            elif part.node_type in _OWN_SERIES:
                prefix = standard
            elif part.node_type is NodeType.HEADING:
                prefix = scope if part.step.startswith("sec_") else division or scope
            elif part.step.startswith("para_") and "." in part.step:
                prefix = scope.rpartition("para_")[0].rstrip("_") if "para_" in scope else scope
            elif part.step.startswith("point_") and "sec_" in division:
                prefix = division
            else:
                prefix = scope
            address = "__".join(filter(None, (prefix, part.step)))
            taken[address] += 1
            if taken[address] > 1:
                address += f"__again_{taken[address]}"
            addresses[part] = address
            if _is_standard(part):
                standard = scope = address if is_bundle else ""
                division = ""
            elif part.node_type is NodeType.HEADING:
                division = address
                if scope.startswith(ANNEX) and not part.step.startswith("sec_"):
                    scope = address
            else:
                scope, division = address, ""
        for child in (*part.children, *part.notes):
            visit(child, standard, scope, division)

    visit(root, "", "", "")
    return addresses


def _is_standard(part: Part) -> bool:
    return (part.step or "").startswith(f"{STANDARD}_")
