"""How likely a sentence is to be cited at all, whatever the citation says."""

import numpy as np
import polars as pl

from pincite.linkage.cited import CitedArticle

CUES = {
    "we": r"\b(we|our)\b",
    "this_paper": r"\b(this|present|current) (paper|study|work|article|report)\b|\bhere\b",
    "we_claim": r"\bwe (\w+ ){0,2}"
    r"(propos|present|introduc|describ|develop|report|show|found|find|demonstrat)",
    "we_use": r"\bwe (\w+ )?(use|employ|appl|adopt)",
    "pointer": r"\b(table|fig|figure|section|equation)\b",
    "example": r"\bfor (example|instance)\b",
    "hedge": r"\b(may|might|could|would|if)\b",
    "contrast": r"\b(not|however|but)\b",
    "percentage": "%",
}


def standardised(values: np.ndarray) -> np.ndarray:
    """Z-scores among an article's sentences; zeros where they do not differ."""
    return (values - values.mean()) / (values.std() + 1e-6)


def prior_signals(article: CitedArticle) -> dict[str, np.ndarray]:
    texts = pl.Series(article.candidates.texts, dtype=pl.String)
    lengths = np.log1p(article.terms.index.lengths)
    letters = texts.str.extract_all(r"\b[a-z]{3,}\b").list.join("").str.len_chars().to_numpy()
    signals = {
        "length": lengths,
        "overlong": np.maximum(lengths - 3.2, 0),
        "prose": letters / (texts.str.len_chars().to_numpy() + 1),
        "cites": np.array(article.candidates.cites, dtype=float),
        **{name: texts.str.contains(f"(?i){cue}").to_numpy().astype(float) for name, cue in CUES.items()},
        "abstract_like": article.abstract_likeness,
        "central": _likeness(article, article.terms.index.document_frequencies),
    }
    if article.candidates.ordered:
        signals["position"] = np.arange(article.size) / article.size
        signals["start"] = np.exp(-np.arange(article.size) / 6)
    if article.candidates.layout == "parsed":
        signals |= _places(article)
    return signals


def _likeness(article: CitedArticle, counts: np.ndarray) -> np.ndarray:
    """Each sentence's TF-IDF cosine with a text that has these counts of the article's terms."""
    squares = article.rarity**2
    return standardised(article.present @ (counts * squares) / np.sqrt(article.present @ squares + 1e-6))


def _places(article: CitedArticle) -> dict[str, np.ndarray]:
    parts, sections = np.array(article.candidates.parts), np.array(article.candidates.sections)
    places = {f"in_{part}": parts == part for part in ("abstract", "caption", "table")}
    places["in_conclusions"] = sections == "conclusions"
    places["near_abstract"] = _likeness(article, np.log1p(article.summary_counts))
    return {name: values.astype(float) for name, values in places.items()}
