"""Running headers, footers and page numbers: what repeats at one height in the margin."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from pergamum.reading.builder.grammar import ARTICLE, Grammar
from pergamum.reading.lines import Line

MARGIN, WIDE_MARGIN = 0.1, 0.17
OUTER_LINES = 3
TITLE_SIZE = 1.2
_NUMBER = re.compile(r"\d{1,9}")
_PAGE_NUMBER = re.compile(r"[-–— ]*(\d{1,4}|[ivx]{1,5})[-–— ]*")
_NAMED_PAGE = re.compile(
    r"(?:page|seite|p[aá]gina|blz\.|pag\.) (\d{1,4})(?:(?: ?/ ?| [a-z]{2,3} )\d{1,4})?", re.I
)
_LABEL = re.compile(r"\(?\w{1,4}[.)]")
_PROVISION = re.compile(r"\(?\w{1,4}[.)] +[^\W\d]")


def find_furniture(pages: Sequence[Sequence[Line]], body: float, grammar: Grammar) -> set[Line]:
    """Taken from each edge inwards, up to the first line that is not furniture."""
    outer = [line for lines in pages for line in _outer(lines) if _may_repeat(line, grammar)]
    running = _running(pages, outer, _repeated(outer, body))
    printings = Counter((line.text, round(_depth(line))) for line in outer)
    furniture: set[Line] = set()
    for lines in pages:
        for edge in (lines[:OUTER_LINES], lines[: -OUTER_LINES - 1 : -1]):
            for before, line in zip([None, *edge], edge, strict=False):
                is_number = _share(line) < MARGIN and _PAGE_NUMBER.fullmatch(line.text)
                # A header of several lines may recur far apart, as at the start of each annex.
                is_close = before and abs(line.baseline - before.baseline) < 1.5 * line.size
                recurs = is_close and printings[line.text, round(_depth(line))] > 2
                recurs = recurs and not _LABEL.fullmatch(line.text)
                is_folio = (is_number and _depth(line) < 0) or _names_its_page(line)
                if not (line in running or recurs or is_folio):
                    break
                furniture.add(line)
    return furniture - _title(pages[0] if pages else (), furniture, body)


def _names_its_page(line: Line) -> bool:
    found = _NAMED_PAGE.fullmatch(line.text)
    return found is not None and int(found[1]) == line.page.number and _share(line) < MARGIN


def _title(lines: Sequence[Line], furniture: set[Line], body: float) -> set[Line]:
    """The largest type of the first page is its title, even if every page repeats it."""
    rest = max([body, *(line.size for line in lines if line not in furniture)])
    large = (line for line in lines[:OUTER_LINES] if line.size >= TITLE_SIZE * rest)
    return {line for line in large if any(map(str.isalpha, line.text))}


def _running(pages: Sequence[Sequence[Line]], outer: list[Line], repeated: set[Line]) -> set[Line]:
    """Where most lines at a height repeat, those do; on most pages, a chapter's own header too."""
    heights: dict[int, list[Line]] = defaultdict(list)
    for line in (line for lines in pages for line in _outer(lines)):
        heights[round(_depth(line))].append(line)
    running: set[Line] = set()
    candidates = set(outer)
    for height, level in heights.items():
        band = [line for near in range(height - 3, height + 4) for line in heights.get(near, ())]
        sizes = Counter(line.size for line in band if line in repeated)
        if sizes.total() >= 0.6 * len(band):
            running.update(
                line
                for line in level
                if line in repeated or (line in candidates and 2 * sizes[line.size] > len(pages))
            )
    return running


def _outer(lines: Sequence[Line]) -> list[Line]:
    edge = dict.fromkeys([*lines[:OUTER_LINES], *lines[-OUTER_LINES:]])
    return [line for line in edge if _share(line) < WIDE_MARGIN and not _is_in_table(line)]


def _is_in_table(line: Line) -> bool:
    """A table's header row repeats too, but its rules run on down the page."""
    page = line.page
    return any(
        0.15 < rule.at / page.width < 0.85
        and rule.start < line.baseline < rule.end
        and rule.end - rule.start > WIDE_MARGIN * page.height
        for rule in page.verticals
    )


def _depth(line: Line) -> float:
    """The distance from the nearer edge, negative from the bottom."""
    height = line.page.height
    return line.baseline if line.baseline < height / 2 else line.baseline - height


def _share(line: Line) -> float:
    return abs(_depth(line)) / max(line.page.height, 1)


def _may_repeat(line: Line, grammar: Grammar) -> bool:
    keyword = grammar.keyword(line.text)
    is_note = line.is_raised(line.words[0]) or _PROVISION.match(line.text)
    is_article = keyword and keyword.kind == ARTICLE
    return not (is_note or is_article or grammar.requirement.match(line.text))


def _repeated(lines: list[Line], body: float) -> set[Line]:
    """Lines that recur within two pages, their numbers the same or counting the pages."""
    alike: dict[tuple[str, ...], list[Line]] = defaultdict(list)
    for line in lines:
        side = "top" if _depth(line) > 0 else "bottom"
        alike[side, *sorted(_NUMBER.sub("#", line.text).split())].append(line)
    repeated: set[Line] = set()
    for group in alike.values():
        for one, other in [*pairwise(group), *zip(group, group[2:], strict=False)]:
            step = other.page.number - one.page.number
            if not 0 < step <= 2 or abs(_depth(one) - _depth(other)) > 4:
                continue
            before, after = ({int(n) for n in _NUMBER.findall(x.text)} for x in (one, other))
            counts = after != before and all(n - step in before for n in after - before)
            is_aside = _share(one) < MARGIN or one.size < 0.95 * body
            is_plain = len(one.words) < 5 and not one.bold and one.size <= body
            is_same = after == before and not _LABEL.fullmatch(one.text)
            if (is_same and is_aside) or (counts and (is_aside or is_plain)):
                repeated.update((one, other))
    return repeated
