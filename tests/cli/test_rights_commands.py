from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tests.licensing import admit, handbook, in_days, upload

PROFILE = """\
publisher: Lemuria Press
evidence: Clause 4 of the agreement.
terms: {permission_basis: Agreement 12, processing_rights: {storage: granted}}
"""


def test_rights_are_renewed_published_corrected_and_withdrawn(pergamum, run, tenant, tmp_path):
    case, why = admit(tenant, valid_until=in_days(10)), ("--reason", "As agreed.")
    name = case.case_id
    assert name in pergamum("rights", "expiring", text=True)
    assert "no right flying" in run("rights", "renew", name, "--grant", "flying", *why).err
    terms = "--until", in_days(400), "--grant", "public_redistribution", "--deny", "ocr"
    pergamum("rights", "approve", pergamum("rights", "renew", name, *terms, *why)["renewal_id"])
    assert in_days(400) in pergamum("rights", "show", name, text=True)
    assert pergamum("rights", "expiring")["expiries"] == []
    narrower = pergamum("rights", "renew", name, "--until", in_days(300), *why, text=True)
    assert narrower.rstrip().endswith("widens nothing, so it is in force at once.")

    asked = pergamum("publication", "request", name, "--channel", "The website", *why)
    assert "No publication" in run("export", name, "--public").err
    pergamum("publication", "approve", asked["publication_id"])
    assert pergamum("export", name, "--public")["chunks"]
    pergamum("publication", "revoke", asked["publication_id"], *why)
    assert "revoked" in pergamum("publication", "list", name, text=True)

    (letter := tmp_path / "letter.txt").write_text("The licence holds.")
    advice = "--title", "Opinion", "--protection", "legal_advice", "--file", letter
    added = pergamum("rights", "evidence", "add", name, *advice)["evidence_id"]
    assert added in pergamum("rights", "evidence", "list", name, text=True)
    pergamum("rights", "evidence", "show", added, "-o", tmp_path / "copy")
    assert (tmp_path / "copy").read_text() == "The licence holds."
    assert "protected" in run("rights", "evidence", "show", added, "--as", "domain_curator").err

    correction = pergamum("document", "correct", name, *why)["case_id"]
    pergamum("document", "withdraw", case.document_id, *why)
    told = pergamum("document", "versions", case.document_id, text=True)
    assert correction in told
    assert "withdrawn by knowledge_governance_approver: As agreed." in told


def test_publishers_and_repositories_are_kept(pergamum, run, tenant, tmp_path):
    (file := tmp_path / "lemuria.yaml").write_text(PROFILE)
    pergamum("publisher", "add", "lemuria", file)
    pergamum("publisher", "revise", "lemuria", file)
    assert pergamum("publisher", "retire", "lemuria")["version"] == 3
    assert "Agreement 12" in pergamum("publisher", "show", "lemuria", text=True)
    file.write_text("publisher: [")
    assert "is not YAML" in run("publisher", "add", "other", file).err
    file.write_text("terms: {valid_until: 2030-06-31}")
    assert "day is out of range" in run("publisher", "add", "other", file).err

    key, private, public = Ed25519PrivateKey.generate(), tmp_path / "key", tmp_path / "key.pub"
    form = pem.Encoding.PEM
    private.write_bytes(key.private_bytes(form, pem.PrivateFormat.PKCS8, pem.NoEncryption()))
    public.write_bytes(key.public_key().public_bytes(form, pem.PublicFormat.SubjectPublicKeyInfo))
    terms = "--holder", "Viroway Ltd", "--public-key", public, "--reason", "It is ours."
    repository = pergamum("repository", "propose", "Handbooks", *terms)["repository_id"]
    pergamum("repository", "approve", repository)
    file.write_bytes(handbook())
    case = upload(tenant, handbook(), "viroway-internal", "source_identity")
    signature = pergamum("repository", "sign", file, "--key", private)["signature"]
    assert pergamum("repository", "prove", case.case_id, signature)["repository_id"] == repository
    assert "approved" in pergamum("repository", "list", text=True)
