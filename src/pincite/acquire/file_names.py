"""What a file's name says about whether it is worth opening."""

import re
from pathlib import PurePath

_ARTICLES = {".xml", ".nxml", ".jats", ".tei", ".pdf", ".txt", ".text", ".md"}
# Not read, but a user may well take them for articles, so each is reported rather than passed over.
_OTHER_DOCUMENTS = {".html", ".htm", ".xhtml", ".doc", ".docx", ".odt", ".rtf", ".epub"}
_COMPRESSED = {".gz", ".xz", ".bz2"}
_ARCHIVES = {".zip", ".tar", ".tgz", ".txz", ".tbz2"}
_HOUSEKEEPING = re.compile(
    r"(?:readme|licen[cs]e|copying|changelog|requirements|manifest|md5sums?|sha\d+sums?)(?:\.\w+)?", re.I
)
TABLES = {".csv", ".tsv"}


def suffix_of(name: str) -> str:
    return PurePath(name).suffix.lower()


def is_archive(name: str) -> bool:
    return suffix_of(name) in _ARCHIVES | _COMPRESSED


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name in ("__MACOSX", "__pycache__", "node_modules")


def is_wanted(name: str) -> bool:
    """Whether to open a file that was found in a folder or an archive, not named by the user."""
    suffix = suffix_of(name)
    if suffix in _COMPRESSED:
        return is_wanted(name[: -len(suffix)])
    known = suffix in _ARTICLES or suffix in _ARCHIVES or suffix in _OTHER_DOCUMENTS
    return known and not is_hidden(name) and not _HOUSEKEEPING.fullmatch(name)
