"""The address that a node takes from its new label or its new place."""

import re

from pergamum.domain.documents import OWN_SERIES, Identifier, Node, NodeType
from pergamum.domain.editing.branches import Branch

_STEPS = {
    NodeType.APPENDIX: "annex",
    NodeType.APPLICATION_REQUIREMENT: "ar",
    NodeType.ARTICLE: "art",
    NodeType.DEFINITION: "def",
    NodeType.FOOTNOTE: "fn",
    NodeType.HEADING: "sec",
    NodeType.NUMBERED_PARAGRAPH: "para",
    NodeType.RECITAL: "rec",
    NodeType.SUBPARAGRAPH: "point",
}


def step_of_label(node: Node) -> str | None:
    numbers = re.findall(r"[^\W_]+(?:\.[^\W_]+)*", node.identifier.source_label or "")
    kind = _STEPS.get(node.node_type)
    return f"{kind}_{numbers[-1].lower()}" if kind and numbers else None


def own_step(node: Node) -> str | None:
    steps = (node.identifier.address or "").split("__")
    return [step for step in steps if not step.startswith("again_")][-1] or None


def readdress(top: Branch, step: str | None) -> None:
    """Gives `top` this step, and all under it addresses that follow from that."""
    steps = {branch: own_step(branch.node) for branch in top.walk()} | {top: step}
    root = [top, *top.ancestors()][-1]
    taken = {one.node.identifier.address for one in root.walk() if one not in steps}
    is_bundle = any(re.match(r"std_.+__", one.node.identifier.address or "") for one in root.walk())
    for branch, own in steps.items():
        address = base = own and "__".join(filter(None, (_scope(branch, is_bundle), own)))
        repeat = 1
        while address and address in taken:
            repeat += 1
            address = f"{base}__again_{repeat}"
        taken.add(address)
        label = branch.node.identifier.source_label
        branch.revise(identifier=Identifier(source_label=label, address=address))


def _scope(branch: Branch, is_bundle: bool) -> str:
    for above in branch.ancestors():
        address = above.node.identifier.address or ""
        if (own_step(above.node) or "").startswith("std_"):
            return address if is_bundle else ""
        if not address or branch.node.node_type in OWN_SERIES:
            continue
        if above.node.node_type is not NodeType.HEADING or _numbers_its_own(above, address):
            return address
    return ""


def _numbers_its_own(heading: Branch, address: str) -> bool:
    """Paragraphs run on through most headings, but some count from 1 again under each."""
    inside = (one.node for one in heading.walk() if one.node.is_provision)
    return any((node.identifier.address or "").startswith(f"{address}__") for node in inside)
