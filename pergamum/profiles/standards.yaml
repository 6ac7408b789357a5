# What an Ingest Profile takes when it does not say otherwise. Plans embed what they use from
# here, so a change to this file needs a new version of every profile that it reaches.

stages:
  - name: intake
    role: knowledge_curator
    steps: [inspect_capture]
    gate: PP-HCP-INTAKE-001
    approval: automatic
    due_days: 1
    guidance: If another case holds the same bytes, accept to close this one or modify to go on.
  - name: source_identity
    role: knowledge_curator
    steps: [propose_identity]
    required_fields: [publisher, language, publication_status]
    gate: PP-HCP-SOURCE-IDENTITY-001
    due_days: 2
    guidance: Check each value against its quote, and whether this succeeds an earlier source.
  - name: rights_review
    role: rights_curator
    steps: [propose_rights]
    gate: PP-HCP-RIGHTS-ADMISSION-001
    guidance: Grant a right only on a licence, contract or law that you can name. Unknown means no.
  - name: extraction_reconciliation
    role: document_curator
    steps: [extract_pages, build_ast]
    gate: PP-HCP-EXTRACTION-001
    due_days: 3
    guidance: Settle the conflicts, read the Findings against their pages, then accept the AST.
  - name: structural_review
    role: knowledge_curator
    steps: [generate_fragments]
    gate: PP-HCP-STRUCTURAL-001
    due_days: 3
    guidance: Compare the inventory with the last numbers printed in the source.
  - name: chunk_review
    role: retrieval_curator
    steps: [plan_chunks, propose_embedding]
    gate: PP-HCP-CHUNK-PLAN-001
    due_days: 3
    guidance: A chunk should make sense alone. Split, merge or exclude those that do not.
  - name: semantic_review
    role: domain_curator
    steps: [propose_assertions]
    gate: PP-HCP-SEMANTIC-ADMISSION-001
    guidance: Read the high-impact assertions and the conflicts, and accept the rest together.
  - name: change_intelligence
    role: regulatory_architect
    steps: [compare_versions]
    gate: PP-HCP-CHANGE-001
    guidance: Decide what follows from the differences. Nothing decided here activates anything.
  - name: final_admission
    role: knowledge_governance_approver
    steps: [index_chunks, embed_chunks]
    gate: PP-HCP-FINAL-ADMISSION-001
    due_days: 2
    guidance: Admission makes the document searchable in its scope. It does not publish it.

gates:
  - gate_id: PP-HCP-INTAKE-001
    gate_version: 1.0.0
    rules: [capture_intact, malware_clear]
  - gate_id: PP-HCP-SOURCE-IDENTITY-001
    gate_version: 1.0.0
    rules: [official_source_verified]
  - gate_id: PP-HCP-RIGHTS-ADMISSION-001
    gate_version: 1.0.0
    rules: [rights_cover_next_stage]
  - gate_id: PP-HCP-RIGHTS-TERM-001
    gate_version: 1.0.0
    rules: [rights_cover_next_stage, rights_have_an_end]
  - gate_id: PP-HCP-EXTRACTION-001
    gate_version: 1.0.0
    rules: [characters_accounted_for, conflicts_resolved, rights_cover_next_stage]
  - gate_id: PP-HCP-STRUCTURAL-001
    gate_version: 1.0.0
    rules: [inventory_complete, provisions_are_fragments, rights_cover_next_stage]
  - gate_id: PP-HCP-CHUNK-PLAN-001
    gate_version: 1.0.0
    rules: [fragments_are_chunked, rights_cover_embedding, rights_cover_next_stage]
  - gate_id: PP-HCP-SEMANTIC-ADMISSION-001
    gate_version: 1.0.0
    rules:
      - assertions_rest_on_fragments
      - semantics_rest_on_fragments
      - limits_stand_in_statements
      - relationships_join_entities
      - conflict_sets_settled
      - drafts_displace_nothing
      - rights_cover_next_stage
  - gate_id: PP-HCP-CHANGE-001
    gate_version: 1.0.0
    rules: [comparison_disposed, rights_cover_next_stage]
  - gate_id: PP-HCP-FINAL-ADMISSION-001
    gate_version: 1.0.0
    rules:
      - capture_intact
      - rights_cover_admission
      - earlier_stages_approved
      - receipts_hold
      - lineage_complete
  # For a stage that only asks a person to sign off.
  - gate_id: PP-HCP-REVIEW-001
    gate_version: 1.0.0

automation:
  policy_id: PP-AUT-CAUTIOUS-001
  policy_version: 1.0.0
  accepts: [duplicate_check, embedding_eligibility]
