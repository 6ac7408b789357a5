from pydantic import Field

from pergamum.domain.documents import ContentClass
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import View


class InVersion(Value):
    status: PublicationStatus | None = Field(
        None, description="Where a draft stands beside a final version, the final one by default."
    )


class ReadPassages(InVersion):
    provision: Line | None = Field(None, description="An address, or a citation: Art. 6(1)(f).")
    chunk_id: Line | None = Field(None, description="Read on from this chunk.")
    before: int = Field(0, ge=0, le=20, description="Begin so many chunks before `chunk_id`.")
    limit: int = Field(10, ge=1, le=100)


class Cite(InVersion):
    quote: Prose = Field(description="The source's words. Spacing and quotation marks may differ.")


class AdmittedDocument(View):
    document_id: str
    title: str
    publisher: str | None
    publication_date: str | None
    publication_status: PublicationStatus | None
    language: str | None
    attribution: str | None
    chunks: int


class AdmittedPassage(View):
    chunk_id: str
    citation: str
    heading_path: list[str]
    context: str
    text: str
    addresses: list[str]
    pdf_page: int | None
    content_class: ContentClass


class Passages(View):
    document: AdmittedDocument
    passages: list[AdmittedPassage]
    next_chunk_id: str | None = Field(description="Pass it as `chunk_id` to read on.")


class Quotation(View):
    """`quote` is in the source's own spelling."""

    citation: str
    quote: str
    chunk_id: str
    addresses: list[str]
    pdf_page: int | None
    position: int = Field(description="Of the node in which it begins.")


class Quotations(View):
    """The first places where the words stand."""

    document: AdmittedDocument
    quotations: list[Quotation]
    total: int
