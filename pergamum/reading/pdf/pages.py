"""Reads one page into its layout."""

from bisect import bisect_left
from collections import Counter
from contextlib import closing

import pypdfium2 as pdfium

from pergamum.reading.layout import Page, Rule, Word
from pergamum.reading.pdf.frame import Frame
from pergamum.reading.pdf.rules import read_rules, read_strike_marks
from pergamum.reading.pdf.text import UNMAPPED, Run, read_runs


def read_page(document: pdfium.PdfDocument, number: int) -> Page:
    try:
        with closing(document[number - 1]) as page:
            return _layout(page, number)
    except pdfium.PdfiumError:
        return Page(number, 0, 0, failed=True)


def _layout(page: pdfium.PdfPage, number: int) -> Page:
    with closing(page.get_textpage()) as text:
        runs = read_runs(text)
    directions: Counter[int] = Counter()
    for run in runs:
        if run.style.turns is not None:
            directions[run.style.turns] += len(run.text)
    turns = max(directions, key=directions.__getitem__, default=0)
    left, bottom, right, top = page.get_bbox()
    frame = Frame(left, bottom, right, top, turns)
    horizontals, verticals = read_rules(page, frame)
    strikes = sorted(horizontals + read_strike_marks(page, frame))
    upright = [_word(run, frame) for run in runs if run.style.turns == turns]
    slanted: list[list[Word]] = []
    previous = None
    for run in runs:
        if run.style.turns != turns:
            if not previous or not _same_line(previous, run):
                slanted.append([])
            slanted[-1].append(_word(run, frame))
        previous = run
    width, height = frame.size
    return Page(
        number=number,
        width=round(width, 1),
        height=round(height, 1),
        turns=(page.get_rotation() // 90 - turns) % 4,
        characters=sum(len(run.text) for run in runs),
        unmapped=sum(run.text.count(UNMAPPED) for run in runs),
        words=tuple(_mark_struck(upright, strikes, verticals)),
        slanted=tuple(map(tuple, slanted)),
        horizontals=tuple(horizontals),
        verticals=tuple(verticals),
    )


def _same_line(one: Run, other: Run) -> bool:
    if one.style.turns != other.style.turns:
        return False
    drift = one.x - other.x if one.style.turns in (1, 3) else one.y - other.y
    return one.style.turns is None or abs(drift) < one.style.size / 2


def _word(run: Run, frame: Frame) -> Word:
    x, baseline = frame.point(run.x, run.y)
    one, other = frame.point(*run.last_box[:2])[0], frame.point(*run.last_box[2:])[0]
    left, right = round(min(x, one, other), 1), round(max(x, one, other), 1)
    size, bold, italic, _ = run.style
    return Word(run.text, left, right, round(baseline, 1), size, bold, italic, run.glued)


def _mark_struck(words: list[Word], rules: list[Rule], verticals: list[Rule]) -> list[Word]:
    """A strike-through crosses the small letters and is about as long as the words that it hits."""
    heights = [rule.at for rule in rules]
    hits: dict[Rule, list[int]] = {}
    for index, word in enumerate(words):
        low = bisect_left(heights, word.baseline - 0.55 * word.size)
        for rule in rules[low : bisect_left(heights, word.baseline - 0.12 * word.size)]:
            if min(rule.end, word.right) - max(rule.start, word.left) > 0.3 * word.size:
                hits.setdefault(rule, []).append(index)
    cuts: dict[int, Rule] = {}
    for rule, indexes in hits.items():
        hit = [words[index] for index in indexes]
        spare = max(min(w.left for w in hit) - rule.start, rule.end - max(w.right for w in hit))
        border = any(
            v.start - 1 <= rule.at <= v.end + 1 and rule.start - 1 <= v.at <= rule.end + 1
            for v in verticals
        )
        if spare < 3 * hit[0].size and not border:
            cuts.update(dict.fromkeys(indexes, rule))
    return [
        part
        for index, word in enumerate(words)
        for part in (_cut(word, cuts[index]) if index in cuts else [word])
    ]


def _cut(word: Word, rule: Rule) -> list[Word]:
    """Splits a word where the line begins and ends, taking its characters as equally wide."""
    count = len(word.text)
    step = (word.right - word.left) / count
    start, end = (min(max(round((x - word.left) / step), 0), count) for x in rule[1:])
    return [
        word._replace(
            text=word.text[first:last],
            left=round(word.left + first * step, 1),
            right=round(word.left + last * step, 1),
            glued=word.glued or first > 0,
            struck=struck,
        )
        for first, last, struck in ((0, start, False), (start, end, True), (end, count, False))
        if last > first
    ]
