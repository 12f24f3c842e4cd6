"""Reruns against a cold run of 1,000 articles: python benchmarks/reruns.py CORPUS"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from runs import copy_articles, pincite, shuffled_articles

COUNT, CHANGED = 1000, 10

with TemporaryDirectory() as scratch:
    files = shuffled_articles(Path(sys.argv[1]))
    articles = copy_articles(files[:COUNT], Path(scratch, "articles"))
    command = ("run", articles, "--out", Path(scratch, "out"))
    cold = pincite(*command)
    print(f"cold: {cold:.1f} s")

    def rerun(change: str) -> None:
        took = pincite(*command)
        print(f"{change}: {took:.1f} s, {took / cold:.1%}", flush=True)

    rerun("nothing changed")
    for file in articles.iterdir():
        file.touch()
    rerun("every file touched")
    copy_articles(files[COUNT : COUNT + CHANGED], articles)
    rerun("ten added")
    for file in files[:CHANGED]:
        (articles / file.name).write_bytes(file.read_bytes().replace(b" the ", b" this "))
    rerun("ten changed")
    for file in files[CHANGED : 2 * CHANGED]:
        (articles / file.name).unlink()
    rerun("ten removed")
