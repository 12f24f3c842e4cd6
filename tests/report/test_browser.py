import re
import subprocess

import pytest
from commands import PINCITE
from playwright.sync_api import expect
from report.stores import CITED, CITING, write_store

from pincite.report.files import page_name
from pincite.report.settings import ReportSettings
from pincite.report.site import write_report


def visit(page, out, name):
    page.goto((out / "report" / name).as_uri())


def read(page, out, article_id):
    visit(page, out, f"articles/{page_name(article_id)}")


def test_a_citation_leads_to_the_cited_sentence_and_back(page, small_run):
    read(page, small_run, CITING)
    page.locator("#s0 .cite").click()
    passage = page.locator("#pane .passage").first
    expect(passage.locator("mark")).to_have_text("Most moths flew to lamps.")
    expect(passage).to_contain_text(re.compile("Results.*June was dry.*83% confidence", re.DOTALL))
    expect(passage.get_by_text("It rained in May.")).to_be_hidden()
    passage.get_by_label("Whole paragraph").check()
    expect(passage.get_by_text("It rained in May.")).to_be_visible()
    passage.get_by_role("link", name="Go to the sentence").click()
    expect(page.locator("h1")).to_have_text("Lamps and moths")
    expect(page.locator(":target")).to_contain_text("Most moths flew to lamps.")
    page.go_back()
    expect(passage).to_be_visible()


def test_the_pane_gives_reasons_warnings_and_the_thesis_choice(page, small_run):
    read(page, small_run, CITING)
    page.locator("#s0 .cite").click()
    pane = page.locator("#pane")
    expect(pane.locator(".why")).to_contain_text("Neither PubMed Central nor Europe PMC")
    pane.get_by_text("Possibly second-hand").click()
    expect(pane.get_by_text("An older count of moths")).to_be_visible()
    pane.get_by_text("thesis's rankers").click()
    expect(pane.get_by_role("link", name="We used light trap counts.")).to_be_visible()
    page.locator("#s1 .cite").click()
    expect(pane.locator(".notice")).to_contain_text(["No match found", "did not find 70"])


def test_an_abstract_sentence_shows_its_evidence(page, small_run):
    read(page, small_run, CITED)
    page.locator("#s0").click(position={"x": 10, "y": 10})
    expect(page.locator("#pane mark")).to_have_text("Most moths flew to lamps.")
    expect(page.locator("#pane")).to_contain_text(re.compile("find 95.*Predicted: results", re.DOTALL))
    page.get_by_role("link", name="Go to the sentence").click()
    expect(page.locator(":target")).to_have_id("s4")
    expect(page.locator("#pane")).to_be_visible()


def test_a_cited_sentence_leads_to_the_citation(page, small_run):
    read(page, small_run, CITED)
    page.get_by_role("button", name="cited 1×").click()
    page.locator("#pane").get_by_role("link", name="lamps draw moths").click()
    expect(page.locator("#pane-title")).to_have_text("Citation [1,2]")


def test_the_pane_works_by_keyboard(page, small_run):
    read(page, small_run, CITING)
    marker = page.locator("#s0 .cite")
    marker.press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#pane")).to_be_hidden()
    expect(marker).to_be_focused()


def test_roles_and_mentions_are_switched_on_with_a_legend(page, small_run):
    read(page, small_run, CITED)
    expect(page.locator("main [data-shown], main .mention")).to_have_count(0)
    for source, sentence, role in ("role", 4, "result"), ("thesis", 4, "conclusion"), ("silver", 1, "method"):
        page.get_by_label("Sentence roles").select_option(source)
        expect(page.locator(f"#s{sentence}")).to_have_attribute("data-shown", role)
    expect(page.locator(".legend.roles")).to_be_visible()
    for extractor, name in ("default", "light trap"), ("rule", "trap counts"):
        page.get_by_label("Method mentions").select_option(extractor)
        assert "".join(page.locator("main .mention").all_text_contents()) == name


def test_the_bibliography_narrows_to_warnings(page, small_run):
    read(page, small_run, CITING)
    page.locator("#reference-filter").select_option("warning")
    expect(page.locator("#r1")).to_be_hidden()
    page.locator("#r0").get_by_role("link", name="Owls eat").click()
    expect(page.locator("#pane")).to_contain_text("No match found")


