"""The words of one language whose change is likely to change what must be done."""

from pergamum.domain.lexicon import Cue
from pergamum.domain.values import Value


class SignalWords(Value):
    common_words: frozenset[str]
    modalities: Cue
    negations: Cue
    thresholds: Cue
    dates: Cue
    references: Cue
