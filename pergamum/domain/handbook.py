"""What the classifying, analysing and explaining agents know. The words themselves are data."""

from pergamum.domain.classification import AuthorityClass
from pergamum.domain.lexicon import Cue
from pergamum.domain.values import Prose, Value


class Entry(Value):
    """What a Finding means for the knowledge that would be admitted, and what to do about it."""

    meaning: Prose
    remedy: Prose


class Handbook(Value):
    authority: dict[str, AuthorityClass]  # by source type
    disclaimers: Cue
    credits: Cue
    findings: dict[str, Entry]
