"""What linking a citation gives."""

from dataclasses import dataclass
from typing import Literal

import polars as pl

Scope = Literal["sentence", "section", "paper"]
Support = Literal["matched", "weak", "none", "general"]

LINKS = pl.Schema(
    {
        "citation_id": pl.String,
        "sentence_id": pl.String,
        "rank": pl.Int32,
        "score": pl.Float32,
        "confidence": pl.Float32,
    }
)

CITATION_CHECKS = pl.Schema(
    {
        "citation_id": pl.String(),
        "query": pl.String(),
        "scope": pl.String(),
        "scope_section": pl.String(),
        "support": pl.String(),
        "confidence": pl.Float32(),
        "onward_references": pl.List(pl.Int32),
        "missing_numbers": pl.List(pl.String),
    }
)


@dataclass(frozen=True)
class Link:
    """A sentence of the cited article."""

    sentence_id: str
    text: str
    part: str | None
    section: str | None
    rank: int
    score: float
    confidence: float


@dataclass(frozen=True)
class Linked:
    """A citation's best sentences, and what to make of them."""

    # The words that were searched for.
    query: str
    # Whether the citation is of a statement, of a section (`scope_section`) or of the whole paper.
    scope: Scope
    scope_section: str | None
    support: Support
    # The probability that the citation is of this article rather than of another on the same topic.
    # It does not say that the claim is true, nor that the article agrees with it.
    confidence: float
    # The positions in the cited article's bibliography of the works that the best sentence cites.
    onward_references: tuple[int, ...]
    # Numbers that the citation attributes to the article and that are not in it.
    missing_numbers: tuple[str, ...]
    links: tuple[Link, ...]
