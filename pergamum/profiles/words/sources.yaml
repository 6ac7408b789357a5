# Names that the identity agent proposes, and the cues that show them (see languages/en.yaml).
# A publisher that is not listed is still found from its copyright line, imprint or cover.
publishers:
  - name: Publications Office of the European Union
    cue: ['publications office(?: of the european union)?']
    imprint:
      - official journal of the european union
      - amtsblatt der europäischen union
      - journal officiel de l[’']union européenne
      - diario oficial de la unión europea
      - gazzetta ufficiale dell[’']unione europea
      - publicatieblad van de europese unie
      - data\.europa\.eu/eli
    domains: [eur-lex.europa.eu, data.europa.eu, op.europa.eu]
    jurisdiction: European Union
  - name: EFRAG
    cue: [EFRAG, european financial reporting advisory group]
    domains: [efrag.org]
    jurisdiction: European Union
  - name: European Commission
    cue: [european commission, europäische kommission, commission européenne, comisión europea, commissione europea, europese commissie]
    domains: [ec.europa.eu, commission.europa.eu]
    jurisdiction: European Union
  - {name: European Banking Authority, cue: [european banking authority, '(?-i:EBA)'], domains: [eba.europa.eu], jurisdiction: European Union}
  - {name: European Securities and Markets Authority, cue: [european securities and markets authority, '(?-i:ESMA)'], domains: [esma.europa.eu], jurisdiction: European Union}
  - {name: European Data Protection Board, cue: [european data protection board, '(?-i:EDPB)'], domains: [edpb.europa.eu], jurisdiction: European Union}
  - {name: ETSI, cue: [ETSI, european telecommunications standards institute], domains: [etsi.org]}
  - {name: IFRS Foundation, cue: [IFRS foundation, 'international (?:sustainability|accounting) standards board'], domains: [ifrs.org], jurisdiction: International}
  - {name: Global Reporting Initiative, cue: [global reporting initiative, global sustainability standards board, '(?-i:GRI)(?! \d)'], domains: [globalreporting.org], jurisdiction: International}
  - {name: ISO, cue: [international organization for standardization, '(?-i:ISO)(?=(?: \d{4})?\s*$)(?<!-ISO)'], domains: [iso.org], jurisdiction: International}
  - {name: OECD, cue: [OECD, organisation for economic co-operation and development], domains: [oecd.org], jurisdiction: International}
  - {name: National Institute of Standards and Technology, cue: [national institute of standards and technology, '(?-i:NIST)'], domains: [nist.gov], jurisdiction: United States}
  - {name: Financial Conduct Authority, cue: [financial conduct authority], domains: [fca.org.uk], jurisdiction: United Kingdom}
  - {name: World Wide Web Consortium, cue: [world wide web consortium, W3C], domains: [w3.org]}
  - {name: Public Library of Science, cue: [public library of science, '(?-i:PLO?o?S)'], domains: [plos.org]}

series:
  - name: European Sustainability Reporting Standards
    cue: ['(?-i:ESRS)', european sustainability reporting standards]
  - {name: IFRS Sustainability Disclosure Standards, cue: ['IFRS S\d', 'IFRS sustainability disclosure standards?']}
  - {name: GRI Standards, cue: ['GRI \d+', GRI standards]}
  - {name: NIST Special Publications, cue: ['NIST (?:SP|special publication)']}
  - name: Official Journal of the European Union, L series
    cue: ['(?-i:(?:OJ|JO|ABl\.|DO|GU|PB) L(?=,| du| vom| de| del| van))', '(?-i:L \d+/\d+)', L series, reihe L, série L]

# The cue that comes first in the title decides.
source_types:
  - {name: corrigendum, cue: [corrigendum, berichtigung, rectificatif]}
  - {name: regulation, cue: [regulation, '(?:durchführungs)?verordnung', règlement, reglamento, regolamento, verordening]}
  - {name: directive, cue: [directive, richtlinie, directiva, direttiva, richtlijn]}
  - {name: decision, cue: ['decision(?= \(| \d)', beschluss, décision]}
  - {name: statute, cue: ['act(?= (?:of )?\d{4})', '\w*gesetz', loi]}
  - {name: guidance, cue: [guidance, 'guidelines?', leitlinien, lignes directrices]}
  - {name: standard, cue: ['standards?(?! (?:terms|conditions|contractual))', 'normes?', 'norma?', '(?-i:ESRS|IFRS)', '(?-i:ISO|IEC|EN|GRI) \d+']}
  - {name: manual, cue: [manual, 'user(?:[’'']s)? guide', 'data\s?sheet', handbuch, '\w+anleitung', manuel]}
  - {name: certificate, cue: [certificate, declaration of conformity, zertifikat, certificat]}
  - {name: contract, cue: [agreement, contract, terms and conditions, 'standard (?:terms|conditions|contractual clauses)', contrat]}
  - {name: policy, cue: [policy]}
  - {name: report, cue: [report, bericht, rapport]}
  - {name: scientific paper, cue: [abstract, arXiv, '(?:research|original) article']}

jurisdictions:
  - {name: European Union, cue: ['(?-i:\((?:EU|UE|EC|EG|CE)\))', european union, '(?-i:ESRS)']}
  - {name: United States, cue: [federal register, code of federal regulations]}
  - {name: United Kingdom, cue: [statutory instruments, crown copyright]}
  - {name: Germany, cue: [bundesgesetzblatt]}
  - {name: France, cue: [république française]}

permalinks:
  - {cue: 'ELI: https?://(data\.europa\.eu/eli/[\w/-]+)', url: 'http://{}'}
  - {cue: '(?:doi:\s?|(?:https?://)?(?:dx\.)?doi\.org/)(10\.\d{4,9}/[\w./()-]*\w)', url: 'https://doi.org/{}'}
  - {cue: 'arXiv:(\d{4}\.\d{4,5}v\d+)', url: 'https://arxiv.org/abs/{}'}
