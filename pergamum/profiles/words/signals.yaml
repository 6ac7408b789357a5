# What a redline watches for. Cues are written as in languages/, which also gives the months.
# `limits` stand before a quantity, and `numbers` are quantities in words.
en:
  modalities:
    - '(?:shall|must|should|may|can|need|will)(?: not)?'
    - cannot
    - (?:is|are) (?:not )?(?:required|obliged|encouraged|recommended|permitted|allowed|entitled|prohibited|forbidden)
    - (?:does|do) not (?:need|have) to
    - mandatory|compulsory|voluntary|optional
  negations: [not, 'no(?!\.? \d)', never, neither, nor, none, without, unless, except, only]
  limits: ['at (?:least|most)', '(?:not? )?(?:more|less|fewer|later|earlier|longer|higher|lower|greater) than',
    up to, within, '(?:not )?exceed(?:s|ing)?', above, below, over, under, every, 'a (?:maximum|minimum) of']
  numbers: ['one(?= (?:\w+ )?(?:hour|day|week|month|year|third|quarter|half))', two, three, four, five, six, seven, eight,
    nine, ten, eleven, twelve, fourteen, fifteen, eighteen, twenty, thirty, forty, fifty, sixty, ninety, half]
  units: ['(?:working |calendar |business |consecutive )?(?:minute|hour|day|week|month|year)s?', 'per ?cent',
    '(?:thousand|million|billion)', 'euros?', employees, persons, 'tonnes?', 'thirds?']
  intervals: [hourly, daily, weekly, monthly, quarterly, 'annually', yearly, immediately, without undue delay]
  before_dates: [by, from, until, before, after, on or before, 'no later than']
de:
  modalities: ['muss|müssen|darf|dürfen|kann|können|soll(?:en|ten?)?', verpflichtet, untersagt, verboten, freiwillig]
  negations: [nicht, 'keine?[nmrs]?', nie, weder, ohne, außer, nur]
  limits: [mindestens, höchstens, spätestens, frühestens, '(?:mehr|weniger) als', bis zu, binnen, innerhalb von]
  numbers: [zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, zwanzig, dreißig]
  units: ['(?:minute|stunde|woche)n?', '(?:arbeits|kalender|werk)?tage?n?', 'monate?n?', 'jahre?n?', prozent, 'million(?:en)?', euro]
  intervals: [täglich, wöchentlich, monatlich, vierteljährlich, jährlich, unverzüglich]
  before_dates: ['bis(?: zum)?', 'ab(?: dem)?', vor dem, nach dem]
fr:
  modalities: ['doi(?:t|vent)', 'peu(?:t|vent)', 'devr(?:a|ont|ait|aient)', '(?:est|sont) (?:pas )?tenue?s?', 'interdite?s?', 'obligatoires?', 'facultati(?:f|ve)s?']
  negations: [pas, jamais, 'aucune?', ni, sans, sauf, uniquement]
  limits: ['au (?:moins|plus(?: tard| tôt)?)', '(?:plus|moins) de', 'jusqu[’'']à', dans un délai de, '(?:sup|inf)érieure?s? à']
  numbers: [deux, trois, quatre, cinq, six, sept, huit, dix, douze, quinze, vingt, trente]
  units: ['(?:minute|heure|jour|semaine|an|année)s?', mois, pour cent, 'millions?', 'euros?', salariés]
  intervals: ['(?:mensuelle|trimestrielle|annuelle|immédiate)ment']
  before_dates: [avant le, après le, à partir du, au plus tard le]
es:
  modalities: ['deb(?:en?|erán?|erían?)', 'pueden?', 'podrán?', 'prohibid[oa]s?', 'obligatori[oa]s?']
  negations: ['no', nunca, 'ning[uú]n[oa]?', ni, sin, salvo, excepto]
  limits: [al menos, 'como (?:mínimo|máximo)', '(?:más|menos) de', hasta, en un plazo de]
  numbers: [dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, doce, quince, veinte, treinta]
  units: ['(?:minuto|hora|día|semana|año)s?', 'mes(?:es)?', por ciento, millones, 'euros?']
  intervals: ['(?:mensual|trimestral|anual|inmediata)mente']
  before_dates: [antes del, a partir del, a más tardar el]
it:
  modalities: ['dev(?:e|ono)', 'può|possono', 'dovrebbe(?:ro)?', 'vietat[oaie]', 'obbligatori[oae]?']
  negations: [non, mai, 'nessun[oa]?', né, senza, salvo, tranne]
  limits: [almeno, 'al (?:massimo|più tardi)', '(?:più|meno) di', fino a, entro]
  numbers: [due, tre, quattro, cinque, sei, sette, otto, nove, dieci, dodici, quindici, venti, trenta]
  units: ['minut[oi]', 'or[ae]', 'giorn[oi]', 'settiman[ae]', 'mes[ei]', 'ann[oi]', per cento, milioni, euro]
  intervals: ['(?:mensil|trimestral|annual|immediata)mente']
  before_dates: [entro il, a decorrere dal, prima del]
nl:
  modalities: ['moet(?:en)?', 'mag|mogen', 'kan|kunnen', 'dien(?:t|en)', verboden, verplicht]
  negations: [niet, geen, nooit, noch, zonder, tenzij, behalve]
  limits: ['ten (?:minste|hoogste)', uiterlijk, '(?:meer|minder) dan', binnen]
  numbers: [twee, drie, vier, vijf, zes, zeven, acht, negen, tien, twaalf, vijftien, twintig, dertig]
  units: ['minuten', 'u(?:ur|ren)', '(?:werk)?dag(?:en)?', 'we(?:ek|ken)', 'maand(?:en)?', 'ja(?:ar|ren)', procent, miljoen, euro]
  intervals: ['(?:dage|weke|maande|jaar)lijks', onverwijld]
  before_dates: [uiterlijk op, vanaf, vóór]
