code: it
common_words: [il, di, che, della, per, dei, delle, gli, nel, sono, alla, degli, è, dell, non]
months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
draft_labels: [bozza, 'proposta di (?:regolamento|direttiva|legge)', 'documento (?:di|per la) consultazione']
final_labels: [final, versione definitiva]
enactments: ['(?:ha|hanno) adottato (?:il|la) presente', obbligatorio in tutti i suoi elementi]
act_titles: ['(?:regolamento|direttiva|decisione) (?:delegat[oa] |di esecuzione )?\((?:UE|CE)\)']
after_act_titles: ['\(?testo rilevante', '(?-i:IL PARLAMENTO|LA COMMISSIONE|IL CONSIGLIO)', visto il trattato]
not_titles: [indice, sommario, introduzione]
issued_by: ['(?:pubblicat|edit)[oa] da(?:l|lla)?']
issued_on: [pubblicato, data di pubblicazione]
organisations: [agenzia, associazione, autorità, commissione, fondazione, istituto, ministero, università]
this_work: ['quest(?:[oa] |[’''])(?:opera|documento|pubblicazione|articolo)']
negations: [non]
abbreviations: [art, pag, es, 'n']
subordinators: [che, cui, se, quando, qualora]
modals:
  - {kind: definition, cue: 's(?:i |[’''])intend(?:e|ono) per'}
  - {kind: permission, negative: true, cue: 'non (?:è|sono) tenut[oaie]'}
  - {kind: permission, cue: '(?:ha|hanno) il diritto'}
  - {kind: applicability, negative: true, cue: 'non si applica(?:no)?'}
  - {kind: applicability, cue: 'si applica(?:no)?(?= a\w{0,3}\b)'}
  - {kind: prohibition, cue: ['non (?:può|possono|deve|devono)', '(?:è|sono) vietat[oaie]']}
  - {kind: requirement, cue: [deve, devono, '(?:è|sono) tenut[oaie] a']}
  - {kind: recommendation, cue: ['dovrebbe(?:ro)?', si raccomanda]}
  - {kind: permission, cue: [può, possono]}
phrasing:
  decimal_mark: ','
  determiners: [il, lo, la, i, gli, le, l, 'un[oa]?', ogni]
  conjunctions: [e, o, ma]
  openers: [se, quando, qualora, in, nel, per, a, con, senza]
  conditions: [se, quando, qualora, purché, a condizione che, in caso di]
  exceptions: [salvo, tranne, eccetto, a meno che]
  sanctions: ['sanzion[ei]']
  numbers: {un: 1, due: 2, tre: 3, quattro: 4, cinque: 5, sei: 6, dieci: 10}
  units: {EUR: euro, hour: 'or[ae]', day: 'giorn[oi]', week: 'settiman[ae]', month: 'mes[ei]', year: 'ann[oi]'}
  comparators: {at_most: [al massimo, fino a, entro], at_least: [almeno], less_than: [meno di], more_than: [più di]}
  dates: {by: [entro il], from: [dal], until: [fino al], before: [prima del]}
