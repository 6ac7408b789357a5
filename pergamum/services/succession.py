"""The admitted version that a case's source succeeds, and what of it is unchanged."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from sqlalchemy import select

from pergamum.agents.change import unchanged_positions
from pergamum.db import tables as t
from pergamum.domain.rights import Operation
from pergamum.services.canonical.admission import admitted_versions
from pergamum.services.cases.current import Case
from pergamum.services.corrected import corrected_by
from pergamum.services.rights import obstacles_to
from pergamum.services.transformations import ast_of


@dataclass(frozen=True)
class Succession:
    earlier: Case
    later: Case

    @classmethod
    def of(cls, case: Case) -> Self | None:
        """None, too, where the earlier version's rights no longer let it be read."""
        if (identity := case.find(t.SourceObjectVersion)) is None:
            return None
        of_source = {"source_object_id": identity.source_object_id}
        document = case.session.scalar(select(t.KnowledgeDocument).filter_by(**of_source))
        admitted = admitted_versions(case, document.id) if document else []
        latest = Case.of(case.unit, admitted[-1][0].case_id) if admitted else None
        earlier = corrected_by(case) or latest
        if earlier is None or obstacles_to(earlier, Operation.STRUCTURE):
            return None
        return cls(earlier, case)

    @cached_property
    def positions(self) -> Mapping[int, int]:
        """From the earlier AST to the later, for nodes whose provision has the same text."""
        return unchanged_positions(ast_of(self.earlier).nodes, ast_of(self.later).nodes)
