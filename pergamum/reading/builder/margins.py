"""Numbers in the margin. Those that count lines are furniture; those that count paragraphs stay."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.layout import Word
from pergamum.reading.lines import Line, lines_of

FEWEST = 4


def without_line_numbers(pages: list[list[Line]], ledger: Ledger) -> list[list[Line]]:
    """One page must prove that it numbers wrapped lines. Others need only count in that place."""
    columns = [[one for one in _columns(lines) if _counts_lines(one, lines)] for lines in pages]
    proven = {
        round(numbers[0].x)
        for lines, found in zip(pages, columns, strict=True)
        for numbers in found
        if len(numbers) >= FEWEST and _numbers_prose(numbers, lines)
    }
    cleared = []
    for lines, found in zip(pages, columns, strict=True):
        gone = [w for one in found if any(abs(one[0].x - x) < 9 for x in proven) for w in one]
        if gone:
            ledger.discard("".join(word.text for word in gone))
            taken = set(map(id, gone))
            words = [word for line in lines for word in line.words if id(word) not in taken]
            lines = lines_of(lines[0].page, words)
        cleared.append(lines)
    return cleared


def _is_count(word: Word) -> bool:
    return word.text.isdecimal() and len(word.text) < 6


def _columns(lines: Sequence[Line]) -> Iterator[list[Word]]:
    """The numbers that stand left of all the text beside them, and those right of it."""
    for end, sign in ((0, 1), (-1, -1)):
        numbers = [line.words[end] for line in lines if _is_count(line.words[end])]
        if not numbers:
            continue
        outermost = min(sign * word.x for word in numbers)
        numbers = [word for word in numbers if sign * word.x - outermost < 9]
        inner = max(sign * (word.left if end else word.right) for word in numbers)
        taken, top, bottom = set(map(id, numbers)), numbers[0].baseline, numbers[-1].baseline
        beside = [
            sign * (word.right if end else word.left)
            for line in lines
            if top - 3 <= line.baseline <= bottom + 3
            for word in line.words
            if id(word) not in taken
        ]
        if beside and min(beside) > inner + 3:
            yield numbers


def _counts_lines(numbers: list[Word], lines: Sequence[Line]) -> bool:
    """They rise by the number of lines between them, or stand at even steps like a ruler."""
    pairs = list(pairwise(numbers))
    steps = Counter(
        (int(b.text) - int(a.text), round((b.baseline - a.baseline) / 2)) for a, b in pairs
    )
    if len(pairs) > 18 and any(
        n == 1 and count > len(pairs) / 2 for (n, _), count in steps.items()
    ):
        return True
    right = 0
    for a, b in pairs:
        between = sum(a.baseline + 3 < line.baseline <= b.baseline + 3 for line in lines)
        step = int(b.text) - int(a.text)
        right += step > 0 and step / 2 <= between <= step + (step > 1)
    return right >= 0.8 * len(pairs)


def _numbers_prose(numbers: list[Word], lines: Sequence[Line]) -> bool:
    """Sentences run on from line to line, as the items of a numbered list do not."""
    taken, top, bottom = set(map(id, numbers)), numbers[0].baseline, numbers[-1].baseline
    inside = [line for line in lines if top - 3 <= line.baseline <= bottom + 3]
    texts = [words for x in inside if (words := [w for w in x.words if id(w) not in taken])]
    wrapped = sum(
        len(above) > 6
        and above[-1].text[-1] not in ".;:"
        and below[0].text[0].islower()
        and above[-1].right > below[-1].right - 8 * below[0].size
        for above, below in pairwise(texts)
    )
    return wrapped >= max(2, 0.15 * len(texts))


def lead_with_margin_numbers(lines: Sequence[Line]) -> None:
    """A paragraph's number in the right margin is moved to its start, where labels stand."""
    found: list[tuple[list[Line], list[Line]]] = []
    for _, group in groupby(lines, key=lambda line: id(line.page)):
        page = list(group)
        numbered = [x for x in page if len(x.words) > 1 and _is_count(x.words[-1])]
        edge = max(line.words[-2 if line in numbered else -1].right for line in page)
        numbered = [x for x in numbered if x.words[-1].left > edge + 0.6 * x.size]
        if numbered and 2 * len(numbered) <= len(page):
            found.append((page, numbered))
    counts = [int(line.words[-1].text) for _, numbered in found for line in numbered]
    rising = sum(b == a + 1 for a, b in pairwise(counts))
    if rising < FEWEST - 1 or rising < 0.8 * (len(counts) - 1):
        return
    for page, numbered in found:
        for line in numbered:
            first, *rest, number = line.words
            right = first.left - 2 * line.size
            moved = number._replace(
                left=right - (number.right - number.left), right=right, size=line.size
            )
            line.keep([moved, first, *rest])
        limit = max(line.words[-1].right for line in page)
        for line in page:
            line.limit = min(line.limit, limit)
