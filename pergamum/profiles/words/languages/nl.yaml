code: nl
common_words: [het, van, een, voor, dat, met, zijn, worden, op, niet, aan, wordt, bij, te, deze]
months: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december]
draft_labels: ['(?:ontwerp|concept)(?=\s*\]|\s*$)', conceptversie, voorstel voor een, consultatieversie]
final_labels: [final, 'definitie(?:f|ve versie)']
enactments: ['de volgende (?:verordening|richtlijn) vastgesteld', verbindend in al haar onderdelen]
act_titles: ['(?:gedelegeerde )?(?:uitvoerings)?(?:verordening|richtlijn|besluit) \((?:EU|EG)\)']
after_act_titles: ['\(?voor de EER relevante', '(?-i:HET EUROPEES|DE EUROPESE|DE RAAD)', gezien het verdrag]
not_titles: ['inhoud(?:sopgave)?', inleiding, samenvatting]
issued_by: ['(?:uitgegeven|gepubliceerd) door(?: de| het)?']
issued_on: [gepubliceerd, publicatiedatum]
organisations: [autoriteit, instituut, ministerie, stichting, universiteit, vereniging, 'b\.v']
this_work: ['(?:dit|deze) (?:werk|document|publicatie|rapport|artikel)']
negations: [niet]
abbreviations: [art, blz, nr, bijv]
modals:
  - {kind: definition, cue: [wordt verstaan onder]}
  - {kind: permission, negative: true, cue: '(?:hoeft|hoeven) (?:\w+ ){0,3}niet'}
  - {kind: permission, cue: '(?:heeft|hebben) het recht'}
  - {kind: applicability, negative: true, cue: '(?:is|zijn) niet van toepassing'}
  - {kind: applicability, cue: '(?:is|zijn) van toepassing'}
  - {kind: prohibition, cue: ['(?:mag|mogen) (?:\w+ ){0,6}(?:niet|geen)', '(?:is|zijn) verboden']}
  - {kind: requirement, cue: ['moet(?:en)?', '(?:is|zijn) verplicht']}
  - {kind: recommendation, cue: [wordt aanbevolen]}
  - {kind: permission, cue: [mag, mogen]}
phrasing:
  decimal_mark: ','
  determiners: [de, het, een, 'elke?', 'iedere?', deze, dit]
  conjunctions: [en, of, maar]
  openers: [indien, wanneer, als, in, voor, bij, na, met, onverminderd]
  conditions: [indien, wanneer, mits, voor zover]
  exceptions: [tenzij, behalve, met uitzondering van]
  sanctions: ['geldboete[ns]?', sancties]
  numbers: {één: 1, twee: 2, drie: 3, vier: 4, vijf: 5, zes: 6, tien: 10}
  units: {EUR: euro, hour: 'u(?:ur|ren)', day: 'dag(?:en)?', week: 'we(?:ek|ken)', month: 'maand(?:en)?', year: 'ja(?:ar|ren)'}
  comparators: {at_most: [ten hoogste, maximaal, binnen, uiterlijk], at_least: [ten minste, minimaal], less_than: [minder dan], more_than: [meer dan]}
  dates: {by: [uiterlijk op], from: [vanaf, met ingang van], until: [tot en met], before: [vóór]}
