articles: [Article, Rule, "§"]
annexes: [Annex, Schedule]
appendices: [Appendix]
divisions:
  part: [Part]
  title: [Title]
  chapter: [Chapter]
  section: [Section]
  subsection: [Subsection, Sub-section]
# Series whose members, such as "ESRS E1", may be bound in one file.
standards: [ESRS, IFRS, IAS, GRI]
application_requirements: [AR]
conjunctions: [and, or, and/or]
contents: [Contents, Table of contents, Table of content]
# A heading that holds one of these phrases gives its section that content class.
roles:
  definitions: [definitions, defined terms, glossary, acronyms]
  transitional: [transitional provision, transitional provisions, transition and effective date]
  application_requirement: [application requirements]
  example: [illustrative example, illustrative examples]
  guidance: [guidance]
  informative: [basis for conclusions, disclaimer, invitation to comment, acknowledgements]
  citation: [bibliography]
