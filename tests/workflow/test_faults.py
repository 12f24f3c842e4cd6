import os
import resource
import shutil
import signal
import subprocess

import pytest
from commands import EXAMPLES, PINCITE, contents, pincite


@pytest.fixture
def out(tmp_path, example_run):
    """An output folder that holds a good store."""
    (tmp_path / "out").mkdir()
    shutil.copy(example_run / "pincite.duckdb", tmp_path / "out")
    return tmp_path / "out"


def start(out, **options):
    command = [*PINCITE, "run", EXAMPLES, "--out", out]
    return subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True, **options)


def test_a_run_killed_again_and_again_keeps_the_store_and_finishes_unaided(out, example_run):
    for step in ("parse documents", "analyse sentences", "batch citations", "link citations"):
        with start(out, start_new_session=True) as run:
            assert any(step in line for line in run.stderr)
            os.killpg(run.pid, signal.SIGKILL)
        assert contents(out) == contents(example_run)
    pincite("run", EXAMPLES, "--out", out)
    assert contents(out) == contents(example_run)
    assert (out / "report" / "index.html").exists()


def test_a_store_that_cannot_be_written_leaves_the_last_one(out, example_run):
    pincite("run", EXAMPLES, "--out", out, "--", "--omit-from", "load_store")

    def refuse_large_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))

    failed = pincite("run", EXAMPLES, "--out", out, check=False, preexec_fn=refuse_large_files)
    assert failed.returncode == 1 and "File too large" in failed.stderr
    assert contents(out) == contents(example_run)
    pincite("run", EXAMPLES, "--out", out)
    assert (out / "report" / "index.html").exists()


def test_two_runs_on_one_folder_take_turns(tmp_path, example_run):
    runs = [start(tmp_path), start(tmp_path)]
    said = "".join(run.communicate()[1] for run in runs)
    assert [run.returncode for run in runs] == [0, 0]
    assert "waiting for another run" in said and "Nothing has changed" in said
    assert contents(tmp_path) == contents(example_run)
