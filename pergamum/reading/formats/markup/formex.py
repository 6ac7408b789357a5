"""Formex, the XML of the EU's Publications Office, for acts as adopted and as consolidated."""

import re
from itertools import count

from lxml import etree

from pergamum.reading.formats.elements import Source, Style
from pergamum.reading.formats.markup.html_lists import take_marker
from pergamum.reading.formats.markup.trees import Tag, name_of, stamp_paths, text_of, texts
from pergamum.reading.formats.markup.walker import elements_of

_BLOCKS = (
    "P ALINEA VISA PREAMBLE PREAMBLE.INIT PREAMBLE.FINAL GR.VISA GR.CONSID GR.CONSID.INIT CONSID "
    "ENACTING.TERMS DIVISION ARTICLE PARAG NP LIST ITEM DLIST DLIST.ITEM GR.SEQ TITLE FINAL "
    "ANNEX CONS.ANNEX CONTENTS TBL GR.NOTES SUBDIV QUOT.S"
)
_TAGS = {
    **dict.fromkeys(_BLOCKS.split(), "div"),
    **dict.fromkeys(("BIB.INSTANCE", "BIB.DOC", "BIB.INSTANCE.CONS", "NO.CELEX"), "furniture"),
    **dict.fromkeys(("TI", "STI", "TI.ART", "STI.ART"), "heading"),
    **dict.fromkeys(("TERM", "DEFINITION", "PREFIX", "TXT"), "marker"),
    **{"FAM.COMP": "front", "TOC": "contents", "SIGNATURE": "verbatim", "ANNOTATION": "note"},
    **{"CORPUS": "table", "ROW": "tr", "CELL": "td", "FORMULA.S": "formula", "EXPONENT": "sup"},
    **{"INCL.ELEMENT": "picture", "NOTE": "footnote"},
}
_TYPE = {"BOLD": "b", "ITALIC": "i", "SUP": "sup", "STROKE": "del"}
_OPERATORS = {
    **{"PLUS": "+", "MINUS": "−", "MULT": "×", "CARTPROD": "×", "DIV": "÷", "PLUSMINUS": "±"},
    **{"EQ": "=", "NE": "≠", "LT": "<", "LE": "≤", "GT": ">", "GE": "≥", "AP": "≈"},
}


def is_formex(root: Tag) -> bool:
    schema = " ".join(map(str, root.attrib.values()))
    return "formex" in schema or root.find(".//ENACTING.TERMS") is not None


def read_formex(root: Tag, source: Source) -> None:
    stamp_paths(root)
    source.count("".join(texts(root)))
    date = root.find(".//BIB.INSTANCE/DATE")
    source.metadata = {
        "Title": " ".join(map(text_of, root.findall("TITLE/TI/P") or root.findall("*/TITLE/TI/P"))),
        "Language": text_of(root.find(".//LG.DOC")).lower(),
        "CreationDate": date.get("ISO", "") if date is not None else "",
    }
    _mark_changes(root)
    tags = [tag for tag in root.iter() if name_of(tag)]
    names = [_common_name(tag, source) for tag in tags]
    _call_notes(root, source)
    for tag, name in zip(tags, names, strict=True):
        tag.tag = name
    for marker in list(root.iter("label")):
        if (item := marker.getparent()) is not None and item.tag == "div":
            take_marker(item, marker)
        else:
            marker.tag = "marker"
    source.elements = elements_of(root)


def _common_name(tag: Tag, source: Source) -> str:
    name, above = name_of(tag), [name_of(one) for one in tag.iterancestors()]
    if name in ("QUOT.START", "QUOT.END") and re.fullmatch(
        r"00[2-9A-F].|20[1-3].", code := tag.get("CODE", "").upper()
    ):
        tag.text = source.count(chr(int(code, 16)))
    elif name in ("OP.MATH", "OP.CMP") and not tag.text:
        tag.text = source.count(f" {_OPERATORS.get(tag.get('TYPE', ''), '?')} ")
    elif name == "ITEM" and tag.find("NP") is None:
        tag.set("marker", source.count("—"))
        return "item"
    elif name == "CELL":
        tag.attrib.update({key.lower(): tag.get(key, "1") for key in ("COLSPAN", "ROWSPAN")})
        row = tag.getparent()
        return "th" if "HEADER" in (tag.get("TYPE"), row is not None and row.get("TYPE")) else "td"
    elif name == "CORPUS":
        tag.set("ruled", "")
    elif name in ("TI", "STI") and ("TBL" in above or "FAM.COMP" in above):
        return "verbatim"
    elif name == "DATE" and above[0] == "BIB.DATA":
        return "furniture"
    depth = sum(one in ("DIVISION", "GR.SEQ", "ARTICLE", "SUBDIV") for one in above)
    tag.set("level", str(depth + 1))
    if name in ("NO.P", "NO.PARAG"):
        return "label"
    return _TYPE.get(tag.get("TYPE", ""), "span") if name == "HT" else _TAGS.get(name, "span")


def _call_notes(root: Tag, source: Source) -> None:
    """A note stands where it is called, and prints no number of its own."""
    numbers, known = count(1), dict[str, str]()
    for note in list(root.iter("NOTE")):
        key = note.get("NOTE.REF") or note.get("NOTE.ID") or f"note {len(known)}"
        known[key] = known.get(key) or str(next(numbers))
        note.set("key", "" if note.get("NOTE.REF") else key)
        if (parent := note.getparent()) is not None and parent.tag != "GR.NOTES":
            call = etree.Element("call", key=key)
            call.text = source.count(known[key])
            note.addprevious(call)


def _mark_changes(root: Tag) -> None:
    """Consolidated texts keep what was deleted, between two processing instructions."""
    for start in list(root.iter(etree.ProcessingInstruction)):
        if start.target != "CLG.MDFO":  # type: ignore[attr-defined]
            continue
        style = {"DELETED": Style.STRUCK, "INSERTED": Style.INSERTED, "REPLACED": Style.INSERTED}
        flag = str(style.get(start.get("ACTION") or "", 0))
        changed = [start]
        for sibling in start.itersiblings():
            if not name_of(sibling) and sibling.get("IDREF") == start.get("ID"):
                break
            changed.append(sibling)
        for one in changed:
            if name_of(one) and one.get("data-style") != str(Style.STRUCK):
                one.set("data-style", flag)
            if (tail := one.tail or "").strip():
                span = etree.Element("CHANGED", {"data-style": flag})
                span.text, one.tail = tail, None
                one.addnext(span)
