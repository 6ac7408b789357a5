"""docs/conformance.md against the tests that it names."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
PAGE = (TESTS.parent / "docs" / "conformance.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| (\d+) \| .+ \| (.+) \|$", PAGE, re.MULTILINE)


@cache
def defined_in(file):
    """The file's tests that always run: none that is skipped, expected to fail or left out."""
    text = (TESTS / file).read_text(encoding="utf-8")
    excused = re.compile(r"mark\.(skip|xfail|installs|llm)")
    if any(excused.search(line) for line in text.splitlines() if line.startswith("pytestmark")):
        return set()
    return {
        node.name
        for node in ast.parse(text).body
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        and not any(excused.search(ast.unparse(one)) for one in node.decorator_list)
    }


def missing(proofs):
    named = [proof.strip("` ").partition("::") for proof in proofs.split("<br>")]
    return [
        f"{file}::{name}"
        for file, _, name in named
        if not ((TESTS / file).is_file() and name.startswith("test_") and name in defined_in(file))
    ]


def test_all_seventy_requirements_are_listed():
    assert [int(number) for number, _ in ROWS] == list(range(1, 71))


@pytest.mark.parametrize(("number", "proofs"), ROWS, ids=[number for number, _ in ROWS])
def test_every_test_that_a_requirement_names_exists(number, proofs):
    assert missing(proofs) == []


def test_a_test_that_is_gone_is_noticed():
    assert missing("`test_conformance.py::test_gone`<br>`gone.py::test_it`") == [
        "test_conformance.py::test_gone",
        "gone.py::test_it",
    ]
