articles: [Člen]
annexes: [Priloga]
appendices: [Dodatek]
divisions:
  part: [Del]
  title: [Naslov]
  chapter: [Poglavje]
  section: [Oddelek]
after_number: [člen]
conjunctions: [ali]
contents: [Kazalo]
roles:
  definitions: [opredelitev pojmov]
  transitional: [prehodne določbe]
