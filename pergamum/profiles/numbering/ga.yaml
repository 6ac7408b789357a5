articles: [Airteagal]
annexes: [Iarscríbhinn]
appendices: [Foscríbhinn]
divisions:
  part: [Cuid]
  title: [Teideal]
  chapter: [Caibidil]
  section: [Roinn]
conjunctions: [agus, nó]
contents: [Clár ábhar]
roles:
  definitions: [sainmhínithe]
  transitional: [forálacha idirthréimhseacha]
