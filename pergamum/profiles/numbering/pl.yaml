articles: [Artykuł]
annexes: [Załącznik]
appendices: [Dodatek]
divisions:
  part: [Część]
  title: [Tytuł]
  chapter: [Rozdział]
  section: [Sekcja]
conjunctions: [i, oraz, lub, albo]
contents: [Spis treści]
roles:
  definitions: [definicje]
  transitional: [przepisy przejściowe]
