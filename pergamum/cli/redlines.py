"""Changes as lines of text."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pergamum.cli.output import brief
from pergamum.domain.change import Change, Fate, Run, Side

_MARKS = {Fate.KEPT: "{}", Fate.DELETED: "[-{}-]", Fate.INSERTED: "{{+{}+}}"}
_AROUND = 8  # the words that are shown on each side of a change


def change_lines(changes: Sequence[Change], *, with_cosmetic: bool) -> Iterator[str]:
    for change in changes:
        if with_cosmetic or not change.cosmetic:
            yield from _lines(change)
    counts = Counter(one.kind for one in changes if not one.cosmetic)
    total = ", ".join(f"{count} {kind}" for kind, count in counts.most_common())
    yield f"{total}." if total else "The words are the same."
    if cosmetic := len(changes) - counts.total():
        yield f"{cosmetic} changed in punctuation or case alone" + (
            "." if with_cosmetic else "; --cosmetic shows them."
        )


def _lines(change: Change) -> Iterator[str]:
    sides = [side for side in (change.old, change.new) if side]
    yield f"{change.kind}: {' → '.join(dict.fromkeys(map(_name, sides)))}"
    for signal in change.signals:
        yield f"  ! {signal.kind}: {signal.old or '(none)'} → {signal.new or '(none)'}"
    last = len(change.redline) - 1
    runs = (_shown(run, at > 0, at < last) for at, run in enumerate(change.redline))
    redline, plain = (text.replace("\n", " ¶ ") for text in ("".join(runs), sides[-1].text))
    yield "  " + (" ".join(redline.split()) or brief(plain))


def _name(side: Side) -> str:
    return " ".join(side.labels) or "unnumbered text"


def _shown(run: Run, follows: bool, precedes: bool) -> str:
    words = run.text.split(" ")
    if run.fate is Fate.KEPT and len(words) > 3 * _AROUND:
        return " ".join([*words[: _AROUND * follows], "…", *(words[-_AROUND:] if precedes else ())])
    return _MARKS[run.fate].format(run.text)
