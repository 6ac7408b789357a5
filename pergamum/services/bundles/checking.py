"""Checks an evidence bundle with nothing but its files: no database, settings or network."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar
from uuid import UUID

from pydantic import BaseModel, ValidationError

from pergamum.adapters import bags
from pergamum.adapters.blobs import read_digest
from pergamum.adapters.signing import PublicKey
from pergamum.domain import bundles as layout
from pergamum.domain.audit import AuditKind, ChainedEntry, ChainWalk, chain_name
from pergamum.domain.checkpoints import CheckpointStatement, departure
from pergamum.domain.errors import Invalid
from pergamum.domain.values import Digest, digest_bytes, digest_of
from pergamum.domain.wire.history import BundleVerification

Model = TypeVar("Model", bound=BaseModel)
_UNTRUSTED = "No --public-key was given, so anyone could be the signer: compare the key's id."


class _Row(BaseModel, extra="allow"):
    id: UUID
    unit_id: UUID


class _Receipt(BaseModel):
    public_id: str
    subjects: dict[str, str]
    subjects_digest: str


class _Version(BaseModel):
    format_version: int


def verify_bundle(
    path: Path, trusted: PublicKey | None = None, checkpoint: CheckpointStatement | None = None
) -> BundleVerification:
    checked: dict[str, int] = defaultdict(int)
    with bags.unpacked(path) as bag:
        faults, bundle = bags.strays(bag), _Bundle(bag, trusted, checkpoint, notes=[])
        for name, check in () if faults else bundle.checks().items():
            try:
                for fault in check:
                    checked[name] += 1
                    faults += [fault] if fault else []
            except Invalid as unreadable:
                faults.append(str(unreadable))
    known = vars(bundle)
    return BundleVerification(
        ok=not faults,
        checked=checked,
        faults=list(dict.fromkeys(faults)),
        case_id=bundle.summary.case_id if "summary" in known else None,
        key_id=bundle.signer.key_id if "signer" in known else None,
        notes=bundle.notes,
    )


@dataclass
class _Bundle:
    bag: Path
    trusted: PublicKey | None
    checkpoint: CheckpointStatement | None
    notes: list[str]

    def checks(self) -> dict[str, Iterator[str | None]]:
        return {
            "files": bags.check_files(self.bag),
            "signatures": self._signature(),
            "audit_entries": self._chain(),
            "checkpointed_chains": self._checkpointed(),
            "seals": self._seals(),
            "blobs": self._blobs(),
            "texts": self._texts(),
            "receipts": self._receipts(),
        }

    @cached_property
    def signer(self) -> PublicKey:
        return bags.signer_of(self.bag)

    @cached_property
    def summary(self) -> layout.Summary:
        data = self._path(layout.SUMMARY).read_bytes()
        version = _parsed(_Version, data, layout.SUMMARY).format_version
        if version != layout.FORMAT_VERSION:
            raise Invalid(
                f"data/{layout.SUMMARY} has format version {version}, and this release reads "
                f"version {layout.FORMAT_VERSION}."
            )
        return _parsed(layout.Summary, data, layout.SUMMARY)

    @cached_property
    def entries(self) -> list[ChainedEntry]:
        return [entry for entry, _ in self._lines(ChainedEntry, layout.CHAIN)]

    def _signature(self) -> Iterator[str | None]:
        yield bags.check_signature(self.bag, self.signer)
        if self.trusted is None:
            self.notes.append(_UNTRUSTED)
        elif self.trusted.key_id != self.signer.key_id:
            yield f"{bags.SIGNER} is the key {self.signer.key_id}, not {self.trusted.key_id}."

    def _chain(self) -> Iterator[str | None]:
        self.notes += self.summary.withheld
        head, walk = self.summary.chain, ChainWalk(chain_name(self.summary.case_id))
        for entry in self.entries:
            own = entry if entry.chain_id == head.chain_id else None
            yield walk.step(entry.sequence, entry.hash, own)
        if fault := walk.end(head.length, head.head):
            yield fault

    def _checkpointed(self) -> Iterator[str | None]:
        if self.checkpoint is None:
            return
        own = self.summary.chain
        signed = next((one for one in self.checkpoint.chains if one.chain_id == own.chain_id), None)
        if signed is None:
            yield f"The checkpoint does not hold the chain of {self.summary.case_id}."
        elif own.length < signed.length and self.summary.made_at < self.checkpoint.made_at:
            yield "The checkpoint is later than the bundle, and so cannot vouch for it."
        else:
            hashes = {entry.sequence: entry.hash for entry in self.entries}
            yield departure(signed, len(self.entries), hashes.get(signed.length))

    def _seals(self) -> Iterator[str | None]:
        found: dict[UUID, dict[str, list[tuple[UUID, Digest]]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for file in sorted((self.bag / "data" / layout.RECORDS).glob("*")):
            for row, line in self._rows(_Row, file.name.removesuffix(".jsonl")):
                found[row.unit_id][file.stem].append((row.id, digest_bytes(line)))
        for one, _ in self._lines(layout.WithheldRow, layout.WITHHELD):
            found[one.unit_id][one.table].append((one.id, one.digest))
        sealing = {one.unit_id: one for one in self.entries if one.kind is not AuditKind.ACCESS}
        for unit_id, entry in sealing.items():
            now = {table: _seal(rows) for table, rows in found.pop(unit_id, {}).items()}
            changed = ", ".join(sorted({name for name, _ in now.items() ^ entry.records.items()}))
            origin = f"entry {entry.sequence} ({entry.action})"
            yield f"Rows that {origin} sealed have changed in {changed}." if changed else None
        for tables in found.values():
            yield f"Rows in {', '.join(sorted(tables))} have no audit entry."

    def _blobs(self) -> Iterator[str | None]:
        held = {}
        for folder in (layout.SOURCE, layout.BLOBS):
            for path in filter(Path.is_file, sorted((self.bag / "data" / folder).rglob("*"))):
                with path.open("rb") as file:
                    held[path.relative_to(self.bag).as_posix()] = read_digest(file)
        named = self._named(layout.BLOB_COLUMNS)
        for name, digest in held.items():
            yield None if digest in named else f"{name} has a digest that no record names."
        for digest in sorted(named.keys() - held.values() - set(self.summary.omitted)):
            yield f"The blob {digest} of {named[digest]} is missing."

    def _texts(self) -> Iterator[str | None]:
        named, held = self._named(layout.TEXT_COLUMNS), set(self.summary.omitted)
        for one, _ in self._lines(layout.KeptText, layout.TEXTS):
            held.add(one.digest)
            sound = digest_bytes(one.text.encode()) == one.digest
            yield None if sound else f"The text {one.digest} in data/{layout.TEXTS} has changed."
        for digest in sorted(named.keys() - held):
            yield f"The text {digest} of {named[digest]} is missing."

    def _receipts(self) -> Iterator[str | None]:
        for receipt, _ in self._rows(_Receipt, "hecate.conformance_receipt"):
            sound = digest_of(receipt.subjects) == receipt.subjects_digest
            yield None if sound else f"{receipt.public_id} does not match the digests it checked."

    def _named(self, columns: Mapping[str, tuple[str, ...]]) -> dict[str, str]:
        rows = ((t, json.loads(line)) for t in columns for _, line in self._rows(_Row, t))
        return {
            str(row.get(column)): str(row.get("public_id", table))
            for table, row in rows
            for column in columns[table]
        }

    def _rows(self, model: type[Model], table: str) -> Iterator[tuple[Model, bytes]]:
        name = f"{layout.RECORDS}/{table}.jsonl"
        return self._lines(model, name) if (self.bag / "data" / name).exists() else iter(())

    def _lines(self, model: type[Model], name: str) -> Iterator[tuple[Model, bytes]]:
        with self._path(name).open("rb") as file:
            for number, line in enumerate(file, 1):
                yield _parsed(model, line, f"{name}, line {number},"), line.removesuffix(b"\n")

    def _path(self, name: str) -> Path:
        if not (path := self.bag / "data" / name).is_file():
            raise Invalid(f"data/{name} is missing.")
        return path


def _parsed(model: type[Model], data: bytes, place: str) -> Model:
    try:
        return model.model_validate_json(data)
    except ValidationError:
        raise Invalid(f"data/{place} cannot be read.") from None


def _seal(rows: list[tuple[UUID, Digest]]) -> Digest:
    digests = (bytes.fromhex(digest.removeprefix("sha256:")) for _, digest in sorted(rows))
    return digest_bytes(b"".join(digests))
