"""The `pergamum` command as a process."""

import json
import os
import subprocess
import sys


class Command:
    def __init__(self, home):
        self.home, self.program = home, [sys.executable, "-m", "pergamum"]
        self.environment = {"PERGAMUM_HOME": str(home)}

    def start(self, *arguments):
        return subprocess.Popen(
            [*self.program, *map(str, arguments), "--format", "json"],
            env=os.environ | self.environment,
            cwd=self.home.parent,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    def __call__(self, *arguments):
        return self.result(self.start(*arguments))

    @staticmethod
    def result(process):
        try:
            out, err = process.communicate(timeout=900)
        finally:
            process.kill()
        assert process.returncode == 0, err.decode()
        return json.loads(out)


def walk_the_efrag_draft(pergamum, corpus):
    draft = corpus / "esrs" / "efrag-draft-oil-gas-2024-09.pdf"
    done = pergamum("demo", draft, "--walk")
    assert (done["case_status"], done["publisher"]) == ("admitted", "EFRAG")
    assert done["publication_status"] == "draft"
    assert pergamum("verify")["ok"]
    return draft, done
