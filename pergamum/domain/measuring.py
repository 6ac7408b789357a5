"""Takes an AST's measures, in the tokens of the embedding model."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pergamum.domain.documents import Ast, Node, NodeType
from pergamum.domain.embeddings import Tokenizer
from pergamum.domain.measures import TITLES, Measures, Piece, parent_positions
from pergamum.domain.sentences import abridged, point_starts, sentence_starts, shortened

_TOKEN = re.compile(r"[A-Za-zÀ-ɏ]{1,8}|\d{1,3}|\S")
_ENDED = re.compile(r"[.!?。][’”»\"')\]]*$")
_RUNNING_TEXT = frozenset({NodeType.PARAGRAPH, NodeType.NOTE})
_Range = tuple[int, int]


@dataclass(frozen=True)
class Estimate:
    """Counts signs, short words and pieces of long ones, roughly as a subword tokeniser would."""

    limit: int = 512

    def count(self, texts: Sequence[str]) -> list[int]:
        return [len(_TOKEN.findall(text)) for text in texts]


def measure(ast: Ast, tokenizer: Tokenizer | None = None) -> Measures:
    tokenizer = tokenizer or Estimate()
    nodes, lines = list(enumerate(ast.nodes)), [node.line for node in ast.nodes]
    cuts = _cuts(ast, tokenizer)
    forms = {at: _forms(node) for at, node in nodes if lines[at]}
    forms = {at: both for at, both in forms.items() if both[1] != lines[at]}
    texts = {"a", "a\na", " | ", *(text for both in forms.values() for text in both)}
    for at, own in cuts.items():
        texts.update(lines[at][start:end] for start, end in pairwise([*own, len(lines[at])]))
        texts.update(abridged(lines[at][slice(*lead)]) for lead in set(own.values()))
    counted = dict(zip(texts, tokenizer.count(list(texts)), strict=True))
    line_break = max(counted["a\na"] - 2 * counted["a"], 0)
    tokens, pieces = [0] * len(lines), {}
    for at, own in cuts.items():
        line, found = lines[at], []
        for start, end in pairwise([*own, len(line)]):
            lead = counted[abridged(line[slice(*own[start])])]
            found.append(Piece(start, tokens[at], own[start], lead))
            tokens[at] += counted[line[start:end]]
        if found[1:]:
            pieces[at] = found
    return Measures(
        parents=parent_positions(ast),
        tokens=tokens,
        lengths=list(map(len, lines)),
        pieces=pieces,
        repeated={at: (counted[short], counted[brief]) for at, (short, brief) in forms.items()},
        bar_tokens=counted[" | "],
        break_tokens=line_break,
        fragments=frozenset(at for at, node in nodes if node.is_fragment),
        provisions=frozenset(at for at, node in nodes if node.is_provision),
        titles=frozenset(at for at, node in nodes if node.node_type in TITLES),
        leads=frozenset(at for at, n in nodes if n.content.text and n.node_type not in TITLES),
        continuations=frozenset(_continuations(ast)),
        tables=frozenset(at for at, node in nodes if node.node_type is NodeType.TABLE),
        cells={at: cell for at, node in nodes if (cell := node.structure.cell) and lines[at]},
    )


def _forms(node: Node) -> tuple[str, str]:
    short = shortened(node.identifier.source_label, node.content.text)
    return short, abridged(short)


def _cuts(ast: Ast, tokenizer: Tokenizer) -> dict[int, Mapping[int, _Range]]:
    """For each line, where its pieces start and what leads in to each.

    A list that runs on in one sentence is cut only if the sentence could hardly be a chunk.
    """
    room, found = tokenizer.limit * 3 // 4, dict[int, Mapping[int, _Range]]()
    for at, node in enumerate(ast.nodes):
        if not (line := node.line):
            continue
        label = len(line) - len(node.content.text)
        bounds = [0, *(label + one for one in sentence_starts(node.content.text)), len(line)]
        own = {0: (0, 0)}
        for start, end in pairwise(bounds):
            own.setdefault(start, (0, bounds[1]))
            points = point_starts(line[start:end]) if end - start > room else []
            if points and tokenizer.count([line[start:end]])[0] > room:
                own |= {start + one: (start, start + points[0]) for one in points}
        found[at] = own
    return found


def _continuations(ast: Ast) -> Iterator[int]:
    """Text that a page, a formula or a list has parted from the beginning of its sentence."""
    worded = [(at, node) for at, node in enumerate(ast.nodes) if node.line]
    for (_, earlier), (at, node) in pairwise(worded):
        is_apart = earlier.node_type in TITLES or earlier.structure.cell is not None
        if is_apart or not (earlier.is_fragment and node.is_fragment):
            continue
        word = node.line.partition(" ")[0].rstrip(",:.")
        goes_on = node.node_type in _RUNNING_TEXT and word.isalpha() and word.islower()
        # After a colon or a semicolon stands a point, though it may have lost its bullet.
        if goes_on and not (_ENDED.search(earlier.line) or earlier.line.endswith((":", ";"))):
            yield at
