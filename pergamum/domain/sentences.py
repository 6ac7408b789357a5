"""Where a node's text may be cut, and how it is shortened when another chunk repeats it.

Nothing here knows the language. A missed full stop only makes a longer piece, whereas a false one
would begin a chunk in mid-sentence, so every doubt is settled against the cut.
"""

import re

_STOP = re.compile(r"(?:[.!?](?:\s?[’”»\"')\]])*\s+|[。！？]\s*)(?=[‘“„«\"'(\[¿¡]?\s?(\w))")
_ABBREVIATION = re.compile(
    r"(?:^|[\s(\[‘“\"])(?:[^\W\d]|(?:[^\W\d]{1,3}\.)+[^\W\d]{1,3}|(?i:abl|abs|al|anh|app|approx"
    r"|arts?|bijv|blz|buchst|bzw|ca|cf|ch|co|corp|dr|eds?|eq|etc|ex|excl|figs?|gem|ggf|inc|incl"
    r"|inkl|jr|kap|ltd|mm|mme|mrs?|ms|nos?|nr|núm|pag|paras?|pp|prof|pub|refs?|reg|resp|rev|sec"
    r"|sog|st|tab|viz|vgl|vol|vs))$"
)
# "am 25. Mai", "1. januar 2024", and the "2." that numbers a point in running text.
_ORDINAL = re.compile(r"(?:^|[.:;,]\s|\b(?i:ab|am|bis|das|de[mnrs]|die|im|vom|zu[mr])\s)\w{1,3}$")
_DATE = re.compile(r"[^\W\d]+ \d{4}\b")
_POINT = re.compile(r";\s+(?:(?:and|or|und|oder|et|ou)\s+)?|\s+(?=[•▪◦●]\s)")
_LABEL = re.compile(r"\(?\w{1,4}\)\s|[•▪◦●]\s")
_SHORT_WORDS, _OPENING_WORDS, _CLOSING_WORDS = 60, 10, 14


def sentence_starts(text: str) -> list[int]:
    """Of each sentence but the first."""
    starts, depth, counted = [], 0, 0
    for stop in _STOP.finditer(text):
        passed, counted = text[counted : stop.end()], stop.end()
        # A bracket that is never closed must not make the rest of the text one sentence.
        depth = max(depth + passed.count("(") - passed.count(")"), 0)
        depth = depth if ")" in text[counted : counted + 300] else 0
        if depth or stop[1].islower() or not stop[1].isalpha():
            continue
        before = text[max(stop.start() - 24, 0) : stop.start()]
        is_number = before[-1:].isdigit() and (
            _ORDINAL.search(before) or _DATE.match(text, counted)
        )
        if not (stop[0][0] == "." and (is_number or _ABBREVIATION.search(before))):
            starts.append(counted)
    return starts


def point_starts(sentence: str) -> list[int]:
    """Of the points of a list that runs on within one sentence. Before the first is its lead-in."""
    starts, depth, counted = [], 0, 0
    colon = re.search(r":\s+", sentence)
    for found in _POINT.finditer(sentence):
        passed, counted = sentence[counted : found.start()], found.start()
        depth = max(depth + passed.count("(") - passed.count(")"), 0)
        is_listed = colon is not None and colon.end() <= found.start()
        is_point = _LABEL.match(sentence, found.end()) or (is_listed and not depth)
        if is_point and found.start() and found.end() < len(sentence):
            starts.append(found.end())
    return [colon.end(), *starts] if starts and colon and colon.end() < starts[0] else starts


def shortened(label: str | None, text: str) -> str:
    """A long paragraph leads in with its last sentence."""
    if text.count(" ") > _SHORT_WORDS and (starts := sentence_starts(text)):
        text = f"… {text[starts[-1] :]}"
    return " ".join(filter(None, (label, text)))


def abridged(line: str) -> str:
    """Its subject and its verb are usually at the beginning, and what it introduces at the end."""
    words = line.split()
    if len(words) <= _OPENING_WORDS + _CLOSING_WORDS + 1:
        return line.strip()
    return " ".join([*words[:_OPENING_WORDS], "…", *words[-_CLOSING_WORDS:]])
