ingest_profile:
  profile_id: PP-ING-REGULATORY-DRAFT-001
  profile_version: 1.0.0
  name: regulatory-draft
  description: A draft regulation or standard. All nine stages; it can never be activated.
  source_class: regulatory_standard_draft
  risk: high
  default_purposes: [regulatory_intelligence, change_monitoring]
  stages:
    - intake
    - source_identity
    - rights_review
    - extraction_reconciliation
    - structural_review
    - chunk_review
    - semantic_review
    - change_intelligence
    - final_admission
  requirements:
    official_source_verification: mandatory
    paragraph_inventory: mandatory
    application_requirement_inventory: conditional
    table_reconciliation: mandatory
    human_semantic_review: mandatory
    production_activation: prohibited
  automation:
    policy_id: PP-AUT-REGULATORY-DRAFT-001
    policy_version: 1.0.0
    accepts: [duplicate_check, language, embedding_eligibility]
