"""How many of an article's sentences come out of its PDF, judged against its JATS XML.

    python benchmarks/pdf_recovery.py FOLDER [--misses]

FOLDER holds pairs NAME.pdf and NAME.xml. The expected sentences are those of the XML's abstract and body
paragraphs, read here with lxml alone. One is recovered if a single paragraph of the PDF holds all of it,
character for character but for white space and the forms of dashes, quotes and compatibility characters.
A hyphen left in or wrongly taken out is therefore a miss. A stray is a sentence of the PDF's linkable
abstract and body whose letters and digits are nowhere in the XML's abstract, body or floats.
"""

import argparse
import re
import time
import unicodedata
from pathlib import Path

from lxml import etree

from pincite.parse.documents import read_document

_BOUNDARY = re.compile(r"(?<=[a-z\d)\]%][.?!])(?<!\bal\.)(?<!Fig\.)\s+(?=[A-Z])")
_FORMS = str.maketrans("‐‑‒–—−‘’′“”", "------'''\"\"")
_SHORTEST = 5  # words


def folded(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).translate(_FORMS).split())


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", folded(text).lower())


def sentences(paragraphs: list[str]) -> list[str]:
    split = (" ".join(sentence.split()) for text in paragraphs for sentence in _BOUNDARY.split(text))
    return [sentence for sentence in split if len(sentence.split()) >= _SHORTEST]


def read_xml(path: Path) -> tuple[list[str], str]:
    """The sentences of the prose, and all the text that belongs in the article."""
    root = etree.parse(path, etree.XMLParser(resolve_entities=False, no_network=True)).getroot()
    etree.strip_elements(root, "tex-math", with_tail=False)
    everything = "".join(root.xpath("(//abstract | //body | //floats-group)//text()"))
    etree.strip_elements(root, "fig", "table-wrap", "supplementary-material", with_tail=False)
    paragraphs = [
        "".join(p.xpath("text() | *[not(.//p)]//text()")) for p in root.xpath("(//abstract | //body)//p")
    ]
    return sentences(paragraphs), everything


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each missed and stray sentence")
    arguments = parser.parse_args()
    print("article\tsentences\trecovered\tstray\tseconds")
    totals = [0, 0, 0, 0]
    for pdf in sorted(arguments.folder.glob("*.pdf")):
        expected, everything = read_xml(pdf.with_suffix(".xml"))
        start = time.perf_counter()
        (article,) = read_document(pdf.name, pdf.read_bytes())
        seconds = time.perf_counter() - start
        found = "\n".join(folded(block.text) for block in article.blocks)
        missed = [sentence for sentence in expected if folded(sentence) not in found]
        prose = sentences([b.text for b in article.blocks if b.linkable and b.part in ("abstract", "body")])
        known = letters(everything)
        strays = [sentence for sentence in prose if letters(sentence) not in known]
        counts = [len(expected), len(missed), len(prose), len(strays)]
        totals = [total + count for total, count in zip(totals, counts, strict=True)]
        print(f"{pdf.stem}\t{shares(*counts)}\t{seconds:.2f}")
        if arguments.misses:
            print(*(f"  missed: {s}" for s in missed), *(f"  stray: {s}" for s in strays), sep="\n")
    if not totals[0]:
        parser.error(f"no pair of PDF and XML in {arguments.folder}")
    print(f"all\t{shares(*totals)}")


def shares(expected: int, missed: int, found: int, strays: int) -> str:
    return f"{expected}\t{1 - missed / expected:.1%}\t{strays / found:.1%}"


if __name__ == "__main__":
    main()
