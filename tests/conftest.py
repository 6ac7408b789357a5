import os
from pathlib import Path

import pytest

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"


@pytest.fixture(scope="session")
def corpus():
    if not CORPUS.is_dir():
        reason = "the corpus is not at ../shared/corpus"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    return CORPUS
