articles: [Artigo]
annexes: [Anexo]
appendices: [Apêndice]
divisions:
  part: [Parte]
  title: [Título]
  chapter: [Capítulo]
  section: [Secção, Seção]
conjunctions: [e, ou]
closings: [Feito em]
contents: [Índice]
roles:
  definitions: [definições]
  transitional: [disposições transitórias]
