articles: [pants]
annexes: [Pielikums]
appendices: [Papildinājums]
divisions:
  part: [Daļa]
  title: [Sadaļa]
  chapter: [Nodaļa]
  section: [Iedaļa]
after_number: [pants, pielikums, papildinājums, daļa, sadaļa, nodaļa, iedaļa]
conjunctions: [un, vai]
contents: [Saturs]
roles:
  definitions: [definīcijas]
  transitional: [pārejas noteikumi]
