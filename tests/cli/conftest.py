import json
from typing import NamedTuple

import pytest

from pergamum.cli.main import main


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("PERGAMUM_HOME", str(tmp_path))

    def run_command(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as ended:
            main(list(map(str, arguments)))
        return Result(ended.value.code, *capsys.readouterr())

    return run_command


@pytest.fixture
def pergamum(run, tenant, monkeypatch, tmp_path):
    """Commands that must succeed, with the test's tenant in the place of the demo's."""
    monkeypatch.setenv("PERGAMUM_API_URL", tenant.system.url)
    (tmp_path / "demo.json").write_text(json.dumps(tenant.tokens))

    def succeed(*arguments, text=False):
        result = run(*arguments, *(() if text else ("--format", "json")))
        assert result.code == 0, result.err
        return result.out if text else json.loads(result.out)

    return succeed
