"""Match references to articles: by identifier where the title agrees, else by title and year."""

import re
from typing import Any

import polars as pl
from rapidfuzz import fuzz

from pincite.resolve.settings import ResolveSettings
from pincite.resolve.titles import shingles, title_key
from pincite.tables import table

MATCHES = pl.Schema(
    {"reference": pl.UInt32, "cited_article_id": pl.String, "matched_by": pl.String, "conflict": pl.String}
)
NOTICES = ("correction", "retraction", "expression-of-concern")
IDENTIFIERS = ("doi", "pmid", "pmcid")
# A run of words in more titles than this says nothing; dropping it keeps the cost linear.
_COMMON_SHINGLE = 10
_SHORT_TITLE = 20
_PART = re.compile(r"\d+|\b[IVX]+\b")

Pair = dict[str, Any]


class ArticleIndex:
    """The corpus's articles, ready to be matched against one shard's references at a time."""

    def __init__(self, articles: pl.DataFrame, settings: ResolveSettings) -> None:
        self._settings = settings
        self._articles = articles.select(
            *(pl.col(name).alias(f"cited_{name}") for name in ("article_id", "title", "year", *IDENTIFIERS)),
            cited_key=title_key(pl.col("title")),
            cited_author=title_key(pl.col("authors").list.first()),
            is_notice=pl.col("article_type").is_in(NOTICES).fill_null(False),
        )
        # A notice repeats the title of the article that it concerns.
        self._titled = self._articles.filter(~pl.col("is_notice"))
        self._shingles = shingles(self._titled, "cited_article_id", pl.col("cited_title")).filter(
            pl.len().over("shingle") <= _COMMON_SHINGLE
        )

    def resolve(self, references: pl.DataFrame) -> pl.DataFrame:
        """Add `cited_article_id`, `matched_by`, and in `conflict` why an identifier was not trusted."""
        numbered = references.with_row_index("reference")
        pairs = (
            self._candidates(numbered)
            .join(numbered, on="reference")
            .join(self._articles, on="cited_article_id")
            .filter(pl.col("cited_article_id") != pl.col("article_id"))
            .with_columns(
                key=title_key(pl.col("title")),
                text_key=title_key(pl.col("text")),
                author=title_key(pl.col("first_author")),
            )
        )
        grouped: dict[int, list[Pair]] = {}
        for pair in pairs.sort("cited_article_id").iter_rows(named=True):
            grouped.setdefault(pair["reference"], []).append(pair)
        matches = table(((number, *self._choose(group)) for number, group in grouped.items()), MATCHES)
        return numbered.join(matches, on="reference", how="left", maintain_order="left").drop("reference")

    def _candidates(self, references: pl.DataFrame) -> pl.DataFrame:
        keyed = references.with_columns(key=title_key(pl.col("title")).replace("", None))
        found = [keyed.join(self._articles, left_on=name, right_on=f"cited_{name}") for name in IDENTIFIERS]
        found.append(keyed.join(self._titled, left_on="key", right_on="cited_key"))
        shared = shingles(references, "reference", pl.coalesce("title", "text")).join(
            self._shingles, on="shingle"
        )
        found.append(shared.group_by("reference", "cited_article_id").len().filter(pl.col("len") >= 2))
        return pl.concat(frame.select("reference", "cited_article_id") for frame in found).unique()

    def _choose(self, pairs: list[Pair]) -> tuple[str | None, str | None, str | None]:
        conflict = None
        for name in IDENTIFIERS:
            for pair in pairs:
                if pair[name] and pair[name] == pair[f"cited_{name}"]:
                    if not self._contradicts(pair):
                        return pair["cited_article_id"], name, conflict
                    conflict = f"its {name.upper()} {pair[name]} belongs to “{pair['cited_title']}”"
        scored = sorted(((self._title_score(pair), pair["cited_article_id"]) for pair in pairs), reverse=True)
        best, article_id = scored[0]
        is_tie = len(scored) > 1 and scored[1][0] == best
        return (article_id, "title", conflict) if best and not is_tie else (None, None, conflict)

    def _contradicts(self, pair: Pair) -> bool:
        if not pair["key"] or not pair["cited_key"]:
            return False
        alike = max(fuzz.ratio(pair["key"], pair["cited_key"]), _found_in_text(pair))
        # A translated or earlier title is still the same paper if its author and year agree.
        same_paper = _same_author(pair) and pair["year"] == pair["cited_year"] and alike >= 50
        return alike < self._settings.conflict_similarity and not same_paper

    def _title_score(self, pair: Pair) -> float:
        """The similarity of the titles if the pair is an acceptable match, else 0."""
        dated = pair["year"] and pair["cited_year"]
        if dated and abs(pair["year"] - pair["cited_year"]) > self._settings.year_tolerance:
            return 0
        other_identifier = any(
            pair[name] and pair[f"cited_{name}"] and pair[name] != pair[f"cited_{name}"]
            for name in IDENTIFIERS
        )
        is_long = len(pair["cited_key"]) >= _SHORT_TITLE
        if pair["key"] == pair["cited_key"]:
            return 101 if _same_author(pair) or (is_long and not other_identifier) else 0
        if not is_long or other_identifier or not (_same_author(pair) or not pair["cited_author"]):
            return 0
        score = max(fuzz.ratio(pair["key"] or "", pair["cited_key"]), _found_in_text(pair) - 5)
        # "Part 1" and "Part 2" are nearly the same title.
        same_parts = set(_PART.findall(pair["cited_title"])) <= set(_PART.findall(pair["text"]))
        is_match = score >= self._settings.title_similarity and (
            same_parts or pair["cited_key"] in pair["text_key"]
        )
        return score if is_match else 0


def _same_author(pair: Pair) -> bool:
    return bool(pair["author"] and pair["cited_author"] and pair["author"] in pair["cited_author"])


def _found_in_text(pair: Pair) -> float:
    """How well the article's whole title stands somewhere in the reference, tagged or not."""
    if len(pair["text_key"]) < len(pair["cited_key"]):
        return 0
    return fuzz.partial_ratio(pair["cited_key"], pair["text_key"])
