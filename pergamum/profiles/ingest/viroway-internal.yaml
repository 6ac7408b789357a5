ingest_profile:
  profile_id: PP-ING-VIROWAY-INTERNAL-001
  profile_version: 1.1.0
  name: viroway-internal
  description: Viroway's own documents. Structure and chunks pass by policy; changes are reviewed.
  source_class: viroway_internal_document
  risk: low
  stages:
    - intake
    - name: source_identity
      required_fields: [publication_status]
    - name: rights_review
      guidance: >-
        No approved repository vouches for it without doubt, so confirm that Viroway owns it.
        Publication needs an approval of its own.
    - extraction_reconciliation
    - name: structural_review
      approval: automatic
    - name: chunk_review
      approval: automatic
    - semantic_review
    - change_intelligence
    - final_admission
  roles:
    extraction_reconciliation: knowledge_curator
    semantic_review: knowledge_curator
  requirements:
    production_activation: separate_authority
  automation:
    policy_id: PP-AUT-VIROWAY-001
    policy_version: 1.1.0
    standing_grants: true
    min_confidence: 0.8
    accepts:
      - duplicate_check
      - title
      - publisher
      - language
      - publication_date
      - source_series
      - source_type
      - structural_inventory
      - chunk_plan
      - embedding_eligibility
  chunking: general_rag
