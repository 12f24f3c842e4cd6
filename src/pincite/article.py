"""An article as every reader returns it, whatever the file's format."""

import hashlib
from dataclasses import dataclass
from typing import Literal, NamedTuple

Part = Literal["abstract", "body", "caption", "table"]


class Marker(NamedTuple):
    """Where a block cites: `text[start:stop]`, with its brackets, and the references' positions."""

    start: int
    stop: int
    references: tuple[int, ...]


class Block(NamedTuple):
    """A paragraph, a caption or a table row."""

    part: Part
    section: str | None
    heading: str
    subheading: str
    text: str
    markers: tuple[Marker, ...] = ()
    linkable: bool = True


class Reference(NamedTuple):
    """An entry of the bibliography. Its position is its index in `Article.references`."""

    text: str
    label: str | None = None
    title: str | None = None
    year: int | None = None
    first_author: str | None = None
    doi: str | None = None
    pmid: str | None = None
    pmcid: str | None = None


@dataclass(frozen=True, slots=True)
class Article:
    format: Literal["jats", "tei", "pdf", "text"]
    title: str
    blocks: tuple[Block, ...]
    references: tuple[Reference, ...] = ()
    pmcid: str | None = None
    pmid: str | None = None
    doi: str | None = None
    year: int | None = None
    journal: str | None = None
    licence: str | None = None
    authors: tuple[str, ...] = ()
    article_type: str | None = None
    # The language that the file declares, as a two-letter code.
    language: str | None = None
    # For a retraction notice, the DOIs, PMIDs and PMCIDs of what it retracts.
    retracts: tuple[str, ...] = ()

    @property
    def article_id(self) -> str:
        """The PMCID, else the DOI, else the PMID, else a digest of the text."""
        if known := self.pmcid or self.doi or (self.pmid and f"PMID{self.pmid}"):
            return known
        text = "\n".join([self.title, *(block.text for block in self.blocks)])
        return f"text-{hashlib.sha256(text.encode()).hexdigest()[:12]}"
