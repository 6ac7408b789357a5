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
  - {kind: permission, cue: ['non (?:è|sono) tenut[oaie]', '(?:ha|hanno) il diritto']}
  - {kind: prohibition, cue: ['non (?:può|possono|deve|devono)', '(?:è|sono) vietat[oaie]']}
  - {kind: requirement, cue: [deve, devono, '(?:è|sono) tenut[oaie] a']}
  - {kind: recommendation, cue: ['dovrebbe(?:ro)?', si raccomanda]}
  - {kind: permission, cue: [può, possono]}
