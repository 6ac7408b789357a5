"""Loads the label words in `numbering/`, one file to a language or publisher."""

from functools import cache
from importlib.resources import files

import yaml

from pergamum.domain.numbering import Language, Vocabulary


@cache
def load_vocabulary() -> Vocabulary:
    sources = sorted((files("pergamum.profiles") / "numbering").iterdir(), key=lambda f: f.name)
    return Vocabulary(
        languages={
            source.name.removesuffix(".yaml"): Language.model_validate(
                yaml.load(source.read_bytes(), yaml.CSafeLoader)
            )
            for source in sources
            if source.name.endswith(".yaml")
        }
    )
