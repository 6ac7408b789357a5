"""Sets the changes between two versions against the registries that are in use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from pergamum.agents.impact.history import Past
from pergamum.agents.impact.naming import Names
from pergamum.agents.impact.objects import Search
from pergamum.agents.impact.resolving import Version
from pergamum.agents.impact.touches import Differences
from pergamum.db import tables as t
from pergamum.domain.change import Change
from pergamum.domain.documents import Ast
from pergamum.domain.impact import AffectedObject, Consulted, Coverage
from pergamum.domain.registries import Registry
from pergamum.services.cases.current import Case
from pergamum.services.registries.documents import names_of
from pergamum.services.registries.history import histories
from pergamum.services.registries.versions import content_of, in_use
from pergamum.services.transformations import ast_of


@dataclass(frozen=True)
class Versions:
    """All that an assessment reads, so that it can run without a connection."""

    old: Ast
    new: Ast
    names: Names
    registries: Sequence[tuple[t.RegistryVersion, Registry]]
    histories: Mapping[str, Sequence[Past]]

    @classmethod
    def of(cls, earlier: Case, case: Case) -> Self:
        identities = [one.one(t.SourceObjectVersion) for one in (earlier, case)]
        ids = case.document, case.session.get_one(t.SourceObject, identities[-1].source_object_id)
        names, rows = names_of((one.public_id for one in ids), identities), in_use(case.unit)
        return cls(
            ast_of(earlier),
            ast_of(case),
            names,
            [(row, content_of(case.unit, row)) for row in rows],
            histories(case.unit, earlier.one(t.DocumentVersion).id, names, rows),
        )

    def assess(self, changes: Sequence[Change]) -> tuple[list[AffectedObject], Coverage]:
        """The most severely affected come first."""
        old, new = (Version.of(ast.nodes, self.names) for ast in (self.old, self.new))
        differences = Differences(old, new, changes)
        found = [
            (row, Search(row.name, content, differences, self.histories[row.name]))
            for row, content in self.registries
        ]
        coverage = Coverage(
            registries=tuple(
                Consulted(
                    name=row.name,
                    version=row.number,
                    digest=row.content_digest,
                    citing=search.citing,
                )
                for row, search in found
            ),
            unresolved=tuple(one for _, search in found for one in search.unresolved),
            stale=tuple(one for _, search in found for one in search.stale),
            numbers=tuple(map(differences.numbers, changes)),
        )
        objects = (one for _, search in found for one in search.objects)
        return sorted(objects, key=lambda one: -one.severity.rank), coverage
