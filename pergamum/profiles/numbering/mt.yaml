articles: [Artikolu]
annexes: [Anness]
appendices: [Appendiċi]
divisions:
  part: [Parti]
  title: [Titolu]
  chapter: [Kapitolu]
  section: [Taqsima]
conjunctions: [u, jew]
contents: [Werrej]
roles:
  definitions: [definizzjonijiet]
  transitional: [dispożizzjonijiet tranżitorji]
