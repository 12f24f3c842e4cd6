"""The documents and the identifier lists behind a path."""

import stat
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pincite.acquire.archives import too_large, unpack
from pincite.acquire.decoding import decode_text
from pincite.acquire.document import Document, Skip
from pincite.acquire.file_names import TABLES, is_archive, suffix_of
from pincite.acquire.folders import article_files
from pincite.acquire.identifier_lists import Aliases, is_identifier_list, read_export, read_identifier_list
from pincite.acquire.reference_managers import SUFFIXES, is_export
from pincite.acquire.settings import AcquireSettings
from pincite.errors import PinciteError

_NOT_TEXT = {".xml", ".nxml", ".pdf"}


def read_path(path: Path, settings: AcquireSettings) -> Iterator[Document | Skip | Aliases]:
    """Only a list that the user named is looked up: one that lies in a folder may be anything."""
    for file in article_files(path):
        for item in [file] if isinstance(file, Skip) else _read_file(file, settings):
            if isinstance(item, Skip):
                yield Skip(_printable(item.source), item.reason)
                continue
            document = replace(item, source=_printable(item.source), name=_printable(item.name))
            try:
                text = _identifier_text(document)
                if text is None:
                    yield document
                elif item.source == str(path):
                    yield from _listed(document, text)
                else:
                    yield Skip(document.source, "a list of identifiers; name it as a source to fetch them")
            except PinciteError as error:
                yield Skip(document.source, str(error))


def _printable(name: str) -> str:
    """A file name need not be Unicode, but a table's text must be."""
    return name.encode(errors="replace").decode()


def _read_file(path: Path, settings: AcquireSettings) -> Iterator[Document | Skip]:
    source = str(path)
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            yield Skip(source, "not a regular file")
        elif is_archive(path.name):
            with path.open("rb") as stream:
                empty = True
                for item in unpack(source, path.name, stream, status.st_size, settings):
                    empty = False
                    yield item
            if empty:
                yield Skip(source, "the archive holds no .xml, .nxml, .pdf or .txt file")
        elif status.st_size > settings.max_file_bytes:
            yield too_large(source, settings)
        else:
            yield Document(source, path.name, path.read_bytes())
    except OSError as error:
        yield Skip(source, f"cannot be read ({error.strerror})")


def _identifier_text(document: Document) -> str | None:
    suffix = suffix_of(document.name)
    if suffix in TABLES | SUFFIXES:
        return decode_text(document.data)
    if suffix in _NOT_TEXT or document.data.lstrip().startswith((b"<", b"%PDF", b"PK\x03\x04", b"\xd0\xcf")):
        return None
    text = decode_text(document.data)
    return text if is_export(text) or is_identifier_list(text) else None


def _listed(document: Document, text: str) -> Iterator[Skip | Aliases]:
    exported = suffix_of(document.name) in SUFFIXES or is_export(text)
    found = read_export(text) if exported else read_identifier_list(text)
    if not found.articles:
        first = f" (line {found.problems[0][0]}: {found.problems[0][1]})" if found.problems else ""
        expected = "records with a PMCID, PMID or DOI" if exported else "a column headed pmcid, pmid or doi"
        raise PinciteError(f"holds no identifiers; expected {expected}{first}")
    yield from found.articles
    yield from (Skip(f"{document.source}, line {line}", cause) for line, cause in found.problems)
