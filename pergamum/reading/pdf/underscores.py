"""Underscores that are drawn as short rules, as TeX draws them in a font that has none."""

from pergamum.reading.layout import Rule, Word

# In ems. An underline lies lower, and a dash higher.
WIDTH, PITCH, TOLERANCE = 0.3, 0.36, 0.1
RISE = (-0.03, 0.08)
REACH = 0.16
LONGEST = 25  # points


def with_underscores(words: list[Word], rules: list[Rule]) -> tuple[list[Word], list[Rule], int]:
    """The words with the underscores among them, the other rules, and how many were found."""
    words, others, found = list(words), [], 0
    for rule in rules:
        if rule.end - rule.start < LONGEST and (count := _spell(rule, words)):
            found += count
        else:
            others.append(rule)
    return words, others, found


def _spell(rule: Rule, words: list[Word]) -> int:
    """It is one or two wide, on the baseline of a word that it touches, and under no letter."""
    near = [
        index
        for index, word in enumerate(words)
        if RISE[0] <= (word.baseline - rule.at) / word.size <= RISE[1]
        if max(word.left - rule.end, rule.start - word.right) < REACH * word.size
    ]
    hosts = [words[index] for index in near if any(map(str.isalnum, words[index].text))]
    if not hosts:
        return 0
    size = hosts[0].size
    count = round(extra := ((rule.end - rule.start) / size - WIDTH) / PITCH) + 1
    if count not in (1, 2) or abs(extra - round(extra)) * PITCH > TOLERANCE:
        return 0
    before = [index for index in near if words[index].right < rule.start + TOLERANCE * size]
    after = [index for index in near if words[index].left > rule.end - TOLERANCE * size]
    if len(before) + len(after) != len(near):
        return 0
    for index in after:
        words[index] = words[index]._replace(glued=True)
    made = hosts[0]._replace(text="_" * count, left=rule.start, right=rule.end, glued=bool(before))
    words.insert(before[-1] + 1 if before else after[0], made)
    return count
