"""What `pincite link` does, for Python programs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import polars as pl

from pincite.acquire.settings import AcquireSettings
from pincite.article import Article
from pincite.errors import PinciteError
from pincite.linkage.linker import Linker
from pincite.linkage.results import Link, Linked
from pincite.linkage.settings import LinkageSettings, Preset
from pincite.tables import SENTENCES

__all__ = ["Link", "Linked", "Linker", "SplitArticle", "link", "load_article", "score_sentences"]

_COLUMNS = ("sentence_id", "text", "part", "section", "linkable", "markers")


@dataclass(frozen=True)
class SplitArticle:
    """An article, with the same sentences and sentence ids as a run gives it."""

    article: Article
    sentences: pl.DataFrame


def load_article(source: str | Path, settings: AcquireSettings | None = None) -> SplitArticle:
    """Read a JATS, TEI, PDF or text file, or download the article with this PMCID, PMID or DOI."""
    # Imported here, so that scoring bare sentences loads no parser.
    from pincite.acquire.single import fetch_article
    from pincite.analyse.sentences import split_block
    from pincite.parse.documents import read_document
    from pincite.parse.frames import article_frames

    name, data = fetch_article(str(source), settings or AcquireSettings())
    try:
        articles = read_document(name, data)
    except PinciteError as error:
        raise PinciteError(f"{source}: {error}") from error
    if len(articles) != 1:
        raise PinciteError(f"{source}: holds {len(articles)} articles; give one")
    [article] = articles
    rows = [
        row for block in article_frames(articles).blocks.iter_rows(named=True) for row in split_block(block)
    ]
    if not any(row["linkable"] for row in rows):
        raise PinciteError(f"{source}: has no text to link to")
    article_id = article.article_id
    for position, row in enumerate(rows):
        row["sentence_id"] = f"{article_id}:{position}"
    return SplitArticle(article, pl.DataFrame(rows, schema={name: SENTENCES[name] for name in _COLUMNS}))


@cache
def _warm(preset: Preset) -> Linker:
    return Linker(LinkageSettings(preset=preset))


def link(
    citation: str,
    article: SplitArticle | str | Path,
    *,
    top: int | None = None,
    linker: Linker | Preset = "best",
) -> Linked:
    """The sentences of the article that best match the citation, and how far to trust the match."""
    if not citation.strip():
        raise PinciteError("the citation is empty")
    split = article if isinstance(article, SplitArticle) else load_article(article)
    author = next(iter(split.article.authors), "")
    linker = _warm(linker) if isinstance(linker, str) else linker
    return linker.link(citation, split.sentences, split.article.title, top, author)


def score_sentences(
    citation: str, sentences: Sequence[str], *, ordered: bool = True, linker: Linker | Preset = "best"
) -> list[float]:
    """A finite score for each sentence; higher is better. Say if they are not in the article's order."""
    return (_warm(linker) if isinstance(linker, str) else linker).score(citation, sentences, ordered)
