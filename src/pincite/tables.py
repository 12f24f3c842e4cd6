"""Schemas of the tables that several stages share. A stage declares its other tables itself."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import polars as pl

Tables = tuple[pl.DataFrame, ...]

SECTIONS = ("background", "methods", "results", "discussion", "conclusions")
ROLES = ("background", "method", "result", "conclusion")

_SPAN = {"start": pl.Int32(), "stop": pl.Int32()}
_STRINGS = pl.List(pl.String)

ARTICLES = pl.Schema(
    {
        "article_id": pl.String(),
        "pmcid": pl.String(),
        "pmid": pl.String(),
        "doi": pl.String(),
        "title": pl.String(),
        "year": pl.Int32(),
        "journal": pl.String(),
        "licence": pl.String(),
        "authors": _STRINGS,
        "article_type": pl.String(),
        "language": pl.String(),
        "format": pl.String(),
        "retracts": _STRINGS,
    }
)

REFERENCES = pl.Schema(
    {
        "article_id": pl.String(),
        "position": pl.Int32(),
        "label": pl.String(),
        "text": pl.String(),
        "title": pl.String(),
        "year": pl.Int32(),
        "first_author": pl.String(),
        "doi": pl.String(),
        "pmid": pl.String(),
        "pmcid": pl.String(),
    }
)

# One row a paragraph, caption or table row, in reading order, the abstract first.
BLOCKS = pl.Schema(
    {
        "article_id": pl.String(),
        "paragraph": pl.Int32(),
        "part": pl.String(),
        # One of SECTIONS, "results_discussion" or "other"; null in an unstructured abstract.
        "section": pl.String(),
        # The top-level heading as printed (in an abstract, its own heading); "" if there is none.
        "heading": pl.String(),
        # The innermost heading below that, or the label of a figure or table.
        "subheading": pl.String(),
        # False for funding, competing interests, trial registration and the like.
        "linkable": pl.Boolean(),
        "text": pl.String(),
        # Character spans of citation markers, and the positions of the references they cite.
        "markers": pl.List(pl.Struct({**_SPAN, "references": pl.List(pl.Int32)})),
    }
)

# One row a sentence. A table row is one sentence, tokenised but neither tagged nor parsed:
# its tags, pos and deps are empty strings.
SENTENCES = pl.Schema(
    {
        "sentence_id": pl.String(),  # "{article_id}:{position}"
        "position": pl.Int32(),  # from 0 in each article
        **BLOCKS,  # with marker spans relative to the sentence
        "words": _STRINGS,
        "starts": pl.List(pl.Int32),  # each word's offset in `text`
        "tags": _STRINGS,  # Penn Treebank
        "pos": _STRINGS,  # Universal Dependencies
        "heads": pl.List(pl.Int32),  # an index into `words`; a root is its own head
        "deps": _STRINGS,
        "chunks": pl.List(pl.Struct(_SPAN)),  # noun chunks, as word indices
    }
)

SENTENCE_ROLES = pl.Schema(
    {
        "sentence_id": pl.String(),
        "role": pl.String(),
        "thesis_role": pl.String(),
        **{f"p_{role}": pl.Float32() for role in ROLES},
    }
)

METHOD_MENTIONS = pl.Schema(
    {"sentence_id": pl.String(), "text": pl.String(), **_SPAN, "extractor": pl.String()}
)

# A sentence with all that is known of it: what rankers are given.
ANNOTATED = pl.Schema({**SENTENCES, **SENTENCE_ROLES, "mentions": _STRINGS})

# One row for each reference that a sentence cites, with the citing sentence's ANNOTATED columns.
CITATIONS = pl.Schema(
    {
        "citation_id": pl.String(),
        "cited_article_id": pl.String(),
        "cited_title": pl.String(),
        "reference": pl.Int32(),  # as in `markers`; null if the sentence came alone
        "previous_text": pl.String(),  # the sentence before, in the same paragraph; else ""
        **ANNOTATED,
    }
)

SKIPPED = pl.Schema({"source": pl.String(), "reason": pl.String()})

METRICS = pl.Schema(
    {
        "dataset": pl.String(),
        "system": pl.String(),
        "setting": pl.String(),
        "metric": pl.String(),
        "value": pl.Float64(),
        "low": pl.Float64(),
        "high": pl.Float64(),
        "published": pl.Float64(),
        "thesis_table": pl.String(),
    }
)

# One row for each value of `thesis_table`. The verdict is reproduced, differs or data substituted.
VERDICTS = pl.Schema(
    {"thesis_table": pl.String(), "title": pl.String(), "verdict": pl.String(), "reason": pl.String()}
)


def table(rows: Iterable[Sequence[Any] | Mapping[str, Any]], schema: pl.Schema) -> pl.DataFrame:
    """Build a frame from tuples in the schema's order, or from mappings; a missing key is null."""
    return pl.DataFrame(list(rows), schema=schema, orient="row")


def write_tables(tables: Tables, paths: Sequence[str]) -> None:
    for frame, path in zip(tables, paths, strict=True):
        frame.write_parquet(path)
