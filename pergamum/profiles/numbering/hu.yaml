articles: [Cikk]
annexes: [Melléklet]
appendices: [Függelék]
divisions:
  part: [Rész]
  title: [Cím]
  chapter: [Fejezet]
  section: [Szakasz]
after_number: [cikk, melléklet, függelék, rész, cím, fejezet, szakasz, "§"]
conjunctions: [és, vagy]
contents: [Tartalomjegyzék]
roles:
  definitions: [fogalommeghatározások]
  transitional: [átmeneti rendelkezések]
