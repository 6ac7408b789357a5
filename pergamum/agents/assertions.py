"""Proposes what each fragment requires, forbids, permits or defines, of whom, and when."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from pergamum.agents.clauses import clauses
from pergamum.agents.clues.language import words_of
from pergamum.agents.modality import Modality, modalities
from pergamum.agents.quantities import key_dates, thresholds
from pergamum.agents.statements import Statement, read_statements
from pergamum.domain.documents import Ast
from pergamum.domain.evidence import Agent, AgentProfile, Confidence, Evidence, Suggestion
from pergamum.domain.knowledge import MOST_PARTS, Assertion, AssertionKind, Impact, Polarity
from pergamum.domain.lexicon import Language, Lexicon

PROFILE = AgentProfile(
    name="pp.knowledge-assertion",
    version="1.0.0",
    agent=Agent.ASSERTION_EXTRACTION,
    limitations=(
        "Goes by modal verbs and set phrases, and parses no grammar. It misses most duties stated "
        "in the present tense, can take a possibility for a permission, can misplace the end of a "
        "subject or a condition, and does not say what a pronoun stands for."
    ),
)

_K = AssertionKind
_LONGEST = 20_000
_MOST_MODALS = 30
_QUOTED = re.compile(r"[‘“\"'«„]\s?(\w[^“”\"«»„]{0,99}?)\s?[’”\"'»“](?!\w)")
_IMPACTS = {
    Impact.PROHIBITION: "forbids something",
    Impact.EXEMPTION: "lifts a duty or narrows a rule",
    Impact.LIMIT: "sets a limit",
    Impact.DATE: "sets a date",
    Impact.SANCTION: "concerns a sanction or a liability",
}


def propose_assertions(
    ast: Ast, lexicon: Lexicon, language: str | None
) -> list[Suggestion[Assertion]]:
    """Nothing for a language that has no word list. Without a language, the text decides."""
    if (wording := language_of(ast, lexicon, language)) is None:
        return []
    return [one for read in read_statements(ast, wording) for one in _suggestions(read, wording)]


def language_of(ast: Ast, lexicon: Lexicon, code: str | None) -> Language | None:
    if code:
        return lexicon.language(code)
    words = [word for node in ast.nodes[:500] for word in words_of(node.content.text)]
    return next((language for language, count in lexicon.rank_languages(words) if count), None)


def structured(
    kind: AssertionKind, statement: str, position: int, language: Language | None
) -> Assertion:
    """An assertion that someone else found, with the parts that the rules can read from it."""
    bare = Assertion(kind=kind, statement=statement, position=position)
    if language is None:
        return bare
    every = modalities(bare.statement, language)[:_MOST_MODALS]
    modal = next((one for one in every if one.kind is kind), Modality(kind))
    return _assertion(bare.statement, position, modal, every, language)


def _suggestions(read: Statement, language: Language) -> Iterator[Suggestion[Assertion]]:
    parts = read.parts
    if not all(parts):
        return
    if read.is_formula:
        plain = [unicodedata.normalize("NFKC", part).strip(" ;,") for part in parts]
        formula = " / ".join(f"({part})" for part in plain) if plain[1:] else plain[0]
        text, formula = " / ".join(parts)[:_LONGEST], formula[:_LONGEST]
        value = Assertion(
            kind=_K.FORMULA, statement=text, position=read.position, formula=formula or None
        )
        yield _suggestion(value, read.evidence, "It is set as a formula.", 0.8)
        return
    text = (": " if read.defines else " ").join(parts)
    is_cut, text = len(text) > _LONGEST, text[:_LONGEST].rstrip()
    own_start = max(0, len(text) - len(parts[-1]))
    every = [
        one._replace(start=one.start + start, end=one.end + start)
        for part, start in zip(parts, _starts(parts), strict=True)
        for one in modalities(part, language)
        if one.end + start <= len(text)
    ][-_MOST_MODALS:]
    own = [one for one in every if one.start >= own_start]
    lead = [one for one in every if one.start < own_start][-1:]
    modals = _with_lead_in(text, own_start, lead[0], own, language) if lead else own
    every = [one for one in every if one.start < own_start or one in modals]
    chosen = _chosen(read, modals) or _unspoken(read, text, language)
    for force in dict.fromkeys(one.force for one in chosen):
        alike = [one for one in chosen if one.force == force]
        value = _assertion(text, read.position, alike[0], [] if read.defines else every, language)
        if read.defines and parts[1:]:
            value = value.model_copy(update={"subject": parts[0][:500], "action": None})
        doubtful = all(one.doubtful for one in alike)
        if read.describes and value.kind is _K.PERMISSION:
            if not language.phrasing.parties.search(_near(value.subject)):
                continue
            doubtful = True
        is_inherited = 0 < alike[0].end <= own_start and not read.defines
        reasoning = f"{'Its lead-in' if is_inherited else 'It'} is worded as {_named(value)}."
        if doubtful:
            reasoning += " The same words can state a mere possibility."
        if is_cut:
            reasoning += " The sentence is too long to be kept whole."
        score = 0.5 if doubtful or is_cut else 0.9 if alike[0].end and not is_inherited else 0.8
        yield _suggestion(value, read.evidence[::-1], reasoning, score)


def _with_lead_in(
    text: str, own_start: int, lead: Modality, own: list[Modality], language: Language
) -> list[Modality]:
    """A point takes its lead-in's modal, unless it is a sentence with a modal of its own."""
    words, rest = language.phrasing, text[lead.end : own_start]
    if language.negations.match(text, own_start) and len(rest.strip(" :,").split()) <= 1:
        kind = _K.PROHIBITION if lead.kind is _K.REQUIREMENT else lead.kind
        lead = lead._replace(kind=kind, negative=True)
    if any(not rest[cue.end() :].strip(" :") for cue in words.conditions.finditer(rest)):
        # "Shall not apply where:" makes a mere condition of what the point says must or may be.
        return [lead, *(one for one in own if words.enacting.match(text, one.start))]
    before = text[own_start : own[0].start].split() if own else []
    is_relative = before and language.subordinators.fullmatch(before[-1])
    return [lead, *own] if is_relative or not own else own


