"""The Embedding Profile in use, and its model, which a process loads once and on first need."""

from functools import cache
from pathlib import Path
from threading import RLock

from pergamum.adapters.embeddings.onnx import OnnxEmbedder
from pergamum.adapters.embeddings.remote import RemoteEmbedder
from pergamum.adapters.embeddings.tokens import ModelTokenizer
from pergamum.adapters.programs import cache_folder
from pergamum.domain.embeddings import Embedder, EmbeddingProfile, Tokenizer
from pergamum.domain.residency import OutOfRegion, Region
from pergamum.profiles.embedding import load_embedding_profile
from pergamum.services.runtime import Runtime

_loading = RLock()


def embedding_profile(runtime: Runtime) -> EmbeddingProfile:
    profile = load_embedding_profile(runtime.settings.embedding_profile)
    if folder := runtime.settings.embedding_model:
        moved = "tokenizer" if profile.is_external else "model"
        return profile.model_copy(update={moved: str(folder)})
    return profile


def tokenizer(runtime: Runtime) -> Tokenizer:
    with _loading:
        return _tokenizer(embedding_profile(runtime), cache_folder(runtime.settings))


def is_out_of_region(runtime: Runtime) -> bool:
    """A region may run the installation's own model, but not use its remote provider."""
    if runtime.installation is None or not embedding_profile(runtime).is_external:
        return False
    return not runtime.settings.regions.get(runtime.settings.region, Region()).embedding_profile


def embedder(runtime: Runtime) -> Embedder:
    if is_out_of_region(runtime):
        raise OutOfRegion(
            f"The region {runtime.settings.region} has no embedding provider: give it an "
            "embedding_profile in PERGAMUM_REGIONS."
        )
    with _loading:
        return _embedder(embedding_profile(runtime), cache_folder(runtime.settings))


_tokenizer = cache(ModelTokenizer)


@cache
def _embedder(profile: EmbeddingProfile, folder: Path) -> Embedder:
    tokens = _tokenizer(profile, folder)
    if profile.is_external:
        return RemoteEmbedder(profile, tokens)
    return OnnxEmbedder(profile, tokens, folder)
