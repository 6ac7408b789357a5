"""An embedding model that runs in this process."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pergamum.adapters.embeddings.files import model_file
from pergamum.adapters.embeddings.tokens import ModelTokenizer
from pergamum.domain.embeddings import EmbeddingProfile, Pooling, Vector
from pergamum.domain.errors import Unavailable


class OnnxEmbedder:
    """Each text runs alone: an 8-bit model scales a batch as a whole, so that a text's vector
    would depend on its neighbours. Texts share the cores instead, and none is padded.
    """

    def __init__(self, profile: EmbeddingProfile, tokenizer: ModelTokenizer, cache: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        path = model_file(profile.model, profile.weights, profile.revision, cache)
        try:
            self._model = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        except Exception as error:  # the library's errors share no narrower base
            raise Unavailable(f"{path} is not an ONNX model that can run here.") from error
        self._inputs = [one.name for one in self._model.get_inputs()]
        self._profile, self._tokenizer = profile, tokenizer

    def passages(self, texts: Sequence[str]) -> list[Vector]:
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            return list(threads.map(self._embed, (self._profile.passage_prefix + t for t in texts)))

    def query(self, text: str) -> Vector:
        return self._embed(self._profile.query_prefix + text)

    def _embed(self, text: str) -> Vector:
        import numpy as np

        ids = np.array([self._tokenizer.ids(text)], np.int64)
        offered = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        states = self._model.run(None, {name: offered[name] for name in self._inputs})[0][0]
        if states.ndim == 2:
            states = states.mean(axis=0) if self._profile.pooling is Pooling.MEAN else states[0]
        if len(states) != self._profile.dimensions:
            raise Unavailable(
                f"{self._profile.model} gives {len(states)} dimensions, "
                f"but its Embedding Profile says {self._profile.dimensions}."
            )
        vector: Vector = (states / np.linalg.norm(states)).tolist()
        return vector
