"""A registry in YAML or JSON. Every value is read as it is written, so 5.10 is not 5.1."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from pergamum.domain.registries import COMPONENT, MODULE, MOST_ENTRIES
from pergamum.reading.formats.elements import printable
from pergamum.reading.registries.entries import Cited, Collector, Part, refusal
from pergamum.reading.registries.headers import Column, column_of, kind_named

_LISTS = ("entries", "objects", "items", "registry")
_INHERITED = (Part.MODULE, Part.COMPONENT, Part.OWNER, Part.SOURCE)
_MOST_VALUES = 30 * MOST_ENTRIES


def read_mappings(text: str, found: Collector) -> None:
    if text.lstrip().startswith(("[", "{")):
        text = text.replace("\t", " ")  # JSON may be indented with tabs, and YAML may not
    try:
        for root in yaml.compose_all(printable(text), yaml.SafeLoader):
            _Walk(found).top(root)
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise refusal(f"The file is not valid YAML{line}: {error.problem}.") from None
    except yaml.YAMLError:
        raise refusal("The file holds characters that YAML forbids.") from None
    except RecursionError:
        raise refusal("The file is nested too deeply, or an alias holds itself.") from None


def _line(node: Node) -> str:
    return f"Line {node.start_mark.line + 1}"


def _text(node: Node) -> str:
    if not isinstance(node, ScalarNode):
        raise refusal(f"{_line(node)} has a list or a mapping where text belongs.")
    return "" if node.tag.endswith(":null") else printable(node.value)


def _is_plain(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.style


@dataclass
class _Walk:
    found: Collector
    values: int = 0

    def top(self, root: Node) -> None:
        if isinstance(root, ScalarNode) and _text(root):
            raise refusal("The file holds neither a list of entries nor a table with a header.")
        if isinstance(root, SequenceNode):
            self._entries(root, {})
        pairs = self._pairs(root) if isinstance(root, MappingNode) else []
        source = dict(pairs).get("source")
        given = {Part.SOURCE: _text(source)} if source else {}
        for key, value in pairs:
            if key == "sources":
                self.found.bindings |= {name: _text(one) for name, one in self._pairs(value)}
            elif not isinstance(value, ScalarNode):
                kind = None if key in _LISTS else kind_named(key) or key.removesuffix("s")
                self._entries(value, given | ({Part.KIND: kind} if kind else {}))

    def _entries(self, node: Node, given: dict[Part, str]) -> None:
        if isinstance(node, MappingNode):
            for key, value in self._pairs(node):
                self._entry(value, given | {Part.ID: key})
        for item in self._items(node) if isinstance(node, SequenceNode) else ():
            self._entry(item, given)

    def _entry(self, node: Node, given: dict[Part, str]) -> None:
        parts, cells, inner = dict(given), list[Cited](), list[tuple[str, Node]]()
        if not isinstance(node, MappingNode):
            if Part.ID in given:  # `C-1: Article 5`
                cells += self._cited(node, Column())
            else:
                parts[Part.ID] = _text(node)
        pairs = self._pairs(node) if isinstance(node, MappingNode) else []
        columns = [(column_of(key, self.found.grammar), key, value) for key, value in pairs]
        for column, key, value in sorted(columns, key=lambda one: -one[0].rank if one[0] else 0):
            if (kind := kind_named(key)) and not isinstance(value, ScalarNode):
                inner.append((kind, value))
            elif column is None:
                self.found.note(_line(value), f"The key “{key[:80]}” is unknown, and was left out.")
            elif column.part is Part.DEPENDS_ON:
                parts[column.part] = ", ".join(map(_text, self._items(value)))
            elif column.part:
                parts[column.part] = _text(value)
            else:
                cells += self._cited(value, column)
        if not (name := parts.get(Part.ID, "").strip() or parts.get(Part.NAME, "").strip()[:200]):
            raise refusal(f"{_line(node)} has an entry with neither `id` nor `name`.")
        self.found.add(_line(node), parts | {Part.ID: name}, cells)
        below = {part: parts[part] for part in _INHERITED if part in parts}
        if parts.get(Part.KIND) in (MODULE, COMPONENT):
            below[Part(parts[Part.KIND])] = name
        for kind, value in inner:
            self._entries(value, below | {Part.KIND: kind})

    def _cited(self, node: Node, column: Column) -> Iterator[Cited]:
        """Text, `{source: GDPR, article: 5}`, `{GDPR: [Article 5]}`, or a list of those."""
        for item in self._rejoined(node):
            if not isinstance(item, MappingNode):
                yield Cited(_text(item), column.unit, column.related, column.source)
                continue
            named = [(column_of(k, self.found.grammar), k, v) for k, v in self._pairs(item)]
            sources = (_text(v) for one, _, v in named if one and one.part is Part.SOURCE)
            given = column._replace(source=next(sources, column.source))
            units = {one.unit: v for one, _, v in named if one and not one.part}
            if "art" in units and units.keys() & {"para", "point"}:
                steps = (f"({_text(units.pop(one))})" for one in ("para", "point") if one in units)
                text = _text(units.pop("art")) + "".join(steps)
                yield Cited(text, "art", given.related, given.source)
            for unit, value in units.items():
                yield from self._cited(value, given._replace(unit=unit))
            for _, key, value in (one for one in named if one[0] is None):
                yield from self._cited(value, given._replace(source=key[:200]))

    def _rejoined(self, node: Node) -> list[Node]:
        """In `[Article 5, paragraph 1]`, YAML takes the citation's own comma for the list's."""
        if not (isinstance(node, SequenceNode) and node.flow_style):
            return self._items(node)
        runs: list[list[Node]] = []
        is_inner = self.found.grammar.is_inner
        for item in self._items(node):
            run = runs[-1] if runs else []
            if run and _is_plain(item) and _is_plain(run[0]) and not is_inner(_text(run[0])):
                label = r"[a-z]|[ivx]+|\d+" if len(run) > 1 else "[a-z]|[ivx]+"
                if is_inner(_text(item)) or re.match(rf"(?:{label})(?:$|\s(?!\d))", _text(item)):
                    run.append(item)
                    continue
            runs.append([item])
        for run in (one for one in runs if len(one) > 1):
            text = ", ".join(map(_text, run))
            self.found.note(_line(run[0]), f"“{text[:80]}” was read as one item of the list.")
            run[0] = ScalarNode("tag:yaml.org,2002:str", text)
        return [run[0] for run in runs]

    def _items(self, node: Node) -> list[Node]:
        items: list[Node] = node.value if isinstance(node, SequenceNode) else [node]
        self._count(len(items))
        return items

    def _pairs(self, node: Node) -> list[tuple[str, Node]]:
        if not isinstance(node, MappingNode):
            raise refusal(f"{_line(node)} needs a mapping of names to values.")
        self._count(len(node.value))
        own = [(_text(key), value) for key, value in node.value]
        merged = (
            self._pairs(one) for key, value in own if key == "<<" for one in self._items(value)
        )
        keys = {key for key, _ in own}
        inherited = [pair for pairs in merged for pair in pairs if pair[0] not in keys]
        return inherited + [pair for pair in own if pair[0] != "<<"]

    def _count(self, more: int) -> None:
        """Aliases can make a small file stand for very many values."""
        self.values += more
        if self.values > _MOST_VALUES:
            raise refusal(f"The file stands for more than the limit of {_MOST_VALUES:,} values.")
