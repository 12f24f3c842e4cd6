import subprocess
import sys
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pincite.errors import PinciteError
from pincite.parse.documents import read_document
from pincite.parse.hyphenation import Spelling, join_lines
from pincite.parse.language import detect_language

OPENING = "Owls hunt in the dark, as Lima showed [1]. How they do it is unknown, and we set out to learn it."
METHOD = "Twelve owls were flown in a barn near Tromsø. Each flight was filmed at 30 °C in infrared light."
PARTS = [
    "Barn owls hunt by ear",
    "Kei Ito, Ana Lima",
    "DOI: 10.1000/OWL",
    "Abstract",
    "Owls find their prey by ear.",
    "1. Introduction",
    OPENING,
    "2. Methods",
    "2.1 Birds",
    METHOD,
    "Funding",
    "A trust paid for the barn.",
    "References",
    "1. Lima A. Owls. doi:10.1000/cited. PMID: 123",
]
LAYOUTS = {
    "a line for each paragraph": "\n".join(PARTS),
    "blank lines": "\r\n\r\n".join(PARTS),
    "wrapped": "\n\n".join(textwrap.fill(part, 45) for part in PARTS),
    "markdown": "\n\n".join(f"## {part}" if len(part) < 16 or part == PARTS[0] else part for part in PARTS),
}


def read(text, encoding="utf-8"):
    (article,) = read_document("a.txt", text.encode(encoding))
    return article


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_an_article_reads_the_same_however_it_was_typed_and_saved(layout, encoding):
    article = read(LAYOUTS[layout], encoding)
    assert (article.title, article.doi, article.pmid) == ("Barn owls hunt by ear", "10.1000/owl", None)
    assert [(b.part, b.section, b.subheading, b.text) for b in article.blocks if b.linkable] == [
        ("abstract", None, "", "Owls find their prey by ear."),
        ("body", "background", "", OPENING),
        ("body", "methods", "2.1 Birds", METHOD),
    ]
    assert not any("10.1000/cited" in block.text for block in article.blocks)


@pytest.mark.parametrize(
    "lines",
    [
        ["Owls hunt at night"],
        ["Owls hunt at night.", "Bats do too.", "See doi:10.1000/cited for how they do it."],
        ["Owls find their prey by ear alone.", "Bats find their prey by its echo.", "Cats use both."],
    ],
)
def test_bare_sentences_are_all_kept(lines):
    article = read("\n".join(lines))
    assert " ".join(block.text for block in article.blocks if block.linkable) == " ".join(lines)
    assert article.doi is None


def test_running_heads_between_form_feeds_do_not_break_a_sentence():
    pages = ["Owls hunt in total dark-", "ness and find their prey by", "ear alone."]
    article = read("\f".join(f"Owl Letters 3:12\n\n{text}\n\n{n}\n" for n, text in enumerate(pages, 1)))
    assert [b.text for b in article.blocks] == [
        "Owls hunt in total darkness and find their prey by ear alone."
    ]


def test_an_abstract_with_headings_of_its_own_ends_at_the_introduction():
    parts = ["Abstract", "Background", "Owls hunt.", "Results", "They hear.", "Introduction", OPENING]
    assert [(b.part, b.section) for b in read("\n".join(parts)).blocks] == [
        ("abstract", "background"),
        ("abstract", "results"),
        ("body", "background"),
    ]


def test_methods_after_the_references_are_kept():
    article = read("\n".join(["Results", OPENING, "References", "1. Lima A. Owls.", "Methods", METHOD]))
    assert [block.text for block in article.blocks] == [OPENING, METHOD]


@pytest.mark.parametrize(
    ("first", "second", "elsewhere", "mended"),
    [
        ("inter-", "est", "", "interest"),
        ("sound-", "proof", "a sound-proof barn", "sound-proof"),
        ("sound-", "proof", "soundproof, with proof by sound", "soundproof"),
        ("mouse-", "sized", "a mouse, sized", "mouse-sized"),
        ("IL-", "6", "", "IL-6"),
        ("pre-", "and post-test", "", "pre- and post-test"),
    ],
)
def test_a_hyphen_at_a_line_end_stays_only_if_it_belongs(first, second, elsewhere, mended):
    joined = join_lines(first, second)
    assert Spelling(f"{joined} {elsewhere}").mend(joined) == mended


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xml", b"", "empty"),
        ("a.txt", b"\xef\xbb\xbf\r\n", "empty"),
        ("a.pdf", b"<!DOCTYPE html><html><title>403 Forbidden</title>", r'web page \("403 Forbidden"\)'),
        ("a.xml", b"<?xml version='1.0'?>\n<html><article><p>Hi</p></article></html>", "web page"),
        ("a.xml", b"<errorBean><errMsg>Not open access</errMsg></errorBean>", "Not open access"),
        ("a.xml", b"<PubmedArticleSet/>", "give their PMIDs"),
        ("a.xml", b"Too many requests", "not XML.*Too many requests"),
        ("a.pdf", b"Access denied", "not a PDF"),
        ("a.docx", b"PK\x03\x04....", "Word"),
        ("a.json", b'{"title": "Owls hunt at night."}', "JSON"),
        ("a.txt", bytes(range(1, 256)), "not a text file"),
    ],
)
def test_what_is_not_an_article_is_refused_with_its_cause(name, data, cause):
    with pytest.raises(PinciteError, match=cause):
        read_document(name, data)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_content_decides_the_format_not_the_name(encoding):
    xml = "<article><body><p>Owls hunt.</p></body></article>".encode(encoding)
    assert read_document("saved.txt", xml)[0].format == "jats"


def test_pdfium_is_not_loaded_for_other_formats():
    program = "import sys, pincite.parse.documents; sys.exit('pypdfium2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@given(st.lists(st.sampled_from([*PARTS, "", "\f", "Figure 1.", "-", "Results"]) | st.text(max_size=20)))
def test_any_text_is_read_or_refused_and_markers_lie_inside_their_blocks(lines):
    with suppress(PinciteError):
        for block in read("\n".join(lines)).blocks:
            assert block.text
            assert all(0 <= marker.start < marker.stop <= len(block.text) for marker in block.markers)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "The α and β subunits of E. coli were made de novo in Los Angeles by de la Cruz et al."),
        ("en", ""),
        ("es", "Las lechuzas cazan de noche y encuentran a sus presas por el oído en la oscuridad."),
        ("pt", "As corujas caçam à noite e encontram as presas com o ouvido em uma floresta."),
        ("fr", "Les chouettes chassent dans la nuit et trouvent une proie avec leurs oreilles."),
        ("de", "Die Eulen jagen bei Nacht und finden die Beute mit den Ohren."),
        ("ru", "Совы охотятся ночью и находят добычу на слух."),
        ("zh", "猫头鹰在夜间捕食。"),
        ("ja", "フクロウは夜に狩りをします。"),
    ],
)
def test_the_language_is_detected(language, text):
    assert detect_language(text) == language


def test_an_english_abstract_does_not_hide_the_language_of_the_body():
    spanish = "Las lechuzas cazan de noche y encuentran a sus presas por el oído. "
    assert detect_language(f"{OPENING} " * 20 + spanish * 300) == "es"
