# A document is read in the language whose `frequent` words it uses most.
frequent: [the, and, of, to, shall, with, that, this, see, is]
# The words before a number, by the step of an address that they name.
units:
  annex: [annex, annexes, schedule, schedules]
  app: [appendix, appendices]
  part: [part, parts]
  title: [title, titles]
  chapter: [chapter, chapters]
  section: [section, sections, clause, clauses, subclause]
  subsection: [subsection, subsections, sub-section]
  table: [table, tables]
  figure: [figure, figures, fig.]
  art: [article, articles, art., arts., rule, rules, §, §§]
  rec: [recital, recitals]
  ar: [AR, ARs, application requirement, application requirements]
  fn: [footnote, footnotes]
  para: [paragraph, paragraphs, para, paras, para., paras.]
  point: [point, points, subpoint, sub-point, subparagraph, subparagraphs, sub-paragraph, letter]
# Words for a point whose letter takes no bracket.
letters: [lit.]
# Parts that are counted and not labelled, as in "the second subparagraph".
unnumbered: [subparagraph, subparagraphs, paragraphs, sub-paragraph, paragraph, sentence, indent]
ordinals: [[first], [second], [third], [fourth], [fifth], [sixth], [last]]
conjunctions: [and, or, and/or, as well as, "&"]
through: [to, through]
of: [of]
# These lead to a part or a known act ("Annex I to Directive…"), but not to any capitalised name.
loose_of: [to, in]
# Between a standard's name and a paragraph, one of these shows that the sentence has moved on.
runs_on: [shall, may, is, are, under, see, with, by]
this: [this, these, the present]
that: [that, those, the same, the said, said]
thereof: [thereof, thereto]
# What may stand between `of` and the name of an act or a part.
fillers: [the, council, commission, delegated, implementing, "[draft]", draft, eu]
# Acts of the European Union, by their letter in a CELEX number.
acts:
  R: [regulation, regulations]
  L: [directive, directives]
  D: [decision, decisions]
  F: [framework decision, framework decisions]
  H: [recommendation, recommendations]
named_acts:
  eu:tfeu: [TFEU, Treaty on the Functioning of the European Union]
  eu:teu: [TEU, Treaty on European Union]
  eu:charter: [Charter of Fundamental Rights]
  celex:32016R0679: [GDPR, General Data Protection Regulation]
# Nouns for a whole document.
instruments: [act, treaty, charter, convention, protocol, agreement, standard, law, code, statute,
  guidelines, guidance, document, contract, manual, commentary]
# A number before one of these is no reference.
quantities: [day, days, working days, weeks, months, year, years, hours, per cent, percent, January,
  February, March, April, June, July, August, September, October, November, December]
# An article that names an act, and whose title starts with one of `amendments` or whose lead-in
# holds one of `amended`, speaks of that act's parts.
amendments: [amendment, amendments]
amended: [is amended, are amended, is hereby amended, is added, is inserted, is replaced]
# Starts the note of a boxed Application Requirement.
applies_to: [for]
means: [means, mean, shall mean, refers to, is defined as, has the meaning]
# A defined term within one of these is not meant.
idioms: [subject to, subject matter, in order to, in the event, provided that]
# The ending of an inflected word, and that of its stem.
endings: {s: "", ss: ss, sses: ss, ies: "y", ches: ch, xes: x}
