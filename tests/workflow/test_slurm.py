import os
import shutil
import subprocess
import time

import pytest
from commands import EXAMPLES, PINCITE, contents

pytestmark = pytest.mark.skipif(
    not shutil.which("sbatch") or subprocess.run(["sinfo"], capture_output=True).returncode != 0,
    reason="no SLURM cluster answers here",
)


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def job_of(rule, out):
    for line in output("squeue", "--me", "--noheader", "--format=%i|%k|%Z").splitlines():
        job, comment, folder = line.split("|")
        if rule in comment and folder == str(out):
            return job
    return None


def test_a_cluster_run_survives_a_cancelled_job_and_equals_a_local_run(tmp_path, example_run):
    partition = os.environ.get("PINCITE_TEST_PARTITION") or output("sinfo", "-h", "-o", "%R").split()[0]
    command = [*PINCITE, "run", EXAMPLES, "--out", tmp_path, "--profile", "slurm", "--partition", partition]
    polling = ["--slurm-init-seconds-before-status-checks", "2", "--seconds-between-status-checks", "2"]
    with subprocess.Popen([*command, "--", *polling], stderr=subprocess.PIPE, text=True) as run:
        while not (job := job_of("analyse_sentences", tmp_path)):
            assert run.poll() is None, run.stderr.read()
            time.sleep(0.1)
        output("scancel", job)
        said = run.communicate(timeout=1200)[1]
    assert run.returncode == 0, said
    assert "CANCELLED" in output("sacct", "-j", job, "-o", "State%20")
    assert contents(tmp_path) == contents(example_run)
