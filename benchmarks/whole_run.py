"""A default run against the usual stack: python benchmarks/whole_run.py CORPUS [SPACY_MODEL]"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from runs import copy_articles, pincite, print_stages, seconds, shuffled_articles

COUNT = 200

with TemporaryDirectory() as scratch:
    articles = copy_articles(shuffled_articles(Path(sys.argv[1]))[:COUNT], Path(scratch, "articles"))
    out = Path(scratch, "out")
    ours = pincite("run", articles, "--out", out)
    print(f"pincite run: {ours:.1f} s")
    print_stages(out, COUNT)
    print(f"pincite --help: {pincite('--help'):.2f} s")
    print(
        f"pincite query: {pincite('query', 'SELECT count(*) FROM sentences', '--out', out):.2f} s", flush=True
    )
    model = sys.argv[2] if len(sys.argv) > 2 else "en_core_web_sm"
    usual = seconds(sys.executable, Path(__file__).with_name("usual_stack.py"), articles, model)
    print(f"the usual stack: {usual:.1f} s, {usual / ours:.1f} times as long")
