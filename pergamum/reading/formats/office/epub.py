"""EPUB: the HTML files of its spine, in order."""

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.reading.formats.decoding import decode
from pergamum.reading.formats.elements import Source
from pergamum.reading.formats.markup.html import read_html
from pergamum.reading.formats.office.packages import Package, properties_in, resolve
from pergamum.reading.formats.refusals import damaged

_LOCKS = "META-INF/encryption.xml"


def read_epub(package: Package, source: Source, limits: ReadingLimits) -> None:
    entry = package.xml("META-INF/container.xml").find(".//{*}rootfile")
    if entry is None:
        raise damaged("EPUB")
    name = entry.get("full-path", "")
    book = package.xml(name)
    source.metadata = properties_in(book)
    files = {x.get("id"): resolve(name, x.get("href", "")) for x in book.iterfind(".//{*}item")}
    spine = dict.fromkeys(files.get(x.get("idref"), "") for x in book.iterfind(".//{*}itemref"))
    locks = package.xml(_LOCKS).iterfind(".//{*}CipherReference") if _LOCKS in package.names else ()
    if any(lock.get("URI") in spine for lock in locks):
        raise Unreadable("encrypted_file", "The book is copy-protected. Supply an open copy.")
    for file in spine:
        text = decode(package.read(file), source, may_declare=True)
        read_html(text, source, limits, f"{file}#/html")
