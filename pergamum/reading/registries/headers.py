"""What the header of a column, or a key in YAML, says of the values under it."""

import re
from typing import NamedTuple

from pergamum.domain.registries import COMPONENT, MODULE
from pergamum.reading.registries.entries import Part
from pergamum.reading.registries.places import Grammar

KINDS = (
    *("module", "component", "requirement", "control", "datapoint", "evidence requirement"),
    *("schema", "validator", "workflow", "report", "publication", "model", "policy", "test"),
)
# Of two headers for one part, the one that is named first here wins.
_PARTS = {
    Part.ID: "id, identifier, key, code, kennung, identifiant, ref, no, nr, number",
    Part.KIND: "kind, object type, entry type, type, typ",
    Part.NAME: "name, title, label, bezeichnung, titel, nom, description, beschreibung, summary",
    Part.MODULE: "module, modul, system, application, product",
    Part.COMPONENT: "component, komponente, composant, dr, disclosure requirement, service",
    Part.OWNER: "owner, responsible, assignee, verantwortlich, responsable",
    Part.CRITICAL: "critical, criticality",
    Part.SOURCE: "source, regulation, standard, act, law, legislation, framework, document, "
    "instrument, directive, quelle, gesetz, verordnung, règlement, norme",
    Part.DEPENDS_ON: "depends on, dependencies, implements, uses, satisfies",
}
_CITING = re.compile(
    r"(?:(?:legal|regulatory|source|cited) )?(?:cites?|citations?|provisions?|references?|refs"
    r"|address(?:es)?|basis)(?: cited)?|fundstellen?|rechtsgrundlage"
)


class Column(NamedTuple):
    """Either a `part`, or citations whose bare numbers are of the `unit`.

    `source` is one that the header names, and `kind` is that of the entries.
    """

    part: Part | None = None
    rank: int = 0
    unit: str = ""
    related: bool = False
    source: str | None = None
    kind: str | None = None


def kind_named(text: str) -> str | None:
    word = " ".join(text.casefold().replace("_", " ").replace("data point", "datapoint").split())
    return next((one for one in KINDS if word in (one, one + "s", one[:-1] + "ies")), None)


def column_of(header: str, grammar: Grammar) -> Column | None:
    header = re.sub(r"\(.*?\)|\[.*?\]", "", header, flags=re.S)
    words = re.findall(r"[^\W_]+|[§#]", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header))
    name = " ".join(words).casefold()
    for part, names in _PARTS.items():
        if name in (known := names.split(", ")):
            return Column(part, known.index(name))
    if name in grammar.series:
        return Column(Part.SOURCE, source=" ".join(words))
    if kind := kind_named(name):
        return Column(Part.NAME, 20, kind=kind)
    if name == "data type":
        return Column(Part.KIND, 20, kind="datapoint")
    first, _, last = name.rpartition(" ")
    if (kind := kind_named(first)) and last in ("id", "name", "title", "owner"):
        if kind in (MODULE, COMPONENT) and last != "owner":
            return Column(Part(kind), 10 + (last == "id"), kind=kind)
        return Column(Part.NAME if last == "title" else Part(last), 20, kind=kind)
    if name in ("related", "see also"):
        return Column(related=True)
    name, is_related = name.removeprefix("related "), name.startswith("related ")
    name = re.sub(r" (?:no|nr|number)$", "", name)
    if (unit := _unit(name, grammar)) is not None:
        return Column(unit=unit, related=is_related)
    # "GDPR article"
    if len(words) > 1 and words[0][:2].isupper() and (unit := _unit(last, grammar)) is not None:
        return Column(unit=unit, source=" ".join(words[:-1]))
    return None


def _unit(name: str, grammar: Grammar) -> str | None:
    return "" if _CITING.fullmatch(name) else grammar.kinds.get(name)
