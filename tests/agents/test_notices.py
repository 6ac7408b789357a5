"""Notices as they are worded in the wild, and wordings that only look like them."""

import pytest

from pergamum.agents.clues.notices import find_notices
from pergamum.agents.clues.passages import Pages
from pergamum.agents.ownership import contrary_signs
from pergamum.agents.rights import propose_rights
from pergamum.domain.extraction import ReadingLimits
from pergamum.profiles.lexicon import load_lexicon
from pergamum.reading.formats.detection import media_type_of
from pergamum.reading.isolated import inspect
from tests.agents.builders import inspection

UNDER, CC = "This work is licensed under a ", "https://creativecommons.org/"
EU, TDM, AI = "European Union", "text and data mining", "training AI"
RESERVED, FREE = "All rights reserved", "Public domain"
VARIANTS = {
    "BY": "Attribution",
    "BY-SA": "Attribution-ShareAlike",
    "BY-ND": "Attribution-NoDerivatives",
    "BY-NC": "Attribution-NonCommercial",
    "BY-NC-SA": "Attribution-NonCommercial-ShareAlike",
    "BY-NC-ND": "Attribution-NonCommercial-NoDerivs",
}


def applying(inspected):
    found = find_notices(Pages(inspected), load_lexicon())
    return sorted({one.notice.name for one in found if one.applies})


def assert_finds(inspected, *endings):
    names = applying(inspected)
    assert len(names) == len(endings), names
    assert all(any(ending in name for name in names) for ending in endings), names


@pytest.mark.parametrize("code", VARIANTS)
@pytest.mark.parametrize(
    "wording",
    [
        UNDER + "Creative Commons {words} 4.0 International License.",
        UNDER + "Creative Commons {spaced} licence.",
        "Licence: CC {code} 3.0 IGO",
        "CC-{code}-4.0",
        "Licence: cc-{path}-4.0",
        "© 2031 Tarn Press CC {code} 4.0",
        "Copyright © 2031 Tarn Press Ltd. Licensed under CC {code} 4.0.",
        "Copyright 2031 Tarn Press Ltd. Licensed under CC {code} 4.0.",
        "(c) 2031 Tarn Press Ltd. Licensed under CC {code} 4.0.",
        "© 2031 the authors, licensed under CC {code} 4.0.",
        "© Tarn Press Ltd. Some rights reserved. Available under CC {code} 4.0.",
        "Unless otherwise noted, the reuse of this document is authorised under CC {code} 4.0.",
        "All material appearing in this report is licensed under CC {code} 4.0.",
        "SPDX-License-Identifier: CC-{code}-4.0",
        "Some rights reserved. This work is available under the CC {gaps} licence.",
        CC + "licenses/{path}/4.0/deed.de",
        "To view a copy of this licence, visit " + CC + "licenses/{path}/4.0/.",
        "Except where otherwise noted, content on this site is licensed under CC {code} 4.0.",
        "Published under a Creative Commons {words} 4.0 licence (CC {code}).",
        "Quest'opera è distribuita con licenza CC {code} 4.0.",
        "Dit werk valt onder een CC {code} 4.0 licentie.",
    ],
)
def test_each_creative_commons_licence_is_known_by_words_code_and_url(code, wording):
    words = VARIANTS[code]
    forms = {"words": words, "spaced": words.replace("-", " "), "gaps": code.replace("-", " ")}
    assert_finds(inspection(wording.format(code=code, path=code.lower(), **forms)), f"(CC {code})")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (UNDER + "Creative Commons Attribution 4.0 Non-Commercial licence.", ["BY-NC)"]),
        (UNDER + "CC BY 4.0 NC licence.", ["BY-NC)"]),
        (UNDER + "CC BY-ND-NC 1.0 licence.", ["BY-NC-ND)"]),
        (UNDER + "CC BY/NC/SA licence.", ["BY-NC-SA)"]),
        (
            "Dieses Werk ist lizenziert unter einer Creative Commons Namensnennung - Nicht "
            "kommerziell - Keine Bearbeitungen 4.0 International Lizenz.",
            ["BY-NC-ND)"],
        ),
        (
            "Cette œuvre est mise à disposition selon les termes de la Licence Creative Commons "
            "Attribution - Pas d’Utilisation Commerciale - Partage dans les Mêmes Conditions 4.0.",
            ["BY-NC-SA)"],
        ),
        (
            "Esta obra está bajo una licencia Creative Commons Reconocimiento-NoComercial 4.0.",
            ["BY-NC)"],
        ),
        ("Esta obra está bajo una licencia Creative Commons Atribución 4.0.", ["BY)"]),
        ("This work is marked with CC0 1.0 Universal.", [FREE]),
        (CC + "publicdomain/zero/1.0/", [FREE]),
        ("Reuse is allowed provided appropriate credit is given and changes are shown.", [EU]),
        ("Reproduction is authorised, provided the source is acknowledged.", [EU]),
        (
            "The reuse policy of the Commission's documents is set by Decision 2011/833/EU of "
            "12 December 2011.",
            [EU],
        ),
        ("Reproducción autorizada, con indicación de la fuente.", [EU]),
        (
            "Reproduction is authorised provided the source is acknowledged, except for "
            "commercial purposes.",
            ["non-commercial"],
        ),
        (
            "Reproduction and translation for non-commercial purposes are authorised, provided "
            "the source is acknowledged.",
            ["non-commercial"],
        ),
        ("© 2031 Tarn Press. ALL RIGHTS\nRESERVED.", [RESERVED]),
        ("No part of it, in any form, may be reproduced without consent.", [RESERVED]),
        (
            "All rights are reserved, including those for text and data mining, AI training, "
            "and similar technologies.",
            [RESERVED, TDM, AI],
        ),
        ("TDM rights are expressly reserved.", [TDM]),
        ("The publisher opts out of text and data mining.", [TDM]),
        ("Use is reserved under Article 4(3) of Directive (EU) 2019/790.", [TDM]),
        ("Der Verlag behält sich Text- und Data-Mining nach § 44b UrhG vor.", [TDM]),
        ("Queda prohibida la minería de textos y datos.", [TDM]),
        ("You may not use this report for data mining.", [TDM]),
        ("You may not use this report to train AI models.", [AI]),
    ],
)
def test_a_notice_is_recognised(text, names):
    assert_finds(inspection(text), *names)


