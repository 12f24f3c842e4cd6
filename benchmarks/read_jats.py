"""Reading JATS with pincite against pubmed_parser, in CPU time.

    pip install pubmed_parser
    python benchmarks/read_jats.py FOLDER [--articles 300]

Both start from a path and get metadata, paragraphs with the references they cite, and references. pincite
also reads captions and table rows and finds each marker's span, so pubmed_parser is timed twice: for the
first three alone, and with its captions and tables. Files that it cannot read are left out for both.
"""

import argparse
import contextlib
import io
import time
from collections.abc import Callable
from pathlib import Path

import pubmed_parser

from pincite.parse.documents import read_document

_ROUNDS = 3


def with_pincite(path: Path) -> None:
    read_document(path.name, path.read_bytes())


def with_pubmed_parser(path: Path) -> None:
    pubmed_parser.parse_pubmed_xml(str(path))
    pubmed_parser.parse_pubmed_paragraph(str(path), all_paragraph=True)
    pubmed_parser.parse_pubmed_references(str(path))


def with_pubmed_parser_and_floats(path: Path) -> None:
    with_pubmed_parser(path)
    pubmed_parser.parse_pubmed_caption(str(path))
    pubmed_parser.parse_pubmed_table(str(path), return_xml=False)


def can_read(path: Path) -> bool:
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            with_pubmed_parser_and_floats(path)
    except Exception:
        return False
    return True


def milliseconds(read: Callable[[Path], None], paths: list[Path]) -> float:
    start = time.process_time()
    for path in paths:
        read(path)
    return 1000 * (time.process_time() - start) / len(paths)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--articles", type=int, default=300, help="how many, evenly spread over the folder")
    arguments = parser.parse_args()
    files = sorted(arguments.folder.glob("*xml"))
    chosen = files[:: max(1, len(files) // arguments.articles)][: arguments.articles]
    paths = list(filter(can_read, chosen))
    if not paths:
        parser.error(f"no article in {arguments.folder} that pubmed_parser can read")
    print(f"{len(paths)} of {len(chosen)} articles; the best of {_ROUNDS} interleaved rounds")
    readers = [with_pincite, with_pubmed_parser, with_pubmed_parser_and_floats]
    rounds = [[milliseconds(read, paths) for read in readers] for _ in range(_ROUNDS)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    for read, taken in zip(readers, best, strict=True):
        print(f"{read.__name__.removeprefix('with_'):26}{taken:6.1f} ms an article{taken / best[0]:6.2f}x")


if __name__ == "__main__":
    main()
