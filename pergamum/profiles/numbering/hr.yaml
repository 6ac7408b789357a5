articles: [Članak]
annexes: [Prilog]
appendices: [Dodatak]
divisions:
  part: [Dio]
  title: [Glava]
  chapter: [Poglavlje]
  section: [Odjeljak]
conjunctions: [i, ili]
contents: [Sadržaj]
roles:
  definitions: [definicije]
  transitional: [prijelazne odredbe]
