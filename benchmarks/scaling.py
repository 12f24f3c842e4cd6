"""Time an article and peak memory at two corpus sizes: python benchmarks/scaling.py CORPUS FOLDER

The runs' output stays in FOLDER, which must be new.
"""

import sys
from pathlib import Path

from runs import copy_articles, peak_megabytes, pincite, print_stages, shuffled_articles

corpus, folder = map(Path, sys.argv[1:])
folder.mkdir(parents=True)
files = shuffled_articles(corpus)
each = []
for count in (len(files) // 10, len(files)):
    out = folder / f"out-{count}"
    each.append(
        pincite("run", copy_articles(files[:count], folder / f"articles-{count}"), "--out", out) / count
    )
    disk = sum(file.stat().st_size for file in out.rglob("*") if file.is_file()) / 1e6
    print(
        f"{count} articles: {each[-1]:.3f} s each, {peak_megabytes():.0f} MB a process, {disk:.0f} MB of disk"
    )
    print_stages(out, count)
    sys.stdout.flush()
print(f"time an article grows by {each[1] / each[0] - 1:.0%}")
