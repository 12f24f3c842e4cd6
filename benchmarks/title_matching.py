"""Resolve with the references' identifiers hidden: python benchmarks/title_matching.py CORPUS

The pairs to find are those in which a reference has the DOI, PMID or PMCID of another article of CORPUS.
"""

import sys
from pathlib import Path

import polars as pl

from pincite.parse.frames import article_frames
from pincite.parse.jats import read_jats
from pincite.resolve.matching import IDENTIFIERS, ArticleIndex
from pincite.resolve.settings import ResolveSettings

files = sorted(Path(sys.argv[1]).glob("*.xml"))
articles, _, references = article_frames(
    [article for file in files for article in read_jats(file.read_bytes())]
)
expected = {
    (citing, cited)
    for name in IDENTIFIERS
    for citing, cited in references.join(articles, on=name).select("article_id", "article_id_right").rows()
    if citing != cited
}
hidden = references.with_columns(pl.lit(None, pl.String).alias(name) for name in IDENTIFIERS)
resolved = ArticleIndex(articles, ResolveSettings()).resolve(hidden).drop_nulls("cited_article_id")
found = set(resolved.select("article_id", "cited_article_id").rows())
print(f"{len(found & expected) / len(expected):.1%} of {len(expected)} pairs")
print(f"{len(found - expected)} more by title alone")
