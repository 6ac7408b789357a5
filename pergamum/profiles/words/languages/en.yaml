# A cue is a regular expression, or a list of them. It matches whole words in any case, and a
# space in it matches any white space, line breaks included.
code: en
common_words: [the, of, and, to, that, for, with, shall, this, are, by, be, or, from, which, its, it]
months: ['jan(?:uary)?', 'feb(?:ruary)?', 'mar(?:ch)?', 'apr(?:il)?', may, 'june?', 'july?',
  'aug(?:ust)?', 'sep(?:t|tember)?', 'oct(?:ober)?', 'nov(?:ember)?', 'dec(?:ember)?']

# Labels count on a cover or in a margin. Statements and enactments count anywhere.
draft_labels:
  - (?:exposure |working |consultation |discussion |public )?draft
  - proposal for an?
  - proposed (?:rule|standard|amendments?|regulation)
  - (?:consultation|discussion) (?:paper|document)
  - for (?:public )?(?:comment|consultation)
  - preprint
  - 'arXiv:\d{4}\.\d+v\d+'
draft_statements:
  - this (?:exposure|working|consultation) draft (?:is|sets|has|proposes|contains|was)
  - this (?:document|standard|text|paper|version) is (?:an? |still an? )(?:\w+ )?draft
  - this draft has not been (?:adopted|approved)
final_labels:
  - 'final(?: version| report| rule| text)?'
  - (?:adopted|approved|ratified) (?:by|on)
  - (?:first|second|third|fourth|fifth|\d+(?:st|nd|rd|th)) edition
  - (?:document )?revision \d+
  - effective (?:date|from)
enactments:
  - (?:has|have) adopted this (?:regulation|directive|decision|recommendation)
  - shall be binding in its entirety
  - be it enacted
act_titles:
  - (?:(?:commission|council) )?(?:(?:delegated|implementing) )?(?:regulation|directive|decision|recommendation) (?:\((?:EU|EC|EEC|Euratom|CFSP)[^)]*\)|\d{2,4}/\d+)
  - proposal for a (?:council )?(?:regulation|directive|decision)
  - corrigendum to
after_act_titles:
  - \(?text with EEA relevance
  - (?-i:THE (?:EUROPEAN|COUNCIL|COMMISSION))
  - having regard
  - \(official journal
not_titles: ['(?:table of )?contents', abstract, disclaimer, introduction, foreword, 'page \d+(?: of \d+)?',
  'annex(?: \w{1,4})?', untitled, 'document\d*', 'arXiv:.*', '(?:research|original|review) article']
issued_by: ['(?:issued|published|prepared|produced|released|manufactured) by(?: the)?', 'publisher(?=:)']
issued_on: [published, issued, released, 'date of (?:issue|publication)', '(?:publication|issue|release) date']
organisations: [agency, association, authority, board, bureau, commission, committee, corporation,
  council, department, federation, foundation, institute, institution, ministry, office,
  'organi[sz]ation', society, university, inc, ltd, limited, llc, plc]

# A licence counts as the document's own only when its sentence speaks of the document.
this_work:
  - (?:this|the present) (?:\S+ ){0,2}?(?:work|document|publication|article|report|paper|standard|manual|guide|book|text|specification|chapter|material)
  - (?:this|the) (?:documentation|content)
  - open[-\s]access article
  - licen[cs]e(?=:)
  - re-?use is authori[sz]ed
other_works: ['data\s?sets?', corpus, software, firmware, source code, hardware, 'photo(?:graph)?s?',
  'images?', 'figures?', 'icons?', 'fonts?', 'logos?']
negations: [not, never, 'no longer']

abbreviations: [e.g, i.e, cf, 'no', nos, art, para, paras, p, pp, vs, fig, al, approx, incl, ref, sec, u.s]
# A modal that closely follows one of these describes something; it lays nothing down.
subordinators: [that, which, who, whom, whose, whether, how, what, why, if, where, when, unless, because, as]
modals:
  - kind: definition
    cue:
      - (?<=[’'”"]\s)(?:\([^)]{1,40}\) )?(?:means|refers to|is defined as)
      - shall mean
      - (?:is|are) (?:defined|understood) as
  - cue:
      - '(?<=[‘''“"])(?:shall|may|should|must)(?: \w+)?(?=[’''”"])'
      - (?<=\d\s)may
      - may \d+
      - (?-i:(?<=\w\s)May)
      - as the case may be
      - shall (?:not (?:affect|prejudice)|be without prejudice)
      - should (?:the|an?|it|there|they|you|this|any)
      - (?:should|must) be noted
      - may (?:or may not|not (?:always|necessarily|yet|have|be (?:able|possible|available|feasible|sufficient|relevant|material|necessary|practicable)))
      - may (?:also |\w+ly |therefore |in turn )?(?:affect|arise|cause|change|come|contain|contribute|create|depend|derive|differ|exist|experience|face|generate|happen|harm|have|impact|increase|influence|involve|lead|need|occur|pose|reduce|relate|result|seem|stem|suffer|trigger|vary|become|appear)
      - may (?:also )?be (?:an?|able|affected|associated|caused|difficult|due|exposed|impacted|material|more|less|necessary|needed|possible|relevant|related|required|subject|useful|appropriate|the case|linked|connected)
  - kind: permission
    cue:
      - need not
      - (?:is|are) not (?:required|obliged) to
      - shall not be (?:required|obliged)
      - (?:does|do) not (?:need|have) to
      - shall not apply(?= (?:to|if|where|when|in|for)\b|\s*[:.,])
      - (?:shall have|has|have) the (?:right|power) to
      - (?:shall be|is|are) (?:entitled|empowered|permitted|allowed|free) to
  - kind: prohibition
    cue:
      - (?:shall|must)(?:,[^,.;]{1,80},)? (?:not(?! only)|never|neither|in no (?:case|event|circumstances))
      - (?:shall be|is|are) (?:strictly )?(?:prohibited|forbidden)
      - (?:is|are) not (?:permitted|allowed)
      - ^(?:no(?! later)|neither) (?:[\w-]+ ){1,6}(?:shall|may)
      - ^(?:do not|never)
  - {kind: prohibition, cue: may not, doubtful: true}
  - kind: requirement
    cue: [shall, must, '(?:is|are) (?:required|obliged) to']
  - kind: recommendation
    cue: [should, ought to, '(?:is|are) (?:strongly )?(?:encouraged|recommended|advised)', we recommend]
  - {kind: permission, cue: 'may (?:also )?be(?! (?:\w+ly )?(?:\w+ed|made|given|taken|done|left|set|kept|shown|brought|drawn|withdrawn)\b)', doubtful: true}
  - {kind: permission, cue: may}
