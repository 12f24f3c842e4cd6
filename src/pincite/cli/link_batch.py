"""`pincite link --batch`: JSON lines of bare sentences, or a spreadsheet of claims."""

import csv
import io
import json
import re
import sys
import time
from collections import defaultdict
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from pincite.acquire.decoding import decode_text
from pincite.cli.link_output import write_rows
from pincite.cli.link_session import COLUMNS, Row, Session
from pincite.errors import PinciteError

MAX_BYTES = 50_000_000  # of a spreadsheet, or of one JSON line
_HEADER_WITHIN = 20
_END = "end"


class Claim(NamedTuple):
    line: int
    citation: str
    article: str
    problem: str = ""


class _Progress:
    """A line on standard error every few seconds."""

    def __init__(self, total: int | None = None) -> None:
        self.done, self._of, self._said = 0, f" of {total:,}" if total else "", time.monotonic()

    def advance(self) -> None:
        self.done += 1
        if time.monotonic() - self._said > 5:
            self._said = time.monotonic()
            print(f"pincite: {self.done:,}{self._of} citations linked", file=sys.stderr)


def is_table(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix in (".xlsx", ".xls", ".ods"):
        raise PinciteError(f"{path}: save the sheet as CSV first")
    return suffix in (".csv", ".tsv", ".txt")


def score_lines(path: Path, session: Session) -> None:
    """Answer each line as it is read, so that another program can hold a conversation through a pipe."""
    progress = _Progress()
    with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_BYTES + 1), b""), 1):
            if line.strip():
                try:
                    scores = session.score(*_request(line))
                except PinciteError as error:
                    raise PinciteError(f"{path}, line {number}: {error}") from error
                print(json.dumps({"scores": scores}), flush=True)
                progress.advance()


def _request(line: bytes) -> tuple[str, list[str], bool]:
    if len(line) > MAX_BYTES:
        raise PinciteError(f"longer than the limit of {MAX_BYTES // 10**6} MB")
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise PinciteError("not UTF-8, which JSON lines must be") from error
    except (ValueError, RecursionError) as error:
        raise PinciteError(f"not JSON ({error}); each line must be one whole object") from error
    if not isinstance(request, dict) or not isinstance(request.get("citation"), str):
        raise PinciteError('expected an object whose "citation" is a string')
    sentences, ordered = request.get("sentences"), request.get("ordered", True)
    if not isinstance(sentences, list) or not all(isinstance(sentence, str) for sentence in sentences):
        raise PinciteError('"sentences" must be a list of strings')
    if not isinstance(ordered, bool):
        raise PinciteError('"ordered" must be true or false')
    return request["citation"], sentences, ordered


def read_claims(path: Path) -> list[Claim]:
    """The rows below the header, which may follow a title and also shows the delimiter."""
    if path.stat().st_size > MAX_BYTES:
        raise PinciteError(f"{path}: larger than the limit of {MAX_BYTES // 10**6} MB")
    try:
        lines = list(io.StringIO(decode_text(path.read_bytes()).lstrip("\ufeff"), newline=None))
        for start, line in enumerate(lines[:_HEADER_WITHIN]):
            for delimiter in ",;\t|":
                header = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
                names = [re.sub(r"[\W_]", "", name).lower().removesuffix("s") for name in header]
                if {"citation", "article"} <= set(names):
                    return _claims(lines[start + 1 :], start + 1, delimiter, names)
    except (csv.Error, PinciteError) as error:
        raise PinciteError(f"{path}: {error}") from error
    raise PinciteError(f"{path}: no header row with the columns `citation` and `article`")


def _claims(lines: list[str], offset: int, delimiter: str, names: list[str]) -> list[Claim]:
    if names.count("citation") + names.count("article") > 2:
        raise PinciteError("`citation` and `article` must each head one column only")
    # An unclosed quotation mark would swallow every later row, and so this last, made-up one too.
    reader = csv.reader([*lines, "\n", _END], delimiter=delimiter, skipinitialspace=True)
    *rows, (_, last) = ((offset + reader.line_num, row) for row in reader)
    if last != [_END]:
        raise PinciteError(f"a quotation mark is never closed, after line {rows[-1][0] if rows else offset}")
    claims = []
    for line, row in rows:
        cells = [" ".join(cell.split()) for cell in row] + [""] * len(names)
        citation, article = cells[names.index("citation")], cells[names.index("article")]
        if (citation or article) and (citation.lower(), article.lower()) != ("citation", "article"):
            problem = "" if citation and article else f"the {'article' if citation else 'citation'} is empty"
            if any(cells[len(names) :]):
                problem = f"more cells than the header has; put quotes around text that holds `{delimiter}`"
            claims.append(Claim(line, citation, article, problem))
    return claims


def link_table(path: Path, session: Session, form: str) -> None:
    """A row that cannot be linked gets its reason in `problem`, and the rest go on."""
    claims = read_claims(path)
    if not claims:
        raise PinciteError(f"{path}: no rows below the header")
    problems = {claim: claim.problem for claim in claims if claim.problem}
    by_article = defaultdict(list)
    for claim in claims:
        if not claim.problem:
            by_article[claim.article].append(claim)
    if by_article:
        session.prepare()

    results: dict[Claim, list[Row]] = {}
    progress = _Progress(len(claims))
    for source, group in by_article.items():
        try:
            split = session.load(_located(source, path.parent))
        except (PinciteError, OSError) as error:
            problems |= dict.fromkeys(group, str(error))
            continue
        for claim in group:
            try:
                results[claim] = session.link(claim.citation, source, split)
            except PinciteError as error:
                problems[claim] = str(error)
            progress.advance()

    for claim, problem in sorted(problems.items()):
        print(f"pincite: {path}, line {claim.line}: {problem!r}", file=sys.stderr)
        given = {"citation": claim.citation, "article": claim.article, "problem": problem}
        results[claim] = [dict.fromkeys(COLUMNS) | given]
    write_rows([results[claim] for claim in claims], form)
    if len(problems) == len(claims):
        raise PinciteError(f"{path}: no row could be linked")


def _located(source: str, folder: Path) -> str:
    """A file is looked for beside the spreadsheet first, then in the working folder."""
    return str(folder / source) if len(source) < 250 and (folder / source).is_file() else source
