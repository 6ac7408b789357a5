"""Writes into MathML the signs that only its layout shows, so that a half reads "1/2"."""

import re

from pergamum.reading.formats.markup.trees import Tag, text_of

# What stands before each part of a construct.
_SIGNS = {
    "mfrac": ("", "/"),
    "mroot": ("", "^(1/"),
    **dict.fromkeys(("msup", "mover"), ("", "^")),
    **dict.fromkeys(("msub", "munder"), ("", "_")),
    **dict.fromkeys(("msubsup", "munderover"), ("", "_", "^")),
}
_ONE_TERM = re.compile(r"[\d.,]+|[^\W\d]+|.|\([^()]*\)|")


def spell_out_mathematics(root: Tag) -> None:
    for tag in reversed(list(root.iter(*_SIGNS, "msqrt", "mfenced", "mtr", "mtd"))):
        before = tag.getprevious()
        if tag.tag == "msqrt":
            _enclose(tag, *(("√", "") if _ONE_TERM.fullmatch(text_of(tag)) else ("√(", ")")))
        elif tag.tag == "mfenced":
            for part in list(tag)[1:]:
                _enclose(part, tag.get("separators", ",")[:1], "")
            _enclose(tag, tag.get("open", "("), tag.get("close", ")"))
        elif tag.tag in ("mtr", "mtd"):
            _enclose(tag, "" if before is None else "; " if tag.tag == "mtr" else " ", "")
        else:
            _join_parts(tag)
            if tag.tag == "mfrac" and before is not None and before.tag == "mn":
                _enclose(tag, " ", "")  # two and a half is not 21/2


def _join_parts(tag: Tag) -> None:
    for sign, part in zip(_SIGNS[tag.tag], tag, strict=False):
        is_base = not sign and part.tag in ("msub", "msup") and tag.tag != "mroot"
        is_term = is_base or _ONE_TERM.fullmatch(text_of(part))
        _enclose(part, sign + "(" * (not is_term), ")" * ((not is_term) + sign.count("(")))


def _enclose(tag: Tag, opening: str, closing: str) -> None:
    tag.text = opening + (tag.text or "").strip()
    if len(tag):
        tag[-1].tail = (tag[-1].tail or "").strip() + closing
    else:
        tag.text += closing
