"""Gives each labelled part an address that no other has, such as `art_6__para_1__point_a`."""

from collections import Counter
from collections.abc import Iterator

from pergamum.domain.documents import OWN_SERIES, NodeType
from pergamum.reading.builder.grammar import ANNEX, STANDARD
from pergamum.reading.builder.parts import Part

_SECTIONS = ("sec_", "section_")


def assign_addresses(root: Part) -> dict[Part, str]:
    """An address names only what a citation would: no chapter, and a standard only among others."""
    addresses: dict[Part, str] = {}
    taken: Counter[str] = Counter()
    is_bundle = sum(map(_is_standard, root.walk())) > 1
    restarted = set(_restarted(root))

    def visit(part: Part, standard: str, scope: str, division: str) -> None:
        if part.step:
            if _is_standard(part) or part.step.startswith("id_"):
                prefix = ""
            elif part.node_type in OWN_SERIES:
                prefix = standard
            elif part.node_type is NodeType.HEADING:
                prefix = scope if part.step.startswith("sec_") else division or scope
            elif part.step.startswith("para_") and "." in part.step:
                prefix = scope.rpartition("para_")[0].rstrip("_") if "para_" in scope else scope
            elif part.step.startswith("point_") and any(one in division for one in _SECTIONS):
                prefix = division
            elif part in restarted or part.step.startswith("term_"):
                prefix = division or scope
            else:
                prefix = scope
            address = "__".join(filter(None, (prefix, part.step)))
            taken[address] += 1
            if taken[address] > 1:
                address += f"__again_{taken[address]}"
            if not part.step.startswith("term_"):  # The glossary gives a definition its own.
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


def _restarted(whole: Part) -> Iterator[Part]:
    """The paragraphs of numbered sections, where most of those count from 1 again.

    Each standard and each annex is judged on its own.
    """
    sections: dict[Part, list[Part]] = {}
    inner: list[Part] = []

    def collect(parent: Part, section: Part | None) -> None:
        for part in parent.children:
            step = part.step or ""
            if _is_standard(part) or part.node_type is NodeType.APPENDIX:
                inner.append(part)
            elif part.node_type is NodeType.HEADING or not step:
                collect(part, part if step.startswith(_SECTIONS) else section)
            elif section and step.startswith("para_") and "." not in step:
                sections.setdefault(section, []).append(part)

    collect(whole, None)
    firsts = sum(parts[0].step == "para_1" for parts in sections.values())
    if firsts > max(1, len(sections) / 2):
        yield from (part for parts in sections.values() for part in parts)
    for one in inner:
        yield from _restarted(one)


def _is_standard(part: Part) -> bool:
    return (part.step or "").startswith(f"{STANDARD}_")
