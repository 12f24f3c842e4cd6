"""Articles as tables."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import polars as pl

from pincite.article import Article
from pincite.tables import ARTICLES, BLOCKS, REFERENCES, table

_ARTICLE_FIELDS = ARTICLES.names()[1:]
_REFERENCE_FIELDS = REFERENCES.names()[2:]


class ArticleFrames(NamedTuple):
    articles: pl.DataFrame
    blocks: pl.DataFrame
    references: pl.DataFrame


def article_frames(articles: Collection[Article], ids: Iterable[str] | None = None) -> ArticleFrames:
    """The articles' rows, under their own ids unless others are given."""
    rows, blocks, references = [], [], []
    for article, article_id in zip(articles, ids or (a.article_id for a in articles), strict=True):
        rows.append((article_id, *(getattr(article, field) for field in _ARTICLE_FIELDS)))
        for i, b in enumerate(article.blocks):
            markers = [
                {"start": m.start, "stop": m.stop, "references": list(m.references)} for m in b.markers
            ]
            blocks.append(
                (article_id, i, b.part, b.section, b.heading, b.subheading, b.linkable, b.text, markers)
            )
        for i, reference in enumerate(article.references):
            references.append((article_id, i, *(getattr(reference, field) for field in _REFERENCE_FIELDS)))
    return ArticleFrames(table(rows, ARTICLES), table(blocks, BLOCKS), table(references, REFERENCES))
