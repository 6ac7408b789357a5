# For the Source Classification, Structural Analysis and Curator Explanation Agents.

# The authority class that follows from each source type of sources.yaml.
authority:
  corrigendum: legislation
  regulation: legislation
  directive: legislation
  decision: legislation
  statute: legislation
  guidance: official_guidance
  standard: standard
  contract: contract
  certificate: attestation
  policy: internal_policy
  scientific paper: research
  manual: informative
  report: informative

# How an annex or appendix says that it lays nothing down (cues: see languages/en.yaml).
disclaimers:
  - this (?:annex|appendix)\b[^.]{0,160}(?:\. it\b[^.]{0,80})?(?<!not\s)(?:non-?binding|non-?authoritative|not (?:an integral )?part of (?:the|this)|for (?:information|illustration|illustrative purposes) only)
  - (?:cette|la présente) annexe\b[^.]{0,160}(?:\. elle\b[^.]{0,80})?(?:non contraignante?|ne fait pas partie intégrante)
  - (?:cet|le présent) appendice\b[^.]{0,160}(?:\. il\b[^.]{0,80})?(?:non contraignante?|ne fait pas partie intégrante)
  - diese[rs]? (?:anhang|anlage)\b[^.]{0,160}(?:unverbindlich\w*|nicht verbindlich\w*|nur zur information)
# How a line that credits a table or a figure opens.
credits: ['(?:sources?|quellen?|fuentes?|font[ei]|bron) ?:(?=\s)']

# By the code of a Finding. One that is not listed is explained in its own words.
findings:
  numbering_gap:
    meaning: >-
      The numbering jumps. Either the source skips a label, as drafts and consolidated texts do, or
      a provision was read as part of another, and a citation of it would find nothing.
    remedy: Look on the page for the missing label. If it is printed, split the node there.
  placeholder:
    meaning: >-
      The drafters left a blank to fill in later. Search hits and assertions will repeat it, and a
      date or reference that depends on it cannot be relied on.
    remedy: Leave it if the page shows the same. The final text will have to be ingested again.
  picture_without_text:
    meaning: >-
      Words inside a picture are not in the AST, so search and assertions will miss them. That does
      no harm for a logo, and does for a flowchart, a formula or a table saved as an image.
    remedy: Look at each picture. Where it lays something down, type that into its node.
  broken_reference:
    meaning: >-
      A cross-reference leads to no provision here, so it will not be a link. Most such references
      are to another document; the rest show a misread label or a mistake in the source.
    remedy: Check whether the provision is printed in this document. If so, correct its label.
  broken_heading:
    meaning: >-
      The end of a heading was read as text. Chunks below it will carry a shortened heading, and
      the stray words will stand as a paragraph.
    remedy: Join the heading with the node after it.
  struck_text:
    meaning: Words that the source strikes out are left out, so they cannot be found or cited.
    remedy: Check that the line marks a deletion, and is no underline or table rule.
  suspect_font:
    meaning: >-
      The file's text layer does not give every printed character. Lost commas and signs can change
      a threshold or the reach of a condition.
    remedy: Grant the OCR right and request reprocessing, or get a better copy.
  ocr_uncertainty:
    meaning: These words were recognised from an image with low confidence. Digits suffer most.
    remedy: Compare the numbers and names with the image, and correct the text.
  no_text_layer:
    meaning: The pages are images, and nothing on them has been read.
    remedy: Return the case to the rights review and have OCR granted, or get a copy with text.
  page_failed:
    meaning: A page could not be read at all, so whatever it lays down is missing.
    remedy: Get a sound copy. An exception would admit the document with that gap.
  malformed_table:
    meaning: Cells may stand under the wrong header, and a chunk would then pair them wrongly.
    remedy: Compare the table with the page, and exclude its chunks if they mislead.
  page_furniture:
    meaning: A running header or footer may have entered a sentence, and would be quoted with it.
    remedy: Correct the text, or class the node as non-content.
  line_break_hyphen:
    meaning: A word may keep the hyphen from a line's end, so a search for it would miss this place.
    remedy: Correct the word unless the hyphen belongs to it.
  broken_ligature:
    meaning: A word is split at letters such as fi, so a search for it would miss this place.
    remedy: Correct the word.
  duplicate_paragraph:
    meaning: The same words stand twice in a row, which would double their hits and assertions.
    remedy: If the page has them once, class the second node as non-content.
  malformed_markdown:
    meaning: Formatting signs were read as words, and would appear in quotations.
    remedy: Correct the text if the signs are not meant to be read.
  layout_loss:
    meaning: Columns or a table may have been read as running text, which mixes their sentences.
    remedy: Read the node against the page, and split or correct it.
  assumed_encoding:
    meaning: The file does not say how it is encoded, so accents and signs may be wrong throughout.
    remedy: Look at a few accented words. If they are wrong, save the file as UTF-8.
  part_not_read:
    meaning: The file holds more than was read, and that part will not be admitted.
    remedy: Submit that part as a file of its own.
