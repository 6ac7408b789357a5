"""The footnotes of a source without pages, which its markup has already tied to their marks."""

import re

from pergamum.domain.documents import NodeType
from pergamum.reading.builder.footnotes import Footnote
from pergamum.reading.builder.parts import Part
from pergamum.reading.formats.elements import Element, Kind, Run, Source, Style
from pergamum.reading.lines import Line

_BRACKETS = "()[] \xa0"


def take_notes(source: Source) -> dict[Element, str]:
    """Out of the text, each with its mark. One that does not print its mark gets it as a label."""
    marks = {run.note: run.text.strip(_BRACKETS) for one in source.walk() for run in one.runs}
    notes = [one for one in source.walk() if one.kind is Kind.FOOTNOTE]
    for holder in [one for one in source.walk() if one.children]:
        holder.children = [one for one in holder.children if one.kind is not Kind.FOOTNOTE]
    source.elements = [one for one in source.elements if one.kind is not Kind.FOOTNOTE]
    kept = {}
    for note in notes:
        if first := next((one for one in note.walk() if one.text), None):
            mark = marks.get(note.key, "") if note.key else ""
            for at, run in [(n, x) for n, x in enumerate(first.runs) if x.text.strip()][:1]:
                if run.style & Style.RAISED and not first.label:
                    mark = run.text.strip(_BRACKETS) or mark
                    first.runs[at] = Run(f"{run.text} ")
            if mark and not _label(first.text, mark):
                first.label = f"{source.count(mark)} {first.label}"
            kept[note] = mark
    return kept


def footnote_of(mark: str, lines: list[Line]) -> Footnote:
    label = _label(lines[0].text, mark) if lines and mark else ""
    return Footnote(label, mark, lines)


def hang_notes(root: Part, footnotes: list[Footnote]) -> None:
    """Under the part that calls it. One that nothing calls goes at the document's end."""
    callers = {n: part for part in reversed([*root.walk()]) for x in part.lines for n in x.marks}
    for number, note in enumerate(footnotes):
        if note.lines:
            step = f"fn_{note.mark.lower() if note.mark.isalnum() else 'star'}"
            part = Part(NodeType.FOOTNOTE, note.lines, note.label or None)
            part.step = step if note.label else None
            callers.get(number, root).notes.append(part)


def _label(text: str, mark: str) -> str:
    """A consolidated act numbers its marks anew, and may leave a note its old number."""
    own = re.escape(mark)
    found = re.match(rf"[(\[] ?(?:{own}|\d{{1,3}}) ?[)\]]|{own}[.)]?(?= |$)", text)
    return found[0] if found else ""
