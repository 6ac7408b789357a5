# Notices that the rights agent recognises, narrowest first (cues: see languages/en.yaml).
# A right that is neither granted nor denied stays unknown. Only a waiver of copyright is read as
# allowing model training.
notices:
  - name: Creative Commons Attribution-NonCommercial-NoDerivatives (CC BY-NC-ND)
    cue: ['CC[-\s]+BY[-\s]+NC[-\s]+ND', 'attribution\W+non\W*commercial\W+no\W*deriv\w*', 'by-nc-nd']
    denies: [public_generation, derivative_dataset_creation]
    needs_attribution: true
    condition: &non_commercial It allows only non-commercial use, which a person must confirm.
  - name: Creative Commons Attribution-NonCommercial-ShareAlike (CC BY-NC-SA)
    cue: ['CC[-\s]+BY[-\s]+NC[-\s]+SA', 'attribution\W+non\W*commercial\W+share\W*alike', 'by-nc-sa']
    needs_attribution: true
    condition: *non_commercial
  - name: Creative Commons Attribution-NonCommercial (CC BY-NC)
    cue: ['CC[-\s]+BY[-\s]+NC', 'attribution\W+(?:non\W*commercial|pas d.utilisation commerciale)', 'namensnennung\W+nicht\W*kommerziell', 'by-nc']
    needs_attribution: true
    condition: *non_commercial
  - name: Creative Commons Attribution-NoDerivatives (CC BY-ND)
    cue: ['CC[-\s]+BY[-\s]+ND', 'attribution\W+(?:no\W*deriv\w*|pas de modification)', 'namensnennung\W+keine bearbeitung\w*', 'by-nd']
    grants: [storage, backup, parsing, ocr, structured_extraction, semantic_indexing, embeddings, vector_storage]
    denies: [public_generation, derivative_dataset_creation]
    needs_attribution: true
  - name: Creative Commons Attribution-ShareAlike (CC BY-SA)
    cue: ['CC[-\s]+BY[-\s]+SA', 'attribution\W+(?:share\W*alike|partage dans)', 'namensnennung\W+weitergabe', 'by-sa']
    grants: [storage, backup, parsing, ocr, translation, internal_summary, structured_extraction,
      semantic_indexing, embeddings, vector_storage, retrieval_augmented_generation,
      model_evaluation, external_processing]
    needs_attribution: true
  - name: Creative Commons Attribution (CC BY)
    cue:
      - (?-i:CC[-\s]+BY)(?![-\s]+(?:NC|ND|SA)\b)
      - creative commons\W+(?:attribution|namensnennung)(?=\W+(?:\d\.\d|licen[cs]e|lizenz|international))
      - creativecommons\.org/licenses/by(?=/)
    grants: &reuse [storage, backup, parsing, ocr, translation, internal_summary,
      structured_extraction, semantic_indexing, embeddings, vector_storage,
      retrieval_augmented_generation, model_evaluation, derivative_dataset_creation,
      external_processing, public_redistribution]
    needs_attribution: true
  - name: European Union reuse notice
    cue:
      - (?:re-?use|reproduction) is authori[sz]ed,? provided (?:that )?the source is acknowledged
      - re-?use policy [^.]{0,120}decision 2011/833/EU
      - (?:weiterverwendung|nachdruck) (?:ist )?mit quellenangabe gestattet
      - (?:réutilisation|reproduction) (?:est )?autorisée,? moyennant mention de la source
    grants: *reuse
    needs_attribution: true
  - name: Open Government Licence
    cue: open government licen[cs]e
    grants: *reuse
    needs_attribution: true
  - name: Public domain
    cue:
      - CC0
      - creative commons zero
      - public domain (?:dedication|mark)
      - creativecommons\.org/publicdomain
      - (?:is|released|placed|dedicated) (?:in|into|to) the public domain
      - gemeinfrei
    copyright_state: public_domain
    grants: [storage, backup, parsing, ocr, translation, internal_summary, structured_extraction,
      semantic_indexing, embeddings, vector_storage, retrieval_augmented_generation,
      model_evaluation, fine_tuning, foundation_model_training, public_generation,
      derivative_dataset_creation, external_processing, public_redistribution]

  - name: Reservation of text and data mining
    is_licence: false
    cue:
      - (?:reserve[sd]?|prohibit(?:s|ed)?|no|not be used for)\b[^.]{0,120}text\W+(?:and|or|&)\W+data\W+mining
      - text\W+(?:and|or|&)\W+data\W+mining[^.]{0,160}(?:reserved|prohibited|not (?:permitted|allowed))
      - text\W+und data\W+mining[^.]{0,160}(?:vorbehalten|untersagt)
      - fouille de textes et de données[^.]{0,160}(?:interdite|réservée?s?)
    denies: [structured_extraction, semantic_indexing, embeddings, vector_storage,
      retrieval_augmented_generation, model_evaluation, fine_tuning, foundation_model_training,
      derivative_dataset_creation]
  - name: Reservation against training AI
    is_licence: false
    cue:
      - (?:no part|not be used|reserve[sd]|prohibit(?:s|ed))\b[^.]{0,160}(?:train(?:ing)? (?:\w+ ){0,3}(?:AI|artificial intelligence|machine[-\s]learning|language models?)|(?:AI|machine[-\s]learning) training)
      - (?:train(?:ing)? (?:\w+ ){0,3}(?:AI|artificial intelligence|machine[-\s]learning|language models?)|AI training)\b[^.]{0,100}(?:is|are) (?:\w+ly )?(?:reserved|prohibited|not (?:permitted|allowed))
      - no AI training
    denies: [model_evaluation, fine_tuning, foundation_model_training, derivative_dataset_creation]
  - name: All rights reserved
    is_licence: false
    cue:
      - all rights (?:are )?reserved
      - no part of this \w+ may be (?:reproduced|copied)
      - alle rechte vorbehalten
      - tous droits réservés
      - todos los derechos reservados
      - tutti i diritti riservati
      - alle rechten voorbehouden
    denies: [public_generation, derivative_dataset_creation, public_redistribution]
