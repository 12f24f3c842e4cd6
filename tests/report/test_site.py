import shutil

import pytest
from lxml import html
from report.stores import ALONE, CITED, CITING, write_store

from pincite.report import site
from pincite.report.files import page_name
from pincite.report.overview import year_columns
from pincite.report.settings import ReportSettings


def parsed(out, name):
    return html.parse(str(out / "report" / name)).getroot()


def article(out, article_id):
    return parsed(out, f"articles/{page_name(article_id)}")


def files(out):
    return {path: path.stat().st_ino for path in (out / "report").rglob("*") if path.is_file()}


def rerun(out, changes="", **settings):
    """Rewrite the report from a changed store. Return the names of the files that were written."""
    before = files(out)
    site.write_report(write_store(out, changes), out / "report", ReportSettings(**settings))
    return {path.name for path, inode in files(out).items() if before.get(path) != inode}


@pytest.fixture
def out(small_run, tmp_path):
    return shutil.copytree(small_run, tmp_path / "out")


def test_an_unchanged_store_rewrites_nothing(out):
    assert rerun(out) == set()


@pytest.mark.parametrize(
    ("change", "articles"),
    [
        ("UPDATE sentences SET role = 'result' WHERE sentence_id = 'b:1'", {CITED}),
        ("UPDATE sentences SET text = 'It snowed.' WHERE sentence_id = 'b:2'", {CITED, CITING}),
        (f"UPDATE articles SET title = 'Rest in moths' WHERE article_id = '{CITING}'", {CITED, CITING}),
        ("UPDATE links SET confidence = 0.5 WHERE rank = 2", {CITING}),
        ("UPDATE links SET rank = 3 - rank WHERE citation_id = 'a:0#0'", {CITED, CITING}),
        ("DELETE FROM number_flags", {CITED}),
        ("UPDATE sentences SET markers = [] WHERE sentence_id = 'a:1'", {CITING}),
    ],
)
def test_a_change_rewrites_just_the_pages_that_show_it(out, change, articles):
    assert rerun(out, change) - {"index.html", "names.js"} == set(map(page_name, articles))


def test_a_change_of_template_rewrites_every_article(out, monkeypatch):
    monkeypatch.setattr(site, "_design_digest", lambda: "another design")
    assert rerun(out) == set(map(page_name, (CITING, CITED, ALONE)))


def test_a_deleted_page_comes_back(out):
    (out / "report/articles/PMC2.html").unlink()
    assert rerun(out) == {"PMC2.html"}


def test_a_removed_article_loses_its_page_and_a_users_file_stays(out):
    (out / "report/articles/notes.html").write_text("mine")
    rerun(out, f"DELETE FROM articles WHERE article_id = '{ALONE}'; DELETE FROM methods")
    assert {path.name for path in (out / "report/articles").iterdir()} == {
        page_name(CITING),
        "PMC2.html",
        "notes.html",
    }
    assert [path.name for path in (out / "report/glossary").iterdir()] == ["names.js"]


def test_an_empty_store_gives_a_front_page_that_says_what_was_skipped(out):
    tables = "articles", "sentences", "bibliography", "citations", "citation_checks", "links", "methods"
    rerun(out, "; ".join(f"DELETE FROM {table}" for table in tables))
    assert "not well-formed XML" in parsed(out, "index.html").get_element_by_id("skipped").text_content()


def test_the_front_page_lists_only_doubtful_citations(small_run):
    [row] = parsed(small_run, "index.html").xpath("//*[@id='to-check']//tbody/tr")
    assert "Owls eat 70 voles" in row.text_content()
    assert row.xpath(".//span/text()") == ["No match found", "Number not found"]


def test_a_list_that_is_cut_short_says_so(out):
    rerun(out, "INSERT INTO skipped VALUES ('empty.xml', 'empty')", listed=1)
    assert "first 1 of 2" in parsed(out, "index.html").get_element_by_id("skipped").text_content()


def test_a_citation_of_a_retracted_work_is_flagged_even_without_its_text(out):
    rerun(out, "UPDATE bibliography SET retraction = 'retracted' WHERE label = '2'")
    assert article(out, CITING).xpath("//*[@id='s0']/a/@class") == ["cite retracted"]
    first = parsed(out, "index.html").xpath("//*[@id='to-check']//tbody/tr")[0]
    assert "A closed book" in first.text_content()


@pytest.mark.parametrize(
    ("article_id", "words"),
    [(CITING, "Retraction not checked"), (CITED, "No retraction on record"), (ALONE, "has been retracted")],
)
def test_each_retraction_status_has_its_own_words(small_run, article_id, words):
    assert words in article(small_run, article_id).xpath("//main/header")[0].text_content()


def test_marker_offsets_count_code_points(small_run):
    assert article(small_run, CITING).xpath("//*[@id='s0']/a/text()") == ["[1,2]"]


def test_page_names_are_plain_short_and_distinct_whatever_the_case():
    ids = ["10.1/a/b", "10.1/a_b", "10.1/A/B", "../../index", "pmc1", "PMC1", "é" * 500, "10.1/" + "x" * 500]
    names = [page_name(article_id) for article_id in ids]
    assert len({name.lower() for name in names}) == len(ids)
    for name in names:
        assert name.isascii() and len(name) < 100
        assert name.removesuffix(".html").replace("-", "").isalnum()


def test_a_long_span_of_years_is_binned():
    columns = year_columns({1990: 1, 1991: 2, 2020: 4, None: 9})
    assert (columns[0], columns[1], columns[-1]) == ((1990, 1991, 3), (1992, 1993, 0), (2020, 2020, 4))


def anchors(page):
    """The page's ids, and the addresses that its script answers."""
    citations = {
        f"c{marker.xpath('ancestor::*[@id][1]/@id')[0][1:]}-{reference}"
        for marker in page.xpath("//a[@data-references]")
        for reference in marker.get("data-references").split()
    }
    mentions = {f"m{name[1:]}" for name in page.xpath("//*[.//@data-method]/@id")}
    return citations | mentions | {name.removeprefix("t-") for name in page.xpath("//@id")}


def test_every_link_in_the_report_of_a_real_run_leads_somewhere(example_run):
    pages = {path.resolve(): html.parse(str(path)) for path in (example_run / "report").rglob("*.html")}
    assert len(pages) == 6  # four articles, the front page and the glossary
    for path, tree in pages.items():
        for link in tree.xpath("//@href[not(contains(., ':'))] | //@src"):
            name, _, anchor = link.partition("#")
            target = (path.parent / name).resolve() if name else path
            assert target.is_file(), link
            assert not anchor or anchor in anchors(pages[target]), link


def test_a_very_long_paragraph_is_quoted_only_around_the_match(out):
    rerun(
        out,
        "DELETE FROM sentences WHERE sentence_id = 'b:5'; "
        "INSERT INTO sentences (sentence_id, article_id, position, paragraph, part, heading, text) "
        f"SELECT 'c:' || n, '{CITED}', n, 2, 'body', 'Results', 'Night ' || n || '.' FROM range(5, 500) t(n)",
    )
    quoted = article(out, CITING).xpath("//blockquote")[0].text_content().strip()
    assert quoted.endswith("Night 19. …")  # fifteen sentences past the match, which is the fifth


def test_a_pdfs_page_says_that_its_citations_are_not_read(out):
    rerun(out, f"UPDATE articles SET format = 'pdf' WHERE article_id = '{CITED}'")
    assert "not read from a PDF" in article(out, CITED).text_content()
    assert "not read from a PDF" not in article(out, CITING).text_content()
