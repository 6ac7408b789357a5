"""Proof that a capture came from a repository. Nothing that a submitter merely says counts."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import select

from pergamum.adapters.repository_keys import has_signed
from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.errors import Invalid
from pergamum.domain.repositories import Proof
from pergamum.domain.url_prefixes import is_under
from pergamum.domain.wire.licensing import OriginSigned
from pergamum.services.cases.current import Case
from pergamum.services.licensing.repositories import out_of_force
from pergamum.services.rights import require_viewer


class Origin(NamedTuple):
    repository: t.Repository
    proof: Proof


def sign_origin(case: Case, signature: str) -> OriginSigned:
    unit = case.unit
    unit.caller.require(Privilege.PROPOSE)
    require_viewer(case)
    case.lock().require_open()
    signers = [row for row in _repositories(case) if _has_signed(case, row, signature)]
    if not (signer := next((row for row in signers if not out_of_force(unit, row)), None)):
        why = out_of_force(unit, signers[0]) if signers else "no repository's key made it"
        raise Invalid(f"The signature does not prove the origin of {case.source.digest}: {why}.")
    unit.add(t.OriginSignature(case_id=case.row.id, signature=signature, given_by=unit.caller.name))
    return OriginSigned(case_id=case.row.public_id, repository_id=signer.public_id)


def origin_of(case: Case) -> Origin | str:
    """The approved repository that the capture provably came from, or why there is none."""
    urls = case.session.scalar(select(t.FetchTrail.urls).filter_by(case_id=case.row.id)) or []
    proven = list(_proven(case, urls))
    for origin in proven:
        if not out_of_force(case.unit, origin.repository):
            return origin
    if proven:
        return str(out_of_force(case.unit, proven[0].repository))
    if not urls:
        return "the file was uploaded, and no approved repository has signed it"
    for row in _repositories(case):
        if row.url_prefix and any(is_under(url, row.url_prefix) for url in urls):
            return f"a redirect lies outside the repository {row.public_id}"
    return "the file was not fetched from an approved repository, nor signed by one"


def _proven(case: Case, urls: list[str]) -> Iterator[Origin]:
    signatures = case.all(select(t.OriginSignature).filter_by(case_id=case.row.id))
    for row in _repositories(case):
        if any(_has_signed(case, row, one.signature) for one in signatures):
            yield Origin(row, Proof.SIGNATURE)
        elif urls and row.url_prefix and all(is_under(url, row.url_prefix) for url in urls):
            yield Origin(row, Proof.FETCH)


def _repositories(case: Case) -> list[t.Repository]:
    return case.all(select(t.Repository).order_by(t.Repository.id.desc()))


def _has_signed(case: Case, row: t.Repository, signature: str) -> bool:
    digest = case.source.digest
    return row.public_key is not None and has_signed(row.public_key, digest, signature)
