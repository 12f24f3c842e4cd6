"""Parse a shard's documents, and note those that cannot be read."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

import polars as pl

from pincite.article import Article
from pincite.crashes import CRASHED, CrashTrail
from pincite.errors import PinciteError
from pincite.isolation import NOT_THE_ARTICLE
from pincite.parse.documents import read_document
from pincite.parse.frames import article_frames
from pincite.parse.language import detect_language
from pincite.tables import Tables, table

UNREADABLE = pl.Schema({"document": pl.String, "reason": pl.String})

logger = logging.getLogger(__name__)


def parse_shard(pack: pl.DataFrame, trail: CrashTrail) -> Tables:
    """ARTICLES (with `document` and `characters`), BLOCKS, REFERENCES and UNREADABLE.

    Each article's id is tagged with its document, so that two versions of it never mix.
    """
    articles, documents, unreadable = {}, [], []
    for document, name, data in pack.iter_rows():
        if document in trail.culprits:
            unreadable.append((document, f"the parser failed on it ({CRASHED})"))
            continue
        with trail.watching([document]):
            found = _read(name, data)
        for article in found:
            if isinstance(article, str):
                unreadable.append((document, article))
            elif (article_id := f"{article.article_id}~{document[:12]}") in articles:
                unreadable.append((document, f"{article.article_id} is in this file twice; it counts once"))
            else:
                articles[article_id] = article
                documents.append(document)
    frames = article_frames(articles.values(), articles.keys())
    sizes = [sum(len(block.text) for block in article.blocks) for article in articles.values()]
    described = frames.articles.with_columns(
        document=pl.Series(documents, dtype=pl.String), characters=pl.Series(sizes, dtype=pl.Int64)
    )
    return described, frames.blocks, frames.references, table(unreadable, UNREADABLE)


def _read(name: str, data: bytes) -> Iterable[Article | str]:
    """Each article of a document, or the reason that it is left out."""
    try:
        articles = read_document(name, data)
    except PinciteError as error:
        return [str(error).removeprefix(f"{name}: ")]
    except NOT_THE_ARTICLE:
        raise
    except Exception as error:
        logger.exception("cannot parse %s", name)
        return [f"the parser failed on it ({type(error).__name__}: {error})"]
    return [
        _with_language(article)
        if article.blocks or article.retracts
        else f"{article.pmcid or article.doi or 'the article'} has neither an abstract nor a body"
        for article in articles
    ]


def _with_language(article: Article) -> Article:
    # Files often declare English by default, and pair an English abstract with a body that is not.
    body = (block.text for block in article.blocks if block.part == "body")
    text = " ".join(islice(body, 12)) or " ".join(block.text for block in article.blocks[:12])
    return replace(article, language=detect_language(text) or article.language)