@pytest.mark.parametrize(
    "text",
    [
        "This work isn't licensed under CC BY 4.0.",
        "This work cannot be shared under CC BY 4.0.",
        "No part of this work is licensed under CC BY 4.0.",
        "Nothing in this document is licensed under CC BY 4.0.",
        "Neither this report nor its annex is licensed under CC BY 4.0.",
        "This work will be licensed under CC BY 4.0 from 2040.",
        "This work was formerly licensed under CC BY 4.0.",
        "Only the abstract of this report is licensed under CC BY 4.0.",
        "CC BY 4.0 does not apply.",
        "© Tarn Press. Not licensed under CC BY 4.0.",
        "Licence: not CC BY 4.0",
        "Copyright in the logo, licensed under CC BY 4.0, is the artist's.",
        "(c) Maps, licensed under CC BY 4.0.",
        "Dieses Werk steht unter keiner Lizenz CC BY 4.0.",
        "This report is not in the public domain.",
        "© 2031 Tarn Ltd. The Recipient keeps it secret until it is in the public domain.",
        "© 2031 Tarn Ltd. Anything else, once disclosed, is in the public domain.",
        "© 2031 Tarn Ltd. Our rivals publish under CC BY 4.0.",
        "Much of the information in this report is in the public domain.",
        "Some of the text of this report is licensed under CC BY 4.0.",
        "A table from this report is licensed under CC BY 4.0.",
        "No reuse is authorised provided the source is acknowledged.",
        "The reuse policy of Decision 2011/833/EU does not apply to this document.",
        "https://creativecommons.org.example.net/licenses/by/4.0/",
        "https://notcreativecommons.org/licenses/by/4.0/",
        "Text and data mining is not prohibited.",
        "We do not reserve the right of text and data mining.",
        "There are no restrictions on text and data mining.",
        "Report No 4 explains text and data mining.",
        "Not all rights are reserved.",
    ],
)
def test_a_negated_or_foreign_notice_does_not_apply(text):
    assert_finds(inspection(text))


@pytest.mark.parametrize(
    ("head", "names"),
    [
        ('<meta name="tdm-reservation" content="1">', [TDM]),
        ('<meta name="TDM-Reservation" content=" 1 "><meta name="tdm-policy" content="/p">', [TDM]),
        ('<meta name="tdm-reservation" content="0">', []),
        ('<meta name="robots" content="index, noai">', [AI]),
        (f'<link rel="license" href="{CC}licenses/by-sa/4.0/">', ["BY-SA)"]),
    ],
)
def test_a_web_pages_head_is_read(tmp_path, head, names):
    page = tmp_path / "page.html"
    page.write_text(f"<!doctype html><html><head>{head}</head><body><p>Weirs.</p></body></html>")
    assert_finds(inspect(page, ReadingLimits(), "text/html"), *names)


def test_a_real_articles_licence_is_found(corpus):
    path = corpus / "other" / "paper-jats-plos.xml"
    inspected = inspect(path, ReadingLimits(), media_type_of(path, path.name))
    assert "parsing" in propose_rights(inspected, load_lexicon()).value.granted


def signs(text, publisher="Viroway"):
    return list(contrary_signs(inspection(text), load_lexicon(), "Viroway Ltd", publisher))


@pytest.mark.parametrize(
    "text",
    [
        "Travel handbook",
        "© 2031 Viroway Ltd. All rights reserved.",
        "Copyright © 2029-2031 VIROWAY Limited",
        "This handbook is the property of Viroway Ltd.",
    ],
)
def test_an_owners_own_notice_is_not_contrary(text):
    assert signs(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "",
        "© 2031 Tarn Press",
        "© 2031 tarn press",
        "Copyright Tarn Press",
        "(c) Tarn Press, 2031",
        "© Viroway Ltd and Tarn Press",
        "© Viroway Ltd. and Tarn Press",
        "© Viroway Ltd. Portions © Tarn Press",
        "© Viroway Holdings Ltd",
        "All rights reserved.",
        "© Viroway Ltd. Text and data mining is prohibited.",
        UNDER + "CC BY-NC 4.0 licence.",
        "Table 2 is reproduced with the permission of Tarn Press.",
        "This handbook is the property of Tarn Press.",
    ],
)
def test_a_sign_of_anyone_elses_rights_is_contrary(text):
    assert signs(text)


def test_another_publisher_is_contrary():
    assert signs("Travel handbook", "Tarn Press")
