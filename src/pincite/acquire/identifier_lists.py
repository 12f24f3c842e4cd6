"""Text and CSV files of identifiers, as people type them and as PubMed or a spreadsheet saves them."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pincite.acquire.reference_managers import records
from pincite.acquire.sources import Kind, identifiers_in, kind_of, parse_identifier, tidy
from pincite.errors import PinciteError

# One article's identifiers, the surest way to its full text first.
Aliases = tuple[str, ...]

_PREFERENCE = {"pmcid": 0, "pmid": 1, "doi": 2}
_COLUMNS: list[tuple[re.Pattern[str], Kind | None]] = [
    (re.compile(r"(?:pmc|pubmedcentral)(?:id)?s?"), "pmcid"),
    (re.compile(r"(?:pmid|pubmed(?:id)?)s?"), "pmid"),
    (re.compile(r"doi(?:link|url|s)?"), "doi"),
    (re.compile(r"(?:(?:article|paper)?(?:id|identifier)|article|paper|url|link)s?"), None),
]
_IN_TEXT = re.compile(r"https?://\S+|\b10\.\d{4,9}/\S+|\bPMC\d+\b|\bPMID\s*+:?\s*\d+", re.I)
_BULLET = re.compile(r"^(?:[-*•]|\d{1,4}[.)])\s+")
# "#N/A" and "#REF!" are a spreadsheet's errors, which must be reported.
_COMMENT = re.compile(r"(?:^|\s)#(?!N/A|[A-Z/0]+[!?]).*|^```.*")
# A whole number after a spreadsheet or pandas has been at it: 20516115.0, or 20,516,115.
_FORMATTED = re.compile(r"(\d+|\d{1,3}(?:[,.' ]\d{3})+)(?:[.,]00?)?")
_SCIENTIFIC = re.compile(r"(\d)[.,](\d+)E\+0?(\d)", re.I)
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—"}
# A bare number that no header vouches for is a row number, a year or a count unless it is this long.
_PMID_DIGITS = 6
_PROSE_WORDS = 8
_LONGEST_ENTRY = 600
_HEADER_WITHIN = 20


@dataclass
class IdentifierList:
    articles: list[Aliases] = field(default_factory=list)
    problems: list[tuple[int, str]] = field(default_factory=list)  # line number and cause


def aliases(*identifiers: str | None) -> Aliases:
    return tuple(sorted(dict.fromkeys(filter(None, identifiers)), key=lambda i: _PREFERENCE[kind_of(i)]))


def is_identifier_list(text: str) -> bool:
    """An article has lines of prose, even if its references carry DOIs; a list has next to none."""
    entries, prose = [], []
    for line in _lines(text):
        is_entry = len(line) <= _LONGEST_ENTRY and (_IN_TEXT.search(line) or re.match(r"\d{6,9}\b", line))
        if is_entry or identifiers_in(line):
            entries.append(len(line))
        elif len(line.split()) >= _PROSE_WORDS:
            prose.append(len(line))
    return len(entries) > len(prose) and sum(prose) <= max(150, 0.2 * sum(entries))


def read_identifier_list(text: str) -> IdentifierList:
    """By its columns if a header names them, else line by line."""
    text = tidy(text)
    # The header shows the delimiter: under the right one, it names the most columns.
    tables = [table for delimiter in ",;\t|" if (table := _table(text, delimiter))]
    if tables:
        return _read_columns(*max(tables, key=lambda table: len(table[0])))
    return _read_lines(_lines(text))


def read_export(text: str) -> IdentifierList:
    """From a reference manager, one article a record."""
    found = IdentifierList()
    for line, identifiers in records(text):
        if identifiers:
            found.articles.append(aliases(*identifiers))
        else:
            found.problems.append((line, "this record has no PMCID, PMID or DOI"))
    return found


def _lines(text: str) -> list[str]:
    return [_BULLET.sub("", _COMMENT.sub("", line).strip()) for line in tidy(text).splitlines()]


Rows = Iterator[tuple[int, list[str]]]


def _rows(text: str, delimiter: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            yield reader.line_num, [cell.strip() for cell in row]
    except csv.Error as error:
        raise PinciteError(f"line {reader.line_num}: not CSV ({error})") from error


def _named_columns(row: list[str]) -> dict[int, Kind | None]:
    names = [re.sub(r"[\W_]", "", cell.lower()) for cell in row]
    return {i: kind for i, name in enumerate(names) for known, kind in _COLUMNS if known.fullmatch(name)}


def _table(text: str, delimiter: str) -> tuple[dict[int, Kind | None], Rows] | None:
    rows = _rows(text, delimiter)
    try:
        for line, row in rows:
            if line > _HEADER_WITHIN or any(_IN_TEXT.search(cell) and "/" not in cell for cell in row):
                break
            columns = _named_columns(row)
            # A lone vague name, as in "Articles", is as likely the title of a list or a table.
            if any(columns.values()) or (columns and sum(map(bool, row)) > 1):
                return (columns, rows) if len(row) > 1 else (columns, _single_column(text, line))
    except PinciteError:
        pass  # a long line of identifiers, not a header
    return None


def _single_column(text: str, header: int) -> Rows:
    for number, line in enumerate(_lines(text)[header:], header + 1):
        yield number, [line.strip("\"' ")]


def _read_columns(columns: dict[int, Kind | None], rows: Rows) -> IdentifierList:
    found = IdentifierList()
    specific = any(columns.values())
    for line, row in rows:
        if not any(row) or _COMMENT.match(row[0]) or _named_columns(row) == columns:
            continue
        cells = [(row[i], kind) for i, kind in columns.items() if i < len(row)]
        cells = [(cell, kind) for cell, kind in cells if cell.lower() not in _MISSING]
        # Beside a PMID or DOI column, the numbers under "id" are the table's own.
        cells = [(cell, kind) for cell, kind in cells if kind or not (specific and cell.isdigit())]
        values = [_cell(cell, kind) for cell, kind in cells]
        if any(len(value) > 1 for value in values):
            found.articles += [(identifier,) for value in values for identifier in value]
        elif any(values):
            found.articles.append(aliases(*(value[0] for value in values if value)))
        else:
            found.problems.append((line, _not_an_identifier(cells[0][0] if cells else ", ".join(row))))
    return found


def _cell(cell: str, kind: Kind | None) -> list[str]:
    cell = cell.lstrip("'=").strip('"')
    if (power := _SCIENTIFIC.fullmatch(cell)) and len(power[2]) == int(power[3]):  # no digit was lost
        cell = power[1] + power[2]
    if number := _FORMATTED.fullmatch(cell):
        digits = re.sub(r"\D", "", number[1])
        if kind == "doi" or (kind is None and len(digits) < _PMID_DIGITS):
            return []
        cell = f"PMC{digits}" if kind == "pmcid" else digits
    found = identifiers_in(cell)
    # "2,05E+07" or "12,5" is a damaged number, not a list.
    return [] if len(found) > 1 and any(map(_is_short_number, found)) else found


def _is_short_number(identifier: str) -> bool:
    return identifier.isdigit() and len(identifier) < _PMID_DIGITS


def _read_lines(lines: list[str]) -> IdentifierList:
    found = IdentifierList()
    title = ""
    for number, line in enumerate(lines, 1):
        if not line.strip(',;\t" ') or line.lower().startswith("sep="):
            continue
        articles = _line(line)
        # Under a heading such as "year", a short number is not a PMID.
        if articles and not (_is_short_number(line) and title and not re.search("pmid|pubmed", title, re.I)):
            found.articles += articles
        elif found.articles or articles or re.search(r"\d{5}", line):
            found.problems.append((number, _not_an_identifier(line)))
        else:
            title += line
    return found


def _line(line: str) -> list[Aliases]:
    if alone := _cell(line, None) or identifiers_in(line):
        return [(i,) for i in alone if len(alone) == 1 or not _is_short_number(i)]
    cells = re.split(r'[\t"]|[,;](?!\d-\w\b)', line)  # the last keeps a SICI's ";2-X" whole
    marked = [parse_identifier(match) for cell in cells for match in _IN_TEXT.findall(cell)]
    if article := aliases(*marked):
        kinds = set(map(kind_of, article))
        # "... doi: 10.1/x. PMID: 1; PMCID: PMC2" names one article; two of a kind name two.
        return [article] if len(kinds) == len(article) else [(identifier,) for identifier in article]
    if leading := re.match(r'"?(\d{7,9})"?[,;\s]+"?[^\W\d]', line):  # a PMID and its title
        return [aliases(parse_identifier(leading[1]))]
    return []


def _not_an_identifier(text: str) -> str:
    shown = text if len(text) <= 60 else f"{text[:57]}..."
    if re.search(r"\dE\+\d", text, re.I):
        return (
            f'"{shown}" may have been rounded by a spreadsheet; format the column as text and enter it again'
        )
    hint = (
        '; if a column holds PMIDs, head it "pmid"' if re.search(r"(?:^|[,;\t])\d+(?:[,;\t]|$)", text) else ""
    )
    return f'no PMCID, PMID or DOI in "{shown}"{hint}'
