"""The shape of the sample's source. Its values can be changed, to render an amended version."""

from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, model_validator


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", populate_by_name=True)


class Point(_Part):
    text: str
    points: list["Point"] = []

    @model_validator(mode="before")
    @classmethod
    def _from_bare_text(cls, written: object) -> object:
        return {"text": written} if isinstance(written, str) else written


class Paragraph(Point):
    key: str | None = None


class Requirement(Point):
    """An Application Requirement, for one paragraph or for the first and last of a range."""

    paragraphs: list[str] = Field(alias="for", min_length=1, max_length=2)
    caption: str


class Table(_Part):
    caption: str
    widths: list[float]
    rows: list[list[str]]


class Section(_Part):
    level: Literal[1, 2, 3]
    heading: str
    paragraphs: list[Paragraph] = []
    table: Table | None = None
    requirements: list[Requirement] = []


class Notice(_Part):
    heading: str
    text: list[str]


class Appendix(_Part):
    heading: str
    introduction: str
    terms: dict[str, str]


class Standard(_Part):
    title: str
    series: str
    status: str
    date: str
    publisher: str
    cover_note: str
    notices: list[Notice]
    sections: list[Section]
    appendix: Appendix
    footnotes: dict[str, str]

    @property
    def paragraphs(self) -> list[Paragraph]:
        return [paragraph for section in self.sections for paragraph in section.paragraphs]

    @property
    def requirements(self) -> list[Requirement]:
        return [requirement for section in self.sections for requirement in section.requirements]

    def resolve(self, text: str) -> str:
        """`text` with each {key} replaced by the number of that paragraph."""
        return text.format_map({p.key: n for n, p in enumerate(self.paragraphs, 1) if p.key})


def load_source() -> Standard:
    written = Path(__file__).with_name("draft-standard.yaml").read_text(encoding="utf-8")
    return Standard.model_validate(yaml.safe_load(written))
