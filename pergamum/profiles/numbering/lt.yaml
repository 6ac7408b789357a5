articles: [Straipsnis]
annexes: [Priedas]
appendices: [Priedėlis]
divisions:
  part: [Dalis]
  title: [Antraštinė dalis]
  chapter: [Skyrius]
  section: [Skirsnis]
after_number: [straipsnis, priedas, priedėlis, antraštinė dalis, skyrius, skirsnis]
conjunctions: [ir, arba]
contents: [Turinys]
roles:
  definitions: [apibrėžtys]
  transitional: [pereinamojo laikotarpio nuostatos]
