import pytest

from tests.reading.formats.files import tree_of


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def read(save):
    return lambda name, content, **limits: tree_of(save(name, content), **limits)
