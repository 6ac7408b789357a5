import json
import os
import subprocess
import sys

import pytest

from pergamum.cli.main import _application
from pergamum.cli.output import write_private
from tests.pdfs import encrypted_pdf, numbered_pdf


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("cases",), "run `pergamum up`"),
        (("extract", "absent.pdf"), "absent.pdf: No such file"),
        (("demo", "absent.pdf"), "absent.pdf: No such file"),
        (("extract", "."), "not a regular file"),
        (("extract",), "Missing argument"),
        (("cases", "--format", "xml"), "'xml' is not one of"),
        (("frobnicate",), "No such command"),
        (("setup", "Two Words", "--admin", "a"), "name: Input should be up to 100 lower"),
    ],
)
def test_a_mistake_ends_in_one_line(run, arguments, cause):
    result = run(*arguments)
    assert (result.code > 0, result.out, result.err.count("\n")) == (True, "", 1)
    assert cause in result.err


def test_output_is_utf_8_whatever_the_locale(tmp_path):
    (file := tmp_path / "a.md").write_text("1. Die Größe zählt.", encoding="utf-8")
    command = [sys.executable, "-m", "pergamum", "extract", file, "--format", "mdx"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert "Größe" in printed.decode()


def test_no_command_hides_another_of_its_name(run):
    assert "--format" in run("migrate", "--help").out
    groups = [one.typer_instance for one in _application([]).registered_groups if not one.name]
    names = [x.name or x.callback.__name__ for app in groups for x in app.registered_commands]
    assert "migrate" in names
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("name", "value"), [("max_pages", "many"), ("regions", "{eu"), ("regions", '{"1st": {}}')]
)
def test_a_bad_setting_is_named(run, monkeypatch, name, value):
    monkeypatch.setenv(f"PERGAMUM_{name.upper()}", value)
    assert run("status").err.startswith(f"pergamum: Settings: {name}")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (encrypted_pdf(), "encrypted"), (numbered_pdf()[:-700], "truncated")],
    ids=["empty", "encrypted", "truncated"],
)
def test_extract_names_what_is_wrong_with_a_file(run, tmp_path, content, cause):
    (tmp_path / "a.pdf").write_bytes(content)
    result = run("extract", tmp_path / "a.pdf", "--format", "json")
    assert (result.code, result.out, result.err.count("\n")) == (1, "", 1)
    assert cause in result.err


def test_extract_needs_no_services_and_stores_nothing(run, tmp_path):
    file = tmp_path / "a.pdf"
    file.write_bytes(numbered_pdf())
    nodes = json.loads(run("extract", file, "--format", "json").out)["nodes"]
    assert "para_2__point_b" in [node["identifier"]["address"] for node in nodes]
    assert run("extract", file, "--format", "mdx").out.startswith("---\n")
    assert "  (b) the share of that water" in run("extract", file).out
    assert list(tmp_path.iterdir()) == [file]


def test_a_private_file_is_private_even_if_it_replaces_a_public_one(tmp_path):
    (file := tmp_path / "memory.zip").touch()
    file.chmod(0o644)
    write_private(file, b"mine")
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"mine", 0o600)
