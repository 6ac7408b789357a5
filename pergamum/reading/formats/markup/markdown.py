"""Markdown and MDX, by way of HTML. Paths are line numbers."""

import re
from collections.abc import Sequence
from contextlib import suppress
from html import escape

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from pergamum.domain.extraction import ReadingLimits
from pergamum.reading.formats.elements import Element, Kind, Run, Source
from pergamum.reading.formats.markup.html import read_html
from pergamum.reading.formats.markup.markdown_repairs import keep_placeholders, whole_table
from pergamum.reading.formats.markup.trees import PATH
from pergamum.reading.formats.refusals import check_count, check_depth

_FRONT = re.compile(r"\A\s*---[ \t]*\n(?=[\w\"'#-]+.*:|#)((?s:.*?))\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_FENCE_OR_CODE = re.compile(
    r"(?P<kept>^(?P<fence>```+|~~~+).*?(?:^(?P=fence)|\Z)|`[^`\n]+`)"
    r"|^(?:import\s+[\w{*\"'][^\n]*[\"'{,;]|export\s+(?:const|let|default|function))"
    r".*?(?=\n[ \t]*\n|\Z)|\{/\*.*?\*/\}"
    r"|(?P<component></?[A-Z][\w.]*+(?:[^<>{}\"]|\"[^\"]*\"|\{(?:[^{}]|\{[^{}]*\})*+\})*+>)",
    re.S | re.M,
)
_KEYS = {
    **{"title": "Title", "author": "Author", "publisher": "Publisher", "description": "Subject"},
    **{"date": "CreationDate", "lang": "Language", "language": "Language", "license": "Rights"},
}


def read_markdown(text: str, source: Source, limits: ReadingLimits, is_mdx: bool = False) -> None:
    check_count(text.count("\n\n"), limits)
    if front := _FRONT.match(text):
        _front_matter(front[1], source)
        text = "\n" * front[0].count("\n") + text[front.end() :]
    options = {"maxNesting": limits.nesting + 2}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.block.ruler.at("table", whole_table, {"alt": ["paragraph", "reference"]})
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    if is_mdx:
        parser.disable("code")
        text = _FENCE_OR_CODE.sub(lambda found: _without_code(found, source), text)
    tokens = parser.parse(text)
    check_depth(max((token.level for token in tokens), default=0), limits)
    _number_items(tokens)
    keep_placeholders(tokens)
    for token in tokens:
        if token.map and token.nesting >= 0:
            token.attrSet(PATH, f"line {token.map[0] + 1}")
    html = parser.renderer.render(_with_notes(tokens), parser.options, {})
    read_html(html, source, limits)
    line = "line 1"
    for element in source.walk():
        if element.path and element.path.startswith("line"):
            line = element.path
        element.path = line


def _front_matter(text: str, source: Source) -> None:
    lines = [Element(Kind.TEXT, [Run(source.count(line))], "line 1") for line in text.split("\n")]
    source.elements.append(Element(Kind.FRONT, path="line 1", children=lines))
    with suppress(yaml.YAMLError):
        values = yaml.load(text[:20_000], yaml.BaseLoader)
        for key, value in values.items() if isinstance(values, dict) else ():
            if key in _KEYS and isinstance(value, str):
                source.metadata[_KEYS[key]] = value


def _without_code(found: re.Match[str], source: Source) -> str:
    """Imports, exports, comments and the tags of components are never run. Their children stay."""
    if found["kept"]:
        return found[0]
    source.elements.append(Element(Kind.FURNITURE, [Run(source.count(found[0]))]))
    return "\n" * found[0].count("\n")


def _number_items(tokens: Sequence[Token]) -> None:
    """Items keep the numbers that were typed, unless the writer typed one number for them all."""
    lists: list[list[Token]] = []
    for token in tokens:
        if token.type in ("ordered_list_open", "bullet_list_open"):
            lists.append([])
        elif token.type == "list_item_open":
            lists[-1].append(token)
        elif token.type in ("ordered_list_close", "bullet_list_close"):
            items = lists.pop()
            is_typed = len({item.info for item in items}) > 1
            for item in items:
                item.attrSet("data-stop", item.markup)
                if is_typed:
                    item.attrSet("value", item.info)


def _with_notes(tokens: Sequence[Token]) -> list[Token]:
    """Footnotes go to the end with the writer's own labels, called or not."""
    body: list[Token] = []
    notes: list[Token] = []
    depth = 0
    for token in tokens:
        for child in token.children or ():
            if child.type == "footnote_ref":
                label = escape(child.meta["label"])
                child.type = "html_inline"
                child.content = f'<a role="doc-noteref" href="#fn:{label}">{label}</a>'
        is_opening = token.type == "footnote_reference_open"
        is_closing = token.type == "footnote_reference_close"
        depth += is_opening
        if is_opening or is_closing:
            html = f'<aside id="fn:{escape(token.meta["label"])}">' if is_opening else "</aside>"
            token.type, token.content = "html_block", html
        (notes if depth else body).append(token)
        depth -= is_closing
    return body + notes
