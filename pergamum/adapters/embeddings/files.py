"""A model's files, from a folder or from the model hub by way of the cache."""

import os
from pathlib import Path

from pergamum.domain.errors import Unavailable


def model_file(source: str, name: str, revision: str | None, cache: Path) -> Path:
    if source.startswith(("/", "~", ".")):
        path = Path(source).expanduser() / name
        if not path.is_file():
            raise Unavailable(f"The embedding model's folder lacks the file {path}.")
        return path
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    import huggingface_hub as hub

    models = cache / "models"
    if isinstance(kept := hub.try_to_load_from_cache(source, name, models, revision), str):
        return Path(kept)
    try:
        return Path(hub.hf_hub_download(source, name, revision=revision, cache_dir=models))
    except Exception as error:  # the hub's client lets those of its transports through
        raise Unavailable(
            f"{name} of {source} could not be downloaded ({type(error).__name__}): connect once, "
            "or set PERGAMUM_EMBEDDING_MODEL to a folder that holds the model."
        ) from error
