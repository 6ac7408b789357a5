articles: [Член, Чл.]
annexes: [Приложение]
appendices: [Допълнение]
divisions:
  part: [Част]
  title: [Дял]
  chapter: [Глава]
  section: [Раздел]
conjunctions: [и, или]
contents: [Съдържание]
roles:
  definitions: [определения]
  transitional: [преходни разпоредби]
