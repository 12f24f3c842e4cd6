"""Which articles of the training corpus are kept for scoring."""

import zlib


def is_held_out(article_id: str) -> bool:
    """True for a fixed tenth of all articles, whatever else the corpus holds."""
    return zlib.crc32(article_id.encode()) % 10 == 0
