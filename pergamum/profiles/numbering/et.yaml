articles: [Artikkel]
annexes: [Lisa]
appendices: [Liide]
divisions:
  part: [Osa]
  title: [Jaotis]
  chapter: [Peatükk]
  section: [Jagu]
after_number: [lisa, liide, osa, jaotis, peatükk, jagu]
conjunctions: [ja, ning, või]
contents: [Sisukord]
roles:
  definitions: [mõisted]
  transitional: [üleminekusätted]
