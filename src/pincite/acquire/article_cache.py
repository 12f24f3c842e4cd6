"""Downloaded XML, shared by every output folder and named by its MD5, which is what PMC publishes."""

import hashlib
from pathlib import Path

from pincite.errors import PinciteError
from pincite.files import replacing
from pincite.locations import cache_folder


def md5_of(data: bytes) -> str:
    return hashlib.md5(data, usedforsecurity=False).hexdigest()


def _path(md5: str) -> Path:
    return cache_folder() / "articles" / md5[:2] / f"{md5}.xml"


def load(md5: str | None) -> bytes | None:
    """None if the file is missing or damaged."""
    if not md5 or not md5.isalnum() or not _path(md5).is_file():
        return None
    data = _path(md5).read_bytes()
    return data if md5_of(data) == md5 else None


def store(data: bytes) -> None:
    try:
        with replacing(_path(md5_of(data))) as temporary:
            temporary.write_bytes(data)
    except OSError as error:
        raise PinciteError(
            f"cannot write to the cache {cache_folder()} ({error.strerror}); "
            "set PINCITE_CACHE to another folder"
        ) from error
