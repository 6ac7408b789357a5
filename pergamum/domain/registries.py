"""A registry: the user's own objects, and the provisions that each of them cites."""

from typing import Annotated

from pydantic import Field, StringConstraints

from pergamum.domain.values import Value

RegistryName = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9._-]{0,99}$")]
MOST_ENTRIES = 100_000
MODULE, COMPONENT = "module", "component"


class Citation(Value):
    """A place as the registry writes it, which no document has been asked about yet.

    A step is `art_6` where the citation names its unit and `6` where it does not. Without steps,
    the whole source is cited. `until` is the last step of a range.
    """

    source: str | None = None
    steps: tuple[str, ...] = ()
    until: str | None = None
    inner: bool = False  # it starts at a paragraph or a point, which is then no article
    related: bool = False  # the entry is to be read with it, and does not rest on it


class Entry(Value):
    """`kind` is the user's word: module, component, requirement, control, datapoint or another."""

    entry_id: str
    kind: str
    name: str | None = None
    module: str | None = None
    component: str | None = None
    owner: str | None = None
    critical: bool = False
    citations: tuple[Citation, ...] = ()
    depends_on: tuple[str, ...] = ()
    place: str  # its row or line in the file


class Note(Value):
    """Something in the file that was left out or had to be assumed."""

    place: str | None = None
    message: str


class Registry(Value):
    """`bindings` say which document a source's name means, by its id or by words of its title."""

    entries: tuple[Entry, ...] = ()
    bindings: dict[str, str] = Field(default_factory=dict)
    notes: tuple[Note, ...] = ()

    def meaning_of(self, source: str) -> str:
        return self.bindings.get(source, source)


_UNITS = {
    "art": "Article",
    "ar": "AR",
    "rec": "recital",
    "fn": "footnote",
    "annex": "Annex",
    "app": "Appendix",
    "code": "",
}


def spell(citation: Citation) -> str:
    """For people, without its source: "Article 6(1)(f)", "paragraph 9(a)(i)–(iv)"."""
    text, last = "", ""
    for step in citation.steps:
        kind, _, number = step.rpartition("_")
        if text and not kind:
            text, last = f"{text}({number})", "({})"
            continue
        unit = _UNITS.get(kind, kind.capitalize() or "paragraph")
        shown = number if kind in ("", "art", "ar", "rec", "fn") else number.upper()
        text, last = f"{text}{', ' * bool(text)}{unit} {shown}".strip(), "{}"
    if citation.until:
        text += "–" + last.format(citation.until.rpartition("_")[2])
    return text or "the whole"
