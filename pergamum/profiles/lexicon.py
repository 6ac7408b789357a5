"""Loads the agents' word lists from the YAML files in `words/`."""

from functools import cache
from pathlib import Path

import yaml

from pergamum.domain.lexicon import Lexicon

_WORDS = Path(__file__).with_name("words")


@cache
def load_lexicon() -> Lexicon:
    languages = [_read(path) for path in sorted((_WORDS / "languages").glob("*.yaml"))]
    sources, licences = _read(_WORDS / "sources.yaml"), _read(_WORDS / "licences.yaml")
    return Lexicon.model_validate({"languages": languages, **sources, **licences})


def _read(path: Path) -> dict[str, object]:
    return dict(yaml.load(path.read_bytes(), yaml.CSafeLoader))
