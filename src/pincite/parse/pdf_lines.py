"""A PDF's lines of text with their places and fonts.

Run as a program, from standard input to JSON, so that a crash of pdfium costs only this file.
"""

import ctypes
import json
import math
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

MOST_PAGES = 2000
_MEMORY = 3 << 30
# pdfium reports a hyphen that ends a line as this character, and no line break after it.
_HYPHEN = "\x02"
_WORD = re.compile(rf"[^\s{_HYPHEN}]+{_HYPHEN}?|{_HYPHEN}")
_UNPRINTABLE = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]|\xad(?!$)")
_CITED_NUMBERS = re.compile(r"\d{1,3}(?:[,–−-]\d{1,3})*,?")
# "cells12" and "cells.12" cite; "mm2", "Ca2" and "105" do not.
_CITING = re.compile(r"(?:[a-z]{4}|[A-Za-z)\]%][.,;:]|[a-z]\))$")


@dataclass(slots=True)
class _Word:
    text: str
    left: float
    right: float
    baseline: float  # down from the top
    size: float
    font: str
    white: bool
    spaced: bool  # whether the text has a space before it


class _Page:
    """A page's characters, turned so that most of its text runs left to right."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._text_page = page.get_textpage()
        self._handle = self._text_page.raw
        self._matrix, self._box = raw.FS_MATRIX(), raw.FS_RECTF()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._colour = [ctypes.c_uint() for _ in "rgba"]
        self._name = ctypes.create_string_buffer(128)
        codes = [raw.FPDFText_GetUnicode(self._handle, i) for i in range(self._text_page.count_chars())]
        self._text = "".join(chr(code) if code < 0x110000 else "\0" for code in codes)
        self._spans = [match.span() for match in _WORD.finditer(self._text)]
        turns = Counter(self._turn(start) for start, _ in self._spans[::5])
        self._upright = max(turns, key=turns.__getitem__, default=0) // 90 * 90
        self._cos, self._sin = (round(f(math.radians(self._upright))) for f in (math.cos, math.sin))
        left, bottom, right, top = page.get_bbox()
        self.top, self.bottom = sorted((self._place(left, bottom)[1], self._place(right, top)[1]))

    def _turn(self, index: int) -> int:
        raw.FPDFText_GetMatrix(self._handle, index, self._matrix)
        return round(math.degrees(math.atan2(self._matrix.b, self._matrix.a)) / 5) * 5 % 360

    def _place(self, x: float, y: float) -> tuple[float, float]:
        return x * self._cos + y * self._sin, x * self._sin - y * self._cos

    def _origin(self, index: int) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        return self._place(self._x.value, self._y.value)

    def _right(self, index: int) -> float:
        box = self._box
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        return max(self._place(box.left, box.top)[0], self._place(box.right, box.bottom)[0])

    def words(self) -> Iterator[_Word]:
        for start, stop in self._spans:
            if self._turn(start) != self._upright:
                continue  # a watermark, a margin stamp or an axis label
            # pdfium keeps a raised or lowered part, and at times the next line, in the same word.
            cuts = [start, stop]
            if abs(self._origin(stop - 1)[1] - self._origin(start)[1]) > 1:
                levels = [self._origin(index)[1] for index in range(start, stop)]
                cuts[1:1] = [start + i for i in range(1, len(levels)) if abs(levels[i] - levels[i - 1]) > 1]
            for first, last in pairwise(cuts):
                yield self._word(first, last)

    def _word(self, start: int, stop: int) -> _Word:
        handle, matrix = self._handle, self._matrix
        left, baseline = self._origin(start)
        raw.FPDFText_GetMatrix(handle, start, matrix)
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
        self._name.value = b""
        raw.FPDFText_GetFontInfo(handle, start, self._name, len(self._name), None)
        raw.FPDFText_GetFillColor(handle, start, *self._colour)
        text = self._text[start:stop].replace(_HYPHEN, "-")
        return _Word(
            _UNPRINTABLE.sub("", text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")),
            left,
            self._right(stop - 1),
            baseline - self.top,
            abs(raw.FPDFText_GetFontSize(handle, start)) * scale or 1,
            re.sub(r"^[A-Z]{6}\+|\+\w\w$", "", self._name.value.decode(errors="replace")),
            all(channel.value == 255 for channel in self._colour[:3]),
            self._text[start - 1 : start] == " ",
        )


def _visible(words: list[_Word]) -> list[_Word]:
    """Typesetters hide anchors and bookmarks in white. Larger white words are headings on a dark band."""
    dark = [word.size for word in words if not word.white]
    if len(dark) < len(words) / 2 or not dark:
        return words
    usual = median(dark)
    return [word for word in words if not word.white or word.size > usual + 0.5]


def _runs(words: list[_Word]) -> Iterator[list[_Word]]:
    """Words that follow each other on a line, with no gutter or table column between them."""
    run: list[_Word] = []
    main = None
    for word in words:
        if main:
            size = max(main.size, word.size)
            gap = word.left - run[-1].right
            if abs(word.baseline - main.baseline) > 0.62 * size or not -size < gap < 0.95 * size:
                yield run
                run, main = [], None
        run.append(word)
        main = word if main is None or word.size > main.size else main
    if run:
        yield run


def _line(run: list[_Word]) -> dict[str, Any]:
    sizes: Counter[float] = Counter()
    fonts: Counter[str] = Counter()
    for word in run:
        sizes[round(word.size, 1)] += len(word.text)
        fonts[word.font] += len(word.text)
    size = max(sizes, key=lambda size: (sizes[size] * size**2, size))
    baseline = next(word.baseline for word in run if round(word.size, 1) == size)
    text, previous = "", None
    for word in run:
        gap = word.left - previous.right if previous else 0
        raised = word.size < 0.85 * size and baseline - word.baseline > 0.15 * size
        if raised and _CITED_NUMBERS.fullmatch(word.text) and _CITING.search(text[-6:]):
            text += f" [{word.text}]"  # as the other readers write a superscript citation
        else:
            text += " " * (gap > 0.12 * size or (word.spaced and gap > 0.03 * size)) + word.text
        previous = word
    return {
        "text": text.strip(),
        "left": run[0].left,
        "right": run[-1].right,
        "baseline": baseline,
        "size": size,
        "fonts": [font for font, _ in fonts.most_common()],
    }


def read_lines(data: bytes) -> dict[str, Any]:
    try:
        document = pdfium.PdfDocument(data)
        if len(document) > MOST_PAGES:
            return {"error": f"the PDF has {len(document)} pages; the limit is {MOST_PAGES}"}
        pages = []
        for original in document:
            page = _Page(original)
            lines = [line for line in map(_line, _runs(_visible(list(page.words())))) if line["text"]]
            pages.append({"height": page.bottom - page.top, "lines": lines})
            original.close()
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            return {"error": "the PDF is encrypted; save a copy without its password"}
        return {"error": "the PDF is damaged or cut short"}
    metadata = {}
    for key in ("Title", "Subject", "doi"):
        with suppress(UnicodeError):
            metadata[key] = document.get_metadata_value(key)
    return {"pages": pages, "metadata": metadata}


if __name__ == "__main__":
    with suppress(ImportError, ValueError, OSError):  # not every system lets a process cap its memory
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    print(json.dumps(read_lines(sys.stdin.buffer.read())))
