articles: [Článek, Čl.]
annexes: [Příloha]
appendices: [Dodatek]
divisions:
  part: [Část]
  title: [Hlava]
  chapter: [Kapitola]
  section: [Oddíl]
conjunctions: [nebo]
contents: [Obsah]
roles:
  definitions: [definice]
  transitional: [přechodná ustanovení]
