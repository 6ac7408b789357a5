articles: [Článok]
annexes: [Príloha]
appendices: [Dodatok]
divisions:
  part: [Časť]
  title: [Hlava]
  chapter: [Kapitola]
  section: [Oddiel]
conjunctions: [alebo]
contents: [Obsah]
roles:
  definitions: [vymedzenie pojmov]
  transitional: [prechodné ustanovenia]
