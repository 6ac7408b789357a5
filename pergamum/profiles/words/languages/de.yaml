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
  - {kind: permission, cue: ['(?:muss|müssen|braucht|brauchen) (?:\w+ ){0,3}nicht', '(?:ist|sind) nicht verpflichtet', '(?:hat|haben) das recht']}
  - {kind: prohibition, cue: ['(?:darf|dürfen) (?:[\w-]+ ){0,8}(?:nicht|keine?[nmrs]?|weder)', '(?:ist|sind) (?:untersagt|verboten|unzulässig)']}
  - {kind: requirement, cue: [muss, müssen, '(?:ist|sind) verpflichtet', '(?:hat|haben|ist|sind) (?:[\w-]+ ){0,12}(?:zu \w+en|(?:an|auf|aus|ein|mit|vor|dar|bereit|sicher|offen|durch|nach)zu\w+en)(?=\s*[,.;:])', '(?:stellt|stellen) sicher']}
  - {kind: recommendation, cue: ['sollten?', 'soll(?:en)?', wird empfohlen]}
  - {kind: permission, cue: [darf, dürfen, kann, können]}
