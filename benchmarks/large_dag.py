"""Dry-run the workflow for 100,000 one-line articles: python benchmarks/large_dag.py"""

import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from runs import peak_megabytes, pincite

COUNT = 100_000

with TemporaryDirectory() as scratch:
    articles = Path(scratch, "articles.zip")
    with zipfile.ZipFile(articles, "w") as archive:
        for number in range(COUNT):
            archive.writestr(f"{number}.xml", f"<article><body><p>Article {number}.</p></body></article>")
    command = ("run", articles, "--out", Path(scratch, "out"), "--")
    # The shards are known only once the sources are read.
    print(f"acquire: {pincite(*command, '--until', 'acquire'):.1f} s")
    print(f"{len(list(Path(scratch).glob('out/work/shards/*')))} shards")
    print(f"dry run: {pincite(*command, '--dry-run'):.1f} s, {peak_megabytes():.0f} MB")
