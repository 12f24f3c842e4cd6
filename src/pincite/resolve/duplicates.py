"""Choose one version of each article that was given more than once."""

import polars as pl

from pincite.resolve.titles import title_key

_FORMATS = {"jats": 0, "tei": 1, "pdf": 2, "text": 3}
_IDENTIFIERS = ("pmcid", "doi", "pmid")
# Shorter titles, such as "Editorial", are shared by different articles.
_DISTINCTIVE_TITLE = 25


def mark_duplicates(articles: pl.DataFrame) -> pl.DataFrame:
    """Add `duplicate_of`: the id of the better version of the same article, if there is one.

    The richest format wins, then the longest text. Rows need a `characters` column.
    """
    ranked = articles.sort(
        pl.col("format").replace_strict(_FORMATS, return_dtype=pl.Int8), -pl.col("characters"), "article_id"
    )
    seen: dict[tuple[str, str], dict] = {}
    duplicate_of = []
    keyed = ranked.select("article_id", "year", "format", *_IDENTIFIERS, title=title_key(pl.col("title")))
    for row in keyed.iter_rows(named=True):
        row["id"] = row["article_id"].rpartition("~")[0] or row["article_id"]
        keys = [(name, row[name]) for name in ("id", *_IDENTIFIERS) if row[name]]
        if len(row["title"]) >= _DISTINCTIVE_TITLE:
            keys.append(("title", row["title"]))
        kept = next((seen[key] for key in keys if key in seen and _is_same(key[0], seen[key], row)), None)
        duplicate_of.append(kept["article_id"] if kept else None)
        for key in keys:
            seen.setdefault(key, kept or row)
    return ranked.with_columns(duplicate_of=pl.Series(duplicate_of, dtype=pl.String)).sort("article_id")


def _is_same(shared: str, first: dict, second: dict) -> bool:
    def differ(name: str) -> bool:
        return bool(first[name] and second[name] and first[name] != second[name])

    if shared == "title":
        far_apart = first["year"] and second["year"] and abs(first["year"] - second["year"]) > 1
        return not far_apart and not any(map(differ, _IDENTIFIERS))
    # The abstracts of a conference can share their supplement's DOI.
    return not differ("pmcid")
