articles: [Artikla]
annexes: [Liite]
appendices: [Lisäys]
divisions:
  part: [Osa]
  title: [Osasto]
  chapter: [Luku]
  section: [Jakso]
after_number: [artikla, osa, osasto, luku, jakso, "§"]
conjunctions: [ja, tai, sekä]
contents: [Sisällys]
roles:
  definitions: [määritelmät]
  transitional: [siirtymäsäännökset]
