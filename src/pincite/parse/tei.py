"""Read the TEI that GROBID makes of a PDF."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from lxml import etree

from pincite.article import Article, Marker, Reference
from pincite.errors import PinciteError
from pincite.parse.bibliography import Bibliography
from pincite.parse.hyphenation import BREAK, Spelling, without_ligatures
from pincite.parse.jats_markers import extract_markers, flag
from pincite.parse.jats_references import year_in
from pincite.parse.outline import Piece, numbered_level, outline_blocks, split_caption
from pincite.parse.xml import Element, drop_namespace, text_of
from pincite.text.identifiers import normal_doi, normal_pmcid, normal_pmid

_XML = "{http://www.w3.org/XML/1998/namespace}"
# GROBID leaves some line breaks in: "institu- tions", and "fi eld" after a ligature.
_LINE_END_HYPHEN = re.compile(r"(?<=[a-z]{2})- (?=[a-z]{2})")
_SPLIT_LIGATURE = re.compile(r"(?<=f[il]) (?=[a-z])")
_END_MATTER = {
    "acknowledgement": "Acknowledgements",
    "funding": "Funding",
    "availability": "Data availability",
}


def tei_articles(root: Element) -> list[Article]:
    drop_namespace(root)
    articles = [_read_article(element) for element in root.iter("TEI")]
    if not any(article.blocks for article in articles):
        raise PinciteError("this TEI has no abstract and no body text")
    return articles


def _read_article(tei: Element) -> Article:
    entries = tei.findall("text//listBibl/biblStruct")
    positions = {f"#{entry.get(f'{_XML}id')}": position for position, entry in enumerate(entries)}
    references = _labelled([_reference(entry) for entry in entries], tei, positions)
    bibliography = Bibliography(references)
    reader = _PieceReader(positions)
    abstract = [piece for part in tei.iterfind("teiHeader//abstract") for piece in reader.pieces(part)]
    # GROBID moves figures and footnotes to the end, where they would seem part of the last section.
    floats = etree.Element("floats")
    floats.extend(tei.findall("text/body/figure") + tei.findall("text/body/note"))
    body = [piece for part in tei.iterfind("text/body") for piece in reader.pieces(part)]
    body += [Piece("heading", "", 1), *reader.pieces(floats)]
    for division in tei.iterfind("text/back/div"):
        if (kind := division.get("type", "")) != "references":
            body += [Piece("heading", _END_MATTER.get(kind, "Appendix"), 1), *reader.pieces(division, kind)]
    spelling = Spelling(" ".join(piece.text for piece in [*abstract, *body]))

    def mark(text: str) -> tuple[str, tuple[Marker, ...]]:
        return extract_markers(spelling.mend(text), bibliography)

    source = tei.find("teiHeader/fileDesc/sourceDesc/biblStruct")
    own = _reference(source) if source is not None else Reference("")
    text = tei.find("text")
    return Article(
        format="tei",
        title=text_of(tei.find("teiHeader/fileDesc/titleStmt/title")) or own.title or "",
        blocks=outline_blocks(body, abstract, mark),
        references=tuple(references),
        pmcid=own.pmcid,
        pmid=own.pmid,
        doi=own.doi,
        year=own.year or _year(tei.find("teiHeader/fileDesc/publicationStmt/date")),
        journal=text_of(tei.find("teiHeader//monogr/title[@level='j']")) or None,
        licence=text_of(tei.find("teiHeader//availability")) or None,
        authors=tuple(filter(None, map(_name, tei.iterfind("teiHeader//analytic/author/persName")))),
        language=(text.get(f"{_XML}lang", "")[:2].lower() or None) if text is not None else None,
    )


def _name(person: Element) -> str:
    return " ".join(map(text_of, person.iterchildren("forename", "surname")))


def _year(date: Element | None) -> int | None:
    return None if date is None else year_in(date.get("when", "")[:4] or date.text)


def _reference(entry: Element) -> Reference:
    ids = {idno.get("type", "").lower(): text_of(idno) for idno in entry.iter("idno")}
    titles = [title for title in entry.iter("title") if text_of(title)]
    year = _year(entry.find(".//imprint/date"))
    authors = ", ".join(map(_name, entry.iterfind(".//author/persName")))
    links = [pointer.get("target", "") for pointer in entry.iter("ptr") if "doi" in pointer.get("target", "")]
    return Reference(
        text=text_of(entry.find("note[@type='raw_reference']"))
        or ". ".join(filter(None, [authors, *map(text_of, titles), str(year or "")])),
        title=next((text_of(title) for title in titles if title.get("level") not in ("j", "s")), None),
        year=year,
        first_author=text_of(entry.find(".//author/persName/surname")) or None,
        doi=normal_doi(" ".join([ids.get("doi", ""), *links])),
        pmid=normal_pmid(ids.get("pmid")),
        pmcid=normal_pmcid(ids.get("pmcid")),
    )


def _labelled(references: Sequence[Reference], tei: Element, positions: dict[str, int]) -> list[Reference]:
    """GROBID splits and merges entries, so the printed number 17 need not be the 17th.

    Where the two disagree, a number stands only for the entry that GROBID itself pointed it to.
    """
    pointers = Counter(
        (int(printed[1]), positions[ref.get("target", "")])
        for ref in tei.iterfind(".//ref[@type='bibr']")
        if ref.get("target") in positions and (printed := re.fullmatch(r"\W*(\d{1,3})\W*", text_of(ref)))
    )
    if all(number == position + 1 for number, position in pointers):
        return list(references)
    labels: dict[int, str] = {}
    for (number, position), _ in pointers.most_common():
        if str(number) not in labels.values():
            labels.setdefault(position, str(number))
    return [reference._replace(label=labels.get(position)) for position, reference in enumerate(references)]


class _PieceReader:
    def __init__(self, positions: dict[str, int]) -> None:
        self._positions = positions

    def pieces(self, parent: Element, kind: str = "") -> Iterator[Piece]:
        for element in parent:
            if element.tag == "head":
                if (text := text_of(element)) and not split_caption(text) and kind not in _END_MATTER:
                    yield Piece("heading", text, numbered_level(element.get("n", "")))
            elif element.tag == "figure":
                yield from self._figure(element)
            elif element.tag in ("p", "item", "note") or (element.tag == "abstract" and not len(element)):
                yield Piece("paragraph", self._text(element))
            elif element.tag not in ("formula", "listBibl"):
                yield from self.pieces(element, kind)

    def _figure(self, figure: Element) -> Iterator[Piece]:
        head = text_of(figure.find("head"))
        label, title = split_caption(head) or ("", "")
        legend = " ".join(map(self._text, figure.iterfind("figDesc")))
        label, legend = split_caption(legend) or (label, legend)
        yield Piece(
            "caption", legend if legend.startswith(title) else f"{title} {legend}".strip(), label=label
        )
        rows = [[self._text(cell) for cell in row] for row in figure.iterfind("table/row")]
        for row in rows[1:]:
            headers = rows[0] if len(rows[0]) == len(row) else [""] * len(row)
            cells = (
                f"{header}: {cell}" if header else cell
                for header, cell in zip(headers, row, strict=True)
                if cell
            )
            yield Piece("row", "; ".join(cells))

    def _text(self, element: Element) -> str:
        text = _LINE_END_HYPHEN.sub(BREAK, " ".join(self._flagged(element).split()))
        return _SPLIT_LIGATURE.sub("", without_ligatures(text))

    def _flagged(self, element: Element) -> str:
        parts = [element.text or ""]
        for child in element:
            if child.tag == "ref" and child.get("type") == "bibr":
                parts.append(self._citation(child))
            else:
                gap = " " if child.tag in ("s", "p", "div", "item", "lb") else ""
                parts.append(f"{gap}{self._flagged(child)}{gap}")
            parts.append(child.tail or "")
        return "".join(parts)

    def _citation(self, ref: Element) -> str:
        """GROBID puts brackets and commas now inside the tag, now outside; move them all out."""
        printed = text_of(ref)
        core = printed.lstrip("([ ")
        opening = printed[: len(printed) - len(core)]
        balanced = core.endswith(")") and core.count("(") == core.count(")")
        name = core if balanced else core.rstrip(")],;. ")
        cited = [self._positions[key] for key in ref.get("target", "").split() if key in self._positions]
        if not cited and not re.search(r"\d", name):
            return printed
        closing = core[len(name) :]
        flagged = flag(" ".join(map(str, cited)), name)
        return f"{opening}{flagged}{closing}{' ' if closing.endswith(';') else ''}"
