"""The pipeline's stage: link a table of citations."""

from pathlib import Path

import polars as pl

from pincite.linkage.linker import Linker
from pincite.linkage.query import query_from_markers
from pincite.linkage.results import CITATION_CHECKS, LINKS
from pincite.linkage.settings import LinkageSettings
from pincite.tables import table


def link_citations(
    citations: pl.DataFrame,
    candidates: pl.DataFrame,
    features: pl.DataFrame | None,
    models: Path,
    settings: LinkageSettings,
    cache: Path | None = None,
    threads: int = 1,
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """LINKS and CITATION_CHECKS, from CITATIONS and the SENTENCES of the articles that they cite.

    The thesis's pair `features` add nothing to the ranker's own signals, and are not read.
    """
    linker = Linker(settings, models, cache, threads)
    columns = ["article_id", "sentence_id", "text", "part", "section", "linkable", "markers"]
    candidates = candidates.select("position", *columns).sort("position")
    articles = candidates.partition_by("article_id", as_dict=True)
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
