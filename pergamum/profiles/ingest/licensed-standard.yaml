ingest_profile:
  profile_id: PP-ING-LICENSED-STANDARD-001
  profile_version: 1.0.0
  name: licensed-standard
  description: A standard bought under licence. Rights come first, take two people and must end.
  source_class: licensed_standard
  risk: high
  default_confidentiality: restricted
  stages:
    - intake
    - name: rights_review
      gate: PP-HCP-RIGHTS-TERM-001
      approval: four_eyes
      guidance: Name the licence agreement as the basis, and enter the day on which it ends.
    - source_identity
    - extraction_reconciliation
    - structural_review
    - chunk_review
    - semantic_review
    - change_intelligence
    - final_admission
  roles:
    structural_review: document_curator
  requirements:
    official_source_verification: mandatory
    paragraph_inventory: conditional
    table_reconciliation: mandatory
    human_semantic_review: mandatory
    production_activation: separate_authority
  automation:
    policy_id: PP-AUT-LICENSED-001
    policy_version: 1.0.0
    accepts: [duplicate_check, language, publication_date, embedding_eligibility]
    min_confidence: 0.95
