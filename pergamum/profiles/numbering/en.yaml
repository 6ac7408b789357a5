articles: [Article, Art., Rule, "§"]
annexes: [Annex, Schedule]
appendices: [Appendix]
divisions:
  part: [Part]
  title: [Title]
  chapter: [Chapter]
  subchapter: [Subchapter]
  subpart: [Subpart]
  section: [Section, Sec.]
  subsection: [Subsection, Sub-section]
# Series whose members, such as "ESRS E1", may be bound in one file.
standards: [ESRS, IFRS, IAS, GRI]
application_requirements: [AR]
conjunctions: [and, or, and/or]
# The words that begin an act's place, date and signatures.
closings: [Done at]
contents: [Contents, Table of contents, Table of content]
# A heading that holds one of these phrases gives its section that content class.
roles:
  definitions: [definitions, defined terms, glossary, acronyms]
  transitional: [transitional provision, transitional provisions, transition and effective date]
  application_requirement: [application requirements]
  example: [illustrative example, illustrative examples]
  guidance: [guidance]
  informative: [informative, basis for conclusions, disclaimer, invitation to comment, acknowledgements]
  citation: [bibliography]
# So does a heading that is one of these and no more.
titles:
  informative: [Abstract, Foreword, Preface, Acknowledgments]
  citation: [References, Works cited]
  example: [Example, Examples]
# A paragraph that opens with one of these, in capitals or before a colon, has that class.
notes: [Note]
examples: [Example]
