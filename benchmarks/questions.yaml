# Questions on the GDPR and the AI Act, and the article that answers each. Model-labelled.
acts/gdpr-en.html:
  how quickly must we tell the regulator about a data leak: art_33
  can a customer make us delete their data: art_17
  right to be forgotten: art_17
  minimum age for a child to agree to an online service: art_8
  maximum fine for a company: art_83
  when do we need to appoint a DPO: art_37
  move my data to another provider in a machine-readable format: art_20
  what must a contract with a processor contain: art_28
  when is a DPIA required: art_35
  does the regulation apply to companies outside the EU: art_3
  legal bases for processing: art_6
  processing health, religious or biometric data: art_9
  opt out of direct marketing: art_21
  decisions made solely by an algorithm about a person: art_22
  keeping an inventory of processing activities: art_30
  encryption and other security measures: art_32
  taking back consent: art_7
  getting a copy of my personal data: art_15
  sending data abroad under standard contractual clauses: art_46
  claim damages for a privacy violation: art_82
  privacy by design: art_25
  correcting wrong personal data: art_16
  two companies decide together how data is used: art_26
  deadline for answering a data subject's request: art_12
acts/ai-act-en.html:
  which AI uses are banned: art_5
  social scoring: art_5
  labelling deepfakes: art_50
  compute threshold for systemic risk models: art_51
  training staff to understand AI: art_4
  quality of training data and bias: art_10
  a human must be able to stop the system: art_14
  how long must providers keep logs: art_19
  reporting serious incidents deadline: art_73
  fines for prohibited practices: art_99
  fundamental rights impact assessment: art_27
  CE marking: art_48
  copyright policy for general-purpose models: art_53
  duties of importers: art_23
  regulatory sandbox: art_57
  when does the act start to apply: art_113
  right to an explanation of a decision: art_86
  protection for whistleblowers: art_87
  resilience against adversarial attacks: art_15
  AI for screening job applicants: annex_iii
