"""A Word file as unstructured can read it: it skips tracked insertions and symbols."""

import io
import zipfile

from lxml import etree

from pergamum.reading.formats.elements import printable
from pergamum.reading.formats.office.docx_runs import character_of
from pergamum.reading.formats.office.packages import Package


def with_plain_runs(package: Package) -> io.BytesIO:
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for name in sorted(package.names):
            data = package.read(name)
            if name.startswith("word/document") and name.endswith(".xml"):
                root = package.xml(name)
                etree.strip_tags(root, "{*}ins", "{*}moveTo")
                for symbol in list(root.iter("{*}sym")):
                    symbol.text = printable(character_of(symbol))
                    symbol.tag = symbol.tag.removesuffix("sym") + "t"
                data = etree.tostring(root)
            archive.writestr(name, data)
    return copy
