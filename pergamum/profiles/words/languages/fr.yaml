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
  - {kind: permission, cue: ['(?:est|sont) pas tenue?s? d[e’'']\w*', '(?:a|ont) le droit']}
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
