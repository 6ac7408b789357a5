"""The kinds of disagreement, and which of them can change meaning."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum


class Cause(StrEnum):
    """The material ones come first, gravest first."""

    SUSPECT_FONT = "suspect_font"
    MISSING_SECTION = "missing_section"
    MISSING_LINE = "missing_line"
    UNCONFIRMED_TEXT = "unconfirmed_text"
    NEGATION = "changed_negation"
    NUMBER = "changed_number"
    WORD = "changed_word"
    PUNCTUATION = "changed_punctuation"
    IMAGE_TEXT = "image_text"
    WHITE_SPACE = "white_space"
    TYPOGRAPHY = "typography"
    LIGATURE = "broken_ligature"
    HYPHEN = "line_break_hyphen"
    FURNITURE = "page_furniture"
    ORDER = "reading_order"
    MARKUP = "markup"
    OUTVOTED = "outvoted"

    @property
    def rank(self) -> int:
        return _RANKS[self]

    @property
    def is_material(self) -> bool:
        return self.rank <= Cause.IMAGE_TEXT.rank


_RANKS = {cause: rank for rank, cause in enumerate(Cause)}
DESCRIPTIONS = {
    Cause.SUSPECT_FONT: "A font gives the wrong text for glyphs that OCR has identified",
    Cause.MISSING_SECTION: "A candidate has a passage that the layout lacks",
    Cause.MISSING_LINE: "A candidate has a line that the layout lacks",
    Cause.UNCONFIRMED_TEXT: "A candidate lacks a line or more of the layout",
    Cause.NEGATION: "The readings differ in a negation",
    Cause.NUMBER: "The readings differ in a number, a sign or a unit",
    Cause.WORD: "The readings differ in a word",
    Cause.PUNCTUATION: "The readings differ in punctuation",
    Cause.IMAGE_TEXT: "A picture holds words that the text layer lacks",
    Cause.WHITE_SPACE: "The readings differ only in white space",
    Cause.TYPOGRAPHY: "The readings differ only in quotation marks, dashes or capitals",
    Cause.LIGATURE: "A candidate keeps, splits or loses a ligature",
    Cause.HYPHEN: "The readings differ only in a hyphen that breaks a word",
    Cause.FURNITURE: "A candidate keeps running heads, page numbers or repeated table headers",
    Cause.ORDER: "The readings have the same words in another order",
    Cause.MARKUP: "The readings differ only in labels, bullets, or marks kept out of the text",
    Cause.OUTVOTED: "One reading of the text layer differs, and the others bear the layout out",
}

LINE, SECTION = 5, 60
_NEGATIONS = (
    "no not never none nor neither without cannot unless except "
    "nicht kein keine keinen keiner keines keinem ohne nie weder "
    "ne n pas non ni sans aucun aucune jamais sauf "
    "niet geen nooit zonder sin nunca ningún ninguna senza mai nessun nessuna né "
    "não sem nie inte ikke ei nu nem не"
)
NEGATIONS = frozenset(_NEGATIONS.split())
_PREFIXES = ("un", "in", "im", "ir", "il", "non", "dis")
_LIGATURE = re.compile("ff[il]|f[fil]")
_TYPOGRAPHY = re.compile("[\"'`´\u0300-\u036f‘’‚‛“”„‟«»‹›′″\xad‐‑‒–—―−-]")
_MARKUP = re.compile(r"[*_|#\\^~•·▪■●○◦□➢►▶\ue000-\uf8ff\u200b-\u200f\ufeff]|\.{3,}")
_SIGN = re.compile(r"[\s(][-−–]$")


def of_words(ours: Sequence[str], theirs: Sequence[str]) -> Cause:
    """For words that differ in their letters."""
    mine, yours = "".join(ours), "".join(theirs)
    if len(mine) > 4 and _LIGATURE.sub("", mine) == yours and yours not in NEGATIONS:
        return Cause.LIGATURE
    if len(theirs) - len(ours) >= LINE:
        return Cause.MISSING_SECTION if len(theirs) - len(ours) >= SECTION else Cause.MISSING_LINE
    if len(ours) - len(theirs) >= LINE:
        return Cause.UNCONFIRMED_TEXT
    short, long = sorted((mine, yours), key=len)
    is_prefixed = short and any(long == prefix + short for prefix in _PREFIXES)
    if is_prefixed or sum(map(NEGATIONS.__contains__, ours)) != sum(
        map(NEGATIONS.__contains__, theirs)
    ):
        return Cause.NEGATION
    numbers = [[key for key in keys if not key[0].isalpha()] for keys in (ours, theirs)]
    return Cause.NUMBER if numbers[0] != numbers[1] else Cause.WORD


def of_spelling(ours: str, theirs: str) -> Cause:
    """For the same letters, cut into other words."""
    if re.search(r"\w[-\xad‐]\s*\w", ours + "|" + theirs):
        return Cause.HYPHEN
    return Cause.LIGATURE if re.search(r"f[fil]? \w|[ﬀ-ﬆ]", theirs) else Cause.WHITE_SPACE


def of_gaps(ours: str, theirs: str, before_number: bool) -> Cause | None:
    """For what stands between the same two words. A line may end wherever it likes."""
    mine, yours = ("".join(unicodedata.normalize("NFKC", gap).split()) for gap in (ours, theirs))
    if mine == yours:
        return None if "\n" in theirs or "\t" in theirs else Cause.WHITE_SPACE
    plain = [_TYPOGRAPHY.sub("", gap) for gap in (mine, yours)]
    for signed, other in ((ours, yours), (theirs, mine)):
        if before_number and _SIGN.search(signed) and not _TYPOGRAPHY.search(other):
            return Cause.NUMBER
    if plain[0] == plain[1]:
        return Cause.TYPOGRAPHY
    is_markup = _MARKUP.sub("", plain[0]) == _MARKUP.sub("", plain[1])
    return Cause.MARKUP if is_markup else Cause.PUNCTUATION
