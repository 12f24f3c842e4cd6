from dataclasses import asdict
from itertools import product

import polars as pl
import pytest
from sections.made_up_articles import frame, random_article, written

from pincite.errors import PinciteError
from pincite.experiments.section_grid import GRID, VARIABLES, score_grid, score_grid_part, structured_corpus
from pincite.experiments.section_statistics import corpus_statistics
from pincite.experiments.section_thesis import reproduce_thesis
from pincite.sections.configuration import CLASSIFIERS, EVERY_FILTER, FEATURE_SETS, WEIGHTINGS, Filters

TINY = frame(
    {
        "a": [
            written("abstract", "background", "Zinc matters"),
            written("abstract", "results", "mice grew | iron fell"),
            written("body", "background", "zinc counts iron fell"),
            written("body", "results", "mice grew"),
        ]
    }
)


def test_the_parts_of_the_grid_hold_each_of_11520_configurations_once():
    grid = pl.concat(score_grid_part(TINY, part, 2) for part in range(2))
    assert len(grid) == grid.select(VARIABLES).n_unique() == 11_520


def test_the_grid_scores_an_article_as_worked_out_by_hand():
    grid = score_grid(structured_corpus(TINY), [Filters(), Filters(lower_case=True)])
    found = grid.filter(classifier="clause", weighting="binary", feature_set="words", fixed_expressions=False)
    # Results has precision 1 and recall 1/2. Background is missed, or has precision 1/2 and recall 1.
    assert found["f1"].to_list() == pytest.approx([2 / 3 * 2 / 3, 2 / 3])


def test_articles_with_nothing_to_score_are_refused():
    with pytest.raises(PinciteError, match="no article has both"):
        structured_corpus(TINY.filter(part="abstract"))


def test_corpus_statistics_count_words_as_the_thesis_defines_them():
    rows = corpus_statistics(structured_corpus(TINY))
    found = {(row["metric"], row["setting"]): row["value"] for row in rows}
    expected = {
        "sentences": 4,
        "clauses": 5,
        "words": 12,
        "distinct_words": 8,
        "hapax_legomena": 4,
        "bigrams": 16,
    }
    assert {metric: found[metric, "filters: none"] for metric in expected} == expected
    assert found["distinct_words", "filters: lower_case"] == 7


@pytest.fixture(scope="module")
def reproduction():
    """From an invented grid: clause triplets gain 0.1, bigrams 0.2, and fixed expressions lose 0.04."""
    rows = []
    for classifier, weighting, features, filters, fixed in product(
        CLASSIFIERS, WEIGHTINGS, FEATURE_SETS, EVERY_FILTER, [False, True]
    ):
        f1 = 0.4 + 0.1 * (classifier == "clause_triplet") + 0.2 * (features == "bigrams") - 0.04 * fixed
        noise = 0.01 * filters.symbol
        scores = [f1 + noise, f1 - noise, f1]
        rows.append(
            (classifier, weighting, features, filters.name, fixed, f1, scores, *asdict(filters).values())
        )
    sentences = frame({f"a{seed}": random_article(seed) for seed in range(3)})
    return reproduce_thesis(sentences, pl.DataFrame(rows, schema=GRID, orient="row"))


@pytest.mark.parametrize(
    ("system", "setting", "metric", "value", "published"),
    [
        ("clause_triplet", "binary, words, ALL", "f1", 0.5, 0.431),
        ("cosine, mean of the classifiers", "icf, bigrams, none", "f1", 0.62, 0.358),
        ("cosine, mean over the grid", "feature_set: bigrams, against words", "f1_change", 0.2, None),
    ],
)
def test_metrics_summarise_the_right_configurations(reproduction, system, setting, metric, value, published):
    (row,) = reproduction.metrics.filter(system=system, setting=setting, metric=metric).to_dicts()
    assert (row["value"], row["published"]) == (pytest.approx(value), published)


def test_fixed_expression_tables_give_relative_changes(reproduction):
    rows = reproduction.metrics.filter(
        thesis_table="bugorski-4.15", system="clause", metric="relative_f1_change"
    )
    assert rows["value"].to_list() == pytest.approx([-0.1, -0.1])


def test_a_conclusion_holds_is_reversed_or_is_unclear_by_its_interval(reproduction):
    status = dict(reproduction.section_conclusions.select("conclusion", "status").rows())
    assert status["Clause triplet is the best classifier"] == "holds"
    assert status["Words beat bigrams"] == "reversed"
    assert status["The symbol filter helps"] == "unclear"


def test_every_table_has_a_verdict(reproduction):
    tables = set(reproduction.metrics["thesis_table"].drop_nulls())
    assert sorted(reproduction.verdicts["thesis_table"]) == sorted(tables)
