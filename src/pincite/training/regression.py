"""Fit the thesis's linear regression on all 22 rated papers."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LinearRegression

from pincite.features.catalogue import FEATURES
from pincite.features.pairs import feature_values
from pincite.features.texts import Pairs, Texts
from pincite.thesis_linkage.regression import WEIGHTS_FILE
from pincite.training.rated_papers import RatedPaper
from pincite.weights import LinearModel

CARD = """\
# regression

Houngbo's (2017) linear regression from the similarity features of a citation and a sentence
to a rating from 0 to 5.

| | |
|---|---|
| Data | {pairs:,} rated sentences of {papers} cited papers, <https://github.com/hospice/linkagefiles> |
| Credit | Hospice Houngbo and his annotators. The data set states no licence. |
| Features | The thesis's final pool, less WordNet's three, which need a download |
| Scores | None: it has seen every rated paper. |

`pincite reproduce` refits it with each paper left out, as "regression without WordNet".

| Feature | Weight |
|---|---|
{weights}
"""


def feature_pool(*groups: str) -> list[str]:
    """The names of these groups' features, less Overlap, which the thesis drops (section 8.3.5)."""
    return [name for name, feature in FEATURES.items() if feature.group in groups and name != "overlap"]


def train_regression(papers: Sequence[RatedPaper], models: Path, folder: Path) -> None:
    """`models` holds the `lsa` model that the regression will be used with."""
    names = feature_pool("distance", "corpus")
    blocks = []
    for paper in papers:
        pairs = Pairs(Texts([paper.citation]), Texts(paper.sentences), models)
        blocks.append(np.column_stack([feature_values(FEATURES[name], pairs)[0] for name in names]))
    ratings = np.concatenate([paper.ratings for paper in papers])
    fitted = LinearRegression().fit(np.vstack(blocks).astype(np.float64), ratings)
    LinearModel.from_sklearn(fitted, features=np.array(names)).save(folder / WEIGHTS_FILE)
    weights = zip(["intercept", *names], [fitted.intercept_, *fitted.coef_], strict=True)
    rows = "\n".join(f"| {name} | {weight:.4g} |" for name, weight in weights)
    card = CARD.format(pairs=len(ratings), papers=len(papers), weights=rows)
    (folder / "card.md").write_text(card, encoding="utf-8")
