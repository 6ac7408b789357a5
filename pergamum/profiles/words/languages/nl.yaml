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
  - {kind: permission, cue: ['(?:hoeft|hoeven) (?:\w+ ){0,3}niet', '(?:heeft|hebben) het recht']}
  - {kind: prohibition, cue: ['(?:mag|mogen) (?:\w+ ){0,6}(?:niet|geen)', '(?:is|zijn) verboden']}
  - {kind: requirement, cue: ['moet(?:en)?', '(?:is|zijn) verplicht']}
  - {kind: recommendation, cue: [wordt aanbevolen]}
  - {kind: permission, cue: [mag, mogen]}
