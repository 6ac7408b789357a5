"""Loads the words of references: a file for each language, and `standards.yaml`."""

from functools import cache
from importlib.resources import files

import yaml

from pergamum.domain.references import ReferenceWords


@cache
def load_reference_words() -> ReferenceWords:
    tables = {
        source.name.removesuffix(".yaml"): yaml.load(source.read_bytes(), yaml.CSafeLoader)
        for source in sorted(files(__name__).iterdir(), key=lambda source: source.name)
        if source.name.endswith(".yaml")
    }
    return ReferenceWords(standards=tables.pop("standards"), languages=tables)
