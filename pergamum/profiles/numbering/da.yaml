articles: [Artikel]
annexes: [Bilag]
appendices: [Tillæg]
divisions:
  part: [Del]
  title: [Afsnit]
  chapter: [Kapitel]
  section: [Afdeling]
conjunctions: [og, eller]
contents: [Indhold, Indholdsfortegnelse]
roles:
  definitions: [definitioner]
  transitional: [overgangsbestemmelser]
