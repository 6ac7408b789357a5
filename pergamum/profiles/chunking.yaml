# The shipped Chunking Profiles, one for each purpose. An Ingest Profile names one by its purpose.
# Plans embed what they use from here, so a change needs a new version of each profile it reaches.

- profile_id: PP-CHP-REGULATORY-RAG-001
  profile_version: 1.0.0
  purpose: regulatory_evidence
  description: One provision with its points, so that each chunk has one citation.
  unit: provision
  max_tokens: 512
  min_tokens: 40

- profile_id: PP-CHP-GENERAL-RAG-001
  profile_version: 1.0.0
  purpose: general_rag
  description: Passages of even size under one heading, each overlapping the chunk before.
  unit: section
  repeats: previous
  max_tokens: 384
  min_tokens: 80

- profile_id: PP-CHP-LEGAL-REVIEW-001
  profile_version: 1.0.0
  purpose: legal_review
  description: As much of an article as fits, with the earlier provisions that it refers to.
  unit: section
  repeats: references
  max_tokens: 1024
  min_tokens: 768

- profile_id: PP-CHP-CHANGE-DETECTION-001
  profile_version: 1.0.0
  purpose: change_detection
  description: Each paragraph, point and table row alone, so that an amendment moves no boundary.
  unit: fragment
  single_rows: true
  max_tokens: 512
  min_tokens: 0

- profile_id: PP-CHP-ACADEMY-001
  profile_version: 1.0.0
  purpose: academy_learning
  description: Whole topics with their examples, without front matter, footnotes and transitions.
  unit: topic
  leaves_out: [metadata, citation, note, transitional]
  max_tokens: 1024
  min_tokens: 120

- profile_id: PP-CHP-DATASET-001
  profile_version: 1.0.0
  purpose: dataset_extraction
  description: One record a chunk, be it a table row under its headers or a provision.
  unit: provision
  single_rows: true
  leaves_out: [metadata]
  max_tokens: 512
  min_tokens: 20
