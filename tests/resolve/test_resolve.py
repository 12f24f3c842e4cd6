import polars as pl
import pytest

from pincite.acquire.gather import DOWNLOADS, LOOKUPS
from pincite.resolve.corpus import resolve_references, with_retractions
from pincite.resolve.duplicates import mark_duplicates
from pincite.resolve.settings import ResolveSettings
from pincite.tables import ARTICLES, REFERENCES, table

TITLE = "The B-Z transition of β-coils in minnow DNA: part 1"
CITED = {"article_id": "cited", "doi": "10.5555/a", "pmcid": "PMC1", "title": TITLE, "year": 2010}


def articles(*rows):
    defaults = {"title": "", "authors": ["A Müller"], "retracts": [], "format": "jats"}
    return table([{**defaults, **row} for row in rows], ARTICLES).with_columns(source=pl.lit("a.xml"))


def resolve(reference, *others, lookups=()):
    downloads = DOWNLOADS.to_frame()
    corpus = with_retractions(articles({"article_id": "citing"}, CITED, *others), downloads)
    row = {"article_id": "citing", "position": 0, "text": reference.get("title") or "", **reference}
    shards = [table([row], REFERENCES)]
    (resolved,) = resolve_references(corpus, shards, downloads, table(lookups, LOOKUPS), ResolveSettings())
    return resolved.row(0, named=True)


@pytest.mark.parametrize(
    ("reference", "matched_by"),
    [
        ({"doi": "10.5555/a"}, "doi"),
        ({"pmcid": "PMC1", "title": TITLE.upper()}, "pmcid"),
        ({"title": "The BZ transition of beta coils in minnow DNA. Part 1.", "year": 2011}, "title"),
        ({"title": "The B-Z transition of coils in minnow DNA: part 1", "first_author": "Muller"}, "title"),
        ({"text": f"Muller A. {TITLE}. Fish Letters 2010.", "first_author": "Muller"}, "title"),
        ({"title": TITLE, "year": 2014}, None),
        ({"title": TITLE.replace("1", "2"), "first_author": "Muller", "year": 2010}, None),
        ({"title": TITLE.replace("minnow", "marrow"), "first_author": "Other", "year": 2010}, None),
    ],
)
def test_a_reference_resolves_by_identifier_or_by_title_and_year(reference, matched_by):
    resolved = resolve(reference)
    assert (resolved["cited_article_id"], resolved["matched_by"]) == (matched_by and "cited", matched_by)


def test_an_identifier_that_contradicts_the_title_is_reported_not_linked():
    resolved = resolve({"doi": "10.5555/a", "title": "Rainfall and the price of barley"})
    assert (resolved["cited_article_id"], resolved["status"]) == (None, "identifier conflict")
    assert TITLE in resolved["note"]


def test_a_correction_does_not_take_its_articles_citations():
    notice = {"article_id": "notice", "title": TITLE, "year": 2010, "article_type": "correction"}
    assert resolve({"title": TITLE}, notice)["cited_article_id"] == "cited"


@pytest.mark.parametrize(
    ("doi", "status"),
    [(None, "no identifier"), ("10.5555/b", "not open access"), ("10.5555/c", "not looked up")],
)
def test_an_unlinked_reference_says_why(doi, status):
    assert resolve({"doi": doi}, lookups=[("10.5555/b", "not open access", None)])["status"] == status


def test_only_metadata_clears_an_article_and_a_notice_overrules_it():
    corpus = articles(
        *({"article_id": name, "pmcid": name} for name in ("PMC1", "PMC2", "PMC3", "PMC4")),
        {"article_id": "notice", "article_type": "retraction", "retracts": ["PMC3"]},
    )
    known = [
        {"pmcid": f"PMC{n}", "is_retracted": flag} for n, flag in enumerate([True, False, False, None], 1)
    ]
    assert with_retractions(corpus, table(known, DOWNLOADS))["retraction"].to_list() == [
        "retracted",
        "not retracted",
        "retracted",
        "not checked",
        "not checked",
    ]


def test_one_article_in_several_formats_counts_once_and_the_jats_wins():
    given = articles(
        {"article_id": "a", "format": "pdf", "doi": "10.5555/a"},
        {"article_id": "b", "format": "text", "title": TITLE.lower()},
        CITED,
        {"article_id": "d", "title": TITLE, "doi": "10.5555/other"},
    )
    marked = mark_duplicates(given.with_columns(characters=pl.lit(1)))
    assert marked["duplicate_of"].to_list() == ["cited", "cited", None, None]
