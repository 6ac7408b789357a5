"""The Embedding Profile in use, and its model, which a process loads once and on first need."""

from functools import cache
from pathlib import Path
from threading import RLock

from pergamum.adapters.embeddings.onnx import OnnxEmbedder
from pergamum.adapters.embeddings.remote import RemoteEmbedder
from pergamum.adapters.embeddings.tokens import ModelTokenizer
from pergamum.adapters.programs import cache_folder
from pergamum.domain.embeddings import Embedder, EmbeddingProfile, Tokenizer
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


def embedder(runtime: Runtime) -> Embedder:
    with _loading:
        return _embedder(embedding_profile(runtime), cache_folder(runtime.settings))


_tokenizer = cache(ModelTokenizer)


@cache
def _embedder(profile: EmbeddingProfile, folder: Path) -> Embedder:
    tokens = _tokenizer(profile, folder)
    if profile.is_external:
        return RemoteEmbedder(profile, tokens)
    return OnnxEmbedder(profile, tokens, folder)
