from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jats import article_id, cite, jats

from pincite.errors import PinciteError
from pincite.parse.headings import section_of
from pincite.parse.jats import read_jats


def read(xml):
    (article,) = read_jats(xml.encode())
    return article


def texts(article, part):
    return [block.text for block in article.blocks if block.part == part]


def cited(paragraph, **options):
    (block,) = read(jats(f"<p>{paragraph}</p>", **options)).blocks
    return [(block.text[m.start : m.stop], [i + 1 for i in m.references]) for m in block.markers]


def test_paragraphs_come_once_in_order_under_their_top_level_section():
    article = read(
        jats(
            "<p>Loose.</p><sec><title>2. Materials and methods</title><p>Outer.</p>"
            "<sec><title>Results of piloting</title><p>Inner.</p></sec></sec>"
            "<sec><title>The minnow's year</title><p>Odd.</p></sec>"
        )
    )
    assert [(b.text, b.section, b.subheading) for b in article.blocks] == [
        ("Loose.", "background", ""),
        ("Outer.", "methods", ""),
        ("Inner.", "methods", "Results of piloting"),
        ("Odd.", "other", ""),
    ]


@pytest.mark.parametrize(
    ("heading", "section"),
    [
        ("INTRODUCTION", "background"),
        ("III. Patients and Methods", "methods"),
        ("Results and Discussion", "results_discussion"),
        ("Discussion and conclusions", "discussion"),
        ("Concluding remarks", "conclusions"),
        ("Electronic supplementary material", "other"),
        ("Trial registration", "other"),
    ],
)
def test_headings_map_to_sections(heading, section):
    assert section_of(heading) == section


def test_prose_stays_whole_around_a_figure_a_list_and_a_formula():
    formula = (
        "<inline-formula><tex-math>\\documentclass{minimal}\\usepackage{amsmath}"
        "\\begin{document}$$x^2$$\\end{document}</tex-math></inline-formula>"
    )
    article = read(
        jats(
            "<p>Fish <fig><label>Figure 1</label><caption><p>A tank.</p></caption></fig>grew by "
            f"{formula} when<list><list-item><p>fed</p></list-item></list>daily.</p>"
        )
    )
    assert texts(article, "body") == ["Fish grew by x^2 when • fed daily."]
    assert texts(article, "caption") == ["A tank."]


def test_text_outside_any_paragraph_is_kept():
    article = read(jats("Fish <italic>swim</italic>.", abstract="<abstract>They do.</abstract>"))
    assert [(b.part, b.text) for b in article.blocks] == [("abstract", "They do."), ("body", "Fish swim.")]


def test_an_untagged_references_year_is_not_a_page_or_part_of_its_doi():
    entry = "<ref><mixed-citation>Alpha A: Fish, 1999–2004, doi:10.5555/2008x, 2009.</mixed-citation></ref>"
    assert read(jats(references=[entry])).references[0].year == 2009


def test_a_power_of_ten_is_not_read_as_more_digits():
    assert texts(read(jats("<p>We added 10<sup>5</sup> cells.</p>")), "body") == ["We added 10⁵ cells."]


def test_a_table_row_is_read_with_its_headers_even_outside_the_body():
    table = (
        "<floats-group><table-wrap><table><thead><tr><th rowspan='2'>Group</th><th colspan='2'>Mass</th></tr>"
        "<tr><th>before</th><th>after</th></tr></thead><tbody>"
        f"<tr><td rowspan='2'>Fed</td><td>3</td><td>5 [{cite(2)}]</td></tr><tr><td>4</td><td/></tr>"
        "</tbody></table></table-wrap></floats-group>"
    )
    article = read(jats(back=table))
    assert texts(article, "table") == [
        "Group: Fed; Mass before: 3; Mass after: 5 [2]",
        "Group: Fed; Mass before: 4",
    ]
    assert article.blocks[0].markers[0].references == (1,)


@pytest.mark.parametrize(
    "inside",
    [
        "<sec><title>Aim</title><p>Ask.</p></sec><sec><title>Results</title><p>Yes.</p></sec>",
        "<sec><label>Aim</label><p>Ask.</p></sec><sec><label>Results</label><p>Yes.</p></sec>",
        "<p><bold>Aim:</bold> Ask. <bold>Results</bold>: Yes.</p>",
        "<p><bold>Aim</bold></p><p>Ask.</p><p><italic>Results</italic>. Yes.</p>",
        "<p>AIM: Ask. RESULTS: Yes.</p>",
    ],
)
def test_the_main_abstract_is_read_with_its_headings(inside):
    abstracts = f"<abstract abstract-type='toc'><p>A teaser.</p></abstract><abstract>{inside}</abstract>"
    blocks = read(jats(abstract=abstracts)).blocks
    assert [(b.part, b.section, b.text) for b in blocks] == [
        ("abstract", "background", "Ask."),
        ("abstract", "results", "Yes."),
    ]


@pytest.mark.parametrize(
    ("paragraph", "printed"),
    [
        (f"Fish [{cite(2)}–{cite(4)}] swim.", "[2–4]"),
        (f"Fish [{cite(2)}]-[{cite(4)}] swim.", "[2]-[4]"),
        (f"Fish {cite(2, '[2]')}–{cite(4, '[4]')} swim.", "[2]–[4]"),
        ('Fish (<xref ref-type="bibr" rid="r2 r3 r4">2-4</xref>) swim.', "(2-4)"),
        (f"Fish<sup>{cite(2, '2–4')}</sup> swim.", "[2–4]"),
        (f"Fish.{cite(2, '<sup>2</sup>')}<sup>–</sup>{cite(4, '<sup>4</sup>')} They swim.", "[2–4]"),
        (f'Fish<sup>{cite(2)}{cite(3)}<xref ref-type="ref" rid="r4">4</xref></sup> swim.', "[2,3,4]"),
        ("Fish [2, 3-4] swim in [0, 1].", "[2, 3-4]"),
    ],
)
def test_every_reference_of_a_range_is_cited(paragraph, printed):
    assert cited(paragraph) == [(printed, [2, 3, 4])]


