"""Turns a node's references into marks: addresses in this document, or places in other works."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice
from typing import NamedTuple

from pergamum.domain.documents import Mark, MarkKind, Node, NodeType
from pergamum.reading.links.clauses import bare_clauses
from pergamum.reading.links.grammar import Grammar
from pergamum.reading.links.identifiers import in_other_work
from pergamum.reading.links.index import Index, kind_of
from pergamum.reading.links.paths import RANKS
from pergamum.reading.links.phrases import Phrase, read_phrases
from pergamum.reading.links.works import UNLISTED, Work, unlisted

# Their text is too terse to repeat the name of the work that it is about.
_TERSE = (NodeType.TABLE_CELL, NodeType.FOOTNOTE)
_OFTEN_UNADDRESSED = ("table", "figure", "fn", "part", "title")
_YEAR = re.compile(r"(?:19|20)\d\d")
_TITLE_NODES = 5


class Link(NamedTuple):
    mark: Mark
    is_broken: bool = False
    is_certain: bool = False


class References:
    def __init__(self, nodes: Sequence[Node], index: Index, grammar: Grammar) -> None:
        self._index, self._grammar = index, grammar
        self._phrases = {n.node_id: read_phrases(n.content.text, grammar) for n in nodes}
        self._own = None if index.is_bundle else self._own_standard(nodes)
        named = (p.work for phrases in self._phrases.values() for p in phrases if p.work)
        series = Counter(w.identifier.partition(":")[0] for w in named if w.member and w.identifier)
        self._series = max(series, key=series.__getitem__, default="")
        self._amended = dict(filter(None, map(self._amendment, nodes)))

    def of(self, node: Node) -> Iterator[Link]:
        named: Work | None = None
        for phrase in self._phrases[node.node_id]:
            work = phrase.work or self._implied(node, phrase, named)
            scopes = self._scopes(node, phrase, work)
            if work and scopes is None:
                if work.member and self._series and not work.identifier:  # "E1-6, paragraph 44"
                    work = work._replace(identifier=f"{self._series}:{work.member}")
                targets = in_other_work(work, phrase.places)
                yield Link(_mark(MarkKind.LEGAL_CITATION, phrase, targets))
            elif scopes and (link := self._inside(node, phrase, scopes, is_alone=not named)):
                yield link
            named = phrase.work or named
        if self._index.has_clauses and not named:
            for phrase in bare_clauses(node.content.text, self._phrases[node.node_id]):
                scopes = self._scopes(node, phrase, self._implied(node, phrase, None))
                found = self._index.find(phrase.places[0], scopes or ())
                if found.is_whole:
                    yield Link(_mark(MarkKind.CROSS_REFERENCE, phrase, found.addresses))

    def _own_standard(self, nodes: Sequence[Node]) -> str | None:
        """The standard whose name starts the title."""
        for node in islice((node for node in nodes if node.line), _TITLE_NODES):
            if found := UNLISTED.match(node.line):
                return unlisted(found).member
        return None

    def _amendment(self, node: Node) -> tuple[str, Work] | None:
        """The provision in which a bare "Article 5" is the amended act's, and that act."""
        works = (phrase.work for phrase in self._phrases[node.node_id])
        act = next((work for work in works if work and work.identifier and not work.member), None)
        if not act:
            return None
        text = node.content.text
        if not (
            self._grammar.amends.match(text)
            if node.node_type in (NodeType.ARTICLE, NodeType.HEADING)
            else text.endswith(":") and self._grammar.amended.search(text)
        ):
            return None
        holder = next((one for one in self._index.lineage(node) if one.identifier.address), node)
        return holder.node_id, act

    def _implied(self, node: Node, phrase: Phrase, named: Work | None) -> Work | None:
        for one in self._index.lineage(node) if self._amended else ():
            if one.node_id in self._amended:
                return self._amended[one.node_id]
        return named if phrase.is_bare and node.node_type in _TERSE else None

    def _scopes(self, node: Node, phrase: Phrase, work: Work | None) -> list[str] | None:
        """Where to look, nearest first. None if the reference leaves this document."""
        around = self._index.around(node)
        if work:
            if work.member and work.member == self._own:
                return [""]
            bound = self._index.is_bundle and self._index.standard(work.member, around)
            return [bound] if bound else None
        first = phrase.places[0].path[0]
        if phrase.is_bare and first.kind == "annex" and f"annex_{first.number}" in around:
            return []  # an annex calls itself "this Annex", so this is another act's
        bounds = ["std"] if self._index.is_bundle else []
        bounds += ["art"] if RANKS[first.kind] >= RANKS["para"] else []
        if phrase.within is not None:
            kinds = [phrase.within] if phrase.within else bounds
            outer = list(dropwhile(lambda address: kind_of(address) not in kinds, around))
            around = outer or (around if phrase.within else [])
        last = next((n for n, address in enumerate(around, 1) if kind_of(address) in bounds), 0)
        return around[:last] or [*around, ""]

    def _inside(self, node: Node, phrase: Phrase, scopes: list[str], is_alone: bool) -> Link | None:
        if not phrase.places:
            return Link(_mark(MarkKind.CROSS_REFERENCE, phrase, scopes)) if scopes[0] else None
        found = [self._index.find(place, scopes) for place in phrase.places]
        is_terse = node.node_type in _TERSE
        reached = (one for one in found if one.is_whole or not (one.is_missing or is_terse))
        targets = [address for one in reached for address in one.addresses]
        mark = _mark(MarkKind.CROSS_REFERENCE, phrase, targets)
        if all(one.is_whole for one in found):
            return Link(mark)
        is_missing = any(one.is_missing for one in found)
        kinds = {step.kind for place in phrase.places for step in place.path}
        is_year = _YEAR.fullmatch(phrase.places[0].path[0].number)
        if is_year or kinds.intersection(_OFTEN_UNADDRESSED) or not (targets or is_missing):
            return Link(mark) if targets else None
        return Link(mark, True, is_missing and not is_terse and (is_alone or not phrase.is_bare))


def _mark(kind: MarkKind, phrase: Phrase, targets: Sequence[str]) -> Mark:
    return Mark(
        kind=kind, start=phrase.start, end=phrase.end, targets=tuple(dict.fromkeys(targets))
    )
