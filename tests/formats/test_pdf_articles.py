import sys

import pytest
from formats.small_pdfs import Text, column, pdf

from pincite.errors import PinciteError
from pincite.parse import pdf as pdf_reader
from pincite.parse.documents import read_document


def read(*pages, **options):
    (article,) = read_document("paper.pdf", pdf(*pages, **options))
    return article


def texts(article):
    return [block.text for block in article.blocks if block.linkable]


def margins(number):
    return [Text("Owl Letters (2019) 3:12 doi:10.1000/OWL.12", y=30, size=8), Text(str(number), 300, 770)]


FRONT = [
    Text("Owl Letters", y=60, size=20, bold=True),
    Text("Barn owls hunt by ear on moonless nights", y=100, size=17, bold=True),
    Text("Kei Ito and Ana Lima", y=125, size=11),
    *column(
        ["#Abstract", "Background: Owls hunt in the dark. Results: They find their prey by ear alone."], y=150
    ),
    Text("© 2019 The Authors. Data are at doi:10.5061/dryad.1", y=690, size=7),
]
LEFT = [
    "#Introduction",
    "Owls have long been known to hunt in total dark-",
    "ness, as doi:10.1000/other showed in a sound-",
    "proof room. We asked how they do it.",
    "",
    "#Methods",
    "#Birds",
    "Twelve owls were flown in a sound-proof barn,",
    "in which we had hidden small speakers that",
]
RIGHT = [
    "played the rustle of mice in dry leaves.",
    "",
    "#Results",
    "The owls struck within two degrees of the source",
    "in nearly every trial, and they did so even when",
]
SECOND_PAGE = [
    *column(["Figure 1. Strikes by angle. Each dot is one flight."], y=200, size=8),
    *column(["one ear was plugged with wax.", "", "#References", "1. Ito K. Owls hear well. 2001."], y=250),
]


@pytest.mark.parametrize(
    "drawing_order",
    [list, lambda lines: lines[::-1], lambda lines: sorted(lines, key=lambda line: line.y)],
    ids=["by column", "backwards", "across the columns"],
)
def test_two_columns_read_as_paragraphs_without_heads_hyphens_or_references(drawing_order):
    first = [*margins(1), *FRONT, *column(LEFT, y=220), *column(RIGHT, x=320, y=220)]
    article = read(drawing_order(first), drawing_order([*margins(2), *SECOND_PAGE]))
    assert [(b.part, b.section, b.subheading, b.text) for b in article.blocks if b.linkable] == [
        ("abstract", "background", "", "Owls hunt in the dark."),
        ("abstract", "results", "", "They find their prey by ear alone."),
        (
            "body",
            "background",
            "",
            "Owls have long been known to hunt in total darkness, as doi:10.1000/other showed in a "
            "sound-proof room. We asked how they do it.",
        ),
        (
            "body",
            "methods",
            "Birds",
            "Twelve owls were flown in a sound-proof barn, in which we had hidden small speakers that "
            "played the rustle of mice in dry leaves.",
        ),
        (
            "body",
            "results",
            "",
            "The owls struck within two degrees of the source in nearly every trial, and they did so even "
            "when one ear was plugged with wax.",
        ),
        ("caption", "results", "Figure 1", "Strikes by angle. Each dot is one flight."),
    ]
    assert (article.title, article.doi) == ("Barn owls hunt by ear on moonless nights", "10.1000/owl.12")


PROSE = ["Owls hunt in the dark, and they find their prey by", "ear alone on nights when there is no moon."]


def test_a_cited_doi_is_not_the_articles_own_and_a_file_name_is_not_its_title():
    page = [Text("Owl hearing", y=60, size=16), *column([*PROSE, "", "#References", "doi:10.1000/cited"])]
    article = read(page, title="Microsoft Word - owls final 2.docx")
    assert (article.title, article.doi) == ("Owl hearing", None)


def test_line_numbers_margin_stamps_and_hidden_text_are_left_out():
    lines = column(PROSE * 4, x=80)
    numbers = column([str(number) for number in range(11, 19)], x=40)
    stamp = Text("Preprint, not reviewed by anyone at all", 20, 500, setup="0 1 -1 0 0 0 cm")
    hidden = Text("This sentence is white and cannot be seen.", 80, 300, setup="1 g")
    assert " ".join(texts(read([*numbers, *lines, stamp, hidden]))) == " ".join(PROSE * 4)


def test_a_superscript_citation_is_a_marker_but_an_exponent_is_not():
    page = [
        Text("Owls hunt in the dark and find prey by ear.", raised="3,4"),
        Text("Each bird had a territory of about 2 km", y=140, raised="2"),
    ]
    first, second = read(page).blocks
    assert [first.text[marker.start : marker.stop] for marker in first.markers] == ["[3,4]"]
    assert second.text.endswith("2 km2")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (pdf([], []), "run OCR"),
        (pdf(column(PROSE), encrypted=True), "encrypted"),
        (pdf(column(PROSE))[:200], "damaged"),
        (pdf(*[[]] * 2001), "the limit is 2000"),
    ],
    ids=["scanned", "encrypted", "cut short", "too long"],
)
def test_an_unreadable_pdf_says_why(data, cause):
    with pytest.raises(PinciteError, match=cause):
        read_document("paper.pdf", data)


@pytest.mark.parametrize(
    ("program", "seconds", "cause"),
    [("import os; os.kill(os.getpid(), 9)", 60, "crashed"), ("import time; time.sleep(60)", 0.1, "limit")],
)
def test_a_crash_or_a_hang_of_pdfium_costs_only_that_file(monkeypatch, program, seconds, cause):
    monkeypatch.setattr(pdf_reader, "EXTRACTOR", [sys.executable, "-c", program])
    monkeypatch.setattr(pdf_reader, "SECONDS", seconds)
    with pytest.raises(PinciteError, match=cause):
        read(column(PROSE))
