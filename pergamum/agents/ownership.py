"""Signs that a document is not simply its supposed owner's to use."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pergamum.agents.clues.notices import find_notices
from pergamum.agents.clues.passages import Pages
from pergamum.domain.evidence import Evidence
from pergamum.domain.extraction import Inspection
from pergamum.domain.lexicon import Lexicon
from pergamum.domain.publishers import same_name

_CLAIM = re.compile(
    r"(?i:copyright)\s*(?:©|\([cC]\))|©|\b(?i:copyright):?(?=\s+[A-Z\d])"
    r"|\([cC]\)(?=\s*\d{4}|[^.]{1,60},\s\d{4}\b)"
)
_BORROWED = re.compile(
    r"(?i)\b(?:(?:reproduced|reprinted|adapted|used|included|translated)\s+(?:\w+\s+){0,3}?"
    r"(?:(?:with|by)\s+(?:\w+\s+){0,2}?permission|under\s+licen[cs]e)|licensed\s+(?:to|from|under)"
    r"|third[-\s]party\s+(?:material|content|copyright|rights)|courtesy\s+of"
    r"|(?:property|copyright)\s+of\s+(?:their|its)\s+respective)\b"
)
_OWNED_BY = re.compile(
    r"(?i:\b(?:property\s+of|owned\s+by|copyright(?:ed)?\s+(?:of|by|held\s+by))\s+(?:the\s+)?)"
    r"(?=[A-Z])"
)


class Sign(NamedTuple):
    """`why` is kept for ever, so it never quotes the source."""

    why: str
    evidence: tuple[Evidence, ...] = ()


def contrary_signs(
    inspection: Inspection, lexicon: Lexicon, holder: str, publisher: str | None
) -> Iterator[Sign]:
    """It errs towards finding one: that costs only a curator's look."""
    pages = Pages(inspection)
    if not pages.texts:
        yield Sign("the inspected pages have no text, so a notice on them would be unread")
    if publisher and not same_name(publisher, holder):
        yield Sign("its publisher is not the repository's owner")
    is_claimed = False
    lines = [*(line for page in pages.lines for line in page), *pages.metadata()]
    for claim in (line for line in lines if line.has(_CLAIM)):
        if all(_names_only(rest, holder) for rest in _CLAIM.split(claim.plain)[1:]):
            is_claimed = True
        else:
            yield Sign("a copyright line does not name the owner alone", (claim.evidence,))
    for notice, sentence, _ in find_notices(pages, lexicon):
        if not (notice.is_owners and is_claimed):
            yield Sign(f"it carries a notice ({notice.name})", (sentence.evidence,))
    for entry in pages.metadata("rights", "license", "copyright"):
        if not _names_only(entry.plain, holder):
            yield Sign("its metadata states other rights", (entry.evidence,))
    for whole in (*pages.texts, *pages.metadata()):
        for found in whole.find(_BORROWED):
            yield Sign("it mentions the material or the terms of others", (found.evidence,))
        for found in whole.find(_OWNED_BY):
            named = whole.part(found.start, found.end + len(holder))
            if not named.plain.casefold().endswith(holder.casefold()):
                yield Sign("it names another owner", (named.evidence,))


def _names_only(text: str, holder: str) -> bool:
    """Whether the first sentence holds the name and, besides years and formulas, nothing else."""
    formulas = r"(?i)©|\(c\)|\b(?:copyright|by|all rights reserved|page \d+(?: of \d+)?|\d{4})\b"
    name = re.sub(formulas, " ", text)
    sentences = [one for one in re.split(r"\.\s+(?=[A-Z])|[|·•]", name) if re.search(r"\w", one)]
    return same_name(name, holder) or any(same_name(one, holder) for one in sentences[:1])