def _starts(parts: list[str]) -> list[int]:
    return [sum(len(part) + 1 for part in parts[:at]) for at in range(len(parts))]


def _near(subject: str | None) -> str:
    return " ".join((subject or "").split()[:3])


def _chosen(read: Statement, modals: list[Modality]) -> list[Modality]:
    """What a definition says may be so is part of the definition; what it says shall be is not."""
    if read.defines:
        has_cue = modals and modals[0].kind is _K.DEFINITION and len(read.evidence) == 1
        return modals[:1] if has_cue and not modals[0].negative else [Modality(_K.DEFINITION)]
    duties = [one for one in modals if one.negative or one.kind is _K.REQUIREMENT]
    if read.within_definition:
        deemed = [one for one in modals[1:] if one.kind is _K.DEFINITION]
        return [one for one in duties if one.kind not in (_K.PERMISSION, _K.APPLICABILITY)] + deemed
    if modals and modals[0].kind is _K.DEFINITION:
        return [modals[0], *duties]
    return [one for one in modals if not (read.describes and one.kind is _K.APPLICABILITY)]


def _unspoken(read: Statement, text: str, language: Language) -> list[Modality]:
    """A sentence with no modal may still give a formula, a limit or a date."""
    if read.within_definition or read.describes:
        return []
    if language.phrasing.formulas.search(text):
        return [Modality(_K.FORMULA)]
    own = read.parts[-1][:_LONGEST]
    if any(one.comparator != "equal" for one in thresholds(own, language)):
        return [Modality(_K.THRESHOLD)]
    return [Modality(_K.DATE)] if any(len(d.date) > 7 for d in key_dates(own, language)) else []


def _assertion(
    text: str, position: int, modal: Modality, every: list[Modality], language: Language
) -> Assertion:
    words, kind = language.phrasing, modal.kind
    parts = clauses(text, modal, every, words)
    subject, action, scopes = parts.subject, parts.action if modal.end else None, parts.scopes
    defines = kind is _K.DEFINITION
    if defines and (term := _QUOTED.search(text, 0, modal.start or 110)):
        subject = term[1]
    if kind is _K.APPLICABILITY and action and (cue := words.addressees.match(action)):
        scopes += tuple(filter(None, [action[cue.end() :].strip(" :")]))
    formula, sanction = words.formulas.search(text), words.sanctions.search(text)
    return Assertion(
        kind=kind,
        statement=text,
        position=position,
        polarity=Polarity.NEGATIVE if modal.negative else Polarity.POSITIVE,
        subject=subject,
        modal=parts.modal,
        action=action,
        conditions=() if defines and not every else parts.conditions[:MOST_PARTS],
        exceptions=parts.exceptions[:MOST_PARTS],
        applies_to=scopes,
        thresholds=tuple(islice(dict.fromkeys(thresholds(text, language)), MOST_PARTS)),
        dates=tuple(islice(dict.fromkeys(key_dates(text, language)), MOST_PARTS)),
        formula=text[formula.start() :].rstrip(".;") if formula else None,
        sanction=sanction[0] if sanction and not defines else None,
    )


def _named(value: Assertion) -> str:
    if value.kind is _K.APPLICABILITY:
        return "a rule of applicability"
    is_exemption = value.kind is _K.PERMISSION and value.polarity is Polarity.NEGATIVE
    return "an exemption" if is_exemption else f"a {value.kind}"


def _suggestion(
    value: Assertion, evidence: tuple[Evidence, ...], reasoning: str, score: float
) -> Suggestion[Assertion]:
    if impacts := value.impacts:
        reasoning += f" Its impact is high: it {' and '.join(_IMPACTS[one] for one in impacts)}."
    return Suggestion(
        value=value,
        confidence=Confidence(score=score),
        reasoning=reasoning,
        evidence=evidence,
        needs_attention=bool(impacts) or score <= 0.5,
    )
