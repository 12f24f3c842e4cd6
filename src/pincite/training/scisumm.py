"""CL-SciSumm's training set: papers in computational linguistics, with the sentences that citations mean."""

import html
import re
from dataclasses import dataclass
from pathlib import Path

# A quarter of the papers are not well-formed XML, so they are read with patterns.
_SENTENCE = re.compile(r'<S sid ?="(\d*)"[^>]*>(.*?)</S>', re.DOTALL)
_ANNOTATION = re.compile(
    r"Citation Marker:(?P<marker>.*?)\|.*?Citation Text:(?P<text>.*)\| *Reference Offset:(?P<cited>[^|]*)"
)


@dataclass(frozen=True)
class LabelledCitation:
    text: str
    # The indices of the sentences that it refers to.
    relevant: tuple[int, ...]
    # How the text names the paper, where that is recorded.
    marker: str = ""


@dataclass(frozen=True)
class LabelledPaper:
    name: str
    sentences: tuple[str, ...]
    citations: tuple[LabelledCitation, ...]


def _plain(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"</?S\b[^>]*>", " ", markup)).split())


def read_scisumm_paper(paper: Path, annotations: Path) -> LabelledPaper:
    """Every sentence in order, the title first, and the citations whose sentences can be found."""
    rows = _SENTENCE.findall(paper.read_text(encoding="utf-8", errors="replace"))
    index = {sid: position for position, (sid, _) in reversed(list(enumerate(rows)))}
    citations = []
    for found in _ANNOTATION.finditer(annotations.read_text(encoding="utf-8")):
        relevant = sorted({index[sid] for sid in re.findall(r"\d+", found["cited"]) if sid in index})
        if relevant:
            citations.append(
                LabelledCitation(_plain(found["text"]), tuple(relevant), found["marker"].strip())
            )
    return LabelledPaper(paper.stem, tuple(_plain(text) for _, text in rows), tuple(citations))


def read_scisumm(folder: Path) -> list[LabelledPaper]:
    return [
        read_scisumm_paper(folder / f"{annotations.name.partition('.')[0]}.xml", annotations)
        for annotations in sorted(folder.glob("*.ann*.txt"))
    ]
