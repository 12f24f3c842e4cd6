"""Read each row of a table together with its column headers."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from pincite.parse.xml import Element, text_of

_MAX_SPAN = 100


def table_rows(table: Element, read: Callable[[Element], str]) -> Iterator[str]:
    """Each row as "Header: cell; Header: cell", from an HTML-style or an OASIS table."""
    headers: dict[int, list[str]] = {}
    hanging: dict[int, tuple[str, int]] = {}  # by column: a cell's text, and the last row it spans
    rows = list(table.iter("tr", "{*}row"))
    for number, row in enumerate(rows):
        cells = {column: text for column, (text, last) in hanging.items() if last >= number}
        is_header = _is_header(row, number) and number < len(rows) - 1
        column, cited = 0, []
        for cell in row:
            while column in cells:
                column += 1
            text = read(cell).strip() if len(cell) else (cell.text or "").strip()
            width, height = _span(cell.get("colspan")), _span(cell.get("rowspan"))
            if width == height == 1 and not is_header:
                cells[column] = text
                column += 1
                continue
            if is_header and text:
                for covered in range(column, column + width):
                    headers.setdefault(covered, []).append(_header(cell))
                if cell.find(".//xref[@ref-type='bibr']") is not None:
                    cited.append(text)
            for covered in range(column, column + width):
                cells[covered] = text if covered == column else ""
                if height > 1:
                    hanging[covered] = (cells[covered], number + height - 1)
            column += width
        if is_header:
            # A header that cites is a row too, so that the citation counts once.
            yield "; ".join(cited)
        else:
            yield "; ".join(
                f"{' '.join(headers[column])}: {text}" if column in headers else text
                for column, text in sorted(cells.items())
                if text
            )


def _is_header(row: Element, number: int) -> bool:
    parent = row.getparent()
    if parent is not None and parent.tag.endswith("thead"):
        return True
    return number == 0 and all(cell.tag == "th" for cell in row)


@lru_cache(maxsize=256)
def _span(value: str | None) -> int:
    return max(1, min(int(value[:4]), _MAX_SPAN)) if value and value.isdecimal() else 1


def _header(cell: Element) -> str:
    """A header's words, without its citations and footnote signs."""
    if not len(cell):
        return text_of(cell)
    for line_break in cell.iter("break"):
        line_break.text = " "
    words = cell.xpath(".//text()[not(ancestor::xref or ancestor::tex-math)]")
    return "".join(words).replace("[]", "").strip()  # type: ignore[arg-type]
