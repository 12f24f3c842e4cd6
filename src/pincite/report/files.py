"""Name the site's files, and write them without disturbing a reader."""

import hashlib
import re
from functools import lru_cache
from pathlib import Path

from pincite.files import replacing

_PMCID = re.compile(r"PMC[0-9]{1,12}")
_UNSAFE = re.compile(r"[^a-z0-9]+")


@lru_cache(maxsize=4096)
def page_name(article_id: str) -> str:
    """The file of an article's page: safe in a URL, and distinct even where file names ignore case."""
    if _PMCID.fullmatch(article_id):
        return f"{article_id}.html"
    readable = _UNSAFE.sub("-", article_id.lower())[:60].strip("-") or "article"
    return f"{readable}-{hashlib.sha256(article_id.encode()).hexdigest()[:12]}.html"


def write_if_changed(path: Path, text: str) -> None:
    """Swap in the whole of a file's new content, unless it has that content already."""
    content = text.encode()
    if path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content:
        return
    with replacing(path) as temporary:
        temporary.write_bytes(content)