def test_author_year_markers_include_the_names_whether_tagged_or_not():
    references = [
        f'<ref id="r{n}"><mixed-citation>{name} A ({year}) On fish.</mixed-citation></ref>'
        for n, (name, year) in enumerate([("Alpha", 2001), ("Beta", 2002)], 1)
    ]
    expected = [("(Alpha et al., 2001; Beta, 2002)", [1, 2])]
    tagged = f"Fish swim (Alpha et al., {cite(1, 2001)}; Beta, {cite(2, 2002)})."
    assert cited(tagged, references=references) == expected
    assert cited("Fish swim (Alpha et al., 2001; Beta, 2002).", references=references) == expected


@pytest.mark.parametrize("tag", ["citation", "element-citation", "mixed-citation", "nlm-citation"])
@pytest.mark.parametrize("wrap", ["{}", "<citation-alternatives>{}</citation-alternatives>"])
def test_every_kind_of_reference_is_read(tag, wrap):
    fields = (
        "<name><surname>Alpha</surname></name><article-title>On <italic>fish</italic></article-title>"
        "<year>2001a</year><pub-id pub-id-type='doi'>https://doi.org/10.5555/ABC.</pub-id>"
        "<pub-id pub-id-type='pmid'>77</pub-id>"
    )
    (entry,) = read(jats(references=[f"<ref>{wrap.format(f'<{tag}>{fields}</{tag}>')}</ref>"])).references
    assert (entry.first_author, entry.title, entry.year) == ("Alpha", "On fish", 2001)
    assert (entry.doi, entry.pmid) == ("10.5555/abc", "77")


@pytest.mark.parametrize(("kind", "value"), [("pmc", "123"), ("pmc", "PMC123"), ("pmcid", " pmc123 ")])
def test_a_pmcid_has_one_spelling(kind, value):
    assert read(jats(ids=article_id(kind, value))).article_id == "PMC123"


def test_an_article_without_identifiers_is_named_by_its_text():
    first, again, other = (read(jats(f"<p>{text}</p>")).article_id for text in ("One.", " One. ", "Two."))
    assert first == again != other


def test_boilerplate_is_kept_but_is_no_link_target():
    body = (
        "<p>Fish swim.</p><p>Click here for additional data file.</p>"
        "<sec><title>Authors’ contributions</title><p>All wrote it.</p></sec>"
    )
    assert [block.linkable for block in read(jats(body)).blocks] == [True, False, False]


def test_entities_and_a_default_namespace_are_read_and_reviews_are_not():
    review = "<sub-article><body><p>Reject.</p></body></sub-article>"
    xml = jats("<p>&alpha;-actin&nbsp;&agr;</p>", back=review).replace(
        "<article ", '<article xmlns="urn:jats" '
    )
    assert texts(read(f'<!DOCTYPE article SYSTEM "absent.dtd">{xml}'), "body") == ["α-actin α"]


def test_neither_an_external_entity_nor_a_dtd_is_loaded(tmp_path):
    (tmp_path / "note.txt").write_text("private")
    (tmp_path / "own.dtd").write_text('<!ENTITY other "private">')
    doctype = f'<!DOCTYPE article SYSTEM "{tmp_path}/own.dtd" [<!ENTITY note SYSTEM "{tmp_path}/note.txt">]>'
    assert texts(read(doctype + jats("<p>A &note; B &other;</p>")), "body") == ["A B &other;"]


@pytest.mark.parametrize(
    ("permissions", "licence"),
    [
        ('<license xlink:href="http://creativecommons.org/licenses/by-nc/4.0/"/>', "CC BY-NC 4.0"),
        ("<license><p>Under the Creative Commons Attribution License.</p></license>", "CC BY"),
        ("<copyright-statement>All rights reserved.</copyright-statement>", "All rights reserved."),
    ],
)
def test_the_licence_is_named(permissions, licence):
    assert read(jats(ids=f"<permissions>{permissions}</permissions>")).licence == licence


@pytest.mark.parametrize(("data", "cause"), [(b"<article><p>", "not well-formed"), (b"<feed/>", "<feed>")])
def test_what_is_not_jats_is_refused_with_the_cause(data, cause):
    with pytest.raises(PinciteError, match=cause):
        read_jats(data)


PROSE = st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]), max_size=12).map(escape)
PIECES = st.one_of(PROSE, PROSE.map("<italic>{}</italic>".format), st.integers(1, 8).map(cite))


@given(st.lists(PIECES, min_size=1, max_size=12))
def test_no_letter_and_no_citation_is_lost(pieces):
    blocks = read(jats(f"<p>Start {''.join(pieces)}</p>")).blocks
    plain = "".join(p.removeprefix("<italic>").removesuffix("</italic>") for p in pieces if "<xref" not in p)
    for entity in ("&amp;", "&lt;", "&gt;"):
        plain = plain.replace(entity, "")
    (block,) = blocks
    assert list(filter(str.isalpha, block.text)) == list(filter(str.isalpha, f"Start{plain}"))
    wanted = {int(p.split('rid="r')[1][0]) - 1 for p in pieces if "<xref" in p}
    assert wanted <= {position for marker in block.markers for position in marker.references}
    bounds = [edge for marker in block.markers for edge in (marker.start, marker.stop)]
    assert bounds == sorted(bounds) and all(0 <= edge <= len(block.text) for edge in bounds)
