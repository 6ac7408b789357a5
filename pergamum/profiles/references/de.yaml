frequent: [der, die, und, das, für, von, gemäß, nach, oder, gilt]
units:
  annex: [Anhang, Anhangs, Anhanges, Anhänge, Anhängen]
  app: [Anlage, Anlagen]
  part: [Teil, Teils, Teile, Teilen]
  title: [Titel, Titels, Titeln]
  chapter: [Kapitel, Kapitels, Kapiteln]
  section: [Abschnitt, Abschnitts, Abschnitte, Abschnitten]
  subsection: [Unterabschnitt, Unterabschnitts]
  table: [Tabelle, Tabellen]
  figure: [Abbildung, Abbildungen, Abb.]
  art: [Artikel, Artikels, Artikeln, Art., §, §§]
  rec: [Erwägungsgrund, Erwägungsgrunds, Erwägungsgründe, Erwägungsgründen]
  ar: [AR]
  fn: [Fußnote, Fußnoten]
  para: [Absatz, Absatzes, Absätze, Absätzen, Abs., Randnummer, Randnummern, Rn., Tz.]
  point: [Nummer, Nummern, Nr.]
letters: [Buchstabe, Buchstaben, Buchstabens, Buchst., lit., Ziffer, Ziffern]
unnumbered: [Unterabsatz, Unterabsatzes, UAbs., Satz, Satzes, Halbsatz, Gedankenstrich]
ordinals: [[erster, ersten], [zweiter, zweiten], [dritter, dritten], [vierter, vierten]]
conjunctions: [und, oder, sowie, bzw., und/oder, beziehungsweise]
through: [bis]
of: [des, der]
loose_of: [in, im, von, zu, zur, zum]
runs_on: [ist, sind, gemäß, nach, siehe]
this: [diesem, dieser, vorliegenden]
that: [genannten]
# Pointers that need no `of` before them.
of_this: [dieses, dieser]
of_that: [jenes, jener, derselben, desselben]
fillers: [der, des, den, dem, delegierten, delegierte]
acts:
  R: [Verordnung, Verordnungen, Durchführungsverordnung]
  L: [Richtlinie, Richtlinien, Durchführungsrichtlinie]
  D: [Beschluss, Beschlusses, Beschlüsse, Entscheidung, Durchführungsbeschluss,
    Durchführungsbeschlusses]
  F: [Rahmenbeschluss, Rahmenbeschlusses]
  H: [Empfehlung]
named_acts:
  eu:tfeu: [AEUV, Vertrag über die Arbeitsweise der Europäischen Union,
    Vertrags über die Arbeitsweise der Europäischen Union]
  eu:teu: [EUV, Vertrag über die Europäische Union, Vertrags über die Europäische Union]
  eu:charter: [Charta der Grundrechte]
  celex:32016R0679: [DSGVO, DS-GVO, Datenschutz-Grundverordnung]
instruments: [Gesetz, Gesetzes, Gesetzbuch, Gesetzbuchs, Gesetzbuches, Ordnung, Vertrag, Vertrags,
  Vertrages, Charta, Übereinkommens, Abkommens, Konvention, Protokolls, Standards, Satzung, Statuts,
  Leitlinien]
# A capital does not show a name, but a compound may end in an instrument: "Handelsgesetzbuchs".
capitalises_nouns: true
quantities: [Tage, Tagen, Wochen, Monate, Monaten, Jahre, Jahren, Stunden, Prozent, Januar, Februar,
  März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
amendments: [Änderung, Änderungen]
amended: [wie folgt geändert, angefügt, eingefügt, erhält folgende Fassung]
applies_to: [für, zu]
means: [bezeichnet, bedeutet, ist, sind]
endings: {e: "", en: "", er: "", es: "", em: "", s: ""}
