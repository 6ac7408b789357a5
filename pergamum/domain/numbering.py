"""The words that make a number a label, in each language that the reader knows."""

from pydantic import Field

from pergamum.domain.values import Value


class Language(Value):
    """Words match in any case. `divisions` maps an address prefix to its words, widest first.

    Those of the words that may also follow their number, as in "6. cikk", are `after_number`.
    A heading gives its section a content class if it holds one of `roles`, or is one of `titles`.
    """

    articles: tuple[str, ...] = ()
    annexes: tuple[str, ...] = ()
    appendices: tuple[str, ...] = ()
    divisions: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    standards: tuple[str, ...] = ()
    application_requirements: tuple[str, ...] = ()
    after_number: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    first: tuple[str, ...] = ()
    conjunctions: tuple[str, ...] = ()
    closings: tuple[str, ...] = ()
    contents: tuple[str, ...] = ()
    titles: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    roles: dict[str, tuple[str, ...]] = Field(default_factory=dict)


class Vocabulary(Value):
    languages: dict[str, Language]
