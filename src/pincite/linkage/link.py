"""The pipeline's stage: link a table of citations."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl

from pincite.linkage.linker import Linker
from pincite.linkage.query import query_from_markers
from pincite.linkage.results import CITATION_CHECKS, LINKS
from pincite.linkage.settings import LinkageSettings
from pincite.tables import SENTENCES, table

CANDIDATE_COLUMNS = [
    "article_id",
    "sentence_id",
    "position",
    "text",
    "part",
    "section",
    "linkable",
    "markers",
]


def read_cited_sentences(citations: pl.DataFrame, files: Sequence[str]) -> pl.DataFrame:
    """What `link_citations` needs of the SENTENCES in these Parquet files."""
    sentences = pl.scan_parquet(list(files), glob=False) if files else SENTENCES.to_frame().lazy()
    cited = pl.col("article_id").is_in(citations["cited_article_id"].drop_nulls().unique().to_list())
    return sentences.filter(cited).select(CANDIDATE_COLUMNS).collect()


def link_citations(
    citations: pl.DataFrame,
    candidates: pl.DataFrame,
    models: Path,
    settings: LinkageSettings,
    cache: Path | None = None,
    threads: int = 1,
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """LINKS and CITATION_CHECKS, from CITATIONS and the SENTENCES of the articles that they cite."""
    linker = Linker(settings, models, cache, threads)
    articles = candidates.sort("position").partition_by("article_id", as_dict=True)
    links, checks = [], []
    for key, group in citations.drop_nulls("cited_article_id").group_by("cited_article_id"):
        rows = group.to_dicts()
        queries = (
            (query_from_markers(r["text"], r["markers"], r["reference"], r["previous_text"]), r["section"])
            for r in rows
        )
        results = linker.link_queries(
            queries, articles.get(key, candidates.clear()), rows[0]["cited_title"] or ""
        )
        for row, linked in zip(rows, results, strict=True):
            own = {"citation_id": row["citation_id"]}
            checks.append(own | {name: getattr(linked, name) for name in CITATION_CHECKS if name not in own})
            links += [
                own | {name: getattr(link, name) for name in LINKS if name not in own}
                for link in linked.links
            ]
    return table(links, LINKS).sort("citation_id", "rank"), table(checks, CITATION_CHECKS).sort("citation_id")
