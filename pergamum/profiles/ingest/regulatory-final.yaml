ingest_profile:
  profile_id: PP-ING-REGULATORY-FINAL-001
  profile_version: 1.0.0
  name: regulatory-final
  description: Law in force. Date and jurisdiction are required; meaning and admission take two.
  source_class: regulatory_standard_final
  risk: high
  default_purposes: [regulatory_intelligence, change_monitoring]
  default_confidentiality: public
  stages:
    - intake
    - name: source_identity
      required_fields: [publisher, language, publication_status, publication_date, jurisdiction]
    - rights_review
    - extraction_reconciliation
    - structural_review
    - chunk_review
    - name: semantic_review
      approval: four_eyes
      due_days: 10
    - change_intelligence
    - name: final_admission
      approval: four_eyes
  requirements:
    official_source_verification: mandatory
    paragraph_inventory: mandatory
    table_reconciliation: mandatory
    human_semantic_review: mandatory
    production_activation: separate_authority
