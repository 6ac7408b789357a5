articles: [Artikel]
annexes: [Bijlage]
appendices: [Aanhangsel]
divisions:
  part: [Deel]
  title: [Titel]
  chapter: [Hoofdstuk]
  section: [Afdeling]
conjunctions: [en, of]
closings: [Gedaan te]
contents: [Inhoud, Inhoudsopgave]
roles:
  definitions: [definities]
  transitional: [overgangsbepalingen]
titles:
  informative: [Voorwoord]
  citation: [Bibliografie]
notes: [Opmerking]
examples: [Voorbeeld]
