"""For each sentence of an abstract, the sentences of the article that back it."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from pincite.errors import PinciteError
from pincite.evidence.features import describe_pairs, index_numbers
from pincite.evidence.settings import EvidenceSettings
from pincite.tables import table
from pincite.text.numbers import Number, NumberIndex, find_numbers
from pincite.weights import LinearModel, softmax

EVIDENCE = pl.Schema(
    {"abstract_sentence_id": pl.String, "sentence_id": pl.String, "rank": pl.Int32, "score": pl.Float32}
)
WEIGHTS = "weights.npz"

_COLUMNS = (
    "sentence_id",
    "article_id",
    "position",
    "paragraph",
    "part",
    "section",
    "subheading",
    "text",
    "markers",
    "words",
)


def find_evidence(
    sentences: pl.DataFrame, models: Path, settings: EvidenceSettings, clauses: pl.DataFrame | None = None
) -> pl.DataFrame:
    """The best body sentences for each abstract sentence. A score is a share of 1 over the whole body.

    `clauses`, with their `predicted_section`, say which section an unstructured abstract's sentence reports.
    """
    path = models / "evidence" / WEIGHTS
    model = LinearModel.load(path, "features")
    rows = []
    for claims, body, floats in split_articles(sentences, clauses):
        features = describe_pairs(claims, body)
        if list(features) != model.extras["features"].tolist():
            raise PinciteError(f"{path}: this model is of another version. `pincite train` rebuilds it.")
        shares = softmax((np.stack(list(features.values()), axis=-1) * model.weights[:, 0]).sum(axis=-1))
        # A sentence that has no word or number in common with a claim is no evidence for it.
        related = features["bm25"] + features["numbers"] > 0
        in_floats = index_numbers(floats if settings.tables else floats.clear())
        for claim, scores, allowed in zip(claims.iter_rows(named=True), shares, related, strict=True):
            order = np.argsort(-scores, kind="stable")
            best = order[allowed[order]][: settings.top]
            found = list(zip(body["sentence_id"].gather(best), scores[best].tolist(), strict=True))
            if (row := _numbers_elsewhere(claim, body[best], in_floats)) is not None:
                found.append((floats["sentence_id"][row], found[-1][1] if found else 0.0))
            rows += [(claim["sentence_id"], id_, rank, score) for rank, (id_, score) in enumerate(found, 1)]
    return table(rows, EVIDENCE)


def split_articles(
    sentences: pl.DataFrame, clauses: pl.DataFrame | None = None
) -> Iterator[tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame]]:
    """The abstract, the body, and the captions and table rows of each article that has the first two."""
    linkable = sentences.filter("linkable").select(_COLUMNS)
    if clauses is not None:
        predicted = clauses.group_by("sentence_id").agg(pl.col("predicted_section").drop_nulls().last())
        linkable = linkable.join(predicted, "sentence_id", how="left", maintain_order="left").with_columns(
            section=pl.coalesce("section", "predicted_section")
        )
    for _, article in linkable.group_by("article_id", maintain_order=True):
        article = article.sort("position")
        claims, body = article.filter(part="abstract"), article.filter(part="body")
        if len(claims) and len(body):
            yield claims, body, article.filter(pl.col("part").is_in(["caption", "table"]))


def _numbers_elsewhere(claim: dict[str, Any], prose: pl.DataFrame, floats: NumberIndex) -> int | None:
    """The table row or caption with most of the claim's numbers that the chosen prose lacks."""
    stated = [number for number in find_numbers(claim["text"], claim["markers"]) if _is_telling(number)]
    if not stated:
        return None
    covered = index_numbers(prose)
    held: Counter[int] = Counter()
    for number in stated:
        if number not in covered:
            held.update({row for _, row in floats.matches(number)})
    # One number in common with a table is too often chance.
    row = min(held, key=lambda row: (-held[row], row), default=None)
    return row if row is not None and held[row] > 1 else None


def _is_telling(number: Number) -> bool:
    return number.hedge != "bound" and number.value >= 10 * number.step
