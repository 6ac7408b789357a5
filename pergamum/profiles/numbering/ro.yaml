articles: [Articolul]
annexes: [Anexa, Anexă]
appendices: [Apendicele]
divisions:
  part: [Partea]
  title: [Titlul]
  chapter: [Capitolul]
  section: [Secțiunea, Secţiunea]
conjunctions: [și, sau]
contents: [Cuprins]
roles:
  definitions: [definiții]
  transitional: [dispoziții tranzitorii]
