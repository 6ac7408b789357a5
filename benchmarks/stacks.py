"""A stack that lasts for one check, and a document's way through it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import Failed
from pergamum.domain.actors import Role
from pergamum.domain.cases import CaseStatus
from pergamum.domain.wire.cases import CaseView
from pergamum.local.demo import Cast, submit_or_resume
from pergamum.local.stack import Stack
from pergamum.local.walk import Walk
from pergamum.settings import Settings


@contextmanager
def temporary_stack() -> Iterator[Stack]:
    with TemporaryDirectory(prefix="pergamum-bench-") as folder:
        # As root, PostgreSQL runs as another user, who must be able to enter.
        Path(folder).chmod(0o755)
        stack = Stack(Settings(home=Path(folder, "home")))
        try:
            yield stack
        finally:
            stack.destroy()


def submit(cast: Cast, source: Path) -> CaseView:
    return submit_or_resume(cast.client(Role.SOURCE_SUBMITTER, scripted=True), source, None)


def advance(
    cast: Cast,
    case: CaseView,
    until: str | None = None,
    meanwhile: Callable[[CaseView], None] | None = None,
) -> CaseView:
    """To the stage `until`, or else to admission."""
    case = Walk(cast, case.case_id).run(meanwhile, until=until)
    if not (case.current_stage == until if until else case.case_status is CaseStatus.ADMITTED):
        raise Failed(f"{case.case_id} stopped at {case.current_stage}: {case.waiting_for}")
    return case
