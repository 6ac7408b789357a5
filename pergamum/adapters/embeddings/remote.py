"""A provider that speaks OpenAI's embeddings protocol."""

import math
import os
from collections.abc import Sequence

from pergamum.adapters.embeddings.tokens import ModelTokenizer
from pergamum.domain.embeddings import EmbeddingProfile, Vector
from pergamum.domain.errors import Unavailable

_BATCH = 32
_PASSAGE_SECONDS, _PASSAGE_RETRIES = 60, 3
_QUERY_SECONDS = 5


class RemoteEmbedder:
    def __init__(self, profile: EmbeddingProfile, tokenizer: ModelTokenizer) -> None:
        import openai

        variable = profile.api_key_variable
        if variable and not os.environ.get(variable):
            raise Unavailable(f"The embedding provider needs its key in the variable {variable}.")
        # Left empty, the client would send this provider whatever key OPENAI_API_KEY holds.
        key = os.environ[variable] if variable else "none"
        self._client = openai.OpenAI(base_url=profile.base_url, api_key=key)
        self._profile, self._tokenizer = profile, tokenizer

    def passages(self, texts: Sequence[str]) -> list[Vector]:
        texts = [self._profile.passage_prefix + text for text in texts]
        batches = (texts[start : start + _BATCH] for start in range(0, len(texts), _BATCH))
        return [v for one in batches for v in self._ask(one, _PASSAGE_SECONDS, _PASSAGE_RETRIES)]

    def query(self, text: str) -> Vector:
        return self._ask([self._profile.query_prefix + text], _QUERY_SECONDS, 0)[0]

    def _ask(self, texts: Sequence[str], seconds: float, retries: int) -> list[Vector]:
        """A provider's own words may repeat the text, so errors name only their kind."""
        import openai

        client = self._client.with_options(timeout=seconds, max_retries=retries)
        try:
            reply = client.embeddings.create(
                model=self._profile.model,
                input=list(map(self._tokenizer.cut, texts)),
                encoding_format="float",
            )
            given = {one.index: one.embedding for one in reply.data}
            return [self._of_length_one(given[index]) for index in range(len(texts))]
        except openai.APIStatusError as error:
            cause = f"answered with status {error.status_code}"
        except openai.APIConnectionError:
            cause = "does not answer"
        except (openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError):
            cause = f"did not give each text a vector of {self._profile.dimensions} numbers"
        raise Unavailable(f"The embedding provider {cause}.")

    def _of_length_one(self, vector: Vector) -> Vector:
        length = math.hypot(*vector)
        if len(vector) != self._profile.dimensions or not 0 < length < math.inf:
            raise ValueError
        return [value / length for value in vector]
