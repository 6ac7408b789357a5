code: es
common_words: [el, los, las, 'y', del, por, para, con, una, que, se, al, su, como, sus]
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
draft_labels: [borrador, '(?:ante)?proyecto de (?:norma|ley|real decreto)', 'propuesta de (?:reglamento|directiva)']
final_labels: [final, versión definitiva]
enactments: ['han? adoptado (?:el|la) presente', obligatorio en todos sus elementos]
act_titles: ['(?:reglamento|directiva|decisión) (?:delegad[oa] |de ejecución )?\((?:UE|CE)\)']
after_act_titles: ['\(?texto pertinente', '(?-i:EL PARLAMENTO|LA COMISIÓN|EL CONSEJO)', visto el tratado]
not_titles: [índice, introducción, resumen]
issued_by: ['(?:publicad|editad)[oa] por(?: el| la)?']
issued_on: [publicado, fecha de publicación]
organisations: [agencia, asociación, comisión, consejo, fundación, instituto, ministerio, universidad]
this_work: ['est[ea] (?:obra|documento|publicación|informe|artículo)']
negations: ['no']
abbreviations: [art, p, ej, núm]
subordinators: [que, si, cuando, cómo]
modals:
  - {kind: definition, cue: 'se ent(?:enderá|iende) por'}
  - {kind: permission, negative: true, cue: 'no est(?:á|ará)n? obligad[oa]s?'}
  - {kind: permission, cue: 'tendrán? derecho'}
  - {kind: applicability, negative: true, cue: 'no se aplica(?:rá)?n?'}
  - {kind: applicability, cue: 'se aplica(?:rá)?n?(?= al?\b)'}
  - {kind: prohibition, cue: ['no (?:podrán?|deberán?|deben?)', '(?:queda|está)n? prohibid[oa]s?']}
  - {kind: requirement, cue: ['deberán?', 'deben?', 'est(?:á|ará)n? obligad[oa]s?']}
  - {kind: recommendation, cue: ['deberían?', se recomienda]}
  - {kind: permission, cue: 'podrán?'}
phrasing:
  decimal_mark: ','
  determiners: [el, la, los, las, 'una?', cada, 'tod[oa]s?']
  conjunctions: ['y', o, pero]
  openers: [si, cuando, en, para, a, por, sin, con]
  conditions: [si, cuando, siempre que, en caso de]
  exceptions: [salvo, excepto, a menos que]
  sanctions: ['multas?', sanciones]
  numbers: {un: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, diez: 10}
  units: {EUR: 'euros?', hour: 'horas?', day: 'días?', week: 'semanas?', month: 'mes(?:es)?', year: 'años?'}
  comparators: {at_most: [como máximo, hasta, a más tardar, 'en (?:el|un) plazo de'], at_least: [al menos, como mínimo], less_than: [menos de], more_than: [más de]}
  dates: {by: [a más tardar el], from: [a partir del], until: [hasta el], before: [antes del]}
