"""Build the `ranker` model."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import polars as pl
from sklearn.metrics import roc_auc_score

from pincite.linkage.lexicon import Lexicon
from pincite.linkage.settings import LinkageSettings
from pincite.linkage.signals import SignalSource, best_rows
from pincite.training.lexicon import fit_lexicon
from pincite.training.link_cases import Case, bm25_baseline, compute_cases
from pincite.training.link_examples import Examples
from pincite.training.ranker_fit import calibration_error, fit_ranker, folds, paired_confidences

# With fewer citations than this, a score says too little to print.
LEAST_SCORED = 30
Scored = Sequence[tuple[Case, np.ndarray]]

_CARD = """# ranker

Ranks a cited article's sentences for a citation; docs/linking.md describes it. `{{preset}}.json` holds a
preset's weights, and `lexicon.npz` the corpus's term counts and the wording of its abstracts.

- **Neural models:** {models}.
- **Lexicon:** {articles:,} articles of the training corpus.
- **CL-SciSumm 2018, training set** (CC BY 4.0): {labelled[cl-scisumm]} citations, labelled by the shared
  task's annotators.
- **Evidence Inference 2.0** (MIT licence): {labelled[evidence-inference]} findings in abstracts, with the
  evidence that doctors marked for DeYoung, Lehman, Nye, Marshall and Wallace (2020).
- **Training corpus:** {labelled[corpus]} model-labelled citations, and {paired} citations paired with a wrong
  article.

## Scores on the corpus's citations

Five-fold cross-validation by cited article. `pincite reproduce` gives the scores on public data.

{scores}

"First" and "top 3" are the shares of the model-labelled citations with a labelled sentence there. The labels
were given to a pool of about ten sentences a citation, drawn from BM25, the neural models and an early fit of
this ranker, and they guided its design, so expect less on other citations. The AUC is of the confidence,
between the cited article and a wrong one: the nearest in the corpus by title and abstract. "Matched" and
"none" give the shares of right and of wrong articles with that support.
The last column is for these very fits, which unlike those of `pincite reproduce` also learn from the corpus.
"""


def train_ranker(
    examples: Sequence[Examples],
    sentences: pl.DataFrame,
    settings: LinkageSettings,
    output: Path,
    cache: Path | None = None,
    threads: int = 1,
) -> None:
    """`sentences` is the corpus. The fast preset is always fitted, and `best` if the settings ask for it."""
    fit_lexicon(sentences).save(output / "lexicon.npz")
    source = SignalSource(Lexicon.load(output / "lexicon.npz"), settings, cache, threads)
    cases = [case for each in examples for case in compute_cases(each, source)]
    presets = sorted({"fast", settings.preset})
    for preset in presets:
        fit_ranker(cases, preset).save(output, preset)
    own = [case for case in cases if case.dataset == "corpus" and case.wrong]
    scored = len(own) >= LEAST_SCORED
    card = _CARD.format(
        models=f"{settings.embedding_model} and {settings.cross_encoder}" if "best" in presets else "none",
        articles=sentences["article_id"].n_unique(),
        labelled=Counter(case.dataset for case in cases if case.relevant),
        paired=len(own),
        scores="\n".join(_table(cases, presets, settings)) if scored else "The corpus has too few citations.",
    )
    (output / "card.md").write_text(card, encoding="utf-8")


def _found(scored: Scored, dataset: str, top: int) -> np.ndarray:
    """For each labelled citation: how many of its sentences are in the top few, and how many it has."""
    return np.array(
        [
            (np.isin(best_rows(scores, top), case.relevant).sum(), len(case.relevant))
            for case, scores in scored
            if case.dataset == dataset and case.relevant
        ]
    )


def _hits(scored: Scored) -> str:
    found = [_found(scored, "corpus", top) for top in (1, 3)]
    return " | ".join(f"{np.mean(each[:, 0] > 0):.2f}" if len(each) >= LEAST_SCORED else "" for each in found)


def _f1(scored: Scored) -> str:
    found = _found(scored, "cl-scisumm", 2)
    return f"{2 * found[:, 0].sum() / (2 * len(found) + found[:, 1].sum()):.3f}"


def _table(cases: Sequence[Case], presets: Sequence[str], settings: LinkageSettings) -> Iterator[str]:
    yield "| Ranker | First | Top 3 | AUC | Calibration error | Matched | None | CL-SciSumm F1 |"
    yield "|---|---|---|---|---|---|---|---|"
    baseline = [(case, bm25_baseline(case.query, case.candidates)) for case in cases]
    yield f"| BM25 | {_hits(baseline)} | | | | | {_f1(baseline)} |"
    for preset in presets:
        scored, pairs = [], np.empty((0, 2))
        for train, test in folds(cases):
            ranker = fit_ranker(train, preset, ["ordered", "parsed"])
            scored += [(case, ranker.scores(case.signals, case.candidates.layout)) for case in test]
            pairs = np.vstack([pairs, paired_confidences(ranker, [c for c in test if c.dataset == "corpus"])])
        cells = [
            preset,
            _hits(scored),
            f"{roc_auc_score(np.tile([1, 0], len(pairs)), pairs.ravel()):.3f}",
            f"{calibration_error(pairs):.3f}",
            "{:.2f}, {:.2f}".format(*(pairs >= settings.matched_above).mean(axis=0)),
            "{:.2f}, {:.2f}".format(*(pairs < settings.weak_above).mean(axis=0)),
            _f1(scored),
        ]
        yield f"| {' | '.join(cells)} |"
