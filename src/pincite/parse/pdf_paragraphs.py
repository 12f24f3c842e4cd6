"""Join a PDF's lines into headings, paragraphs and captions, across columns, pages and figures."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from pincite.parse.headings import is_boilerplate
from pincite.parse.hyphenation import Spelling, join_lines
from pincite.parse.outline import (
    Piece,
    ends_sentence,
    is_main_heading,
    is_prose,
    is_references_heading,
    numbered_level,
    split_caption,
)
from pincite.parse.pdf_order import Line

_SAME_SIZE = 0.35  # points
_IMPRINT = re.compile(
    r"©|creative ?commons|all rights reserved|^\W*(?:correspond(?:ence|ing)|e-?mail|citation:|editor:)"
    r"|^(?:received|accepted|published)\b.{0,20}\d{4}|^downloaded from|\w@\w+\."
    r"|^\(?(?:continued|see figure on)",
    re.I,
)
_BULLET = re.compile(r"[•▪●◦] ?")
_NUMBERED_ENTRY = re.compile(r"\[?\d{1,3}[.\]] ?[A-Z].{0,80}?(?:, [A-Z]\.| [A-Z]{1,3}[,.]| et al)")


@dataclass(slots=True)
class _Run:
    """Lines that follow each other in one column."""

    lines: list[Line]
    text: str

    @property
    def size(self) -> float:
        return self.lines[-1].size


class Typography:
    """What the body text looks like."""

    def __init__(self, lines: Sequence[Line]) -> None:
        # The reference list can outweigh a short article.
        end = next((i for i, line in enumerate(lines) if is_references_heading(line.text)), len(lines))
        lines = lines[:end] if end > len(lines) // 5 else lines
        styles: Counter[tuple[float, str]] = Counter()
        for line in lines:
            styles[line.size, line.fonts[0]] += len(line.text)
        self.size, self.font = styles.most_common(1)[0][0]
        steps = [b.baseline - a.baseline for a, b in pairwise(lines) if self.is_body(a.size)]
        steps = [step / self.size for step in steps if 0.8 * self.size < step < 3.2 * self.size]
        self.leading = median(steps) if steps else 1.2

    def is_body(self, size: float) -> bool:
        return abs(size - self.size) <= _SAME_SIZE

    def stands_out(self, line: Line) -> bool:
        return line.size > self.size + _SAME_SIZE or self.font not in line.fonts


def pdf_pieces(lines: Sequence[Line]) -> list[Piece]:
    style = Typography(lines)
    pieces: list[Piece] = []
    unfinished: dict[float, Piece] = {}  # by type size: a paragraph that a column or a page cut off
    in_float = False
    for run in _runs(lines, style):
        is_body = style.is_body(run.size)
        size = style.size if is_body else run.size
        if caption := split_caption(run.text):
            pieces.append(Piece("caption", caption[1], label=caption[0]))
            in_float = True
        elif _is_heading(run, style, in_float):
            pieces.append(Piece("heading", run.text, numbered_level(run.text)))
            if is_main_heading(run.text) or is_body:
                unfinished = {
                    size: piece for size, piece in unfinished.items() if not ends_sentence(piece.text)
                }
            in_float = False
        elif _is_imprint(run, is_body) or _is_bibliography(run):
            continue
        elif run.lines[0].cells > 1 and len(run.lines) == 1:
            if in_float:
                pieces.append(Piece("row", run.text))
        elif size in unfinished and _continues(unfinished[size].text, run, style):
            unfinished[size].text = join_lines(unfinished[size].text, run.text)
            in_float = in_float and not is_body
        elif in_float and not (is_body and not style.stands_out(run.lines[0])):
            label = next(piece.label for piece in reversed(pieces) if piece.kind == "caption")
            if is_prose(run.text) or not pieces[-1].text:
                pieces.append(Piece("caption", run.text, label=label))
        elif is_body or is_prose(run.text) or len(run.text.split()) > 8 or not pieces:
            pieces.append(Piece("paragraph", run.text))
            if is_prose(run.text) or len(run.text.split()) > 5:
                unfinished[size] = pieces[-1]
            in_float = False
    spelling = Spelling(" ".join(piece.text for piece in pieces))
    for piece in pieces:
        piece.text = spelling.mend(piece.text)
    return pieces


def _runs(lines: Sequence[Line], style: Typography) -> list[_Run]:
    runs: list[_Run] = []
    for line in lines:
        if runs and _follows(runs[-1], line, style):
            runs[-1].lines.append(line)
            runs[-1].text = join_lines(runs[-1].text, line.text)
        else:
            runs.append(
                _Run([line], _BULLET.sub("", line.text, count=1) if _BULLET.match(line.text) else line.text)
            )
    return runs


def _follows(run: _Run, line: Line, style: Typography) -> bool:
    last = run.lines[-1]
    step = (line.baseline - last.baseline) / line.size
    beneath = line.left < last.right and last.left < line.right
    if abs(line.size - last.size) > _SAME_SIZE or not beneath or _BULLET.match(line.text):
        return False
    if not 0.5 < step < max(1.3 * style.leading, 0 if style.is_body(line.size) else 1.6):
        return False
    if is_main_heading(run.text) and not line.text[0].islower():
        return False
    right = max(line.right, *(earlier.right for earlier in run.lines[-3:]))
    room = right - last.right - (line.right - line.left) / len(line.text) * (len(line.text.split()[0]) + 3)
    if (line.cells > 1 or last.cells > 1) and not _is_justified(line, last):
        return False
    if ends_sentence(run.text):
        indented = line.left > last.left + 0.5 * line.size and len(run.lines) > 1
        starts_anew = is_main_heading(line.text) or style.stands_out(line) != style.stands_out(last)
        return line.text[0].islower() or not (indented or room > 0 or starts_anew)
    if line.text[0].islower() or last.text.endswith(("-", ",")):
        return True
    # A heading, in a font of its own, ends where the next font begins.
    changes_font = not set(line.fonts) & set(last.fonts)
    return not (changes_font and (room > 0 or len(run.lines) <= 2)) and not (
        room > 0 and is_main_heading(line.text)
    )


def _is_justified(line: Line, other: Line) -> bool:
    words = line.text.split() + other.text.split()
    return abs(line.left - other.left) < 2 * line.size and sum(w[0].islower() for w in words) > 0.6 * len(
        words
    )


def _is_heading(run: _Run, style: Typography, in_float: bool) -> bool:
    text, first = run.text, run.lines[0]
    distinct = all(map(style.stands_out, run.lines))
    if is_main_heading(text):
        # Not a table's column that happens to be called "Reference" or "Method".
        in_table = in_float and run.size < style.size - _SAME_SIZE
        return not in_table or text.lower() == "references"
    if len(run.lines) > 3 or len(text) > 160 or not distinct or first.cells > 1 + bool(numbered_level(text)):
        return False
    if run.size < style.size - 1.1 or (in_float and run.size < style.size - _SAME_SIZE):
        return is_boilerplate(text) and len(run.lines) == 1 and len(text) < 50
    return (
        not is_prose(text)
        and bool(re.match(r"\W?(?:\w{1,3}[.)] ?|[\d.]+ )?\w*[A-Z]\w*", text))
        and len(text) > 3
    )


def _is_imprint(run: _Run, is_body: bool) -> bool:
    return (not is_body or len(run.lines) <= 2) and bool(_IMPRINT.search(run.text))


def _is_bibliography(run: _Run) -> bool:
    """Some journals print their references under no heading."""
    return bool(_NUMBERED_ENTRY.match(run.text) and re.search(r"\b(?:19|20)\d\d\b", run.text))


def _continues(text: str, run: _Run, style: Typography) -> bool:
    if re.search(r"\b[A-Z]\.$", text[-3:]) and run.text[0].islower():  # "E." and "coli"
        return True
    if ends_sentence(text) or text.endswith(":"):
        return False
    if run.text[0].islower():
        return len(run.text.split()) > 3 or ends_sentence(run.text) or not style.stands_out(run.lines[0])
    return style.is_body(run.size) and not style.stands_out(run.lines[0])
