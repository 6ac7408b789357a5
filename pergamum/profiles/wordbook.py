from pergamum.domain.extraction import Wordbook
from pergamum.profiles.references import load_reference_words
from pergamum.profiles.vocabulary import load_vocabulary


def load_wordbook() -> Wordbook:
    return Wordbook(numbering=load_vocabulary(), references=load_reference_words())
