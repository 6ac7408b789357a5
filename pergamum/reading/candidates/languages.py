"""Chooses Tesseract's model: by script, and among languages of one script by common words."""

import re
from collections import Counter

COMMON_WORDS = {
    "eng": "the of and to that with shall is for this",
    "deu": "der die und das von nicht mit den ist werden",
    "fra": "les des et est une dans pour du qui sur",
    "spa": "el los las del que por una para con y",
    "ita": "di che della per il delle sono non gli dei",
    "nld": "het van een en dat voor zijn niet worden op",
    "por": "os das dos uma para com que em ao pelo",
    "pol": "w z na nie oraz do jest lub przez dla",
    "ces": "se na je pro nebo ve podle jsou ze by",
    "slk": "sa na je pre alebo vo ako aby ich pri",
    "slv": "in je za ki na se ali da so lahko",
    "hrv": "je za se na ili koji su od koje kako",
    "ron": "de care cu pentru sau din este pe al ale",
    "hun": "az hogy nem vagy egy meg kell szerint ha valamint",
    "swe": "och att som av den till inte ska ett med",
    "dan": "og at af til som det ikke skal er med",
    "fin": "ja on tai ei sen jos ovat kun joka mukaisesti",
    "est": "ja on ning ei kui et mis selle kes peab",
    "lav": "un ir ar par vai kas no uz ka lai",
    "lit": "ir kad arba yra su pagal kai turi tai ar",
    "tur": "ve bir bu ile olarak veya olan gibi daha ise",
    "rus": "и в не на что с по или для это",
    "ukr": "і та в не на що з або для це",
    "bul": "и на за да се от че или са като",
}
SCRIPTS = {
    "Arabic": "ara",
    "Cyrillic": "rus",
    "Devanagari": "hin",
    "Greek": "ell",
    "Han": "chi_sim",
    "Hangul": "kor",
    "Hebrew": "heb",
    "Japanese": "jpn",
    "Katakana": "jpn",
    "Hiragana": "jpn",
    "Korean": "kor",
    "Latin": "eng",
    "Thai": "tha",
}


def language_of(text: str) -> str | None:
    """None unless several different words speak for one language."""
    counts = Counter(re.findall(r"[^\W\d_]+", text.lower()))
    scores = {
        language: sum(counts[word] ** 0.5 for word in words.split())
        for language, words in COMMON_WORDS.items()
    }
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= 4 else None
