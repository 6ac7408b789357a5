"""What the agents know about languages, publishers and licences. The words themselves are data."""

import re
from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from pergamum.domain.knowledge import AssertionKind, Comparator, DateRole
from pergamum.domain.rights import CopyrightState, RightsTerms
from pergamum.domain.semantics import RelationshipKind
from pergamum.domain.values import Line, Value

_NEVER = re.compile(r"(?!)")


def _compile(phrases: object) -> object:
    if not isinstance(phrases, str | list):
        return phrases
    listed = [phrases] if isinstance(phrases, str) else phrases
    if stray := [phrase for phrase in listed if not isinstance(phrase, str)]:
        raise ValueError(f"{stray[0]} is not text: put it in quotes")
    either = "|".join(phrase.replace(" ", r"\s+") for phrase in listed)
    try:
        return re.compile(rf"(?<!\w)(?:{either})(?!\w)", re.IGNORECASE) if listed else _NEVER
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None


# Written as regular expressions that match whole words in any case. A space matches any gap.
Cue = Annotated[re.Pattern[str], BeforeValidator(_compile)]


class Modal(Value):
    """A turn of phrase and what it asserts. Without a `kind`, it only looks like an assertion."""

    cue: Cue
    kind: AssertionKind | None = None
    negative: bool = False
    doubtful: bool = False


class Phrasing(Value):
    """The words that mark the parts of an assertion. `words/languages/en.yaml` explains each."""

    enacting: Cue = _NEVER
    determiners: Cue = _NEVER
    pronouns: Cue = _NEVER
    conjunctions: Cue = _NEVER
    openers: Cue = _NEVER
    relatives: Cue = _NEVER
    qualifiers: Cue = _NEVER
    parties: Cue = _NEVER
    conditions: Cue = _NEVER
    exceptions: Cue = _NEVER
    scopes: Cue = _NEVER
    addressees: Cue = _NEVER
    itself: Cue = _NEVER
    formulas: Cue = _NEVER
    sanctions: Cue = _NEVER
    decimal_mark: str = Field(".", pattern=r"^[.,]$")
    numbers: dict[str, float] = Field({})
    multiples: dict[str, float] = Field({})
    units: dict[str, Cue] = Field({})
    comparators: dict[Comparator, Cue] = Field({})
    comparators_after: dict[Comparator, Cue] = Field({})
    dates: dict[DateRole, Cue] = Field({})
    before_targets: dict[RelationshipKind, Cue] = Field({})
    after_targets: dict[RelationshipKind, Cue] = Field({})


class Language(Value):
    code: str = Field(pattern=r"^[a-z]{2}$")
    common_words: frozenset[str]
    months: tuple[Cue, ...] = Field(min_length=12, max_length=12)
    draft_labels: Cue
    draft_statements: Cue = _NEVER
    final_labels: Cue = _NEVER
    enactments: Cue = _NEVER
    act_titles: Cue = _NEVER
    after_act_titles: Cue = _NEVER
    not_titles: Cue = _NEVER
    issued_by: Cue = _NEVER
    issued_on: Cue = _NEVER
    organisations: Cue = _NEVER
    this_work: Cue = _NEVER
    other_works: Cue = _NEVER
    negations: Cue = _NEVER
    abbreviations: frozenset[str] = frozenset()
    subordinators: Cue = _NEVER
    modals: tuple[Modal, ...] = Field((), description="Where two overlap, the earlier one counts.")
    phrasing: Phrasing = Phrasing()


class Term(Value):
    """A name to propose, and the words that show it."""

    name: Line
    cue: Cue


class Publisher(Term):
    imprint: Cue = Field(_NEVER, description="Stands only in the margins of its own publications.")
    domains: tuple[str, ...] = ()
    jurisdiction: Line | None = None


class Permalink(Value):
    """A cue with one group, and the address in which that group takes the place of `{}`."""

    cue: Cue
    url: str


class Notice(Term):
    """A licence, or a reservation of rights. Whatever it neither grants nor denies is unknown."""

    copyright_state: CopyrightState = CopyrightState.PROTECTED
    grants: frozenset[str] = frozenset()
    denies: frozenset[str] = frozenset()
    is_licence: bool = True
    is_sentence: bool = Field(False, description="Its cue gives the licence, with no other words.")
    unless: Cue = Field(_NEVER, description="Words that undo the cue where they overlap it.")
    is_owners: bool = Field(False, description="An owner prints it on its own documents.")
    needs_attribution: bool = False
    condition: Line | None = Field(None, description="What only a person can weigh.")

    @model_validator(mode="before")
    @classmethod
    def _sequences_are_cues(cls, written: object) -> object:
        if not isinstance(written, dict) or "sequences" not in written:
            return written
        rest = {key: value for key, value in written.items() if key != "sequences"}
        gap = r"\W+(?:\d\.\d\W+)?"  # a version may stand between two parts
        cues = [gap.join(f"(?:{'|'.join(part)})" for part in one) for one in written["sequences"]]
        return rest | {"cue": cues}

    @model_validator(mode="after")
    def _names_real_rights(self) -> Self:
        if unknown := (self.grants | self.denies) - RightsTerms().permissions.keys():
            raise ValueError(f"no such right: {', '.join(sorted(unknown))}")
        if both := self.grants & self.denies:
            raise ValueError(f"both granted and denied: {', '.join(sorted(both))}")
        return self


class Lexicon(Value):
    """In every list, an earlier entry wins over a later one that matches the same words."""

    languages: tuple[Language, ...]
    publishers: tuple[Publisher, ...] = ()
    withholding: Cue = _NEVER
    disclaiming: Cue = _NEVER
    series: tuple[Term, ...] = ()
    source_types: tuple[Term, ...] = ()
    jurisdictions: tuple[Term, ...] = ()
    permalinks: tuple[Permalink, ...] = ()
    notices: tuple[Notice, ...] = ()

    def language(self, code: str | None) -> Language | None:
        return next((one for one in self.languages if one.code == (code or "").lower()), None)

    def rank_languages(self, words: Sequence[str]) -> list[tuple[Language, int]]:
        """Each language with the number of these words that are common in it, likeliest first."""
        counts = ((one, sum(word in one.common_words for word in words)) for one in self.languages)
        return sorted(counts, key=lambda count: -count[1])
