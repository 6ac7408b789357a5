"""Footnotes that were typed into the text, as converters from PDF leave them."""

from pergamum.reading.formats.elements import Element, Kind, Source, Style

SMALL = 0.96


def link_typed_notes(source: Source) -> None:
    """A paragraph is a note if it begins with a mark that stood raised before, and is set apart.

    Small type next to a note is more of that note, or of the one that the last page cut off.
    """
    called: dict[str, tuple[Element, int]] = {}
    kept: list[Element] = []
    note: Element | None = None
    is_open = False
    for element in source.elements:
        mark = _opening(element)
        if mark in called:
            tail: list[Element] = []
            while note and kept and _is_small(kept[-1]) and kept[-1].text[:1].islower():
                tail.insert(0, kept.pop())
            if note:
                note.children += tail
            caller, at = called.pop(mark)
            key = f"typed {len(kept)} {mark}"
            caller.runs[at] = caller.runs[at]._replace(note=key)
            kept.append(note := Element(Kind.FOOTNOTE, key=key, children=[element]))
            is_open = True
        elif note and is_open and _is_small(element):
            note.children.append(element)
        else:
            kept.append(element)
            is_open = False
            called |= {
                run.text.strip(): (one, at)
                for one in element.walk()
                for at, run in enumerate(one.runs)
                if at and run.style & Style.RAISED and not run.note and run.text.strip().isdigit()
            }
    source.elements = kept


def _opening(element: Element) -> str:
    first = next((run for run in element.runs if run.text.strip()), None)
    if element.kind is not Kind.TEXT or element.label or not first:
        return ""
    return first.text.split()[0] if first.style & Style.RAISED or _is_small(element) else ""


def _is_small(element: Element) -> bool:
    return element.kind is Kind.TEXT and element.size < SMALL and not element.label
