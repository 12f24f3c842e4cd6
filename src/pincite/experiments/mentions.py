"""Houngbo's Table 4.3 by repeated cross-validation, with the default extractor beside it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from pincite.analyse.pipeline import load_pipeline
from pincite.analyse.sentences import analyse_texts
from pincite.analyse.settings import AnalyseSettings
from pincite.experiments.mention_scores import (
    MATCHES,
    count_matches,
    precision_recall_f1,
    scores_with_intervals,
    without_nested,
)
from pincite.experiments.verdicts import verdict
from pincite.mentions.candidates import Lexicon
from pincite.mentions.default import MentionModel, read_cores
from pincite.mentions.rule import find_by_rule
from pincite.mentions.settings import THESIS_KEYWORDS, MentionSettings
from pincite.mentions.words import split_words
from pincite.tables import METRICS, VERDICTS, table
from pincite.training.labelled_mentions import read_bio, read_bracketed, wording
from pincite.training.mention_crf import fit_crf, label_sequences
from pincite.training.mention_weights import end_examples, fit_mention_model, label_ends, start_examples

TABLE = "houngbo-4.3"
BRACKETED, BIO = "houngbo-mentions (bracketed)", "houngbo-mentions (BIO)"
PUBLISHED = {
    (BRACKETED, "rule"): {"precision": 0.854, "recall": 1.0, "f1": 0.9189},
    (BIO, "crf"): {"precision": 0.818, "recall": 0.75, "f1": 0.7826},
}
REPEATS = 3
FOLDS = 10
INNER_FOLDS = 3
THRESHOLDS = (0.1, 0.15, 0.2, 0.3, 0.4, 0.5)

# Given which sentences it may learn from, the spans that it finds in all.
Learner = Callable[[NDArray[np.bool_]], pl.DataFrame]


def reproduce_mentions(
    houngbo: Path, settings: AnalyseSettings, models: Path
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The METRICS and VERDICTS of all three extractors on both labelled files."""
    nlp = load_pipeline(settings, models)
    model = MentionModel.load(models / "mentions")
    rows: list[dict[str, Any]] = []
    for dataset, labelled in ((BRACKETED, read_bracketed(houngbo)), (BIO, read_bio(houngbo))):
        # Each sentence is from an article of its own, so none may lend another its abbreviations.
        sentences = analyse_texts(labelled.texts, nlp).with_columns(article_id="sentence_id")
        rows += score_extractors(dataset, sentences, labelled.spans, model)
    metrics = table(rows, METRICS)
    reason = (
        "The thesis does not say how spans were matched, so both ways are compared. It scored its CRF on one "
        f"split of about 12 sentences; here every sentence is scored, in {REPEATS} runs of {FOLDS} folds."
    )
    return metrics, table(
        [verdict(metrics, TABLE, "Method mention extraction", reason, tolerance=0.05)], VERDICTS
    )


def score_extractors(
    dataset: str, sentences: pl.DataFrame, gold: pl.DataFrame, model: MentionModel
) -> Iterator[dict[str, Any]]:
    words = split_words(sentences)
    cores = read_cores(words, sentences, model.lexicon)
    groups = sentences.select(wording(pl.col("text")).rank("dense") - 1).to_series().to_numpy()
    splits = [assign_folds(groups, FOLDS, seed) for seed in range(REPEATS)]
    crf, default = _crf_learner(words, gold), _default_learner(cores, gold, groups, model.lexicon)
    runs = {
        "rule": [find_by_rule(words, THESIS_KEYWORDS)],
        "rule without 'technique'": [find_by_rule(words, set(THESIS_KEYWORDS) - {"technique"})],
        "crf": [out_of_fold(crf, folds) for folds in splits],
        "default": [out_of_fold(default, folds) for folds in splits],
        "default with its weights for articles": [model.find(cores, MentionSettings().threshold)],
    }
    settings = [(match, match, gold) for match in MATCHES]
    # Some sentences are labelled both "statistical method" and "integrated statistical method".
    if (outermost := without_nested(gold)).height < gold.height:
        settings.append(("exact span, nested labels dropped", "exact span", outermost))
    for system, found in runs.items():
        for setting, match, labels in settings:
            published = PUBLISHED.get((dataset, system), {}) if setting == match else {}
            counts = np.mean([count_matches(run, labels, sentences.height, match) for run in found], axis=0)
            for score in scores_with_intervals(counts):
                row = {"dataset": dataset, "system": system, "setting": setting, **score}
                if published:
                    row |= {"published": published[str(score["metric"])], "thesis_table": TABLE}
                yield row
    yield {"dataset": dataset, "system": "crf", **_single_split(runs["crf"], splits, gold)}


def assign_folds(groups: NDArray[Any], folds: int, seed: int) -> NDArray[np.int64]:
    """Each sentence's fold. Copies of a sentence share a group, and so a fold."""
    return (np.random.default_rng(seed).permutation(int(groups.max()) + 1) % folds)[groups]


def out_of_fold(learner: Learner, folds: NDArray[np.int64]) -> pl.DataFrame:
    """What is found in each fold after learning from the others. Fold -1 takes no part."""
    used = folds >= 0
    return pl.concat(
        _among(learner(used & (folds != fold)), folds == fold) for fold in np.unique(folds[used])
    )


def _among(rows: pl.DataFrame, sentences: NDArray[np.bool_]) -> pl.DataFrame:
    return rows.filter(sentences[rows["row"].to_numpy()])


def _crf_learner(words: pl.DataFrame, gold: pl.DataFrame) -> Learner:
    sequences = label_sequences(words, gold)
    return lambda training: fit_crf([sequences[row] for row in sequences if training[row]]).find(words)


def _default_learner(
    cores: pl.DataFrame, gold: pl.DataFrame, groups: NDArray[Any], lexicon: Lexicon
) -> Learner:
    """The shipped lexicon, with weights and a threshold from the training sentences alone."""
    mentions = label_ends(cores, gold)
    ends = end_examples(cores, mentions, lexicon).with_columns(cores["row"])
    mentions = mentions.with_columns(cores["row"].gather(mentions["end"]))

    def fit(training: NDArray[np.bool_]) -> MentionModel:
        starts = start_examples(cores, _among(mentions, training).drop("row"))
        return fit_mention_model(_among(ends, training).drop("row"), starts, lexicon)

    def learn(training: NDArray[np.bool_]) -> pl.DataFrame:
        inner = np.where(training, assign_folds(groups, INNER_FOLDS, REPEATS), -1)
        found = out_of_fold(lambda rows: fit(rows).find(cores, min(THRESHOLDS)), inner)

        def f1(threshold: float) -> float:
            counts = count_matches(
                found.filter(pl.col("probability") >= threshold), gold, len(groups), "exact span"
            )
            return float(precision_recall_f1(counts[training].sum(axis=0))[2])

        return fit(training).find(cores, max(THRESHOLDS, key=f1))

    return learn


def _single_split(
    runs: list[pl.DataFrame], splits: list[NDArray[np.int64]], gold: pl.DataFrame
) -> dict[str, Any]:
    """How far the thesis's protocol, one test on a tenth, can land from the mean."""
    scores = []
    for found, folds in zip(runs, splits, strict=True):
        counts = count_matches(found, gold, len(folds), "exact span")
        scores += [precision_recall_f1(counts[folds == fold].sum(axis=0))[2] for fold in np.unique(folds)]
    spread = {"value": float(np.mean(scores)), "low": float(min(scores)), "high": float(max(scores))}
    return {"setting": "exact span, one 90/10 split (mean, worst and best)", "metric": "f1", **spread}
