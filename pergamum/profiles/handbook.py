"""Loads `words/handbook.yaml`."""

from functools import cache
from pathlib import Path

import yaml

from pergamum.domain.handbook import Handbook


@cache
def load_handbook() -> Handbook:
    written = (Path(__file__).with_name("words") / "handbook.yaml").read_bytes()
    return Handbook.model_validate(yaml.load(written, yaml.CSafeLoader))
