"""The title: an act's heading, the file's own title if it is printed, or the largest type."""

import re
from collections.abc import Sequence
from itertools import takewhile

from rapidfuzz import fuzz

from pergamum.agents.clues.dates import dates_in
from pergamum.agents.clues.language import words_of
from pergamum.agents.clues.passages import Pages, Passage, suggest
from pergamum.domain.evidence import Suggestion
from pergamum.domain.lexicon import Language, Lexicon

_TOP_LINES, _MOST_LINES, _LONGEST = 25, 8, 1000
_FILE_NAME = re.compile(r"\.\w{3,4}$|^Microsoft \w+ - |^\S*[_\\/]\S*$")
_WEB_ADDRESS = re.compile(r"https?://|www\.|@")


def find_title(
    pages: Pages, lexicon: Lexicon, languages: Sequence[Language]
) -> Suggestion[str] | None:
    recorded = next((one for one in pages.metadata("title") if _is_title(one, languages)), None)
    if heading := _act_heading(pages.cover, languages):
        return suggest(heading.plain, 0.92, "The heading of a legal act opens the text.", heading)
    if recorded and (printed := _as_printed(recorded, pages)):
        if not pages.is_pdf and len(recorded.text.split()) <= 2:
            reasoning = "So short a first heading may name only a sheet or a section."
            return suggest(recorded.plain, 0.55, reasoning, printed)
        reasoning = "The title in the file's metadata is printed on its first page."
        return suggest(recorded.plain, 0.95, reasoning, printed, recorded)
    candidates = [
        line
        for line in pages.cover[:_TOP_LINES]
        if _is_title(line, languages) and not _names_something_else(line, lexicon, languages)
    ]
    largest = max(candidates, key=lambda line: round(line.font_size), default=None)
    if largest and largest.font_size > 1.1 * _body_size(pages):
        block = _block(largest, pages.cover, candidates)
        if _names_only_a_type(block, lexicon):
            block = _with_lines_above(block, pages, candidates)
        last = block.plain.split()[-1]
        breaks_off = any(last in language.common_words for language in languages)
        reasoning = "It is in the largest type on the first page."
        return suggest(block.plain, 0.5 if breaks_off else 0.8, reasoning, block)
    undated = [line for line in candidates if line.is_label and not any(dates_in(line, languages))]
    if repeated := _as_in_the_header(undated, pages):
        reasoning = "This line of the first page is repeated in the running header."
        return suggest(repeated[0].plain, 0.75, reasoning, *repeated)
    if recorded:
        return suggest(recorded.plain, 0.55, "Only the file's metadata gives a title.", recorded)
    if first := next(iter(undated), None):
        return suggest(first.plain, 0.5, "No type stands out; this is the first heading.", first)
    return None


def _act_heading(cover: Sequence[Passage], languages: Sequence[Language]) -> Passage | None:
    """From the act's designation to the formula after it, if no running text comes first."""
    top = list(takewhile(lambda line: line.is_short, cover[:_TOP_LINES]))
    for index, first in enumerate(cover[: len(top) + 1]):
        for language in languages:
            lines = cover[index : index + _MOST_LINES + 1]
            if not language.act_titles.match(first.through(lines[-1]).text):
                continue
            own = list(takewhile(lambda x: not _ends_a_heading(x, languages), lines[1:]))
            is_closed = len(own) < len(lines) - 1 or index + len(lines) == len(cover)
            heading = first.through([first, *own][-1])
            if is_closed and len(heading.text) <= _LONGEST:
                return heading
    return None


def _ends_a_heading(line: Passage, languages: Sequence[Language]) -> bool:
    return any(language.after_act_titles.match(line.text) for language in languages)


def _is_title(line: Passage, languages: Sequence[Language]) -> bool:
    text = line.plain
    return (
        sum(map(str.isalpha, text)) >= 3
        and len(text) <= _LONGEST
        and not (_FILE_NAME.search(text) or _WEB_ADDRESS.search(text))
        and not any(language.not_titles.fullmatch(text) for language in languages)
    )


def _names_something_else(line: Passage, lexicon: Lexicon, languages: Sequence[Language]) -> bool:
    """A publisher, a status or a date may be set larger than the title."""
    cues = [one.cue for one in lexicon.publishers] + [one.draft_labels for one in languages]
    is_date = any(found.text == line.text for _, found in dates_in(line, languages))
    return is_date or any(cue.fullmatch(line.plain.strip("[]()")) for cue in cues)


def _as_printed(recorded: Passage, pages: Pages) -> Passage | None:
    words = re.findall(r"\w+", recorded.text)
    pattern = re.compile(r"\W*".join(map(re.escape, words)), re.IGNORECASE)
    return next((found for page in pages.texts[:1] for found in page.find(pattern)), None)


def _as_in_the_header(lines: Sequence[Passage], pages: Pages) -> tuple[Passage, Passage] | None:
    headers = [one for one in pages.margins if one not in pages.cover]
    pairs = {
        (line, header): fuzz.ratio(words_of(line.text), words_of(header.text), score_cutoff=75)
        for line in lines
        for header in headers
    }
    return max(pairs, key=pairs.__getitem__) if any(pairs.values()) else None


def _names_only_a_type(block: Passage, lexicon: Lexicon) -> bool:
    """As "Owner's Manual" does, which needs the name of the product above it."""
    return len(block.text.split()) <= 2 and any(block.has(one.cue) for one in lexicon.source_types)


def _with_lines_above(block: Passage, pages: Pages, candidates: Sequence[Passage]) -> Passage:
    above = [line for line in pages.cover if line.end <= block.start][::-1]
    least = 1.1 * _body_size(pages)
    large = takewhile(lambda line: line in candidates and line.font_size > least, above[:3])
    return [block, *large][-1].through(block)


def _body_size(pages: Pages) -> float:
    lines = [line for lines in pages.lines for line in lines]
    sizes = sorted(line.font_size for line in lines for _ in line.text.split())
    return sizes[len(sizes) // 2]


def _block(first: Passage, cover: Sequence[Passage], candidates: Sequence[Passage]) -> Passage:
    following = cover[cover.index(first) :][: _MOST_LINES // 2]
    alike = takewhile(
        lambda line: line in candidates and abs(line.font_size - first.font_size) <= 0.5, following
    )
    return first.through(list(alike)[-1])
