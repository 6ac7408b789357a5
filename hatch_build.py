"""Bundles web/ into the package. `python hatch_build.py ARGS` runs npm with the same Node.js."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent


def npm(*arguments: str) -> int:
    sys.path.insert(0, str(ROOT))  # the package is not installed while it is being built
    from pergamum.adapters.programs import NODE, provision
    from pergamum.settings import Settings

    programs = provision(Settings(), NODE, print)
    environment = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.call([programs / "npm", *arguments], cwd=ROOT / "web", env=environment)


class WorkbenchHook(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if npm("ci") or npm("run", "build"):
            self.app.abort("The Workbench could not be bundled; npm names the cause above.")


if __name__ == "__main__":
    sys.exit(npm(*sys.argv[1:]))
