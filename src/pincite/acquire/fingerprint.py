"""Tell cheaply, on every start, whether the local sources have changed."""

import hashlib
from contextlib import suppress
from pathlib import Path

from pincite.acquire.folders import article_files
from pincite.acquire.settings import AcquireSettings
from pincite.acquire.sources import split_sources


def fingerprint(settings: AcquireSettings) -> str:
    """Changes when a local file is added, removed or rewritten. Raises for a source that is a mistake."""
    digest = hashlib.sha256()
    for path in split_sources([*settings.sources, *settings.cited])[0]:
        for file in article_files(path):
            digest.update(ascii(file).encode())
            if isinstance(file, Path):
                with suppress(OSError):  # gathering reports it
                    status = file.stat()
                    # ctime catches a rewrite by a tool that keeps the modification time.
                    digest.update(f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}".encode())
    return digest.hexdigest()[:16]
