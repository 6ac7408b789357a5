articles: [Artikel]
annexes: [Bilaga]
appendices: [Tillägg]
divisions:
  part: [Del]
  title: [Avdelning]
  chapter: [Kapitel, kap.]
  section: [Avsnitt]
after_number: [kap., "§"]
conjunctions: [och, eller]
contents: [Innehåll]
roles:
  definitions: [definitioner]
  transitional: [övergångsbestämmelser]
