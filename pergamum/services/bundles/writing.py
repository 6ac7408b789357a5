"""Writes a case's evidence bundle. What the caller may not take away goes in as its digest."""

import json
import re
import shutil
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import select

from pergamum.adapters import bags
from pergamum.adapters.signing import Signer
from pergamum.db import tables as t
from pergamum.db.seals import rows_of_units, sealed_tables
from pergamum.domain import bundles as layout
from pergamum.domain.actors import Privilege
from pergamum.domain.audit import ChainedEntry
from pergamum.domain.checkpoints import ChainHead
from pergamum.domain.rights import Operation
from pergamum.domain.values import Digest
from pergamum.services.audit import entry_of
from pergamum.services.bundles.disclosure import Disclosure, tables_shown
from pergamum.services.cases.current import Case
from pergamum.services.retention.tombstones import tombstone_of
from pergamum.services.rights import may_view, obstacles_to, text_in_use
from pergamum.services.timeline.entries import present
from pergamum.services.unit import MODULE

_ENTRIES_AT_ONCE = 1000


def write_bundle(case: Case, within: Path) -> Path:
    """The ZIP file, somewhere in the folder `within`."""
    unit = case.unit
    unit.caller.require(Privilege.AUDIT)
    signer, (disclosure, why) = Signer.open(unit.runtime.settings), _disclosure(case)
    chain = case.session.get_one(t.AuditChain, case.row.id)
    query = select(t.AuditEvent).filter_by(chain_id=chain.id).order_by(t.AuditEvent.sequence)
    bundle = _Bundle(case, within / f"{case.row.public_id}-evidence", case.all(query))
    named = bundle.write_records(tables_shown(disclosure))
    bundle.write_chain()
    has_words = disclosure is Disclosure.SOURCE
    bundle.write_texts(named["texts"] if has_words else set())
    bundle.write_blobs(named["blobs"] if has_words else set())
    summary = layout.Summary(
        format="pergamum-evidence-bundle",
        format_version=layout.FORMAT_VERSION,
        scope_id=case.row.scope_id,
        scope=case.session.get_one(t.Scope, case.row.scope_id).name,
        case_id=case.row.public_id,
        case_status=case.row.status,
        made_at=unit.now,
        made_by=unit.caller.name,
        module=MODULE,
        chain=ChainHead(
            chain_id=chain.id, case_id=case.row.public_id, length=chain.length, head=chain.head
        ),
        withheld=(why,) if why else (),
        omitted=() if has_words else tuple(sorted(named["texts"] | named["blobs"])),
    )
    bundle.write(layout.SUMMARY, [summary.model_dump_json(indent=2)])
    return bags.pack(bundle.folder, case.row.public_id, signer)


def _disclosure(case: Case) -> tuple[Disclosure, str | None]:
    caller, left_out = case.unit.caller, "The source and its words are withheld"
    if not may_view(case):
        why = f"{caller.name} may not view the source"
        return Disclosure.RECORD, f"{left_out}, and so are proposals and Decisions: {why}."
    if tombstone := tombstone_of(case):
        return Disclosure.DECISIONS, f"{left_out}: {tombstone.public_id} purged them."
    if not caller.may(Privilege.EXPORT_SOURCE):
        return Disclosure.DECISIONS, f"{left_out}: {caller.name} may not export a source."
    lacking = obstacles_to(case, Operation.EXPORT)
    if lacking or not text_in_use(case):
        why = ", ".join(lacking) or f"{caller.name} may not read them"
        return Disclosure.DECISIONS, f"{left_out}: {why}."
    return Disclosure.SOURCE, None


@dataclass(frozen=True)
class _Bundle:
    case: Case
    folder: Path
    entries: list[t.AuditEvent]

    def write(self, name: str, lines: Iterable[str]) -> None:
        with self._path(name).open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{line}\n" for line in lines)

    def write_records(self, shown: set[str]) -> dict[str, set[Digest]]:
        """Every row that the chain seals. It gives the blobs and texts that those shown name."""
        withheld: list[str] = []
        named: dict[str, set[Digest]] = defaultdict(set)
        units = [entry.unit_id for entry in self.entries if entry.records]
        sealed = {name for entry in self.entries for name in entry.records}
        for table in sorted(sealed & sealed_tables().keys()):
            lines = []
            for row in rows_of_units(self.case.session, table, units):
                if row.text and table in shown and row.case_id in (None, self.case.row.id):
                    lines.append(row.text)
                    continue
                one = layout.WithheldRow(
                    table=table, id=row.id, unit_id=row.unit_id, digest=row.digest
                )
                withheld.append(one.model_dump_json())
            if lines:
                self.write(f"{layout.RECORDS}/{table}.jsonl", lines)
            for kind, columns in (("blobs", layout.BLOB_COLUMNS), ("texts", layout.TEXT_COLUMNS)):
                for column in columns.get(table, ()):
                    named[kind].update(json.loads(line)[column] for line in lines)
        self.write(layout.WITHHELD, withheld)
        return named

    def write_chain(self) -> None:
        chained = (ChainedEntry(**dict(entry_of(row)), hash=row.hash) for row in self.entries)
        self.write(layout.CHAIN, (entry.model_dump_json() for entry in chained))
        lines = []
        for start in range(0, len(self.entries), _ENTRIES_AT_ONCE):
            for entry in present(self.case, self.entries[start : start + _ENTRIES_AT_ONCE]):
                lines += entry.lines
        self.write(layout.TIMELINE, lines)

    def write_texts(self, wanted: set[Digest]) -> None:
        kept = select(t.SourceText.digest, t.SourceText.text).filter_by(case_id=self.case.row.id)
        rows = self.case.session.execute(kept.order_by(t.SourceText.digest))
        texts = (layout.KeptText(**row._asdict()) for row in rows if row.digest in wanted)
        self.write(layout.TEXTS, (one.model_dump_json() for one in texts))

    def write_blobs(self, wanted: set[Digest]) -> None:
        capture = self.case.capture
        for digest in wanted:
            name = f"{layout.BLOBS}/{digest.removeprefix('sha256:')}"
            if capture and digest == capture.digest:
                # The submitter's name for it is in the record, and may be no safe name for a file.
                suffix = re.search(r"\.[A-Za-z0-9]{1,8}\Z", capture.filename)
                name = f"{layout.SOURCE}/{capture.public_id}{suffix[0] if suffix else ''}"
            with self.case.unit.runtime.blobs.local_copy(self.case.row.scope_id, digest) as stored:
                shutil.copyfile(stored, self._path(name))

    def _path(self, name: str) -> Path:
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        return path
