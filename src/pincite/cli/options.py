"""What `--cores` and `--format` mean to every command that takes them."""

import io
import sys

from pincite.errors import PinciteError


def core_count(cores: str) -> int | None:
    """None for `all`."""
    if cores == "all":
        return None
    if not (cores.isdecimal() and int(cores)):
        raise PinciteError(f"--cores takes `all` or a positive number, not `{cores}`")
    return int(cores)


def prepare_output(form: str) -> None:
    """CSV and JSON are UTF-8 wherever they are written; a terminal gets what it can show."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8" if form in ("csv", "json") else None, errors="replace")
