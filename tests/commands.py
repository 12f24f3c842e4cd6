"""Call pincite as a user does."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb

from pincite.locations import PACKAGE, WORKFLOW

EXAMPLES = Path(__file__).parent / "articles"
PINCITE = [sys.executable, "-m", "pincite"]


def pincite(*arguments, check=True, **options):
    result = subprocess.run([*PINCITE, *map(str, arguments)], capture_output=True, text=True, **options)
    assert not check or result.returncode == 0, result.stderr
    assert "Traceback" not in result.stderr
    return result


def copy_checkout(root):
    """Copy the code, so that a test may edit it. Returns the environment that runs the copy."""
    shutil.copytree(PACKAGE, root / "src" / "pincite")
    for name in ("rules", "scripts", "config", "profiles"):
        shutil.copytree(WORKFLOW / name, root / name)
    shutil.copy(WORKFLOW / "Snakefile", root)
    return {**os.environ, "PYTHONPATH": str(root / "src")}


def rows(out, sql):
    with duckdb.connect(out / "pincite.duckdb", read_only=True) as store:
        return store.execute(sql).fetchall()


def contents(out):
    """Every table but the record of how the store was made."""
    tables = [name for (name,) in rows(out, "SHOW TABLES") if name != "provenance"]
    return {name: rows(out, f"FROM {name} ORDER BY ALL") for name in tables}


def rules_run(result):
    """The rules that a run's progress lines name."""
    steps = [line.partition("] ")[2] for line in result.stderr.splitlines() if line.startswith("[")]
    return {step.replace(" ", "_") for step in steps}
