"""The latest AST of a case where it is stored, read through its outline."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from pergamum.domain.documents import Node
from pergamum.domain.outline import Outline
from pergamum.domain.values import Digest
from pergamum.domain.wire.extraction import Conflicts
from pergamum.services.cases.current import Case
from pergamum.services.rights import require_text
from pergamum.services.transformations import Method, ast_versions, latest, outline_of

# Reading over this many unwanted nodes is cheaper than asking the store again.
_GAP = 50


@dataclass(frozen=True)
class StoredAst:
    case: Case
    digest: Digest
    outline: Outline

    @classmethod
    def to_show(cls, case: Case) -> Self:
        require_text(case)
        return cls(case, latest(case, Method.AST).output_digest, outline_of(case))

    @property
    def version(self) -> int:
        return len(ast_versions(self.case))

    @property
    def total(self) -> int:
        return len(self.outline.node_ids)

    def nodes(self, positions: Iterable[int]) -> dict[int, Node]:
        """In reading order. Positions that the AST does not have are left out."""
        offsets, found = self.outline.offsets, {}
        for run in _runs(sorted({one for one in positions if 0 <= one < self.total})):
            base = offsets[run[0]]
            data = self._read(base, offsets[run[-1] + 1])
            for at in run:
                written = data[offsets[at] - base : offsets[at + 1] - base - 1]
                found[at] = Node.model_validate_json(written)
        return found

    def conflicts(self) -> Conflicts:
        return Conflicts.model_validate_json(b"{%b}" % self._read(*self.outline.conflicts))

    def _read(self, start: int, end: int) -> bytes:
        blobs = self.case.unit.runtime.blobs
        return blobs.get_range(self.case.row.scope_id, self.digest, range(start, end))


def _runs(positions: list[int]) -> Iterator[list[int]]:
    start = 0
    for index, position in enumerate(positions, 1):
        if index == len(positions) or positions[index] - position > _GAP:
            yield positions[start:index]
            start = index
