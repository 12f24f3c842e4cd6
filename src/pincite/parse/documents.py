"""Read a file of any supported format. Its content decides the format; its name only breaks ties."""

import re

from lxml import etree

from pincite.acquire.file_names import suffix_of
from pincite.article import Article
from pincite.errors import PinciteError
from pincite.parse.jats import jats_articles
from pincite.parse.tei import tei_articles
from pincite.parse.xml import parse_xml, text_of

_FORMATS = "pincite reads JATS and TEI XML, PDF and plain text"
_XML_SUFFIXES = {".xml", ".nxml", ".jats", ".tei"}
_MARKUP = re.compile(rb"\s*<[?!A-Za-z]")
_HTML = re.compile(rb"\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*+<(?:!doctype html|html|head|body)\b", re.I | re.S)
_SIGNATURES = {
    b"PK\x03\x04": "a Word, Excel, EPUB or zip file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"{\\rtf": "an RTF file",
    b"\x1f\x8b": "compressed, but its name does not end in .gz",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"version https://git-lfs": "a Git LFS pointer, not the file it points to",
}


def read_document(name: str, data: bytes) -> list[Article]:
    """The file's articles. The message of a PinciteError gives the cause; the caller names the file."""
    # Markup is ASCII, so dropping byte-order marks and NULs shows it in any Unicode encoding.
    start = data[:2048].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    suffix = suffix_of(name)
    if not data or data.isspace() or (len(data) < 8 and not start.strip()):
        raise PinciteError("the file is empty")
    if suffix in (".xlsx", ".xls", ".ods"):
        raise PinciteError("this is a spreadsheet; if it lists identifiers, save it as CSV")
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise PinciteError(f"this is {kind}; {_FORMATS}")
    if _HTML.match(start):
        raise PinciteError(f"this is a web page{_page_title(start)}, not the article's file; {_FORMATS}")
    if _MARKUP.match(start):
        return _read_xml(data)
    if start.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in start):
        from pincite.parse.pdf import read_pdf

        return [read_pdf(data)]
    if suffix == ".pdf" or suffix in _XML_SUFFIXES:
        found = start[:40].decode(errors="replace").strip()
        raise PinciteError(
            f"not {'a PDF' if suffix == '.pdf' else 'XML'}, despite its name: it starts {found!r}"
        )
    from pincite.parse.plain import read_plain

    return [read_plain(data)]


def _page_title(start: bytes) -> str:
    title = re.search(rb"<title>\s*([^<]{1,80}?)\s*</title>", start, re.I)
    return f' ("{title[1].decode(errors="replace")}")' if title else ""


def _read_xml(data: bytes) -> list[Article]:
    root = parse_xml(data)
    name = etree.QName(root).localname
    if name in ("TEI", "teiCorpus"):
        return tei_articles(root)
    if name == "PubmedArticleSet":
        raise PinciteError("these are PubMed records, which have no full text; give their PMIDs instead")
    if name != "article" and root.find(".//{*}article") is None:
        for error in root.iter("{*}errMsg", "{*}error", "{*}ERROR", "{*}Message"):
            raise PinciteError(f'a service\'s error message, not an article: "{text_of(error)[:200]}"')
    return jats_articles(root)
