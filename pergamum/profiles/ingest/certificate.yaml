ingest_profile:
  profile_id: PP-ING-CERTIFICATE-001
  profile_version: 1.0.0
  name: certificate
  description: A certificate. Two people confirm its issuer and date, and its rights must end.
  source_class: certificate
  risk: medium
  default_purposes: [assurance_evidence]
  default_confidentiality: confidential
  stages:
    - intake
    - name: source_identity
      required_fields: [publisher, publication_date]
      approval: four_eyes
      guidance: Confirm with the issuer, or in its register, that the certificate is genuine.
    - name: rights_review
      gate: PP-HCP-RIGHTS-TERM-001
      guidance: End the rights no later than the certificate itself.
    - extraction_reconciliation
    - name: structural_review
      approval: automatic
    - name: chunk_review
      approval: automatic
    - final_admission
  requirements:
    official_source_verification: mandatory
  automation:
    policy_id: PP-AUT-CERTIFICATE-001
    policy_version: 1.0.0
    accepts: [duplicate_check, structural_inventory, chunk_plan, embedding_eligibility]
    min_confidence: 0.8
  chunking: general_rag
