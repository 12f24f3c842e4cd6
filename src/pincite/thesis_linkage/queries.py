"""What the retrieval models search for: a whole citation, its noun phrases or its method mentions."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from pincite.text.markers import without_markers
from pincite.thesis_linkage.retrieval import standard_terms
from pincite.thesis_linkage.settings import Query


def _noun_phrases(citation: Mapping[str, Any]) -> list[str]:
    text, starts, words = citation["text"], citation["starts"], citation["words"]
    # Blanked, not removed, so that the offsets hold.
    for marker in citation["markers"]:
        text = text[: marker["start"]].ljust(marker["stop"]) + text[marker["stop"] :]
    spans = ((chunk["start"], chunk["stop"] - 1) for chunk in citation["chunks"] or ())
    return [text[starts[first] : starts[last] + len(words[last])] for first, last in spans]


def phrase_terms(citation: Mapping[str, Any], query: Query) -> list[str]:
    """The terms of one row's phrases. There may be none."""
    if query == "citation":
        return standard_terms(without_markers(citation["text"], citation["markers"]))
    phrases = _noun_phrases(citation) if query == "noun_phrases" else citation["mentions"] or ()
    return standard_terms(" ".join(phrases))


def query_terms(citations: pl.DataFrame, query: Query) -> list[list[str]]:
    """The terms of each citation's phrases, or of the whole citation if it has none."""
    return [
        phrase_terms(row, query) or phrase_terms(row, "citation") for row in citations.iter_rows(named=True)
    ]
