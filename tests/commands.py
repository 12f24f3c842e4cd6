"""Call pincite as a user does."""

import subprocess
import sys
from pathlib import Path

import duckdb

EXAMPLES = Path(__file__).parent / "articles"
PINCITE = [sys.executable, "-m", "pincite"]


def pincite(*arguments, check=True, **options):
    result = subprocess.run([*PINCITE, *map(str, arguments)], capture_output=True, text=True, **options)
    assert not check or result.returncode == 0, result.stderr
    assert "Traceback" not in result.stderr
    return result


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
