"""Read plain text, whether its paragraphs are single lines or wrapped, with or without Markdown headings."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pincite.acquire.decoding import decode_text
from pincite.article import Article
from pincite.errors import PinciteError
from pincite.parse.front_matter import identified
from pincite.parse.headings import is_boilerplate
from pincite.parse.hyphenation import Spelling, join_lines, without_ligatures
from pincite.parse.outline import (
    Piece,
    ends_sentence,
    is_main_heading,
    is_prose,
    numbered_level,
    outline_blocks,
    split_caption,
)
from pincite.parse.running_heads import running_heads

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b]")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\u200b\ufeff]|\xad(?!\r?\n)")
_RULE = re.compile(r"[-=_*~]{3,}(?: Front| Body)?")
_MARKDOWN_HEADING = re.compile(r"#{1,6} +(.+)|\*\*([^*]+)\*\*")
_FIELD = re.compile(
    r"(?:doi|pmid|pmcid|authors?|journal|year|published|url|citation)\b[^:]{0,8}:|doi\b|pmc\d|pmid\b|https?://|10\.\d{4}",
    re.I,
)
_BULLET = re.compile(r"[-*•] |\d{1,3}[.)] ")
_FRONT_LINES = 40
_WIDEST_WRAP = 140
_LONGEST_PARAGRAPH = 50_000  # keeps joining linear in a file that has no paragraph breaks


def read_plain(data: bytes) -> Article:
    text = decode_text(data)
    if len(_CONTROL.findall(text)) > 0.01 * len(text) + 1:
        raise PinciteError("not a text file: it holds binary data")
    if re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        raise PinciteError("this is JSON, not an article's text")
    lines, heads = _lines(without_ligatures(_INVISIBLE.sub("", text)))
    pieces = list(_pieces(lines))
    spelling = Spelling(" ".join(piece.text for piece in pieces))
    pieces = [replace(piece, text=spelling.mend(piece.text)) for piece in pieces]
    title, front = _take_front(pieces)
    blocks = outline_blocks(pieces)
    if not any(block.linkable and re.search(r"[^\W\d_]{2}", block.text) for block in blocks):
        raise PinciteError("no sentences in this text")
    return identified(Article("text", title, blocks), [*front, *heads])


def _lines(text: str) -> tuple[list[str], list[str]]:
    """The lines, and apart from them the running heads of a text that has form feeds between pages."""
    pages = [[" ".join(line.split()) for line in page.strip().splitlines()] for page in text.split("\f")]
    printed = [[line for line in page if line] for page in pages]
    heads = running_heads([page[:3] + page[-3:] for page in printed]) if len(pages) > 1 else set()
    heads = {head for head in heads if not is_prose(head)}
    # "==== Refs" opens the reference list in PMC's text files.
    lines = [
        "References" if line == "==== Refs" else line for page in pages for line in page if line not in heads
    ]
    return ["" if _RULE.fullmatch(line) else line for line in lines], sorted(heads)


def _wrap_width(lines: Sequence[str]) -> float:
    """Infinite unless the text is wrapped, which shows in long lines that stop mid-sentence."""
    lengths = sorted(len(line) for line in lines if line)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    long = [line for line in lines if len(line) >= 0.8 * width]
    return width if width <= _WIDEST_WRAP and sum(map(ends_sentence, long)) < 0.6 * len(long) else math.inf


def _pieces(lines: Sequence[str]) -> Iterator[Piece]:
    width = _wrap_width(lines)
    paragraph, last = "", ""
    gap = True
    for index, line in enumerate(lines):
        if not line:
            gap = True
            continue
        following = lines[index + 1] if index + 1 < len(lines) else ""
        runs_on = 0 < len(paragraph) < _LONGEST_PARAGRAPH and _runs_on(last, line, gap, width)
        alone = not runs_on and (gap or not paragraph or ends_sentence(last)) and index < len(lines) - 1
        heading = _heading(line, following, alone)
        if heading or not runs_on:
            yield from _paragraph(paragraph)
            paragraph = ""
        if heading:
            yield heading
        else:
            paragraph = join_lines(paragraph, line) if paragraph else line
        last, gap = line, False
    yield from _paragraph(paragraph)


def _runs_on(last: str, line: str, gap: bool, width: float) -> bool:
    if _FIELD.match(last) and not ends_sentence(last) and len(last.split()) <= 3:
        return False
    if _FIELD.match(line) and len(line.split()) <= 3 and not ends_sentence(line):
        return False
    if not ends_sentence(last) and (line[0].islower() or last.endswith(("-", ","))):
        return True
    # In wrapped text, a line that had no room for the next word did not end its paragraph.
    full = len(last) + len(line.split()[0]) >= 0.9 * width
    return full and not gap and not (_BULLET.match(line) and ends_sentence(last)) and not _FIELD.match(line)


def _heading(line: str, following: str, alone: bool) -> Piece | None:
    if marked := _MARKDOWN_HEADING.fullmatch(line):
        line = (marked[1] or marked[2]).strip("#* ")
    elif not is_main_heading(line):
        short = len(line.split()) <= 10 and not ends_sentence(line) and not line.endswith((",", ";", "-"))
        title_like = re.match(r"(?:[\d.]+ )?[A-Z]", line) and not following[:1].islower()
        if not (alone and short and title_like) or _FIELD.match(line) or split_caption(line):
            return None
        if following and len(line.split()) > 6 and not is_boilerplate(line):
            return None
    return Piece("heading", line.rstrip(":"), numbered_level(line))


def _paragraph(text: str) -> Iterator[Piece]:
    if caption := split_caption(text):
        yield Piece("caption", caption[1], label=caption[0])
    elif text:
        yield Piece("paragraph", text)


def _take_front(pieces: list[Piece]) -> tuple[str, list[str]]:
    """Remove the title and the lines of metadata from the pieces; return it, and all that may identify it."""
    title, front = "", []
    opening = True
    for piece in pieces[:_FRONT_LINES]:
        if piece.kind == "heading" and is_main_heading(piece.text):
            break
        if labelled := re.match(r"title: *(.+)", piece.text, re.I):
            title = labelled[1]
        elif _FIELD.match(piece.text) and len(piece.text) < 400:
            front.append(piece.text)
        elif opening and not title and _may_be_title(piece, pieces):
            title = piece.text.rstrip(".")
        else:
            opening = False
            if is_prose(piece.text) and len(piece.text) > 200:
                break
            if not is_prose(piece.text):
                front.append(piece.text)
            continue
        pieces.remove(piece)
    return title, front


def _may_be_title(piece: Piece, pieces: Sequence[Piece]) -> bool:
    if len(pieces) == 1 or len(piece.text) > 300 or re.search(r"10\.\d{4,9}/", piece.text):
        return False
    return not piece.text.endswith(".")
