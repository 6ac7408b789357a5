code: de
common_words: [der, die, das, und, von, zu, den, für, mit, ist, auf, oder, nicht, werden, eine, dem, im]
months: ['januar|jänner', februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember]
draft_labels: ['(?:referenten|gesetz|norm-?|diskussions|regierungs)?entwurf', 'vorschlag für eine?n?', konsultationspapier]
draft_statements: ['dieser (?:norm-)?entwurf (?:ist|wird|enthält)']
final_labels: [final, endgültige fassung, endfassung, 'verabschiedet (?:am|vom)']
enactments: ['(?:hat|haben) folgenden? (?:verordnung|richtlinie|beschluss) erlassen', in allen ihren teilen verbindlich]
act_titles:
  - (?:delegierter? )?(?:durchführungs)?(?:verordnung|richtlinie|beschluss) (?:\((?:EU|EG|EWG)[^)]*\)|\d{2,4}/\d+)
  - vorschlag für eine (?:verordnung|richtlinie)
  - berichtigung der
after_act_titles: ['\(?text von bedeutung', '(?-i:(?:DAS|DIE) EUROPÄISCHE|DER RAT)', gestützt auf, '\(amtsblatt']
not_titles: ['inhalt(?:sverzeichnis)?', einleitung, vorwort, 'seite \d+(?: von \d+)?', 'anhang(?: \w{1,4})?']
issued_by: ['(?:herausgegeben|veröffentlicht) vo[nm](?: der| dem)?', 'herausgeber(?:in)?(?=:)']
issued_on: [veröffentlicht, stand, ausgabedatum]
organisations: [gmbh, '(?-i:AG)', 'e\.\s?v', '\w*(?:ministerium|bundesamt|anstalt|behörde|verband|institut|stiftung)', universität]
this_work: ['diese[sr]? (?:werk|dokument|veröffentlichung|publikation|text|bericht)', 'lizenz(?=:)']
other_works: ['fotos?', bilder, 'abbildung(?:en)?', software, 'datens(?:atz|ätze)']
negations: [nicht]
abbreviations: [abs, art, nr, z, b, bzw, vgl, ggf, s, d, h, abl, buchst]
modals:
  - {kind: definition, cue: ['bezeichnet der (?:ausdruck|begriff)', 'im sinne dieser \w+ (?:ist|sind)']}
  - {cue: ['(?:kann|können)(?=\s*[,.;)])']}
  - {kind: applicability, negative: true, cue: ['(?:gilt|gelten) nicht', 'finde[tn] keine anwendung']}
  - {kind: applicability, cue: ['(?:gilt|gelten)(?= (?:für|ab)\b)', 'finde[tn] anwendung']}
  - {kind: permission, negative: true, cue: ['(?:muss|müssen|braucht|brauchen) (?:\w+ ){0,3}nicht', '(?:ist|sind) nicht verpflichtet']}
  - {kind: permission, cue: ['(?:hat|haben) das recht']}
  - {kind: prohibition, cue: ['(?:darf|dürfen) (?:[\w-]+ ){0,8}(?:nicht|keine?[nmrs]?|weder)', '(?:ist|sind) (?:untersagt|verboten|unzulässig)']}
  - {kind: requirement, cue: [muss, müssen, '(?:ist|sind) verpflichtet', '(?:hat|haben|ist|sind) (?:[\w-]+ ){0,12}(?:zu \w+en|(?:an|auf|aus|ein|mit|vor|dar|bereit|sicher|offen|durch|nach)zu\w+en)(?=\s*[,.;:])', '(?:stellt|stellen) sicher']}
  - {kind: recommendation, cue: ['sollten?', 'soll(?:en)?', wird empfohlen]}
  - {kind: permission, cue: [darf, dürfen, kann, können]}
phrasing:
  decimal_mark: ','
  determiners: [der, die, das, 'eine?', 'jede[rs]?', 'diese[rs]?', alle]
  pronouns: [er, sie, es]
  conjunctions: [und, oder, aber]
  openers: [wenn, falls, sofern, soweit, in, im, für, bei, nach, vor, zu, zur, zum, mit, unbeschadet, abweichend, unter, auf, so, gemäß]
  qualifiers: [der, des, nach, gemäß, und, oder, für]
  parties: [unternehmen, 'verantwortliche[nr]?', auftragsverarbeiter, '\w*behörden?', 'mitgliedstaat(?:en)?', kommission, ausschuss, 'person(?:en)?', betreiber, anbieter, hersteller]
  conditions: ['(?:nur )?wenn', falls, sofern, soweit, 'im falle?']
  exceptions: [es sei denn, außer, mit ausnahme, ausgenommen]
  addressees: [für, auf]
  itself: '(?:diese[rsm]?|vorliegenden?) (?:verordnung|richtlinie|gesetz(?:es)?|artikels?)'
  sanctions: ['geldbußen?', 'sanktionen', freiheitsstrafe]
  numbers: {einem: 1, eines: 1, einer: 1, zwei: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, zwölf: 12}
  multiples: {million: 1000000, millionen: 1000000, milliarden: 1000000000}
  units: {'%': prozent, EUR: euro, hour: 'stunden?', working day: '(?:arbeits|werk)tage?n?', day: 'tage?[ns]?', week: 'wochen?', month: 'monate?[ns]?', year: 'jahre?[ns]?', t: 'tonnen?'}
  comparators:
    at_most: ['höchstens', bis zu, 'innerhalb(?: von)?', binnen, spätestens, nicht mehr als]
    at_least: [mindestens, nicht weniger als]
    less_than: [weniger als]
    more_than: [mehr als]
  dates: {by: ['bis(?: zum)?', spätestens am], from: ['ab(?: dem)?', 'mit wirkung vom'], before: [vor dem], after: [nach dem], 'on': [am]}
  before_targets: {derogates_from: [abweichend von], without_prejudice_to: ['unbeschadet(?: de[rs])?'], amends: [zur änderung der], repeals: [zur aufhebung der]}
