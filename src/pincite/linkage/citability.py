"""How likely a sentence is to be cited at all, whatever the citation says."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
import polars as pl

if TYPE_CHECKING:
    from pincite.linkage.cited import CitedArticle

CUES = {
    "we": r"\b(we|our)\b",
    "this_paper": r"\b(this|present|current) (paper|study|work|article|report)\b|\bhere\b",
    "we_claim": r"\bwe (\w+ ){0,2}(propos|present|introduc|describ|develop|report|show|found|find|demonstrat)",
    "we_use": r"\bwe (\w+ )?(use|employ|appl|adopt)",
    "pointer": r"\b(table|fig|figure|section|equation)\b",
    "example": r"\bfor (example|instance)\b",
    "hedge": r"\b(may|might|could|would|if)\b",
    "contrast": r"\b(not|however|but)\b",
    "percentage": "%",
}
# Sentences compared with all the others at a time, to bound memory in a very long article.
_CHUNK = 500


def standardised(values: np.ndarray) -> np.ndarray:
    """Z-scores among an article's sentences; zeros where they do not differ."""
    return (values - values.mean()) / (values.std() + 1e-6)


def prior_signals(article: CitedArticle) -> dict[str, np.ndarray]:
    texts = pl.Series(article.candidates.texts, dtype=pl.String)
    lengths = np.log1p(article.terms.index.lengths)
    letters = texts.str.extract_all(r"\b[a-z]{3,}\b").list.join("").str.len_chars().to_numpy()
    topics = article.present * article.rarity
    centre = article.present.T @ np.ones(article.size) * article.rarity
    signals = {
        "length": lengths,
        "overlong": np.maximum(lengths - 3.2, 0),
        "prose": letters / (texts.str.len_chars().to_numpy() + 1),
        "cites": np.array(article.candidates.cites, dtype=float),
        **{name: texts.str.contains(f"(?i){cue}").to_numpy().astype(float) for name, cue in CUES.items()},
        "abstract_like": article.abstract_likeness,
        "central": standardised(topics @ centre / np.sqrt(article.present @ article.rarity**2 + 1e-6)),
        "repeated": _repetition(article),
    }
    if article.candidates.ordered:
        signals["position"] = np.arange(article.size) / article.size
        signals["start"] = np.exp(-np.arange(article.size) / 6)
    if article.candidates.layout == "parsed":
        signals |= _places(article)
    return signals


def _repetition(article: CitedArticle) -> np.ndarray:
    """The mean cosine with the three most similar sentences: an article says its main points several times."""
    vectors, means = article.unit_vectors, []
    for start in range(0, article.size, _CHUNK):
        cosines = (vectors[start : start + _CHUNK] @ vectors.T).toarray()
        np.fill_diagonal(cosines[:, start:], 0)
        means.append(np.sort(cosines, axis=1)[:, -3:].mean(axis=1))
    return np.concatenate(means)


def _places(article: CitedArticle) -> dict[str, np.ndarray]:
    parts, sections = np.array(article.candidates.parts), np.array(article.candidates.sections)
    body = parts == "body"
    summary = np.zeros(article.size)
    summary[article.summary] = 1
    topic = article.present.T @ summary + 3 * article.terms.indicator(article_title_terms(article))
    places = {
        "in_abstract": parts == "abstract",
        "in_caption": parts == "caption",
        "in_table": parts == "table",
        "in_background": body & (sections == "background"),
        "in_methods": body & (sections == "methods"),
        "in_conclusions": sections == "conclusions",
        "cites_others": np.array(article.candidates.cites),
        "near_abstract": standardised(article.unit_vectors @ (np.log1p(topic) * article.rarity)),
    }
    return {name: values.astype(float) for name, values in places.items()}


def article_title_terms(article):
    from pincite.linkage.terms import terms_of

    return terms_of(article.candidates.title)
