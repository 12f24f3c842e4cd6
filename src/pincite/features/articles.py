"""Group citations with the candidate sentences of the article that they cite."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from pincite.features.texts import Texts
from pincite.text.markers import without_markers


@dataclass(frozen=True)
class CitedArticle:
    citations: pl.DataFrame
    candidates: pl.DataFrame

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.citations), len(self.candidates)


def cited_articles(citations: pl.DataFrame, candidates: pl.DataFrame) -> list[CitedArticle]:
    """The articles that have both citations and linkable sentences, with those sentences in order."""
    citing = citations.drop_nulls("cited_article_id").partition_by("cited_article_id", as_dict=True)
    linkable = candidates.filter("linkable", pl.col("article_id").is_in([key for (key,) in citing]))
    cited = linkable.sort("article_id", "position").partition_by("article_id", as_dict=True)
    return [CitedArticle(citing[key], sentences) for key, sentences in cited.items()]


def plain_texts(sentences: pl.DataFrame, columns: Sequence[str] = ()) -> Texts:
    texts = list(map(without_markers, sentences["text"].to_list(), sentences["markers"].to_list()))
    return Texts(texts, {name: sentences[name].to_list() for name in columns})


def pair_ids(articles: Sequence[CitedArticle]) -> pl.DataFrame:
    """The ids of all pairs, in the order of the articles' flattened citations-by-candidates matrices."""
    frames = [pl.DataFrame(schema={"citation_id": pl.String, "sentence_id": pl.String})]
    for article in articles:
        citation, candidate = np.indices(article.shape).reshape(2, -1)
        ids = (
            article.citations["citation_id"].gather(citation),
            article.candidates["sentence_id"].gather(candidate),
        )
        frames.append(pl.DataFrame(ids))
    return pl.concat(frames)
