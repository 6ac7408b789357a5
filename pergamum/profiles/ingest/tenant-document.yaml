ingest_profile:
  profile_id: PP-ING-TENANT-DOCUMENT-001
  profile_version: 1.0.0
  name: tenant-document
  description: A tenant's own document. The shortest road, which one person can walk alone.
  source_class: tenant_document
  risk: low
  stages:
    - intake
    - name: identity_and_rights
      role: rights_curator
      steps: [propose_identity, propose_rights]
      gate: PP-HCP-IDENTITY-AND-RIGHTS-001
      guidance: Confirm the title, and on what basis the organisation may process the document.
    - extraction_reconciliation
    - name: structural_review
      approval: automatic
    - name: chunk_review
      approval: automatic
    - final_admission
  roles:
    extraction_reconciliation: knowledge_curator
  gates:
    - gate_id: PP-HCP-IDENTITY-AND-RIGHTS-001
      gate_version: 1.0.0
      rules: [official_source_verified, rights_cover_next_stage]
  automation:
    policy_id: PP-AUT-TENANT-001
    policy_version: 1.0.0
    min_confidence: 0.8
    accepts:
      - duplicate_check
      - title
      - publisher
      - language
      - structural_inventory
      - chunk_plan
      - embedding_eligibility
  chunking: general_rag
