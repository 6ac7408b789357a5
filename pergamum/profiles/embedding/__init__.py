"""Loads an Embedding Profile: a shipped one by its name, or a file."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import ValidationError

from pergamum.domain.embeddings import EmbeddingProfile
from pergamum.domain.errors import Unavailable
from pergamum.domain.values import Value, describe_errors

_SHIPPED = {path.stem: path for path in Path(__file__).parent.glob("*.yaml")}


class _File(Value):
    embedding_profile: EmbeddingProfile


@cache
def load_embedding_profile(name: str) -> EmbeddingProfile:
    path = _SHIPPED.get(name) or Path(name).expanduser()
    try:
        return _File.model_validate(yaml.safe_load(path.read_bytes())).embedding_profile
    except OSError as error:
        cause = f"{error.strerror}; name a file, or one of: {', '.join(sorted(_SHIPPED))}"
    except ValidationError as error:
        cause = describe_errors(error.errors())
    except (yaml.YAMLError, ValueError) as error:
        cause = " ".join(str(error).split())
    raise Unavailable(f"The Embedding Profile {name} cannot be used: {cause}.")
