import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal
from scipy.stats import pearsonr

from pincite.experiments import rating_models, rating_regressions
from pincite.experiments.boruta import Forests, boruta
from pincite.experiments.feature_selection import not_redundant, select_features
from pincite.experiments.linkage_results import ALL, FILTERED, ORACLE, PUBLISHED
from pincite.experiments.linkage_runs import score_papers
from pincite.experiments.linkage_tables import ranking_metrics
from pincite.experiments.linkage_verdicts import ranking_verdicts
from pincite.experiments.rating_models import cross_validate, linear, ordinal, pearson_with_interval
from pincite.features.catalogue import FEATURES
from pincite.training.rated_papers import RatedPaper, rated_frames

RATINGS = (5, 4, 3, 2, 1, 1, *[0] * 14)
# A rated sentence shares words with the citation. The filter drops the one rated 5, and half the unrated.
ROLES = ["result", *["method"] * 12, *["result"] * 7]


@pytest.fixture(scope="module")
def rated():
    """Citations, candidates and features of four papers whose relevant sentences come first."""
    rng = np.random.default_rng(0)
    words = ["gel", "buffer", "cell", "lysate", "stain"]
    sentences = tuple(" ".join([*words[:rating], f"filler{n}"]) for n, rating in enumerate(RATINGS))
    papers = [
        RatedPaper(n, "", " ".join(words) if n < 4 else "filler19", sentences, RATINGS) for n in (1, 2, 3, 4)
    ]
    citations, candidates = rated_frames(papers)
    noisy = {name: candidates["rating"] + rng.normal(0, 3, len(candidates)) for name in FEATURES}
    features = candidates.select("paper", "sentence_id", "rating").with_columns(**noisy)
    return citations, candidates.with_columns(thesis_role=pl.Series(ROLES * 4)), features


@pytest.fixture(scope="module")
def papers(rated):
    return score_papers(*rated)


@pytest.fixture
def few_folds(monkeypatch):
    monkeypatch.setattr(rating_models, "FOLDS", 2)


def shuffled(frame):
    return frame.sample(fraction=1, shuffle=True, seed=1)


def test_shuffling_the_rows_changes_no_ranking_score(rated, papers):
    assert_frame_equal(score_papers(*map(shuffled, rated)), papers, check_exact=True)


@pytest.mark.filterwarnings("ignore::statsmodels.tools.sm_exceptions.ConvergenceWarning")
def test_shuffling_the_rows_changes_no_correlation(rated, few_folds, monkeypatch):
    monkeypatch.setattr(rating_regressions, "GROUPINGS", rating_regressions.GROUPINGS[:1])
    _, candidates, features = rated
    metrics, verdicts = rating_regressions.reproduce_regressions(features, candidates)
    again, _ = rating_regressions.reproduce_regressions(shuffled(features), shuffled(candidates))
    assert_frame_equal(again, metrics, check_exact=True)
    assert set(verdicts["thesis_table"]) == set(metrics["thesis_table"])
    assert metrics.filter(system="linear, DB+KB+CB", thesis_table="houngbo-8.8")["published"][0] == 0.2759


def test_shuffling_the_rows_changes_no_feature_selection(rated, few_folds):
    first, second = (select_features(pairs, Forests(5, 2)) for pairs in (rated[2], shuffled(rated[2])))
    for ours, again in zip(first, second, strict=True):
        assert_frame_equal(again, ours, check_exact=True)
    assert set(first.boruta_importances["feature"]) > set(FEATURES)


def test_the_honest_filter_misses_the_relevant_sentence_that_the_oracle_keeps(papers):
    scores = papers.filter(system="LMJ", query="whole citation", paper=1)
    assert scores.select("candidates", "sentences", "k", "precision_at_k", "found_5").rows() == [
        (ALL, 20, 6, 1, 1), (ORACLE, 13, 6, 1, 1), (FILTERED, 12, 6, 5 / 6, 0),
    ]  # fmt: skip


def test_a_sentence_that_shares_no_term_is_not_retrieved_however_early_it_comes(papers):
    assert papers.filter(system="LMJ", paper=4)["precision_at_k"].max() == 0


