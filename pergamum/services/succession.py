"""The admitted version that a case's source succeeds, and what of it is unchanged."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from sqlalchemy import select

from pergamum.agents.change import unchanged_positions
from pergamum.db import tables as t
from pergamum.domain.rights import Operation, obstacles
from pergamum.services.canonical.admission import admitted_versions
from pergamum.services.cases.current import Case
from pergamum.services.rights import terms_of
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
        for admission, _ in admitted[-1:]:
            earlier = Case.of(case.unit, admission.case_id)
            if not obstacles(terms_of(earlier), [Operation.STRUCTURE], case.unit.now.date()):
                return cls(earlier, case)
        return None

    @cached_property
    def positions(self) -> Mapping[int, int]:
        """From the earlier AST to the later, for nodes whose provision has the same text."""
        return unchanged_positions(ast_of(self.earlier).nodes, ast_of(self.later).nodes)
