"""An embedding model's own tokeniser."""

from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path

from pergamum.adapters.embeddings.files import model_file
from pergamum.domain.embeddings import EmbeddingProfile
from pergamum.domain.errors import Unavailable


class ModelTokenizer:
    def __init__(self, profile: EmbeddingProfile, cache: Path) -> None:
        from tokenizers import Tokenizer, Truncation

        revision = None if profile.tokenizer else profile.revision
        path = model_file(profile.tokenizer or profile.model, "tokenizer.json", revision, cache)
        try:
            loaded = Tokenizer.from_file(path)
            # A tokeniser's file brings its own cut and padding, which are seldom the model's.
            loaded.truncation = loaded.padding = None
            self._tokenizer = loaded.compile()
        except (OSError, ValueError) as error:
            raise Unavailable(f"{path} is not a tokeniser: {error}") from error
        self._cut = Truncation(profile.max_tokens)
        self.limit = profile.max_tokens - len(self._tokenizer.encode(profile.passage_prefix))

    def count(self, texts: Sequence[str]) -> list[int]:
        return [len(self._tokenizer.encode(text, add_special_tokens=False)) for text in texts]

    def ids(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, truncation=self._cut).ids

    def cut(self, text: str) -> str:
        """As much of the text as the model reads."""

        def size(end: int) -> int:
            return len(self._tokenizer.encode(text[:end]))

        if size(len(text)) <= self._cut.max_length:
            return text
        return text[: bisect_right(range(len(text)), self._cut.max_length, key=size) - 1]