def test_articles_are_searched_sorted_and_paged(page, tmp_path):
    more = (
        "INSERT INTO articles (article_id, title, year, retraction) "
        "SELECT 'PMC9' || n, 'Survey ' || n, 1990 + n, 'not checked' FROM range(12) t(n)"
    )
    write_report(write_store(tmp_path, more), tmp_path / "report", ReportSettings())
    visit(page, tmp_path, "index.html")
    titles = page.locator("#articles .title")
    expect(titles).to_have_count(12)
    page.locator("#articles").get_by_text("Show more").click()
    expect(titles).to_have_count(15)
    for first in "Sleep in moths", "Survey 0":
        page.get_by_role("button", name="Year").click()
        expect(titles.first).to_have_text(first)
    for query, found in ("NEWTS ecology", ["Écology of newts"]), ("pmc2", ["Lamps and moths"]), ("zzz", []):
        page.get_by_label("Search articles").fill(query)
        expect(titles).to_have_text(found)


def test_the_glossary_is_searched_and_leads_to_the_sentence(page, small_run):
    visit(page, small_run, "methods.html")
    page.get_by_label("Search methods").fill("lt")
    expect(page.locator("summary b")).to_have_text(["light trap"])
    page.locator("summary").click()
    page.get_by_role("link", name="Mention 1").click()
    expect(page.locator("#s1.active .mention").first).to_be_visible()


def test_the_glossary_puts_word_starts_first_and_quotes_each_articles_methods(page, tmp_path):
    more = """
        INSERT INTO methods VALUES ('m3', 'moonlight count', [], [], NULL, 9, 9);
        INSERT INTO method_uses VALUES ('m1', 'PMC2', 'b:0')"""
    write_report(write_store(tmp_path, more), tmp_path / "report", ReportSettings())
    visit(page, tmp_path, "methods.html")
    page.get_by_label("Search methods").fill("light")
    expect(page.locator("summary b")).to_have_text(["light trap", "moonlight count"])
    page.get_by_label("Search methods").fill("light–trap")
    page.locator("summary").click()
    expect(page.locator(".quotes .quote")).to_have_text(["We used light trap counts."])


def test_no_page_is_wider_than_a_phone(page, small_run):
    page.set_viewport_size({"width": 360, "height": 640})
    for name in "index.html", "methods.html", "articles/PMC2.html", f"articles/{page_name(CITING)}":
        visit(page, small_run, name)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator("#s0 .cite").click()
    expect(page.locator("#pane mark").first).to_be_in_viewport()


def test_markup_in_an_article_stays_text(page, tmp_path):
    tag = '"></template></script></textarea><u id=stray>'
    columns = {
        "articles": "title journal licence doi language",
        "sentences": "text heading subheading",
        "bibliography": "text label note doi",
        "methods": "name",
        "skipped": "source reason",
        "citation_checks": "query",
    }
    changes = "; ".join(
        f"UPDATE {table} SET {column} = concat({column}, '{tag}')"
        for table, names in columns.items()
        for column in names.split()
    )
    write_report(write_store(tmp_path, changes), tmp_path / "report", ReportSettings())
    for path in (tmp_path / "report").rglob("*.html"):
        assert "<u id" not in path.read_text(encoding="utf-8")
    visit(page, tmp_path, "methods.html")
    page.locator("summary").first.click()
    expect(page.locator(".quote").last).to_have_text(f"We used light trap counts.{tag}")
    expect(page.locator("#stray")).to_have_count(0)


def test_the_live_form_starts_with_the_article_being_read(page, server):
    page.goto(f"http://127.0.0.1:{server.port}/articles/PMC2.html")
    page.get_by_role("link", name="Link a sentence").click()
    page.get_by_label("Citing sentence").fill("Most moths flew <u>far</u>")
    page.get_by_role("button", name="Find the cited sentences").click()
    expect(page.locator("#answer mark")).to_have_text("Most moths flew to lamps.")
    expect(page.get_by_label("Citing sentence")).to_have_value("Most moths flew <u>far</u>")


@pytest.fixture
def served_run(browser, example_run):
    command = [*PINCITE, "serve", "--out", example_run, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield next(found[0] for line in process.stderr if (found := re.search(r"http://127\S+", line)))
        finally:
            process.terminate()


def test_pincite_serve_links_a_pasted_sentence_in_a_real_run(page, served_run):
    page.goto(served_run)
    page.get_by_role("link", name="Link a sentence").click()
    page.get_by_label("Citing sentence").fill("Luzindole, a receptor blocker, abolishes the rescue.")
    page.get_by_label("Search articles").fill("evening melatonin")
    page.get_by_role("button", name="Find the cited sentences").click()
    expect(page.locator("#answer mark[data-rank='1']")).to_contain_text("luzindole blocked")
    page.get_by_role("link", name="Go to the sentence").first.click()
    expect(page.locator(":target")).to_contain_text("luzindole blocked")
