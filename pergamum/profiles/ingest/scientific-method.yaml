ingest_profile:
  profile_id: PP-ING-SCIENTIFIC-METHOD-001
  profile_version: 1.0.0
  name: scientific-method
  description: A paper or methodology. Two domain curators sign off the method itself.
  source_class: scientific_method
  risk: medium
  default_purposes: [retrieval, assurance_evidence]
  stages:
    - intake
    - name: source_identity
      required_fields: [publisher, language, publication_date]
    - rights_review
    - extraction_reconciliation
    - name: structural_review
      approval: automatic
    - chunk_review
    - semantic_review
    - name: method_review
      role: domain_curator
      approval: four_eyes
      due_days: 15
      guidance: Judge whether the method is sound and fit for the intended purpose.
    - final_admission
  requirements:
    official_source_verification: conditional
    table_reconciliation: conditional
    human_semantic_review: mandatory
  automation:
    policy_id: PP-AUT-SCIENTIFIC-001
    policy_version: 1.0.0
    accepts: [duplicate_check, title, language, structural_inventory, embedding_eligibility]
  chunking: general_rag
