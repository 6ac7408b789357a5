"""Takes the place, date and signatures that close an act out of its last article."""

from itertools import takewhile

from pergamum.domain.documents import ContentClass, NodeType
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.parts import Part

LONGEST_SIGNATURE = 120


def detach_closing(root: Part, grammar: Grammar) -> None:
    for place, whole in enumerate(root.children):
        if closing := _closing(whole, grammar):
            for holder in [*whole.walk()]:
                holder.children = [part for part in holder.children if part not in closing]
            for part in closing:
                part.node_type, part.role = NodeType.PARAGRAPH, ContentClass.METADATA
                part.children = []
            root.children[place + 1 : place + 1] = closing
            return


def _closing(whole: Part, grammar: Grammar) -> list[Part]:
    """Only where nothing but signatures follows, so that no text changes its order."""
    parts = [*whole.walk()]
    ending = [*takewhile(_could_sign, reversed(parts[1:]))][::-1]
    first = next((at for at, one in enumerate(ending) if grammar.closes(one.lines[0].text)), None)
    is_act = any(part.node_type is NodeType.ARTICLE for part in parts)
    return ending[first:] if is_act and first is not None else []


def _could_sign(part: Part) -> bool:
    is_plain = part.node_type in (NodeType.PARAGRAPH, NodeType.HEADING) and not part.label
    return is_plain and 0 < sum(len(line.text) for line in part.lines) <= LONGEST_SIGNATURE