def test_every_published_ranking_figure_meets_ours_and_every_mean_has_an_interval(rated, papers):
    metrics = ranking_metrics(papers)
    verdicts = ranking_verdicts(metrics, papers, rated[0])
    assert set(verdicts["thesis_table"]) == set(metrics["thesis_table"].drop_nulls())
    published = pl.read_csv(PUBLISHED, separator="\t").join(verdicts, on="thesis_table", how="semi")
    unmet = published.join(metrics, on=["thesis_table", "system", "setting", "metric"], how="anti")
    assert set(unmet["setting"]) == {f"paper {n}" for n in range(5, 23)}
    means = metrics.filter(~pl.col("setting").str.starts_with("paper"), metric="precision_at_k")
    assert means["low"].null_count() == 0
    lmj = means.filter(thesis_table="houngbo-9.2", system="LMJ").row(0, named=True)
    assert (lmj["value"], lmj["published"]) == (0.75, 0.3412)
    assert verdicts.filter(thesis_table="houngbo-9.2")["verdict"].item() == "differs"


def test_an_added_feature_is_compared_with_the_regression_paper_by_paper(papers):
    better = papers.filter(system="regression").with_columns(
        system=pl.lit("regression with luck"), ndcg_at_k=pl.col("ndcg_at_k") + 0.125
    )
    metrics = ranking_metrics(pl.concat([papers, better]))
    gain = metrics.filter(system="regression with luck", metric="ndcg_at_k_gain")
    assert gain.select("value", "low", "high").row(0) == pytest.approx((0.125, 0.125, 0.125))


def test_a_left_out_paper_is_predicted_from_the_others_alone():
    values, papers = np.array([[0.0], [0], [1], [1]]), np.array([1, 2, 1, 2])
    assert cross_validate(linear, values, np.array([0, 10, 1, 20]), papers).tolist() == [10, 0, 20, 1]


def test_ratings_are_regrouped_into_consecutive_classes():
    assert rating_regressions.regroup(np.arange(6), "0-12-3-45").tolist() == [0, 1, 1, 2, 3, 3]


def test_ordinal_regression_finds_the_thresholds_between_ratings():
    rng = np.random.default_rng(0)
    values = rng.uniform(0, 3, (300, 1))
    targets = np.array([0, 2, 5])[np.digitize(values[:, 0] + rng.logistic(0, 0.1, 300), [1, 2])]
    likeliest, expected = ordinal(values, targets, np.array([[0.2], [1.5], [2.8]])).T
    assert likeliest.tolist() == [0, 2, 5]
    assert expected == pytest.approx([0, 2, 5], abs=0.1)


def test_the_correlation_equals_scipys_and_lies_in_its_interval():
    x, noise = np.random.default_rng(0).normal(size=(2, 200))
    result = pearson_with_interval(x, x + noise, np.arange(200) % 10)
    assert result["value"] == pytest.approx(pearsonr(x, x + noise).statistic)
    assert result["low"] < result["value"] < result["high"]


def test_boruta_confirms_a_signal_and_rejects_a_constant():
    values = np.random.default_rng(0).normal(size=(120, 4)) * [1, 1, 1, 0]
    history = boruta(values, values[:, 0] * 3, ["signal", "noise", "more noise", "constant"], Forests(15, 12))
    decisions = dict(history.select("feature", "decision").rows())
    assert (decisions["signal"], decisions["constant"]) == ("confirmed", "rejected")
    assert decisions["noise"] != "confirmed"


def test_of_two_correlated_features_the_one_nearer_the_rating_is_kept():
    known = {("lin", "res"): 0.95, ("res", "lin"): 0.95, ("res", "rating"): -0.3, ("lin", "rating"): 0.2}
    rows = [(a, b, known.get((a, b), 0.0)) for a in FEATURES for b in [*FEATURES, "rating"]]
    assert set(FEATURES) - set(not_redundant(pl.DataFrame(rows, orient="row"))) == {"lin"}
