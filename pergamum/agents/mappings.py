"""Proposes which provisions match those of admitted documents, and which contradict each other."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pergamum.agents.clauses import head
from pergamum.agents.contradictions import contradiction
from pergamum.agents.likeness import Likeness, cosine, matter, own_words
from pergamum.domain.evidence import Agent, AgentProfile, Confidence, Suggestion
from pergamum.domain.knowledge import Assertion, AssertionKind
from pergamum.domain.lexicon import Language
from pergamum.domain.semantics import (
    ConflictKind,
    ConflictSet,
    Counterpart,
    MappingKind,
    Member,
    Provision,
    ProvisionMapping,
    name_key,
)
from pergamum.domain.sources import PublicationStatus

PROFILE = AgentProfile(
    name="pp.semantic-mapping",
    version="1.0.0",
    agent=Agent.SEMANTIC_MAPPING,
    limitations=(
        "Compares words, not meaning, within one language: it misses a paraphrase, and does not "
        "know that two documents govern different things. Equivalence in law is a person's call."
    ),
)

_SIMILAR, _SAME_MATTER = 0.6, 0.9
_LEAST_WORDS = 4
_MOST_RIVALS = 19
# By whether the match covers all of our provision, and all of theirs. The broader one says more.
_EXTENTS = {
    (True, True): MappingKind.EQUIVALENT,
    (False, True): MappingKind.BROADER,
    (True, False): MappingKind.NARROWER,
}
_REASONS = {
    ConflictKind.POLARITY: "one affirms what the other denies",
    ConflictKind.OBLIGATION: "they do not bind equally",
    ConflictKind.THRESHOLD: "their limits differ",
    ConflictKind.DATE: "their dates differ",
    ConflictKind.DEFINITION: "they define the term differently",
}


class Own(NamedTuple):
    suggestion: Suggestion[Assertion]
    provision: Provision


class Mapped(NamedTuple):
    mappings: list[Suggestion[ProvisionMapping]]
    conflict_sets: list[Suggestion[ConflictSet]]


class _Match(NamedTuple):
    other: Counterpart
    score: float
    is_same: bool  # the same words, but for the modal, limits and dates
    conflict: ConflictKind | None
    is_same_term: bool = False

    def rank(self, one: Counterpart) -> tuple[bool, float, bool, bool]:
        is_moved = self.other.provision.address != one.provision.address
        return not self.is_same_term, -round(self.score, 6), is_moved, bool(self.conflict)


def propose_mappings(
    own: Sequence[Own], admitted: Sequence[Counterpart], language: Language
) -> Mapped:
    """A provision maps to at most one in each other document."""
    ours = [Counterpart(provision=one.provision, assertion=one.suggestion.value) for one in own]
    comparison = _Comparison([*ours, *admitted], len(ours), language)
    sizes = Counter[Provision]()
    for one in (*ours, *admitted):
        sizes[one.provision] += len(one.assertion.statement)
    pairs: dict[tuple[Provision, Provision], list[tuple[Own, _Match]]] = defaultdict(list)
    conflicts: dict[tuple[int, AssertionKind], Suggestion[ConflictSet]] = {}
    for at, mine in enumerate(own):
        nearest: dict[str | None, _Match] = {}
        matches = sorted(comparison.matches(at), key=lambda match: match.rank(ours[at]))
        for match in matches:
            nearest.setdefault(match.other.provision.case_id, match)
        if rivals := [match for match in nearest.values() if match.conflict]:
            key = mine.provision.position, mine.suggestion.value.kind
            conflicts.setdefault(key, _conflict_set(mine, rivals[:_MOST_RIVALS]))
        for target, match in {m.other.provision: m for m in reversed(matches)}.items():
            if target.case_id:
                pairs[mine.provision, target].append((mine, match))
    best: dict[tuple[int, str | None], tuple[tuple[float, bool], Suggestion[ProvisionMapping]]] = {}
    for (source, target), found in pairs.items():
        score, mapping = _mapping(found, sizes[source], sizes[target])
        place, rank = (source.position, target.case_id), (score, source.address == target.address)
        if mapping and (place not in best or rank > best[place][0]):
            best[place] = rank, mapping
    return Mapped([mapping for _, mapping in best.values()], list(conflicts.values()))


class _Comparison:
    def __init__(self, every: Sequence[Counterpart], own: int, language: Language) -> None:
        self._every, self._own, self._language = every, own, language
        self._matters = [matter(one.assertion, language) for one in every]
        self._likeness = Likeness(self._matters)
        self._definitions: dict[str, list[int]] = {}
        for at, one in enumerate(every[own:], own):
            if term := _term(one.assertion):
                self._definitions.setdefault(term, []).append(at)

    def matches(self, at: int) -> Iterator[_Match]:
        one, likeness = self._every[at], self._likeness
        for other in self._definitions.get(_term(one.assertion), ()):
            score = cosine(*(likeness.vector(self._matters[x]) for x in (at, other)))
            is_same = self._matters[at] == self._matters[other]
            differs = self._every[other].is_earlier_version and not is_same
            conflict = contradiction(one.assertion, self._every[other].assertion)
            conflict = conflict if score >= _SAME_MATTER else None
            conflict = conflict or (ConflictKind.DEFINITION if differs else None)
            yield _Match(self._every[other], score, is_same, conflict, is_same_term=True)
        if len(self._matters[at]) < _LEAST_WORDS:
            return
        for among in (range(self._own, len(self._every)), range(at)):
            for other, score in likeness.nearest(at, among) if among else ():
                if score >= _SIMILAR and (match := self._match(at, other, score)):
                    yield match

    def _match(self, at: int, index: int, score: float) -> _Match | None:
        one, other = self._every[at], self._every[index]
        ours, theirs = one.assertion, other.assertion
        is_same = self._matters[at] == self._matters[index]
        if index < self._own and (not is_same or ours.position == theirs.position):
            return None
        if not is_same:
            points = (self._likeness.vector(own_words(x, self._language)) for x in (ours, theirs))
            score = min(score, cosine(*points))
        is_rival = is_same or (score >= _SAME_MATTER and self._case(ours) == self._case(theirs))
        if not other.is_earlier_version:
            # A lead-in leaves its matter to its points.
            is_inward = index >= self._own and self._language.phrasing.itself.search(ours.statement)
            is_rival &= not (is_inward or ours.statement.endswith(":"))
        conflict = contradiction(ours, theirs) if is_rival else None
        return _Match(other, score, is_same, conflict) if score >= _SIMILAR else None

    def _case(self, assertion: Assertion) -> tuple[str, int, int]:
        """Whom it binds, and how it is hedged. Rules for different cases do not conflict."""
        subject = name_key(head(assertion.subject or "", self._language.phrasing))
        return subject, len(assertion.conditions), len(assertion.exceptions)


def _term(assertion: Assertion) -> str:
    is_entry = assertion.kind is AssertionKind.DEFINITION and " be " not in (assertion.modal or "")
    return name_key(assertion.subject or "") if is_entry else ""


def _mapping(
    found: Sequence[tuple[Own, _Match]], size: int, target_size: int
) -> tuple[float, Suggestion[ProvisionMapping] | None]:
    """The sizes are those of all that the two provisions assert: one shared sentence is little."""
    (first, match), pairs = found[0], [(one.suggestion.value, m) for one, m in found]
    ours = sum(len(value.statement) for value, _ in pairs)
    theirs = sum(len(one.statement) for one in {m.other.assertion for _, m in pairs})
    score = sum(len(value.statement) * m.score for value, m in pairs) / ours
    is_term = any(m.is_same_term for _, m in pairs)
    is_equal = all(m.is_same and not m.conflict and _agree(v, m.other.assertion) for v, m in pairs)
    covers = ours == size, theirs == target_size
    kind = _EXTENTS.get(covers, MappingKind.SIMILAR) if is_equal else MappingKind.SIMILAR
    score *= (ours / size + theirs / target_size) / 2
    if score < _SIMILAR and not is_term:
        return score, None
    reasoning = "Both define the same term. " if is_term else ""
    reasoning += f"The likeness of its words to {match.other.provision.fragment_id} is {score:.2f}."
    return round(score, 6) + is_term, Suggestion(
        value=ProvisionMapping(
            kind=kind, position=first.provision.position, target=match.other.provision
        ),
        confidence=Confidence(score=round(min(0.95, max(_SIMILAR, score)), 2)),
        reasoning=reasoning,
        evidence=first.suggestion.evidence,
    )


def _agree(one: Assertion, other: Assertion) -> bool:
    shapes = {(x.kind, x.polarity, len(x.thresholds), len(x.dates)) for x in (one, other)}
    return len(shapes) == 1


def _conflict_set(one: Own, rivals: Sequence[_Match]) -> Suggestion[ConflictSet]:
    members = [Member(**dict(one.provision), kind=one.suggestion.value.kind)]
    members += [Member(**dict(m.other.provision), kind=m.other.assertion.kind) for m in rivals]
    finals = [at for at, m in enumerate(members) if m.publication_status is PublicationStatus.FINAL]
    kind = next(match.conflict for match in rivals if match.conflict)
    reasoning = f"They are about the same matter, but {_REASONS[kind]}."
    if len(finals) == 1:
        reasoning += " Only one is final, so it prevails."
    return Suggestion(
        value=ConflictSet(
            kind=kind, members=tuple(members), prevailing=finals[0] if len(finals) == 1 else None
        ),
        confidence=Confidence(score=0.8 if rivals[0].is_same else 0.65),
        reasoning=reasoning,
        evidence=one.suggestion.evidence,
        needs_attention=True,
    )
