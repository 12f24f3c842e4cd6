import pytest

from pincite.errors import PinciteError
from pincite.parse.documents import read_document

HEADER = """<teiHeader><fileDesc><titleStmt><title>Owl hearing</title></titleStmt><sourceDesc><biblStruct>
<analytic><author><persName><forename>Kei</forename><surname>Ito</surname></persName></author></analytic>
<monogr><title level="j">Owl Letters</title><imprint><date when="2019-05-01"/></imprint></monogr>
<idno type="DOI">10.1000/OWL</idno></biblStruct></sourceDesc></fileDesc>
<profileDesc><abstract><div><p>Background. Owls hunt. Results. They hear.</p></div></abstract></profileDesc>
</teiHeader>"""
ENTRIES = "".join(
    f"""<biblStruct xml:id="b{n}"><analytic><title level="a">Work {n}</title><idno type="PMID">{n + 10}</idno>
    <author><persName><surname>Lima</surname></persName></author></analytic>
    <monogr><title level="j">Birds</title><imprint><date when="200{n}"/></imprint></monogr></biblStruct>"""
    for n in range(5)
)


def read(body, header=HEADER):
    back = f"""<div type="funding"><div><p>A trust paid.</p></div></div>
    <div type="references"><listBibl>{ENTRIES}</listBibl></div>"""
    text = f"<text><body>{body}</body><back>{back if body else ''}</back></text>"
    (article,) = read_document(
        "a.xml", f'<TEI xmlns="http://www.tei-c.org/ns/1.0">{header}{text}</TEI>'.encode()
    )
    return article


def ref(printed, entry=None):
    target = "" if entry is None else f' target="#b{entry}"'
    return f'<ref type="bibr"{target}>{printed}</ref>'


def markers(paragraph):
    block = read(f"<div><p>{paragraph}</p></div>").blocks[2]
    return [(block.text[marker.start : marker.stop], marker.references) for marker in block.markers]


def test_the_articles_identifiers_are_its_own_not_a_references():
    article = read("<p>Text.</p>")
    assert (article.title, article.doi, article.pmid, article.year) == (
        "Owl hearing",
        "10.1000/owl",
        None,
        2019,
    )
    assert (article.journal, article.authors) == ("Owl Letters", ("Kei Ito",))
    last = article.references[4]
    assert (last.title, last.year, last.pmid, last.first_author) == ("Work 4", 2004, "14", "Lima")


def test_flat_divisions_fall_under_their_sections():
    article = read(
        """<div><head>Patients and methods</head></div>
        <div><head>Analysis of results</head>
        <p><s>Two institu- tions took part.</s><s>Both fi nished.</s></p></div>
        <div><head n="3.">What we saw</head><p>Owls.</p></div>
        <figure type="table"><head>Table 1 .</head><figDesc>Table 1. Strikes.</figDesc>
        <table><row><cell>Bird</cell><cell>Hits</cell></row><row><cell>A</cell><cell>9</cell></row></table></figure>"""
    )
    assert [(b.part, b.section, b.subheading, b.text, b.linkable) for b in article.blocks] == [
        ("abstract", "background", "", "Owls hunt.", True),
        ("abstract", "results", "", "They hear.", True),
        ("body", "methods", "Analysis of results", "Two institutions took part. Both finished.", True),
        ("body", "other", "", "Owls.", True),
        ("caption", "other", "Table 1", "Strikes.", True),
        ("table", "other", "Table 1", "Bird: A; Hits: 9", True),
        ("body", "other", "", "A trust paid.", False),
    ]


def test_markers_keep_their_brackets_wherever_grobid_put_them():
    assert markers(f"Owls {ref('[1,', 0)}{ref('2]', 1)} hear {ref('[3-5]')}.") == [
        ("[1,2]", (0, 1)),
        ("[3-5]", (2, 3, 4)),
    ]
    assert markers(f"Owls ( {ref('Lima, 2001)', 1)} hear {ref('(Lima, 2002', 2)}).") == [
        ("(Lima, 2001)", (1,)),
        ("(Lima, 2002)", (2,)),
    ]


def test_a_number_is_not_guessed_when_grobid_has_split_the_list():
    assert markers(f"Owls {ref('[2]', 3)} hear {ref('[3]')} well {ref('[2]')}.") == [
        ("[2]", (3,)),
        ("[3]", ()),
        ("[2]", (3,)),
    ]


def test_tei_with_no_text_is_refused():
    with pytest.raises(PinciteError, match="no abstract and no body"):
        read("", header="<teiHeader/>")
