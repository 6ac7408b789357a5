# What the agents ask a language model. A change to `instructions`, `labels` or frame.txt takes a
# new version; tests/agents/test_prompted.py holds each version's digest.

- name: pp.source-intake.prompt
  version: 1.0.0
  agent: source_intake
  after: propose_identity
  labels: [title, publisher, publication_date, source_series]
  claims_per_passage: 4
  max_requests: 1
  instructions: |
    Say what this document is. Ignore other works that it only cites.
    The label is the field, and the value is its content in the quote's own words.
    Write a publication_date as YYYY-MM-DD, YYYY-MM or YYYY.
  limitations: Sees only the first pages. It can take a cited work's title or date for the source's.

- name: pp.source-classification.prompt
  version: 1.0.0
  agent: source_classification
  after: propose_identity
  labels: [source_type, authority_class, publication_status, jurisdiction]
  claims_per_passage: 4
  max_requests: 1
  instructions: |
    Classify this document. The label is the field. The value is:
    source_type: one or two lower-case words, such as regulation, standard, manual or report.
    authority_class: legislation, standard, official_guidance, contract, attestation,
    internal_policy, research or informative.
    publication_status: draft or final.
    jurisdiction: the English name of the country or union whose rules it belongs to.
  limitations: Sees only the first pages, and believes what the document says about itself.

- name: pp.document-reconciliation.prompt
  version: 1.0.0
  agent: document_reconciliation
  after: build_ast
  labels: [advice]
  max_requests: 2
  instructions: |
    Tools disagree on what a page says. Each passage's note lists their readings.
    As the value, say in one or two sentences which reading makes sense in the passage, and how
    the meaning would differ with another. Quote the words in dispute.
  limitations: Judges by sense and never sees the page, so it can prefer what was not printed.

- name: pp.curator-explanation.prompt
  version: 1.0.0
  agent: curator_explanation
  after: build_ast
  labels: [explanation]
  max_requests: 2
  instructions: |
    Each passage's note is a warning that a parser gave about it. As the value, tell the curator
    in one or two plain sentences what is probably wrong here and what to check on the page.
  limitations: Sees one passage and its warning, not the page. It can sound surer than it is.

- name: pp.structural-analysis.prompt
  version: 1.0.0
  agent: structural_analysis
  after: build_ast
  labels: [guidance, informative, example, note, citation, metadata]
  max_requests: 3
  instructions: |
    These unnumbered passages are classed as normative text. Each note gives the headings above.
    Claim those that are plainly something else, with the right class as the label.
    Quote the words that show it, and leave the value empty.
  limitations: Sees unnumbered paragraphs without their neighbours. It changes one node's class.

- name: pp.assertion-extraction.prompt
  version: 1.0.0
  agent: assertion_extraction
  after: propose_assertions
  labels: [requirement, prohibition, permission, recommendation, definition]
  claims_per_passage: 2
  max_requests: 30
  instructions: |
    Find the rules that these passages lay down, even without "shall" or "must": what is
    required, forbidden, allowed, recommended or defined. Quote the whole sentence, give its kind
    as the label, and leave the value empty. A description or a mere possibility is no rule.
  limitations: Sees only fragments in which the rules found nothing. It can take a fact for a duty.

- name: pp.semantic-mapping.prompt
  version: 1.0.0
  agent: semantic_mapping
  after: propose_assertions
  labels: [actor, term, instrument]
  max_requests: 10
  instructions: |
    Name the entities that matter in these passages. An actor is a party that has duties or
    powers, a term is a concept with a special meaning here, and an instrument is another law or
    standard. The value is the name as the quote spells it. Give at most five, the weightiest.
  limitations: Sees passages one batch at a time, so two names for one thing become two entities.
