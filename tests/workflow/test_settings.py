import shutil
from pathlib import Path
from typing import get_args

import pytest
from commands import pincite

from pincite.cli.link_session import Session
from pincite.config import Experiment, anchored, load_settings
from pincite.errors import PinciteError
from pincite.locations import SHIPPED_MODELS, WORKFLOW


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("linkage:\n  preset: fast\nlinkage:\n  top: 3", "line 3 repeats the key `linkage`"),
        ("preset: fast", "`preset:` goes on an indented line under `linkage:`"),
        ("linkage.preset: fast", "`preset:` goes on an indented line under `linkage:`"),
        ("linkage:\n  preset:fast", "a space after each colon"),
        ("features:\n  skip: lsa", "features.skip: expected a list in square brackets"),
    ],
)
def test_a_slip_in_the_config_file_is_explained(tmp_path, text, message):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(PinciteError, match=message):
        load_settings(tmp_path / "own.yaml")


def test_paths_may_start_at_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "own" / "lsa").mkdir(parents=True)
    settings = anchored(load_settings(None, {"models": "~/own", "acquire": {"cited": "~/own"}}), Path("/"))
    assert (settings.models, settings.acquire.cited) == (str(tmp_path / "own"), [str(tmp_path / "own")])


def test_link_takes_only_the_missing_models_from_the_shipped_ones(tmp_path):
    shutil.copytree(SHIPPED_MODELS / "regression", tmp_path / "regression")
    (tmp_path / "own.yaml").write_text(f"models: {tmp_path}")
    session = Session("regression", None, "1", tmp_path / "own.yaml")
    assert (session.models / "regression").resolve() == tmp_path / "regression"
    assert (session.models / "lsa").resolve() == SHIPPED_MODELS / "lsa"


def test_every_file_of_experiments_can_be_chosen():
    assert set(get_args(Experiment)) == {path.stem for path in WORKFLOW.glob("rules/reproduce/*.smk")}


def test_one_experiment_is_planned_and_reported_without_the_others(tmp_path):
    result = pincite("reproduce", "--experiment", "thesis_linkage", "--out", tmp_path, "--", "--dry-run")
    plan = result.stdout + result.stderr
    assert "rule reproduce_thesis_rankings:" in plan and "rule write_reproduction_report:" in plan
    assert "reproduce_ranker" not in plan and "score_section_grid" not in plan
