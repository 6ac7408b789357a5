"""What a step is given, and what it gives back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.findings import Finding
from pergamum.domain.runs import CaseRef, StepCall
from pergamum.domain.values import Digest
from pergamum.services import blobs
from pergamum.services.cases.current import Case
from pergamum.services.runtime import Runtime
from pergamum.services.unit import system_caller, transaction


@contextmanager
def as_worker(runtime: Runtime, ref: CaseRef, *, snapshot: bool = False) -> Iterator[Case]:
    with transaction(runtime, system_caller(ref.scope_id), snapshot=snapshot) as unit:
        yield Case.read(unit, ref.case_id)


@dataclass(frozen=True)
class Job:
    runtime: Runtime
    call: StepCall

    @contextmanager
    def case(self) -> Iterator[Case]:
        """For gathering inputs. Slow work belongs outside, where it holds no connection."""
        with as_worker(self.runtime, self.call.case, snapshot=True) as case:
            yield case

    def keep(self, data: bytes) -> Digest:
        with as_worker(self.runtime, self.call.case) as case:
            return blobs.keep(case, data)

    @property
    def limits(self) -> ReadingLimits:
        return self.runtime.settings.reading_limits


@dataclass(frozen=True)
class Effect:
    """`write` runs under the case's lock, and only if the step is still due."""

    input_digest: Digest
    output_digest: Digest
    write: Callable[[Case], None]
    part: str = ""  # tells apart the runs of a step that has several in one epoch


@dataclass(frozen=True)
class Halt:
    """The step cannot run, through no fault of the program."""

    finding: Finding
    quarantine: bool
    write: Callable[[Case], None] | None = None
