"""Text that does not run the way that most of its page does."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce

from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.layout import Area, Page, Slant
from pergamum.reading.lines import Line, spell

FEWEST_WORDS = 6


def slanted_lines(
    pages: Sequence[Page], furniture: list[str], body: float, ledger: Ledger
) -> list[dict[Line, Area]]:
    """Each page's, with where they lie, less watermarks and the headers of turned pages."""
    running = {word for text in set(furniture) for word in _shape(text)}
    seen = Counter(s for page in pages for s in {_shape(spell(run)) for run in page.slanted})
    found: list[dict[Line, Area]] = []
    for page in pages:
        found.append({})
        frames = {turns: page.turned(turns) for turns, _ in page.slants}
        for index, run in enumerate(page.slanted):
            line = Line(page, run)
            turns, area = page.slants[index] if page.slants else Slant(0, line.area)
            shape = _shape(line.text)
            is_stamp = not turns and line.size > 2 * body
            is_outer = not turns or not _middle(page).holds(*area.centre)
            is_running = running.issuperset(shape) or seen[shape] > max(1, len(pages) / 2)
            if is_stamp or (is_running and is_outer):
                ledger.discard(line.text)
                continue
            if turns:
                line.page = frames[turns]
            else:
                line.left, line.top, line.right, line.bottom = area
            found[-1][line] = area
    return found


def take_turned_pages(page: Page, sideways: dict[Line, Area]) -> Iterator[Page]:
    """A sideways table or passage with no upright word in it is read as a page of its own."""
    for turns in sorted({line.page.turns for line in sideways} - {page.turns}):
        lines = [line for line in sideways if line.page.turns == turns]
        words = [word for line in lines for word in line.words]
        area = reduce(Area.union, (sideways[line] for line in lines))
        is_apart = not any(area.holds(word.x, word.y) for word in page.words)
        is_deep = len({round(line.baseline) for line in lines}) > 1
        is_labels = any(area.meets(drawing, 30) for drawing in page.drawings)
        if len(words) >= FEWEST_WORDS and is_apart and is_deep and not is_labels:
            frame = lines[0].page
            if _is_in_upright_table(area, page):
                continue
            for line in lines:
                del sideways[line]
            yield frame._replace(words=tuple(words))


def _is_in_upright_table(area: Area, page: Page) -> bool:
    """As the headings of narrow columns are: their rules run on between upright words."""
    return any(
        area.left < rule.at < area.right
        and rule.start < area.centre[1] < rule.end
        and any(
            rule.start < word.y < rule.end and area.left < word.x < area.right
            for word in page.words
        )
        for rule in page.verticals
    )


def _middle(page: Page) -> Area:
    return Area(0.14 * page.width, 0.14 * page.height, 0.86 * page.width, 0.86 * page.height)


def _shape(text: str) -> tuple[str, ...]:
    return tuple(re.sub(r"\d+", "#", text).split())
