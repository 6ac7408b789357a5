import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize("process", ["api", "worker"])
def test_a_bad_setting_is_named_without_its_value(process):
    bad = os.environ | {"PERGAMUM_LLM_URL": "https://ada:secret@127.0.0.1"}
    command = [sys.executable, "-m", f"pergamum.{process}"]
    ended = subprocess.run(command, env=bad, capture_output=True, text=True, check=False)
    assert ended.returncode == 1
    (line,) = ended.stderr.splitlines()
    assert line.startswith("Settings: llm_url: ")
    assert "secret" not in line
