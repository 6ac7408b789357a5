# Notices that the rights agent recognises, narrowest first (cues: see languages/en.yaml).
# A right that is neither granted nor denied stays unknown. Only a waiver of copyright is read as
# allowing model training. Each of `sequences` is a cue made of parts that follow each other.

# Before a licence, these say that it is not given, not now, or not for the whole.
withholding: ['no(?!\W*\d)', not, '\w+n[''’]t', cannot, nothing, neither, nor, never, only, formerly,
  previously, will be, would be, nicht, 'kein\w*', pas, 'aucune?', non, 'ning[uú]na?', niet, geen]
# After a licence, these take it back.
disclaiming: ['(?:does|do|shall) not (?:apply|cover)', 'doesn[''’]t apply', no longer applies,
  is not applicable, gilt nicht, ne s.applique pas]

notices:
  - name: Creative Commons Attribution-NonCommercial-NoDerivatives (CC BY-NC-ND)
    sequences:
      - - &by ['CC\W*BY', '(?:www\.)?creativecommons\.org/licenses/by', 'by(?=-)', attribution,
          namensnennung, reconocimiento, atribución, attribuzione, naamsvermelding]
        - &nc [NC, 'non?\W*comm?erciale?', pas d.utilisation commerciale, 'nicht\W*kommerziell',
          'niet\W*commercieel']
        - &nd [ND, 'no\W*deriv\w*(?: works)?', 'pas de modifications?', 'keine\W*bearbeitung\w*',
          'sin\W*(?:obra\W*)?derivadas?', non opere derivate, 'geen\W*afgeleide\W*werken']
      - [*by, *nd, *nc]
    denies: [public_generation, derivative_dataset_creation]
    needs_attribution: true
    condition: &non_commercial It allows only non-commercial use, which a person must confirm.
  - name: Creative Commons Attribution-NonCommercial-ShareAlike (CC BY-NC-SA)
    sequences:
      - - *by
        - *nc
        - &sa [SA, 'share\W*alike', 'partage (?:dans les mêmes conditions|à l.identique|dans)',
          'weitergabe(?: unter gleichen bedingungen)?', 'compartir\W*igual',
          condividi allo stesso modo, 'gelijk\W*delen']
      - [*by, *sa, *nc]
    needs_attribution: true
    condition: *non_commercial
  - name: Creative Commons Attribution-NonCommercial (CC BY-NC)
    sequences: [[*by, *nc]]
    needs_attribution: true
    condition: *non_commercial
  - name: Creative Commons Attribution-NoDerivatives (CC BY-ND)
    sequences: [[*by, *nd]]
    grants: [storage, backup, parsing, ocr, structured_extraction, semantic_indexing, embeddings, vector_storage]
    denies: [public_generation, derivative_dataset_creation]
    needs_attribution: true
  - name: Creative Commons Attribution-ShareAlike (CC BY-SA)
    sequences: [[*by, *sa]]
    grants: [storage, backup, parsing, ocr, translation, internal_summary, structured_extraction,
      semantic_indexing, embeddings, vector_storage, retrieval_augmented_generation,
      model_evaluation, external_processing]
    needs_attribution: true
  - name: Creative Commons Attribution (CC BY)
    cue:
      - (?-i:CC[-\s]*BY)
      - cc-by(?=-\d)
      - creative commons\W+(?:attribution|namensnennung|reconocimiento|atribución|attribuzione|naamsvermelding)(?=\W+(?:\d\.\d|li[cz]en|international|\(?CC))
      - (?:www\.)?creativecommons\.org/licenses/by(?=/)
    grants: &reuse [storage, backup, parsing, ocr, translation, internal_summary,
      structured_extraction, semantic_indexing, embeddings, vector_storage,
      retrieval_augmented_generation, model_evaluation, derivative_dataset_creation,
      external_processing, public_redistribution]
    needs_attribution: true
  - name: Reuse for non-commercial purposes
    is_sentence: true
    cue:
      - (?:re-?use|reproduction) [^.]{0,120}(?:authori[sz]ed|allowed|permitted)[^.]{0,120}(?:non-?commercial|(?:except|not) for commercial)
      - (?:re-?use|reproduction) [^.]{0,60}non-?commercial [^.]{0,60}(?:authori[sz]ed|allowed|permitted)
    needs_attribution: true
    condition: *non_commercial
  - name: European Union reuse notice
    is_sentence: true
    cue:
      - (?:re-?use|reproduction) (?:of this \w+ )?is (?:authori[sz]ed|allowed|permitted),? provided (?:that )?(?:the source is acknowledged|appropriate credit is given)
      - re-?use policy [^.]{0,120}decision 2011/833/EU
      - (?:weiterverwendung|nachdruck) (?:ist )?mit quellenangabe gestattet
      - (?:réutilisation|reproduction) (?:est )?autorisée,? moyennant mention de la source
      - (?:reutilización|reproducción) autorizada,? (?:con indicación de|siempre que se cite) la fuente
      - (?:riutilizzo|riproduzione) (?:è )?autorizzat[oa] con citazione della fonte
      - (?:hergebruik|overneming) (?:is )?met bronvermelding toegestaan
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
      - (?:www\.)?creativecommons\.org/publicdomain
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
      - (?:reserve[sd]?|prohibit(?:s|ed)?|(?:not|never) (?:be )?used?|opts?\W+out|opted out)\b[^.]{0,120}(?:data\W+mining|(?-i:TDM))
      - no (?:part|use)\b[^.]{0,120}data\W+mining
      - no (?:text\W+(?:and|or|&)\W+data\W+mining|(?-i:TDM))
      - (?:data\W+mining|(?-i:TDM))[^.]{0,160}(?:reserved|prohibited|forbidden|not (?:permitted|allowed))
      - reserv\w+[^.]{0,120}art(?:icle|\.) 4\s?\(3\)[^.]{0,80}2019/790
      - text\W+und data\W+mining[^.]{0,160}(?:vorbehalten|untersagt|verboten|nicht gestattet)
      - (?:behält|behalten) (?:sich|uns)[^.]{0,160}data\W+mining
      - fouille de textes et de données[^.]{0,160}(?:interdite|réservée?s?)
      - (?:s.oppose|interdit)\w*[^.]{0,120}fouille de textes
      - (?:prohibida|reserva)\w*[^.]{0,120}minería de (?:textos y )?datos
      - 'tdm-reservation: 1'
    unless:
      - (?:is|are) not (?:prohibited|forbidden|reserved)
      - (?:do|does) not (?:reserve|prohibit|opt)
    denies: [structured_extraction, semantic_indexing, embeddings, vector_storage,
      retrieval_augmented_generation, model_evaluation, fine_tuning, foundation_model_training,
      derivative_dataset_creation]
  - name: Reservation against training AI
    is_licence: false
    cue:
      - (?:no part|not (?:be )?used?|reserve[sd]|prohibit(?:s|ed))\b[^.]{0,160}(?:train(?:ing)? (?:\w+ ){0,3}(?:AI|artificial intelligence|machine[-\s]learning|language models?)|(?:AI|machine[-\s]learning) training)
      - (?:train(?:ing)? (?:\w+ ){0,3}(?:AI|artificial intelligence|machine[-\s]learning|language models?)|AI training)\b[^.]{0,100}(?:is|are) (?:\w+ly )?(?:reserved|prohibited|not (?:permitted|allowed))
      - no AI training
      - (?-i:noai)
    denies: [model_evaluation, fine_tuning, foundation_model_training, derivative_dataset_creation]
  - name: All rights reserved
    is_owners: true
    is_licence: false
    cue:
      - all rights (?:are )?reserved
      - no part of [^.]{0,80}may be (?:reproduced|copied)
      - alle rechte vorbehalten
      - tous droits réservés
      - todos los derechos reservados
      - tutti i diritti riservati
      - alle rechten voorbehouden
    unless: not all rights
    denies: [public_generation, derivative_dataset_creation, public_redistribution]
