"""Cross-validate the default ranker, and apply it to Houngbo's papers."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from sklearn.metrics import roc_auc_score

from pincite.experiments.intervals import (
    mean_with_interval,
    paired_p_value,
    percentile_interval,
    ratio_with_interval,
    resample,
)
from pincite.experiments.ranking_metrics import hits_at_k, ndcg_at_k, precision_at_k
from pincite.linkage.cited import Candidates
from pincite.linkage.lexicon import Lexicon
from pincite.linkage.linker import Linker
from pincite.linkage.model import weighted_sum
from pincite.linkage.query import query_from_text
from pincite.linkage.settings import LinkageSettings
from pincite.linkage.signals import SignalSource
from pincite.tables import METRICS, table
from pincite.training.link_cases import Case, bm25_baseline, compute_cases
from pincite.training.link_examples import Examples
from pincite.training.ranker_fit import (
    NEURAL,
    SIGNALS,
    calibration_error,
    fit_ranker,
    fit_ranking,
    folds,
    paired_confidences,
    signal_names,
)
from pincite.training.rated_papers import RatedPaper

TOP = 2  # sentences a citation, as in CL-SciSumm's evaluation
Row = dict[str, Any]


def cross_validate_ranker(
    examples: Sequence[Examples], models: Path, settings: LinkageSettings, cache: Path | None, threads: int
) -> pl.DataFrame:
    """Refit the weights in each fold. Of the model in use only the lexicon is read, which saw no label."""
    source = SignalSource(Lexicon.load(models / "ranker" / "lexicon.npz"), settings, cache, threads)
    splits = folds([case for each in examples for case in compute_cases(each, source)])
    cases = [case for _, test in splits for case in test]
    presets = sorted({"fast", settings.preset})

    def held_out(names: Sequence[str]) -> list[np.ndarray]:
        fitted = ((fit_ranking(train, names), test) for train, test in splits)
        return [weighted_sum(weights, case.signals.sentences) for weights, test in fitted for case in test]

    systems = {("bm25", "stemmed"): [bm25_baseline(case.query, case.candidates) for case in cases]}
    systems |= {
        (p, layout): held_out(signal_names(p, layout)) for p in presets for layout in ("ordered", "shuffled")
    }
    rivals = dict.fromkeys(list(systems)[1:], ("bm25", "stemmed"))
    full = settings.preset
    ablations = {group: [group] for group in SIGNALS if group not in ("structure", *NEURAL)}
    if full == "best":
        ablations |= {group: [group] for group in NEURAL} | {"neural models": list(NEURAL)}
    for name, groups in ablations.items():
        systems[full, f"without {name}"] = held_out(signal_names(full, "ordered", groups))
        rivals[full, f"without {name}"] = (full, "ordered")

    rows: list[Row] = []
    for dataset in (each.dataset for each in examples):
        rows += _ranking_rows(dataset, cases, systems, rivals)
    for preset in presets:
        rankers = [(fit_ranker(train, preset, ["ordered"]), test) for train, test in splits]
        for dataset in (each.dataset for each in examples):
            pairs = [paired_confidences(r, [c for c in test if c.dataset == dataset]) for r, test in rankers]
            rows += _confidence_rows(dataset, preset, np.concatenate(pairs))
    return table(rows, METRICS)


def _ranking_rows(
    dataset: str,
    cases: Sequence[Case],
    systems: Mapping[tuple[str, str], Sequence[np.ndarray]],
    rivals: Mapping[tuple[str, str], tuple[str, str]],
) -> Iterator[Row]:
    """Intervals and tests take the cited article as the unit: its citations are not independent."""
    own = [index for index, case in enumerate(cases) if case.dataset == dataset]
    _, article = np.unique([cases[index].group for index in own], return_inverse=True)
    truths = [np.isin(np.arange(len(cases[i].candidates.texts)), cases[i].relevant) for i in own]
    # F1 over all sentences is twice the hits over the sentences chosen plus those that are cited.
    measures = {
        "f1": (
            lambda scores, truth: 2 * hits_at_k(scores, truth, TOP),
            [TOP + truth.sum() for truth in truths],
        ),
        "ndcg_at_10": (lambda scores, truth: ndcg_at_k(scores, truth, 10), [1] * len(own)),
    }
    for metric, (measure, sizes) in measures.items():
        totals = np.bincount(article, sizes)
        sums = {
            system: np.bincount(
                article, [measure(scores[i], truth) for i, truth in zip(own, truths, strict=True)]
            )
            for system, scores in systems.items()
        }
        for (system, setting), values in sums.items():
            row = {"dataset": dataset, "system": system, "setting": setting}
            yield row | {"metric": metric} | ratio_with_interval(values, totals)
            if rival := rivals.get((system, setting)):
                yield (
                    row
                    | {"metric": f"{metric}_ratio_to_{rival[0]}"}
                    | ratio_with_interval(values, sums[rival])
                )
                yield row | {
                    "metric": f"{metric}_p_against_{rival[0]}",
                    "value": paired_p_value(values, sums[rival]),
                }


def _confidence_rows(dataset: str, preset: str, pairs: np.ndarray) -> Iterator[Row]:
    labels = np.tile([1, 0], len(pairs))
    low, high = percentile_interval([roc_auc_score(labels, draw.ravel()) for draw in resample(pairs)[::4]])
    row = {"dataset": dataset, "system": preset, "setting": "wrong article"}
    yield row | {"metric": "auc", "value": roc_auc_score(labels, pairs.ravel()), "low": low, "high": high}
    yield row | {"metric": "calibration_error", "value": calibration_error(pairs)}


def score_rated_papers(
    papers: Sequence[RatedPaper], models: Path, settings: LinkageSettings, threads: int
) -> pl.DataFrame:
    """The model in use, on shuffled sentences, as `pincite link --batch` would score them."""
    systems = {
        "bm25": [
            bm25_baseline(query_from_text(paper.citation), Candidates.from_texts(paper.sentences)).tolist()
            for paper in papers
        ]
    }
    for preset in sorted({"fast", settings.preset}):
        linker = Linker(settings.model_copy(update={"preset": preset}), models, threads=threads)
        systems[preset] = [linker.score(paper.citation, paper.sentences, ordered=False) for paper in papers]
    measures = {
        "precision_at_k": precision_at_k,
        "ndcg_at_k": ndcg_at_k,
        "graded_ndcg_at_k": lambda scores, ratings: ndcg_at_k(scores, ratings, graded=True),
        "hit_in_top_3": lambda scores, ratings: min(1.0, hits_at_k(scores, ratings, 3)),
    }
    rows: list[Row] = []
    for metric, measure in measures.items():
        values = {
            system: [measure(scores, paper.ratings) for scores, paper in zip(lists, papers, strict=True)]
            for system, lists in systems.items()
        }
        for system, own in values.items():
            row: Row = {"dataset": "houngbo-linkage", "system": system}
            row["setting"] = "stemmed" if system == "bm25" else "shuffled"
            rows.append(row | {"metric": metric} | mean_with_interval(own))
            if system != "bm25":
                rows.append(
                    row | {"metric": f"{metric}_p_against_bm25", "value": paired_p_value(own, values["bm25"])}
                )
    return table(rows, METRICS)
