ingest_profile:
  profile_id: PP-ING-IOT-MANUAL-001
  profile_version: 1.0.0
  name: iot-manual
  description: A device manual or data sheet. Tables are reviewed; there is no semantic stage.
  source_class: iot_manual
  risk: low
  default_purposes: [retrieval]
  stages:
    - intake
    - name: source_identity
      required_fields: [publisher, language]
    - rights_review
    - extraction_reconciliation
    - structural_review
    - name: chunk_review
      approval: automatic
    - change_intelligence
    - final_admission
  roles:
    structural_review: document_curator
    change_intelligence: domain_curator
  requirements:
    official_source_verification: conditional
    table_reconciliation: mandatory
  automation:
    policy_id: PP-AUT-MANUAL-001
    policy_version: 1.0.0
    accepts: [duplicate_check, title, language, source_type, chunk_plan, embedding_eligibility]
    min_confidence: 0.8
  chunking: general_rag
