"""The words with which a document refers to its own parts, to other acts and to its terms."""

from pergamum.domain.values import Value

Words = tuple[str, ...]


class ReferenceLanguage(Value):
    """Words match in any case. `profiles/references/en.yaml` explains each field."""

    frequent: Words
    units: dict[str, Words]
    letters: Words = ()
    unnumbered: Words
    ordinals: tuple[Words, ...]
    insertions: Words = ()
    conjunctions: Words
    through: Words
    of: Words
    loose_of: Words = ()
    runs_on: Words
    this: Words
    that: Words
    of_this: Words = ()
    of_that: Words = ()
    thereof: Words = ()
    fillers: Words
    acts: dict[str, Words]
    named_acts: dict[str, Words]
    instruments: Words
    capitalises_nouns: bool = False
    quantities: Words
    amendments: Words
    amended: Words
    applies_to: Words
    means: Words
    idioms: Words = ()
    endings: dict[str, str]


class StandardSeries(Value):
    names: Words
    terms_in_bold_italic: bool = False


class ReferenceWords(Value):
    languages: dict[str, ReferenceLanguage]
    standards: dict[str, StandardSeries]
