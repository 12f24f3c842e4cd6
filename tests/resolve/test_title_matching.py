import pytest

from pincite.resolve.matching import ArticleIndex
from pincite.resolve.settings import ResolveSettings
from pincite.tables import ARTICLES, REFERENCES, table

TITLE = "Seasonal changes in the fin growth of captive minnows"


def cited(title=TITLE, year=2010, corpus=("a",)):
    article = {"title": TITLE, "year": 2010, "authors": ["N Okafor"]}
    articles = table([{"article_id": name, **article} for name in corpus], ARTICLES)
    reference = {
        "article_id": "citing",
        "text": title,
        "title": title,
        "year": year,
        "first_author": "Okafor",
    }
    resolved = ArticleIndex(articles, ResolveSettings()).resolve(table([reference], REFERENCES))
    return resolved["cited_article_id"].item()


def test_the_year_may_be_out_by_one_and_no_more():
    assert [cited(year=year) for year in range(2008, 2013)] == [None, "a", "a", "a", None]


@pytest.mark.parametrize(("ending", "expected"), [("captive minows", "a"), ("wild sticklebacks", None)])
def test_a_misprint_matches_but_the_same_authors_companion_paper_does_not(ending, expected):
    assert cited(TITLE.replace("captive minnows", ending)) == expected


def test_a_title_that_fits_two_articles_equally_links_to_neither():
    assert cited(corpus=("a", "b")) is None
