import numpy as np
import pytest

from pincite.experiments.intervals import mean_with_interval, paired_p_value, ratio_with_interval


def test_a_large_samples_interval_is_the_normal_one():
    # 400 values of ±1 have a standard error of 1 / 20.
    expected = {"value": 0, "low": -1.96 / 20, "high": 1.96 / 20}
    assert mean_with_interval(np.tile([-1, 1], 200)) == pytest.approx(expected, abs=0.008)


def test_a_ratio_pools_its_units():
    assert ratio_with_interval([1, 0], [1, 3]) == {"value": 0.25, "low": 0, "high": 1}


def test_a_ratio_resamples_both_parts_of_a_unit_together():
    assert ratio_with_interval([1, 5, 20], [2, 10, 40]) == {"value": 0.5, "low": 0.5, "high": 0.5}


def test_five_wins_in_five_are_two_of_the_32_ways_to_flip_signs():
    assert paired_p_value([2, 4, 6, 8, 10], [1, 2, 3, 4, 5]) == pytest.approx(2 / 32)
