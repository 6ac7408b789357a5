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
  - content on this (?:web)?site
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
    negative: true
    cue: shall(?:,[^,.;]{1,80},)? not be (?:deemed|presumed|(?:considered|regarded|construed|understood|treated|interpreted)(?= (?:as|to)\b))
  - kind: definition
    cue:
      - (?<=[’'”"]\s)(?:\([^)]{1,40}\) )?(?:means|refers to|is defined as)
      - shall mean
      - shall (?:also )?be (?:deemed|presumed|(?:considered|regarded|construed|understood|treated)(?= (?:as|to)\b))
      - (?:is|are) (?:defined|understood) as
  - cue:
      - '(?<=[‘''“"])(?:shall|may|should|must)(?: \w+)?(?=[’''”"])'
      - (?<=\d\s)may
      - may \d+
      - (?-i:(?<=\w\s)May)
      - as the case may be
      - should (?:the|an?|it|there|they|you|this|any)
      - (?:should|must) be noted
      - may (?:or may not|not (?:always|necessarily|yet|have|be (?:able|possible|available|feasible|sufficient|relevant|material|necessary|practicable)))
      - may (?:also |\w+ly |therefore |in turn )?(?:affect|arise|cause|change|come|contain|contribute|create|depend|derive|differ|exist|experience|face|generate|happen|harm|have|help|impact|increase|influence|involve|lead|need|occur|pose|reduce|relate|result|seem|stem|suffer|trigger|vary|become|appear)
      - may (?:also )?be (?:an?|able|affected|associated|caused|difficult|due|exposed|impacted|material|more|less|necessary|needed|possible|relevant|related|required|subject|useful|appropriate|the case|linked|connected)
  - kind: applicability
    negative: true
    cue:
      - (?:shall|does|do) (?:not|no longer) apply(?! (?:the|an?|any|this|these|such)\b)
      - shall cease to apply
      - shall not (?:affect|prejudice|preclude|prevent|impose additional|be (?:binding|applicable))
      - (?:shall be|is|are) without prejudice
      - (?:is|are) not applicable
  - kind: applicability
    cue:
      - shall (?:also |only |in particular )?apply(?= (?:to|from|if|where|when|only|in|for|until|as|accordingly|mutatis|with|without|irrespective|regardless)\b|\s*[:.,;]|$)
      - (?:also |only )?applies(?= (?:only )?(?:to|from|irrespective|regardless)\b)
      - (?<!to\s)(?<!shall\s)(?<!may\s)(?<!should\s)(?<!must\s)(?<!can\s)apply(?= (?:only )?(?:to|from)\b)
      - (?:is|are) applicable(?= (?:to|from|for)\b)
      - shall (?:be binding|enter into force|take effect|remain (?:in force|valid))
      - enters into force
  - kind: permission
    negative: true
    cue:
      - need not
      - (?:is|are) not (?:required|obliged) to
      - shall not (?:be (?:held )?(?:required|obliged|liable|responsible|subject|necessary)|require(?= any\b))
      - (?:does|do) not (?:need|have) to
      - (?:shall be|is|are) exempt(?:ed)?
  - kind: permission
    cue:
      - '(?:shall have|has|have) the (?:right|power)(?: to|(?= not to| of))'
      - (?:shall be|is|are) (?:entitled|empowered|permitted|allowed|free) to
      - shall be lawful(?! only)
      - shall be (?:competent|authori[sz]ed) to
      - shall have(?= (?:\w+ ){0,6}powers\b)
  - kind: prohibition
    cue:
      - (?:shall|must)(?:(?:,[^,.;]{1,120}){1,2},| also| therefore| however)? (?:not(?! only| later)|never|(?:be )?neither|no longer|(?:in|under|at) no (?:case|event|circumstances|way|time)|refrain|abstain)
      - (?:shall be|is|are) (?:strictly )?(?:prohibited|forbidden)
      - (?:is|are) not (?:permitted|allowed)
      - shall (?:\w+ ){1,3}neither
      - nor shall
      - (?:^|(?<=[,:;]\s))(?:no(?! later| more| less| fewer)|neither) (?:[\w-]+ ){1,6}(?:shall|may)
      - ^(?:do not|don.t|never)
      - mustn.t
      - (?<=party\s)(?:will|agrees) not
  - {kind: prohibition, cue: may not, doubtful: true}
  - {kind: recommendation, negative: true, cue: ['should (?:not(?! only)|never)', 'shouldn.t', should be prohibited, '(?:is|are) not recommended']}
  - kind: requirement
    cue: [shall, must, '(?<=party\s)(?:will|agrees to)', '(?:is|are) (?:required|obliged) to']
  - kind: recommendation
    cue: [should, ought to, '(?:is|are) (?:strongly )?(?:encouraged|recommended|advised)', we recommend]
  - {kind: permission, cue: 'may (?:also )?be(?! (?:\w+ly )?(?:\w+ed|made|given|taken|done|left|set|kept|shown|brought|drawn|withdrawn)\b)', doubtful: true}
  - {kind: permission, cue: may}

phrasing:
  # This lays something down even in a subordinate clause.
  enacting: shall
  # A subject starts with a determiner or a pronoun, never with an opener. An actor's name ends at a
  # qualifier. After a relative, the subject is left open.
  # In descriptive prose, "may" permits only if its subject is one of the parties.
  determiners: [the, 'an?', each, every, any, all, such, this, that, these, those, 'no', its, their, both, either, neither]
  pronouns: [it, they, he or she, he, she, you, we, there]
  conjunctions: [and, or, but, nor, while, whereas]
  openers: [where, when, whenever, if, unless, in, for, 'on', at, by, to, with, within, without, after,
    before, prior, upon, from, as, during, under, until, once, except, subject to, notwithstanding,
    alternatively, however, moreover, furthermore, therefore, nevertheless, additionally, accordingly, also, then,
    thus, although, while, since, because, given, based, pursuant, according, irrespective, regardless,
    such as, which, who, whether, 'taking|having|including|regarding|concerning|following|considering|depending|acting|using']
  relatives: [which, who, that]
  qualifiers: [referred, which, who, whose, that, with, of, in, for, to, 'on', under, and, or, concerned, pursuant, established, acting]
  parties: [you, we, 'undertakings?', 'compan(?:y|ies)', 'entit(?:y|ies)', 'users?', 'operators?', 'providers?',
    'deployers?', 'manufacturers?', 'suppliers?', 'importers?', 'distributors?', 'controllers?', 'processors?',
    'part(?:y|ies)', 'persons?', 'data subjects?', 'authorit(?:y|ies)', 'bod(?:y|ies)', 'member states?',
    commission, council, parliament, board, office, agency, committee, panel, forum, chair, secretariat,
    'courts?', 'officers?', 'representatives?', 'employers?', 'employees?', 'customers?', 'applicants?',
    'licensees?', 'licensors?', 'contractors?', 'auditors?', 'issuers?', 'institutions?', 'recipients?',
    'owners?', 'holders?', 'keepers?', 'supervisors?', 'organi[sz]ations?']
  # Each of these starts a clause.
  conditions:
    - '(?:only )?(?<!as\s)(?<!even\s)(?:if|when|whenever)(?: and (?:to the extent that|in ?so ?far as|only if))?'
    - '(?:only )?(?<!even\s)(?<!state\s)(?<!place\s)(?<!areas\s)(?<!sites\s)(?<!locations\s)(?<!countries\s)where(?: and in ?so ?far as)?'
    - provided(?:,? however,?)? that
    - on (?:the )?condition that
    - in the absence of
    - (?:to the extent|in the event) that
    - in ?so ?far as
    - (?:as|so) long as
    - in (?:the )?(?:case|event) of
    - (?:(?<=,\s)|^)subject to
  exceptions:
    - unless
    - 'except(?: where| when| if| in (?:the )?case of)?'
    - with the exception of
    - save (?:for|where|as|in)
    - (?<=[,(])\s?other than
    - excluding
    - without (?:\S+ ){0,6}?(?:authori[sz]ation|consent|approval|permission)
  # Whom or what it is for, when a sentence opens with that.
  scopes: ['^for(?! (?:example|instance|that|this|these|those|any other|the purposes?)\b)', ^as regards, '^(?:with (?:regard|respect)|in relation) to', ^in respect of]
  addressees: ['(?:only )?to']  # after "applies"
  # What two documents each say of themselves is no conflict between them.
  itself: 'this (?:\[draft\] )?(?:regulation|directive|decision|act|standard|agreement|policy|document|chapter|section|article|paragraph|annex)'
  formulas:
    - (?:calculated|computed|obtained|derived) (?:as(?! follows)|by (?=\w+ing\b))(?:\w+ing)?
    - (?:is|are|be) (?:equal to )?the (?:sum|ratio|product|quotient) of
  sanctions:
    - '(?:subject to|impos\w+|punish\w+ (?:by|with)|pay|liable to) (?:\w+ ){0,3}(?:fines?|penalt(?:y|ies)|imprisonment|damages)'
    - '(?:fines?|penalties)(?= (?:imposed )?(?:shall|may))'
    - '(?:be|is|are|remain) (?:held |fully |jointly )?liable'
  numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
    eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70,
    eighty: 80, ninety: 90}
  multiples: {hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
  # The name that is stored, and its spellings. Symbols such as %, EUR and kg need no entry.
  units:
    '%': ['per ?cent', percent]
    EUR: 'euros?'
    minute: 'minutes?'
    hour: 'hours?'
    working day: '(?:working|business) days?'
    day: '(?:calendar )?days?'
    week: 'weeks?'
    month: '(?:further |calendar |consecutive )?months?'
    year: '(?:calendar |consecutive |financial )?years?'
    t: '(?:metric )?ton(?:ne)?s?'
    m: 'met(?:re|er)s?'
    km: 'kilomet(?:re|er)s?'
    l: 'lit(?:re|er)s?'
  # An earlier comparator wins, so "not more than" is not "more than".
  comparators:
    at_most:
      - '(?:not?|never|cannot|\w+n.t) (?:be )?(?:later|more|greater|higher|longer|larger|bigger|warmer|hotter|heavier|older|wider|taller|deeper|thicker|faster|louder|further) than(?: after)?'
      - '(?:not|never|cannot|\w+n.t) exceed(?:ing)?(?: (?:the|an?) \w+(?: \w+)? of)?'
      - (?:less|lower) than or equal to
      - at least (?:once )?every
      - '(?:within|up to|at most|at the latest)(?: a)?(?: (?:further |maximum )?period of| maximum of)?(?: up to| the (?:first|last|next))?'
      - '(?:a )?max(?:imum|\.)?(?: [a-z]+){0,3}?(?: of| is)?'
    at_least:
      - (?:not?|never|cannot|\w+n.t) (?:be )?(?:earlier|less|fewer|lower|shorter|smaller|colder|cooler|lighter|younger|narrower|shallower|thinner|slower|quieter|closer|nearer) than
      - (?:greater|more|higher) than or equal to
      - equal to or (?:greater|more|higher) than
      - 'at least(?: for)?'
      - '(?:a )?min(?:imum|\.)?(?: [a-z]+){0,3}?(?: of| is)?'
    less_than: ['(?:less|fewer|lower|shorter|smaller|colder|cooler|lighter|younger|narrower|shallower|thinner|slower|quieter|closer|nearer) than', '(?:below|under)(?: the age of)?']
    more_than: ['(?:more|greater|higher|longer|larger|bigger|warmer|hotter|heavier|older|wider|taller|deeper|thicker|faster|louder|further) than', 'exceed(?:s|ing)?(?: [\w ]{0,50}number of)?', above, over, in excess of]
  comparators_after:
    at_least: ['or (?:more|above|higher|over|older|longer)']
    at_most: ['or (?:less|fewer|below|lower)', at the latest]
  dates:
    by: [by, 'not? later than', by the end of]
    from: [from, as of, since, 'on or after', 'starting(?: on| in)?']
    until: [until, till]
    before: [before, prior to]
    after: [after]
    'on': ['on']
  # These stand directly before or after a reference.
  before_targets:
    derogates_from: ['by (?:way of )?derogation from', notwithstanding]
    without_prejudice_to: [without prejudice to, shall not affect]
    amends: [amending, amends, 'amendments? to']
    repeals: [repealing, repeals]
  after_targets:
    amends: ['(?:is|are) (?:hereby )?amended']
    repeals: ['(?:is|are|shall be) (?:hereby )?repealed']
    derogates_from: ['(?:shall|does|do) not apply']
