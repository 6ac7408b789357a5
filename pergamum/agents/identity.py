"""Proposes what a source is, from the little that may be read before the Rights Gate."""

from typing import Any

from pergamum.agents.clues.catalogue import find_jurisdiction, find_series, find_type, find_url
from pergamum.agents.clues.dates import find_date
from pergamum.agents.clues.language import find_language, likely_languages
from pergamum.agents.clues.passages import Pages
from pergamum.agents.clues.publisher import find_publisher
from pergamum.agents.clues.status import find_status
from pergamum.agents.clues.title import find_title
from pergamum.domain.evidence import Agent, AgentProfile, Suggestion
from pergamum.domain.extraction import Inspection
from pergamum.domain.fields import Field
from pergamum.domain.lexicon import Lexicon

PROFILE = AgentProfile(
    agent=Agent.SOURCE_INTAKE,
    name="pp.source-identity",
    version="1.0.0",
    limitations=(
        "Reads the metadata and the text of the first and last pages. It cannot see a logo or a "
        "scan, fetches nothing, and believes what the document says about itself."
    ),
)


def propose_identity(
    inspection: Inspection, lexicon: Lexicon, source_url: str | None
) -> dict[str, Suggestion[Any]]:
    """By field name. A field that the document does not show is left out."""
    pages = Pages(inspection)
    language = find_language(pages, lexicon)
    languages = likely_languages(language, lexicon)
    title = find_title(pages, lexicon, languages)
    heading = pages.quoted_in(title) if title else []
    publisher = find_publisher(pages, lexicon, languages)
    found: dict[Field, Suggestion[Any] | None] = {
        Field.TITLE: title,
        Field.PUBLISHER: publisher,
        Field.LANGUAGE: language,
        Field.PUBLICATION_DATE: find_date(pages, languages),
        Field.PUBLICATION_STATUS: find_status(pages, lexicon, languages),
        Field.SOURCE_SERIES: find_series(pages, lexicon, heading),
        Field.SOURCE_TYPE: find_type(pages, lexicon, heading),
        Field.JURISDICTION: find_jurisdiction(pages, lexicon, heading, publisher),
        Field.OFFICIAL_SOURCE_URL: find_url(pages, lexicon, publisher, source_url),
    }
    return {field.value: suggestion for field, suggestion in found.items() if suggestion}
