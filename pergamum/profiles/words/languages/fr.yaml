code: fr
common_words: [le, les, des, et, du, une, dans, pour, est, qui, sur, par, aux, ou, au, sont, cette]
months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
draft_labels: ['(?:avant-)?projet(?= de (?:norme|loi|règlement|décret)|\s*\]|\s*$)', exposé-sondage, 'proposition de (?:règlement|directive|loi)', version provisoire]
draft_statements: ['le présent projet de (?:norme|règlement)', le présent exposé-sondage]
final_labels: [final, 'version (?:finale|définitive)', 'adoptée? (?:le|par)']
enactments: ['(?:a|ont) adopté (?:le présent règlement|la présente (?:directive|décision))', obligatoire dans tous ses éléments]
act_titles:
  - (?:règlement|directive|décision) (?:déléguée? |d[’']exécution )?(?:\((?:UE|CE|CEE)[^)]*\)|\d{2,4}/\d+)
  - proposition de (?:règlement|directive)
  - rectificatif (?:au|à la)
after_act_titles: ['\(?texte présentant', '(?-i:LE PARLEMENT|LA COMMISSION|LE CONSEIL)', vu le traité, '\(«?\s*journal officiel']
not_titles: [table des matières, sommaire, introduction, résumé, 'annexe(?: \w{1,4})?']
issued_by: ['(?:publiée?|éditée?|émise?) par(?: l[ea])?', 'éditeur(?=\s?:)']
issued_on: ['publiée?', date de publication]
organisations: [agence, association, autorité, commission, conseil, fondation, institut, ministère, université, sarl]
this_work: ['(?:ce|cet|cette|le présent|la présente) (?:document|œuvre|ouvrage|publication|rapport|article)', 'licence(?=\s?:)']
other_works: ['photos?', 'images?', 'logiciels?', 'jeux? de données']
negations: [pas]
abbreviations: [art, p, ex, cf, 'no', par]
subordinators: [qui, que, qu, dont, si, lorsque, où, comment, lesquels, lesquelles, laquelle]
modals:
  - {kind: definition, cue: [on entend par, 's[’'']entend(?:ent)? (?:de|comme)', '(?<=»\s)désigne']}
  - {cue: ['peu(?:t|vent) (?:également |aussi )?(?:avoir|entraîner|survenir|varier|découler|résulter|influer|arriver|se produire)', peut-être]}
  - {kind: applicability, negative: true, cue: 'ne s[’'']appliquen?t? pas'}
  - {kind: applicability, cue: ['s[’'']appliquen?t?(?= (?:à|aux?)\b)', 'entre en vigueur']}
  - {kind: permission, negative: true, cue: '(?:est|sont) pas tenue?s? d[e’'']\w*'}
  - {kind: permission, cue: '(?:a|ont) le droit'}
  - {kind: prohibition, cue: ['ne doi(?:t|vent) (?:pas|jamais)', '(?:est|sont) interdite?s?']}
  - {kind: prohibition, cue: 'ne peu(?:t|vent) (?:pas|jamais|en aucun cas)', doubtful: true}
  - kind: requirement
    cue:
      - doi(?:t|vent)
      - (?:est|sont) tenue?s? d[e’']\w*
      - veill(?:e|ent) à
      # French drafting states a duty in the present tense.
      - (?<=entreprise\s)(?:publie|indique|décrit|présente|explique|fournit|inclut|applique|précise|communique|tient compte)
  - {kind: recommendation, cue: ['devrai(?:t|ent)', il convient, il est recommandé]}
  - {kind: permission, cue: 'peu(?:t|vent)'}
phrasing:
  decimal_mark: ','
  determiners: [le, la, les, l, 'une?', chaque, 'toute?s?', ce, cet, cette, ces]
  pronouns: ['ils?', 'elles?']
  conjunctions: [et, ou, mais]
  openers: [si, s, lorsque, lorsqu, lors, dans, en, pour, afin, à, au, aux, par, sans, sous, avant, après, toutefois, cependant, selon, conformément]
  qualifiers: [qui, que, dont, 'visée?s?', et, ou]
  parties: ['entreprises?', 'responsables?', 'sous-traitants?', 'autorités?', 'états? membres?', commission, 'personnes?', 'fournisseurs?']
  conditions: [si, 's[’'']ils?', 'lorsqu[e’'']\w*', 'à condition (?:que|de)', dans la mesure où, le cas échéant, en cas de, pour autant que]
  exceptions: ['sauf(?: si| lorsque)?', 'à moins (?:que|de)', 'à l[’'']exception d\w+']
  addressees: [à, 'aux?']
  itself: 'présente? (?:règlement|directive|norme|article)'
  sanctions: ['amendes?', 'sanctions?']
  numbers: {un: 1, une: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10, douze: 12, quinze: 15, trente: 30}
  multiples: {million: 1000000, millions: 1000000, milliards: 1000000000}
  units: {'%': pour cent, EUR: '(?:d[’''])?euros?', hour: 'heures?', working day: 'jours? ouvr(?:able|é)s?', day: 'jours?', week: 'semaines?', month: mois, year: ['ans?', 'années?'], t: 'tonnes?'}
  comparators:
    at_most: ['au plus(?: tard)?', 'jusqu[’'']à', 'dans un délai (?:maximal )?de', 'n[’'']excédant pas', 'ne dépass\w+ pas']
    at_least: [au moins]
    less_than: [moins de, 'inférieure?s? à']
    more_than: [plus de, 'supérieure?s? à']
  comparators_after: {at_least: [ou plus, au moins], at_most: [au plus, au maximum]}
  dates: {by: [au plus tard le, 'd[’'']ici(?: à| au)?'], from: ['à (?:partir|compter) d[ue]'], until: ['jusqu[’''](?:au|en)'], before: ['avant(?: le)?'], after: ['après(?: le)?']}
  before_targets: {derogates_from: ['par dérogation (?:à|aux?)(?: la?)?'], without_prejudice_to: ['sans préjudice d\w+(?: la?)?'], amends: ['modifiant l\w+'], repeals: ['abrogeant l\w+']}
