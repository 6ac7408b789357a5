ingest_profile:
  profile_id: PP-ING-DATASET-001
  profile_version: 1.0.0
  name: dataset
  description: A dataset or code list. A domain curator checks its tables; versions are compared.
  source_class: dataset
  risk: medium
  default_purposes: [retrieval, change_monitoring]
  stages:
    - intake
    - name: source_identity
      required_fields: [publisher, publication_date]
    - rights_review
    - extraction_reconciliation
    - name: structural_review
      guidance: Check the tables' headers, and that no row is missing at a page break.
    - change_intelligence
    - name: chunk_review
      approval: automatic
    - final_admission
  roles:
    structural_review: domain_curator
    change_intelligence: domain_curator
  requirements:
    official_source_verification: mandatory
    table_reconciliation: mandatory
    production_activation: separate_authority
  automation:
    policy_id: PP-AUT-DATASET-001
    policy_version: 1.0.0
    accepts: [duplicate_check, language, chunk_plan, embedding_eligibility]
    min_confidence: 0.8
  chunking: dataset_extraction
