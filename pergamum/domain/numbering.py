"""The words that make a number a label, in each language that the reader knows."""

from pydantic import Field

from pergamum.domain.values import Value


class Language(Value):
    """Words match in any case. `divisions` maps an address prefix to its words, widest first."""

    articles: tuple[str, ...] = ()
    annexes: tuple[str, ...] = ()
    appendices: tuple[str, ...] = ()
    divisions: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    standards: tuple[str, ...] = ()
    application_requirements: tuple[str, ...] = ()
    first: tuple[str, ...] = ()
    conjunctions: tuple[str, ...] = ()
    contents: tuple[str, ...] = ()
    roles: dict[str, tuple[str, ...]] = Field(default_factory=dict)


class Vocabulary(Value):
    languages: dict[str, Language]
