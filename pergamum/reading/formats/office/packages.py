"""Opens a ZIP package within the limits, and says what is wrong with one that will not open."""

import mmap
import posixpath
import zipfile
import zlib
from pathlib import Path
from urllib.parse import unquote

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.reading.formats.markup.trees import Tag, name_of, parse_xml, text_of

MOST_MEMBERS = 50_000
_PROPERTIES = {
    **{"title": "Title", "creator": "Author", "subject": "Subject", "keywords": "Keywords"},
    **{"created": "CreationDate", "date": "CreationDate", "modified": "ModDate"},
    **{"language": "Language", "publisher": "Publisher", "rights": "Rights"},
}
_ENCRYPTED = "The file needs a password. Supply a copy without one."
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)


class Package:
    """zipfile never unpacks more than a member declares, so the declared sizes are the bound."""

    def __init__(self, path: Path, limits: ReadingLimits) -> None:
        self._limits = limits
        try:
            self._archive = zipfile.ZipFile(path)
        except DAMAGE:
            message = "The file's end is missing or damaged. Fetch it again."
            raise Unreadable("truncated_file", message) from None
        members = self._archive.infolist()
        self.names = {member.filename for member in members}
        if len(members) > MOST_MEMBERS:
            message = f"The file holds more than the limit of {MOST_MEMBERS:,} parts."
            raise Unreadable("unpacks_too_large", message)
        if sum(member.file_size for member in members) > limits.unpacked_bytes:
            message = (
                f"The file unpacks to more than the limit of {limits.unpacked_bytes >> 20:,} MB."
            )
            raise Unreadable("unpacks_too_large", message)
        if any(member.flag_bits & 1 for member in members):
            raise Unreadable("encrypted_file", _ENCRYPTED)
        if {member.compress_type for member in members} - {
            zipfile.ZIP_STORED,
            zipfile.ZIP_DEFLATED,
        }:
            raise Unreadable(
                "damaged_file", "The file is packed by a method that its format forbids."
            )

    def read(self, name: str) -> bytes:
        try:
            with self._archive.open(name) as member:
                return member.read(self._archive.getinfo(name).file_size + 1)
        except (KeyError, *DAMAGE):
            raise Unreadable("damaged_file", "A part of the file is missing or damaged.") from None

    def xml(self, name: str) -> Tag:
        return parse_xml(self.read(name), self._limits)

    def related(self, name: str, kind: str) -> list[str]:
        """The parts of a kind, such as "styles", that a part names. "" is the package itself."""
        folder, file = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        links = self.xml(listing) if listing in self.names else []
        found = (x.get("Target", "") for x in links if x.get("Type", "").endswith(f"/{kind}"))
        return sorted({resolve(name, target) for target in found} & self.names)

    def properties(self) -> dict[str, str]:
        names = self.related("", "core-properties")
        return properties_in(self.xml(names[0])) if names else {}


def resolve(name: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(target))).lstrip("/")


def properties_in(tag: Tag) -> dict[str, str]:
    named = ((_PROPERTIES.get(name_of(one)), one) for one in tag.iter())
    return {key: text_of(one) for key, one in named if key}


def refuse_compound_file(path: Path) -> Unreadable:
    """Office wraps an encrypted package in the container of its older formats."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data:
        if data.find("EncryptedPackage".encode("utf-16-le")) >= 0:
            return Unreadable("encrypted_file", _ENCRYPTED)
    message = "The file is in an Office format from before 2007. Save it as DOCX, XLSX or PPTX."
    return Unreadable("unsupported_format", message)
