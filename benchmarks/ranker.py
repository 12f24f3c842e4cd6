"""Compare the presets' speed with the cross-encoder reading every sentence, in CPU time on one thread.

python benchmarks/ranker.py results --articles 20

Takes the citations of a finished run, so each cited article has as many citations as it really does.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import duckdb

from pincite.linkage.cited import Candidates
from pincite.linkage.linker import Linker
from pincite.linkage.neural import Reranker, download_models
from pincite.linkage.query import query_from_text
from pincite.linkage.settings import LinkageSettings

Work = list[tuple[list[str], list[str]]]  # each article's citations and sentences


def read_work(out: Path, articles: int) -> Work:
    with duckdb.connect(out / "pincite.duckdb", read_only=True) as store:
        return store.execute(
            """SELECT list(s.text ORDER BY citation_id),
                (SELECT list(text ORDER BY position) FROM sentences WHERE article_id = cited_article_id)
            FROM citations JOIN sentences s USING (sentence_id) WHERE cited_article_id IS NOT NULL
            GROUP BY cited_article_id ORDER BY md5(cited_article_id) LIMIT ?""",
            [articles],
        ).fetchall()


def seconds(score: Callable[[str, list[str]], object], work: Work) -> float:
    start = time.process_time()
    for citations, sentences in work:
        for citation in citations:
            score(citation, sentences)
    return time.process_time() - start


def compare(work: Work) -> None:
    settings = LinkageSettings(runtime="onnx")
    download_models(settings)
    best, fast = Linker(settings), Linker(LinkageSettings(preset="fast"))
    reranker = Reranker(settings.cross_encoder, "onnx")

    def exhaustive(citation: str, sentences: list[str]) -> object:
        return reranker(query_from_text(citation).text, Candidates.from_texts(sentences).texts)

    for score in (exhaustive, best.score, fast.score):
        score("Load the models.", ["Now."])
    count = sum(len(citations) for citations, _ in work)
    print(f"{count} citations of {len(work)} articles, with {sum(len(s) for _, s in work):,} sentences")
    # It shares no work between citations, so one citation of each article gives its time for all.
    baseline = sum(
        len(citations) * seconds(exhaustive, [(citations[:1], texts)]) for citations, texts in work
    )
    times = {
        "int8 cross-encoder on every sentence": baseline,
        "best": seconds(best.score, work),
        "best, sentences already embedded": seconds(best.score, work),
        "fast": seconds(fast.score, work),
    }
    for name, taken in times.items():
        print(f"{name:38} {taken / count * 1000:8.1f} ms a citation {baseline / taken:7.1f} times as fast")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the output folder of a run")
    parser.add_argument("--articles", type=int, default=20, choices=range(1, 64), metavar="1..63")
    arguments = parser.parse_args()
    compare(read_work(arguments.out, arguments.articles))
