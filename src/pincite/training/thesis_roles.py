"""Train Houngbo's IMRaD classifiers (section 6.3).

Heading-labelled sentences stand in for the Agarwal and Yu corpus, which is not public. As that corpus did,
they supply the n-grams, train the model that validates the silver corpus, and give the Background class.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Self, get_args

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC

from pincite.roles.selection import TermCounts, select_terms
from pincite.roles.settings import Classifier, RoleSettings, Selection
from pincite.roles.thesis import VALIDATOR, classify_by_thesis, label_confidence, thesis_flags, thesis_ngrams
from pincite.text.ngrams import Keys, Ngrams, build_vocabulary, ngram_matrix
from pincite.training.role_data import RoleCorpus, evenly_sampled, heading_labelled, require_roles
from pincite.training.role_scores import describe_counts, score_table, weighted_f1
from pincite.training.svm import for_liblinear
from pincite.weights import LinearModel

CLASSIFIERS: tuple[Classifier, ...] = get_args(Classifier)
# Sentences of each role in the stand-in for the Agarwal and Yu corpus.
OUTSIDE_SENTENCES = 2000
# Background sentences for each silver one. The thesis gives no count; Table 6.5's averages suggest this.
BACKGROUND_SHARE = 0.1

CARD = """# thesis_roles

Houngbo's (2017) IMRaD classifiers, which fill `thesis_role`: multinomial naive Bayes and a linear SVM.
They read the best {terms:,} one- to three-grams by {settings.thesis_selection}, two tenses, and the presence
of a citation. `validator` is the naive Bayes model that confirms silver sentences.

## Data

- {silver}
- Trained on those validated above {settings.validation_confidence:.0%} confidence, with Background sentences:
  {training}.
- The n-grams, the validator and the Background sentences come from up to {outside:,} sentences a role,
  labelled by their headings in {articles:,} articles. They stand in for the Agarwal and Yu corpus.

## Scores

{scores}
"""


@dataclass(frozen=True)
class Counted:
    """Labelled sentences, with the count of every term that might be selected."""

    vocabulary: Keys
    counts: csr_array
    flags: csr_array
    labels: NDArray[np.str_]

    @classmethod
    def of(cls, labelled: pl.DataFrame, ngrams: Ngrams | None = None) -> Self:
        ngrams = ngrams or thesis_ngrams(labelled)
        vocabulary = build_vocabulary(ngrams, 3)
        counts = ngram_matrix(ngrams, vocabulary, binary=False)
        return cls(vocabulary, counts, thesis_flags(labelled), labelled["role"].to_numpy().astype(str))

    def take(self, rows: NDArray[np.intp]) -> Self:
        return type(self)(self.vocabulary, self.counts[rows], self.flags[rows], self.labels[rows])

    def select(self, measure: Selection, limit: int) -> Keys:
        return self.vocabulary[select_terms(TermCounts.of(self.counts, self.labels), measure, limit)]

    def features(self, terms: Keys) -> csr_array:
        return hstack([self.counts[:, np.isin(self.vocabulary, terms)], self.flags], format="csr")

    def fit(self, classifier: Classifier, terms: Keys) -> LinearModel:
        """Weka's defaults: Laplace smoothing; a linear SVM with C = 1 on features scaled to [0, 1]."""
        features, terms = self.features(terms), np.intersect1d(self.vocabulary, terms)
        if classifier == "naive_bayes":
            return LinearModel.from_sklearn(MultinomialNB().fit(features, self.labels), vocabulary=terms)
        peaks = np.maximum(features.max(axis=0).toarray(), 1)
        scaled = for_liblinear(features, features.data / peaks[features.indices])
        svm = LinearSVC(loss="hinge", dual=True, tol=0.1, max_iter=10_000, random_state=0)
        model = LinearModel.from_sklearn(svm.fit(scaled, self.labels))
        return LinearModel(model.weights / peaks[:, None], model.bias, model.classes, {"vocabulary": terms})


@dataclass(frozen=True)
class Outside:
    """What the thesis takes from a second corpus."""

    terms: Keys
    validator: LinearModel
    background: pl.DataFrame

    @classmethod
    def of(cls, sentences: pl.DataFrame, settings: RoleSettings) -> Self:
        labelled = evenly_sampled(heading_labelled(sentences), "role", OUTSIDE_SENTENCES)
        counted = Counted.of(labelled)
        terms = counted.select(settings.thesis_selection, settings.thesis_features)
        validator = counted.take(np.flatnonzero(counted.labels != "background")).fit("naive_bayes", terms)
        return cls(terms, validator, labelled.filter(role="background"))

    def validate(self, silver: pl.DataFrame, confidence: float) -> pl.DataFrame:
        return silver.filter(pl.Series(label_confidence(silver, self.validator) > confidence))

    def with_background(self, silver: pl.DataFrame) -> pl.DataFrame:
        background = evenly_sampled(self.background, "role", max(1, round(BACKGROUND_SHARE * len(silver))))
        return pl.concat([silver, background.select(silver.columns)])


def train_thesis_roles(corpus: RoleCorpus, folder: Path, settings: RoleSettings) -> None:
    """Write the validator, both four-class classifiers of Table 6.5, and their card."""
    outside = Outside.of(corpus.training, settings)
    training = outside.with_background(outside.validate(corpus.silver, settings.validation_confidence))
    require_roles(training, "silver sentences that pass validation", 1)
    outside.validator.save(folder / f"{VALIDATOR}.npz")
    counted = Counted.of(training)
    tests = corpus.tests()
    scores: dict[str, dict[str, float]] = {}
    for classifier in CLASSIFIERS:
        model = counted.fit(classifier, outside.terms)
        model.save(folder / f"{classifier}.npz")
        scores[classifier] = {
            name: weighted_f1(test["role"], classify_by_thesis(test, model)) for name, test in tests.items()
        }
    (folder / "card.md").write_text(
        CARD.format(
            settings=settings,
            terms=len(outside.terms),
            silver=corpus.describe_silver(),
            training=describe_counts(training),
            outside=OUTSIDE_SENTENCES,
            articles=corpus.training["article_id"].n_unique(),
            scores=score_table(scores, tests),
        ),
        encoding="utf-8",
    )
