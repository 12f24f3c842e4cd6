"""Print linked citations as text, JSON or CSV."""

import csv
import json
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator

from pincite.cli.link_session import COLUMNS, Row
from pincite.cli.options import prepare_output
from pincite.text.spreadsheet import safe_cell

_VERDICTS = {
    "matched": "Match found. A match shows where to read; it does not show that the claim is true.",
    "weak": "Weak match. These are the nearest sentences; check that this is the article meant.",
    "none": "No good match. The nearest sentences are below, but probably none is what is cited.",
}
# An article must not be able to move the cursor or retitle the terminal.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def write_rows(citations: Iterable[list[Row]], form: str) -> None:
    """Each item holds one citation's rows."""
    prepare_output(form)
    if form == "json":
        print(json.dumps([row for rows in citations for row in rows], ensure_ascii=False, indent=1))
    elif form == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(COLUMNS)
        writer.writerows([_cell(row[name]) for name in COLUMNS] for rows in citations for row in rows)
    else:
        print("\n\n\n".join("\n".join(_lines(rows)) for rows in citations))


def _cell(value: object) -> object:
    value = " | ".join(value) if isinstance(value, list) else value
    return safe_cell(value.replace("\r", " ")) if isinstance(value, str) else value


def _wrapped(text: str, first: str = "") -> str:
    width = min(shutil.get_terminal_size().columns, 110) if sys.stdout.isatty() else sys.maxsize
    return textwrap.fill(
        _CONTROL.sub(" ", text), width, initial_indent=first, subsequent_indent=" " * len(first)
    )


def _lines(rows: list[Row]) -> Iterator[str]:
    first = rows[0]
    yield _wrapped(first["citation"], "Citation: ")
    yield _wrapped(first["title"] or first["article"], "Article:  ")
    if first["problem"]:
        yield _wrapped(first["problem"], "Problem:  ")
        return
    if first["support"] == "general":
        cited = f"the {first['scope_section']} section" if first["scope_section"] else "the paper"
        yield _wrapped(f"This cites {cited} as a whole, so no one sentence need match.", "Result:   ")
    elif first["support"]:
        yield _wrapped(_VERDICTS[first["support"]], "Result:   ")
    if first["missing_numbers"]:
        yield _wrapped(
            f"Not found in the article's text: {', '.join(first['missing_numbers'])}", "Warning:  "
        )
    for reference in first["onward_references"] or ():
        yield _wrapped(f"The best sentence itself cites: {reference}", "Warning:  ")
    for row in rows:
        place = (row["section"] if row["part"] == "body" else None) or row["part"]
        figure = (
            f"score {row['score']:.2f}"
            if row["confidence"] is None
            else f"confidence {row['confidence']:.2f}"
        )
        yield f"\n{row['rank']:>2}. {'body' if place == 'other' else place}, {figure}"
        yield _wrapped(row["text"], "    ")
