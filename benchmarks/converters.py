"""Pergamum and its peers, each run as a user runs it."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.measuring import Cost, measure
from pergamum.adapters.programs import cache_folder, provision
from pergamum.domain.documents import Ast
from pergamum.settings import Settings

PEERS = ("opendataloader-pdf==2.5.16", "liteparse==2.18.0")
JAVA = ("openjdk==21.0.6",)
PERGAMUM = Path(sys.executable).with_name("pergamum")


class Converted(NamedTuple):
    output: Path
    cost: Cost

    def json(self) -> Any:
        return json.loads(self.output.read_bytes())

    def ast(self) -> Ast:
        return Ast(nodes=self.json()["nodes"])


def pergamum(source: Path, folder: Path, *options: str) -> Converted:
    output = folder / f"{source.name}{''.join(options)}.json"
    command: list[str | Path] = [PERGAMUM, "extract", source, *options, "--format", "json"]
    return Converted(output, measure(command, output))


def opendataloader(source: Path, folder: Path) -> Converted:
    java, out = provision(Settings(), JAVA, print), folder / "opendataloader"
    command: list[str | Path] = [
        _peers() / "opendataloader-pdf",
        source,
        "-q",
        "-f",
        "markdown",
        "-o",
        out,
    ]
    cost = measure([*command, "--image-output", "off"], folder / "opendataloader.txt", java)
    return Converted(out / f"{source.stem}.md", cost)


def liteparse(source: Path, folder: Path) -> Converted:
    output = folder / f"{source.stem}.liteparse.md"
    command: list[str | Path] = [
        _peers() / "lit",
        "parse",
        source,
        "-q",
        "--no-ocr",
        "--format",
        "markdown",
    ]
    return Converted(output, measure(command, output))


@cache
def _peers() -> Path:
    """Their programs, in an environment of their own beside the other cached programs."""
    home = cache_folder(Settings()) / "+".join(spec.replace("==", "-") for spec in PEERS)
    if not (complete := home / ".complete").exists():
        print(f"Installing {', '.join(PEERS)} (once only)")
        subprocess.run([sys.executable, "-m", "venv", "--clear", "--without-pip", home], check=True)
        pip: list[str | Path] = [sys.executable, "-m", "pip", "--python", home / "bin" / "python"]
        subprocess.run([*pip, "install", "--quiet", *PEERS], check=True)
        complete.touch()
    return home / "bin"
