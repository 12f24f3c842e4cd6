"""Articles as tables."""

from collections.abc import Iterable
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


def article_frames(articles: Iterable[Article], id_suffix: str = "") -> ArticleFrames:
    rows, blocks, references = [], [], []
    for article in articles:
        article_id = article.article_id + id_suffix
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
