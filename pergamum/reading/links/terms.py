"""Marks the uses of defined terms."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, compress, count

from pergamum.domain.documents import Mark, MarkKind, Node
from pergamum.reading.links.glossary import Definition
from pergamum.reading.links.grammar import Grammar

_WORD = re.compile(r"[^\W_]+(?:[-‑][^\W_]+)*")
_BETWEEN = re.compile(f"({_WORD.pattern})")
_REST = re.compile(r"[^\W\d_]{1,2}\b")
_JOINT = re.compile(r"[\s’'‘/]{1,3}|,\s")
_SHORTEST_STEM = 3
_MOST_MEANINGS = 50
_FRONT_NODES = 200
# A document with fewer bold italic passages does not follow the convention.
_CONVENTION = 3

Stems = tuple[str, ...]


class Terms:
    def __init__(
        self, nodes: Sequence[Node], definitions: Sequence[Definition], grammar: Grammar
    ) -> None:
        self._language = grammar.language
        self._endings = sorted(grammar.language.endings.items(), key=lambda pair: -len(pair[0]))
        self._stem = cache(self._strip_ending)
        self._defined: dict[Stems, list[Definition]] = {}
        self._lengths: dict[str, set[int]] = {}
        for definition in definitions:
            if stems := self._stems(definition.term):
                self._defined.setdefault(stems, []).append(definition)
                self._lengths.setdefault(stems[0], set()).add(len(stems))
        self._idioms = set(map(self._stems, grammar.language.idioms))
        for stems in self._idioms:
            self._lengths.setdefault(stems[0], set()).add(len(stems))
        self._by_type = self._follows_convention(nodes, grammar)

    def of(self, node: Node, around: Sequence[str]) -> Iterator[Mark]:
        """Where bold italic marks a term, the same words in plain type are not the term."""
        text = node.content.text
        if self._by_type:
            for start, end in _bold_italic(node):
                uses = list(self._uses(text, start, end, around))
                if not uses and not node.structure.heading_level and end - start < len(text) - 1:
                    yield Mark(kind=MarkKind.DEFINED_TERM, start=start, end=end)
                yield from uses
        elif self._defined:
            yield from self._uses(text, 0, len(text), around)

    def _follows_convention(self, nodes: Sequence[Node], grammar: Grammar) -> bool:
        runs = [n.content.text[start:end] for n in nodes for start, end in _bold_italic(n)]
        if len(runs) < _CONVENTION:
            return False
        series = (one for one in grammar.words.standards.values() if one.terms_in_bold_italic)
        names = [name for one in series for name in one.names]
        is_declared = any(name in node.line for node in nodes[:_FRONT_NODES] for name in names)
        return is_declared or 2 * sum(self._stems(run) in self._defined for run in runs) > len(runs)

    def _uses(self, text: str, start: int, end: int, around: Sequence[str]) -> Iterator[Mark]:
        pieces = _BETWEEN.split(text[start:end])  # what parts the words, and a word, in turn
        stems = list(map(self._stem, pieces[1::2]))
        edges = list(accumulate(map(len, pieces), initial=start))
        free = 0
        for at in compress(count(), map(self._lengths.__contains__, stems)):
            for length in sorted(self._lengths[stems[at]], reverse=True) if at >= free else ():
                phrase = tuple(stems[at : at + length])
                if phrase in self._idioms:
                    free = at + length
                    break
                if len(phrase) < length or phrase not in self._defined:
                    continue
                first, last = edges[2 * at + 1], edges[2 * (at + length)]
                known = self._defined[phrase][:_MOST_MEANINGS]
                fitting = [one for one in known if self._fits(one, text[first:last])]
                joints = pieces[2 * at + 2 : 2 * (at + length) : 2]
                if fitting and all(map(_JOINT.fullmatch, joints)):
                    free = at + length
                    address = max(fitting, key=lambda one: _nearness(one, around)).address
                    if address not in around:
                        yield Mark(
                            kind=MarkKind.DEFINED_TERM, start=first, end=last, targets=(address,)
                        )
                    break

    def _fits(self, definition: Definition, used: str) -> bool:
        """A contract's "Party" is not every party, and "WHO" is not "who"."""
        term = definition.term
        if term.isupper() and len(term) < 8:
            return used.startswith(term)
        return not (definition.quoted and term[0].isupper()) or used[0].isupper()

    def _stems(self, text: str) -> Stems:
        return tuple(map(self._stem, _WORD.findall(text)))

    def _strip_ending(self, word: str) -> str:
        if word.removesuffix("s").isupper() and len(word) < 4:
            return word.removesuffix("s").lower()
        word = word.lower().replace("‑", "-")
        for ending, replacement in self._endings:
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                return word.removesuffix(ending) + replacement
        return word


def _nearness(definition: Definition, around: Sequence[str]) -> tuple[int, bool]:
    """The definition in the same article or standard, and then one with a number of its own."""
    shared = sum(f"{definition.address}__".startswith(f"{address}__") for address in around)
    return shared, "def_" in definition.address


def _bold_italic(node: Node) -> Iterator[tuple[int, int]]:
    marks, text = node.content.marks, node.content.text
    slanted = [mark for mark in marks if mark.kind is MarkKind.EMPHASIS]
    for bold in (mark for mark in marks if slanted and mark.kind is MarkKind.STRONG):
        for italic in slanted:
            start, end = max(bold.start, italic.start), min(bold.end, italic.end)
            if start < end and (words := list(_WORD.finditer(text, start, end))):
                rest = _REST.match(text, words[-1].end())  # a plural's ending may be in plain type
                yield words[0].start(), (rest or words[-1]).end()
