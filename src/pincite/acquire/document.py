"""What acquiring hands on: a file's bytes, or the reason that there are none."""

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Document:
    source: str  # where it came from, for messages
    name: str  # its suffix tells the format
    data: bytes = field(repr=False)


class Skip(NamedTuple):
    """A row of the `skipped` table."""

    source: str
    reason: str
