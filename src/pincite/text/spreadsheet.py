"""Keep text from being run as a formula when a CSV file is opened in a spreadsheet."""

import re

# Spreadsheets trim leading blanks, and some read the full-width signs as the plain ones.
# Python and DuckDB read this pattern alike.
FORMULA_START = "^(?:[\\t\\r\\n]|[\\x00-\\x20\u00a0\u3000\ufeff]*[-+=@－＋＝＠])"
_FORMULA_START = re.compile(FORMULA_START)


def safe_cell(text: str) -> str:
    """Put an apostrophe before text that starts like a formula. Pass numbers to the writer as they are."""
    return f"'{text}" if _FORMULA_START.match(text) else text
