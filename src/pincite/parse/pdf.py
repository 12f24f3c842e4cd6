"""Read a PDF as a cited article: its text in reading order, without running heads or the reference list."""

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile
from typing import Any

from pincite.article import Article
from pincite.errors import PinciteError
from pincite.parse.front_matter import identified
from pincite.parse.hyphenation import Spelling, join_lines, without_ligatures
from pincite.parse.outline import is_main_heading, is_references_heading, outline_blocks
from pincite.parse.pdf_order import Line, reading_order, rows_of
from pincite.parse.pdf_paragraphs import Typography, pdf_pieces
from pincite.parse.running_heads import running_heads

EXTRACTOR = [sys.executable, "-P", "-m", "pincite.parse.pdf_lines"]
SECONDS = 120
_MARGIN = 0.12  # of the page's height
_LETTERS_A_PAGE = 20
_NOT_A_TITLE = re.compile(
    r"^(?:the )?journal of|^proceedings of|^microsoft word|@|https?:|\.(?:docx?|pdf|fm|indd)$", re.I
)


def read_pdf(data: bytes) -> Article:
    extracted = _extract(data)
    pages = [
        [Line(**line | {"text": without_ligatures(line["text"])}) for line in page["lines"]]
        for page in extracted["pages"]
    ]
    pages, heads = _without_running_heads(pages, [page["height"] for page in extracted["pages"]])
    pages = [list(reading_order(_without_line_numbers(page))) for page in pages]
    lines = [line for page in pages for line in page]
    _check_legible(" ".join(line.text for line in lines), len(pages))
    title = _title(next(filter(None, pages)), extracted["metadata"].get("Title", ""), heads)
    pieces = [piece for piece in pdf_pieces(lines) if _letters(piece.text) != _letters(title) or not title]
    blocks = outline_blocks(pieces)
    if not any(block.linkable for block in blocks):
        raise PinciteError("no sentences in this PDF")
    front = _front_lines(pages, Typography(lines))
    return identified(Article("pdf", title, blocks), [*extracted["metadata"].values(), *heads, *front])


def _extract(data: bytes) -> dict[str, Any]:
    try:
        result = subprocess.run(EXTRACTOR, input=data, capture_output=True, timeout=SECONDS, check=False)
    except subprocess.TimeoutExpired as error:
        raise PinciteError(f"reading the PDF took more than the limit of {SECONDS} seconds") from error
    if result.returncode:
        cause = result.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise PinciteError(f"the PDF reader crashed on this file ({cause or f'status {result.returncode}'})")
    extracted = json.loads(result.stdout)
    if "error" in extracted:
        raise PinciteError(extracted["error"])
    return extracted


def _check_legible(text: str, pages: int) -> None:
    letters = sum(map(str.isalpha, text))
    if len(text) < _LETTERS_A_PAGE * pages:
        raise PinciteError("the PDF has no text, only pictures of its pages; run OCR on it first")
    if letters < 0.3 * len(text):
        raise PinciteError("the PDF's fonts do not say which letters they draw; run OCR on it first")


def _without_running_heads(
    pages: list[list[Line]], heights: Sequence[float]
) -> tuple[list[list[Line]], list[str]]:
    edges = [_edge_lines(page, height) for page, height in zip(pages, heights, strict=True)]
    repeated = running_heads([[line.text for line in edge] for edge in edges])
    kept, heads = [], []
    for page, edge in zip(pages, edges, strict=True):
        # The rest of a head's row is the head too: a page's own DOI or section name.
        levels = {round(line.baseline) for line in edge if line.text in repeated}
        dropped = [line for line in edge if round(line.baseline) in levels]
        kept.append([line for line in page if line not in dropped])
        heads += [line.text for line in dropped]
    return kept, heads


def _edge_lines(page: list[Line], height: float) -> list[Line]:
    """The lines in the top and bottom margins that a gap sets apart from the text."""
    rows = rows_of(page)
    found: list[Line] = []
    for inward in (rows, rows[::-1]):
        outer = list(takewhile(lambda row: abs(row[0].baseline / height - 0.5) > 0.5 - _MARGIN, inward[:5]))
        while outer and len(outer) < len(inward):
            last, following = outer[-1][0], inward[len(outer)][0]
            if (
                abs(last.baseline - following.baseline) > 1.6 * last.size
                or abs(last.size - following.size) > 0.5
            ):
                break
            outer.pop()
        # A page number can stand well inside a generous margin, as it does in LaTeX.
        if not outer and inward and all(line.text.isdecimal() for line in inward[0]):
            outer = inward[:1]
        found += [line for row in outer for line in row]
    return found


def _without_line_numbers(page: list[Line]) -> list[Line]:
    """Manuscripts number their lines in the left margin."""
    edge = min((line.left for line in page), default=0)
    numbered = [
        (line, match)
        for line in sorted(page, key=lambda line: line.baseline)
        if line.left < edge + 1.5 * line.size and (match := re.match(r"(\d{1,4})(?: |$)", line.text))
    ]
    counting = sum(int(b[1]) - int(a[1]) == 1 for (_, a), (_, b) in pairwise(numbered))
    if counting < max(5, 0.6 * len(rows_of(page))):
        return page
    bare = {id(line): replace(line, text=line.text[match.end() :]) for line, match in numbered}
    return [kept for line in page if (kept := bare.get(id(line), line)).text]


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def _title(page: list[Line], declared: str, heads: Sequence[str]) -> str:
    """The declared title if the first page prints it, else that page's largest words."""
    printed = _letters("".join(line.text for line in page))
    if len(declared.split()) >= 4 and _letters(declared) in printed and not _NOT_A_TITLE.search(declared):
        return " ".join(declared.split())
    repeated = _letters("".join(heads))
    candidates = []
    for size, group in groupby(page, key=lambda line: round(line.size)):
        lines = list(takewhile(lambda line: not is_main_heading(line.text), group))
        text = ""
        for line in lines:
            text = join_lines(text, line.text).strip()
        if len(text.split()) >= 2 and len(text) <= 350 and not _NOT_A_TITLE.search(text):
            candidates.append((size * _title_likeness(text, _letters(lines[0].text) in repeated), size, text))
    smallest = Typography(page).size
    candidates = [candidate for candidate in candidates if candidate[1] > smallest + 0.5]
    return Spelling(" ".join(line.text for line in page)).mend(max(candidates)[2]) if candidates else ""


def _title_likeness(text: str, heads_pages: bool) -> float:
    """A journal's name or the authors may be set as large as the title."""
    words = text.split()
    is_names = not any(word.islower() and word != "and" for word in words)
    return min(len(words), 8) ** 0.25 * (0.75 if heads_pages else 1) * (0.8 if is_names else 1)


def _front_lines(pages: list[list[Line]], style: Typography) -> list[str]:
    """The first page's lines that are not its running text, where a DOI would be a cited work's."""
    first = next((page for page in pages if len(page) > 12), pages[0])
    lines = list(takewhile(lambda line: not is_references_heading(line.text), first))
    texts = []
    opening = True
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        opening = opening and not is_main_heading(line.text)
        own_line = re.match(r"(?:doi|https?://(?:dx\.)?doi|pmid|pmcid)\b", line.text, re.I)
        if not style.is_body(line.size) or (opening and (own_line or len(line.text.split()) <= 10)):
            broken = following and re.search(r"10\.\d{4,9}/(?:\S*[./_-])?$", line.text)
            rest = (
                following.text if broken and following and re.match(r"[a-z\d]\S*\d", following.text) else ""
            )
            texts.append(line.text + rest)
    return texts
