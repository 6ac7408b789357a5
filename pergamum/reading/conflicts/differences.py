"""Every difference between a candidate and the AST, with its cause."""

import re
import unicodedata
from collections.abc import Iterator

from pergamum.reading.conflicts import causes
from pergamum.reading.conflicts.causes import Cause
from pergamum.reading.conflicts.comparison import Comparison, Hunk
from pergamum.reading.conflicts.edits import Edit, edits_of, flat, trimmed
from pergamum.reading.conflicts.strays import strays, tangled
from pergamum.reading.conflicts.words import keys_of

HEADER_REACH = 6000
# TeX draws an accent as a character of its own, which the layout puts on its letter.
_LOOSE_ACCENT = re.compile("[`´¨¯¸ˆˇ˘˙˚˛˜˝]")
_LABEL = re.compile(r"\W*(?:\d{1,3}|[a-z]|[ivx]+)[.)]|o")


def differences(pair: Comparison, is_partial: bool) -> Iterator[Edit]:
    """What a partial candidate lacks is no difference."""
    plain = {hunk: _plain_cause(hunk, pair) for hunk in pair.hunks()}
    moved = strays([hunk for hunk, cause in plain.items() if cause in (None, Cause.MARKUP)], pair)
    unsure = set(tangled([h for h, cause in plain.items() if not cause and h not in moved], pair))
    for hunk, cause in plain.items():
        if is_partial and not cause and (not hunk.theirs or len(hunk.ours) > 3 * causes.LINE):
            continue
        if not cause and hunk in moved:
            cause = Cause.ORDER
        for edit in edits_of(hunk, cause or _cause(hunk, pair), pair):
            yield edit._replace(sure=False) if hunk in unsure else edit
    yield from _within_runs(pair)
    yield from _furniture(pair)


def _plain_cause(hunk: Hunk, pair: Comparison) -> Cause | None:
    """The cause, if the hunk alone shows that it is immaterial."""
    ours, theirs = pair.ours, pair.theirs
    spelled = theirs.spell(hunk.theirs)
    printed = theirs.text[slice(*theirs.extent(hunk.theirs))] if hunk.theirs else ""
    if ours.spell(hunk.ours) == spelled:
        own = ours.text[slice(*ours.extent(hunk.ours))]
        # 10⁶ and 106 have the same keys, as do 1-2 and 12.
        if re.findall(r"\d[^\w\s]\d", own) == re.findall(r"\d[^\w\s]\d", printed):
            return causes.of_spelling(own, printed)
    is_accented = bool(hunk.theirs) and _LOOSE_ACCENT.search(pair.block_of(hunk.theirs[0]).text)
    if is_accented and _bare(ours.spell(hunk.ours)) == _bare(spelled):
        return Cause.TYPOGRAPHY
    start = ours.ends[hunk.ours.start - 1] if hunk.ours.start else 0
    end = ours.starts[hunk.ours.stop] if hunk.ours.stop < len(ours) else len(ours.text)
    if left_out := ours.left_out_in(start, end):
        restored = ours.text[start:end]
        for offset, text in reversed(left_out):
            restored = f"{restored[: offset - start]}{text}{restored[offset - start :]}"
        if "".join(keys_of(restored)) == spelled:
            return Cause.MARKUP
    if all(map(ours.is_label, hunk.ours)):
        opens = bool(hunk.theirs) and theirs.words_of(theirs.unit_of(hunk.theirs[0])).start
        if not printed or (opens == hunk.theirs.start and _LABEL.fullmatch(printed)):
            return Cause.MARKUP
    return None


def _bare(letters: str) -> str:
    decomposed = unicodedata.normalize("NFD", letters.replace("ı", "i"))
    return re.sub("[\u0300-\u036fˆˇ]", "", decomposed)


def _cause(hunk: Hunk, pair: Comparison) -> Cause:
    ours = [pair.ours.keys[word] for word in hunk.ours if not pair.ours.is_label(word)]
    theirs = pair.theirs.keys[hunk.theirs.start : hunk.theirs.stop]
    if not ours and theirs and _is_repeated(hunk, pair):
        return Cause.FURNITURE
    return causes.of_words(ours, theirs)


def _is_repeated(hunk: Hunk, pair: Comparison) -> bool:
    """A table's header, printed again on a further page."""
    ours, theirs = pair.ours, pair.theirs
    at = min(hunk.ours.start, len(ours) - 1)
    if not any(ours.is_tabular(word) for word in (max(at - 1, 0), at)):
        return False
    wanted = set(theirs.keys[hunk.theirs.start : hunk.theirs.stop])
    for unit in range(ours.unit_of(at), ours.unit_of(max(at - HEADER_REACH, 0)) - 1, -1):
        cell = ours.nodes[unit].structure.cell
        if cell and (cell.header or not cell.row):
            wanted -= {ours.keys[word] for word in ours.words_of(unit)}
    return len(hunk.theirs) > 1 and not wanted


def _within_runs(pair: Comparison) -> Iterator[Edit]:
    """Between words that match, and in their capitals and ligatures."""
    ours, theirs = pair.ours, pair.theirs
    for run in pair.runs:
        mine, yours = ours.starts[run.ours], theirs.starts[run.theirs]
        for i, j in zip(
            range(run.ours, run.our_end), range(run.theirs, run.their_end), strict=True
        ):
            if ours.text[mine : ours.ends[i]] != theirs.text[yours : theirs.ends[j]]:
                yield from _at_word(i, j, mine, yours, pair)
            mine, yours = ours.ends[i], theirs.ends[j]


def _at_word(i: int, j: int, mine: int, yours: int, pair: Comparison) -> Iterator[Edit]:
    """`mine` and `yours` are where the words before end."""
    ours, theirs = pair.ours, pair.theirs
    start, end, low = ours.starts[i], ours.ends[i], ours.bounds(ours.unit_of(i))[0]
    gap, other = ours.text[mine:start], theirs.text[yours : theirs.starts[j]]
    own, word = ours.text[start:end], theirs.text[theirs.starts[j] : theirs.ends[j]]
    if gap != other and mine >= low:
        cause = causes.of_gaps(gap, other, own[0].isdigit())
        if cause and cause.is_material and ours.left_out_in(mine, start):
            cause = Cause.MARKUP
        if cause:
            yield trimmed(Edit(mine, start, flat(other), cause, pair.block_of(j).page), ours.text)
    if own != word and start >= low:
        cause = Cause.LIGATURE if re.search("[ﬀ-ﬆ]", word) else Cause.TYPOGRAPHY
        is_unit = i and ours.keys[i - 1][0].isdigit() and len(own) <= 3 and own[0] in "mM"
        if is_unit and own[0] != word[0] and own[1:] == word[1:] and not own[1:].islower():
            cause = Cause.NUMBER
        yield Edit(start, end, word, Cause.HYPHEN if "\xad" in word else cause)


def _furniture(pair: Comparison) -> Iterator[Edit]:
    """Each block of it stands at the start of the first node on its page."""
    ours, firsts = pair.ours, dict[int | None, int]()
    for unit, node in enumerate(ours.nodes):
        firsts.setdefault(node.source_locator.pdf_page, unit)
    first = pair.theirs.unit_of(pair.body) if pair.body < len(pair.theirs) else len(pair.blocks)
    for unit, block in enumerate(pair.blocks[first:], first):
        if (words := pair.theirs.words_of(unit)) and pair.our_word(words[0]) is None:
            at = ours.bounds(firsts.get(block.page, 0))[0]
            yield Edit(at, at, flat(block.text) + " ", Cause.FURNITURE, block.page)
