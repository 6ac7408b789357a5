"""`pergamum diff` on versions whose differences are known, beside a diff of their lines."""

import difflib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lxml import html

from benchmarks.checks import Bench, Row
from benchmarks.converters import PERGAMUM, pergamum
from benchmarks.measuring import measure

_CONSOLIDATED = "acts/ai-act-en-consolidated-2026.html"
_MARK = re.compile(r"[▼►](B|[A-Z]\d+)\b[ \xa0—]*|◄")


def layouts(bench: Bench) -> Iterator[Row]:
    """The same text in two layouts"""
    gdpr = bench.corpus / "acts/gdpr-en.pdf", bench.corpus / "acts/gdpr-en.html"
    found = len(_diff(bench, *gdpr))
    yield Row("GDPR, PDF against HTML: changes", str(found), "≤ 10", found <= 10)
    yield Row("  peer: lines that difflib reports", str(_changed_lines(bench, *gdpr)))
    esrs = bench.corpus / "esrs/esrs-1-2023-07.pdf", bench.corpus / "esrs/esrs-set1-oj-2023-12.pdf"
    # The Official Journal has eleven more standards, and those are rightly added.
    own = [one for one in _diff(bench, *esrs) if one["old"] or "ESRS 1" in one["new"]["labels"]]
    alike = sum(_words(one["old"]) == _words(one["new"]) for one in own)
    numbered = sum(
        bool(re.search(r"(para|ar)_", (one["old"] or one["new"])["address"] or "")) for one in own
    )
    yield Row("ESRS 1, Word export against OJ: changes", str(len(own)))
    yield Row("  of them, in numbered paragraphs", str(numbered))
    yield Row("  of them, with the same words", str(alike), "0", alike == 0)


def amendments(bench: Bench) -> Iterator[Row]:
    """The AI Act against its consolidation, with the publisher's change marks taken out"""
    source = bench.corpus / _CONSOLIDATED
    truth = _marked_articles(source)
    (unmarked := bench.folder / "unmarked.html").write_text(_MARK.sub("", source.read_text()))
    found = {
        label.split()[-1]
        for change in _diff(bench, bench.corpus / "acts/ai-act-en.html", unmarked)
        for side in filter(None, (change["old"], change["new"]))
        for label in side["labels"]
        if label.startswith("Article")
    }
    right, others = len(found & truth), len(found - truth)
    yield Row(f"amended articles found, of {len(truth)}", str(right), "≥ 41", right >= 41)
    yield Row("other articles reported", str(others), "≤ 2", others <= 2)


def _marked_articles(source: Path) -> set[str]:
    """Those with a deletion, or with words that stand after a mark other than the basic act's."""
    marked, is_amended = set(), False
    for text in html.parse(source).xpath("//body//text()"):
        holder = text.getparent().getparent() if text.is_tail else text.getparent()
        articles = holder.xpath("ancestor-or-self::div[starts-with(@id, 'art_')]/@id")
        if mark := _MARK.search(text):
            is_amended = mark[1] not in ("B", None)
        if articles and is_amended and _MARK.sub("", text).strip() + "—" * text.count("—"):
            marked.add(articles[0].removeprefix("art_"))
    return marked


def _diff(bench: Bench, old: Path, new: Path) -> list[Any]:
    output = bench.folder / "diff.json"
    measure([PERGAMUM, "diff", old, new, "--format", "json"], output)
    return json.loads(output.read_bytes())["changes"]


def _changed_lines(bench: Bench, old: Path, new: Path) -> int:
    trees = (pergamum(one, bench.folder).json() for one in (old, new))
    lines = ([node["content"]["text"] for node in tree["nodes"]] for tree in trees)
    return sum(line[0] in "+-" and len(line) > 1 for line in [*difflib.unified_diff(*lines)][2:])


def _words(side: dict[str, Any] | None) -> list[str]:
    return re.findall(r"\w+", side["text"].casefold()) if side else []
