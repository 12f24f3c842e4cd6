"""Fit the default role model: five models of wording, then three chains over their scores."""

import logging
from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack
from sklearn.svm import LinearSVC

from pincite.chain import Chain, Flags, fit_chain
from pincite.roles import context
from pincite.roles.model import RoleModel
from pincite.roles.wording import wording_features, wording_ngrams
from pincite.tables import ROLES, SECTIONS
from pincite.text.ngrams import Keys, build_vocabulary
from pincite.training.svm import for_liblinear
from pincite.weights import Floats, LinearModel

log = logging.getLogger(__name__)

FOLDS = 5
# Sentences featurised at once, which bounds memory.
CHUNK = 20_000
# Weights are rounded to this step, which costs no accuracy and lets the file compress.
WEIGHT_STEP = 2.0**-6
# Log odds against "method" in an abstract, which the chain learns to overcall. Set by cross-validation.
METHOD_HANDICAP = 0.35


@dataclass(frozen=True)
class RoleExamples:
    """Frames of SENTENCES in reading order. The last three have `role`, and `clauses` has `discourse`."""

    # Sentences whose heading names their section.
    sections: pl.DataFrame
    # Whole bodies of other articles, from which the order of sections is learnt.
    bodies: pl.DataFrame
    abstracts: pl.DataFrame
    silver: pl.DataFrame
    clauses: pl.DataFrame


def _vocabulary(examples: RoleExamples) -> Keys:
    shares = [
        (examples.sections.gather_every(1 + len(examples.sections) // 60_000), 3, 70_000),
        (examples.abstracts, 3, 50_000),
        (examples.silver, 3, 30_000),
        (examples.clauses, 2, 40_000),
    ]
    return np.unique(
        np.concatenate([build_vocabulary(wording_ngrams(each), *rest) for each, *rest in shares])
    )


def _features(sentences: pl.DataFrame, vocabulary: Keys) -> csr_array:
    chunks = [wording_features(wording_ngrams(chunk), vocabulary) for chunk in sentences.iter_slices(CHUNK)]
    return vstack(chunks, format="csr")


def _fit_wording(features: csr_array, labels: pl.Series, classes: list[str], cost: float) -> LinearModel:
    """An SVM for each class, on features scaled by their naive Bayes log ratios (as in NBSVM)."""
    labelled = labels.is_not_null().to_numpy()
    features, names = features[labelled], labels.drop_nulls().to_numpy()
    weights, bias = np.zeros((features.shape[1], len(classes))), np.full(len(classes), -1.0)
    totals = np.bincount(features.indices, minlength=features.shape[1])
    for column, name in enumerate(classes):
        members = names == name
        if members.all() or not members.any():
            continue
        counts = np.bincount(features[members].indices, minlength=features.shape[1])
        inside, outside = counts[totals > 0] + 1, (totals - counts)[totals > 0] + 1
        scale = np.zeros(len(totals))
        scale[totals > 0] = np.sqrt(np.abs(np.log(inside / inside.sum() * outside.sum() / outside)))
        scaled = for_liblinear(features, features.data * scale[features.indices])
        svm = LinearSVC(C=cost, dual=True, tol=0.1, random_state=0).fit(scaled, members)
        weights[:, column], bias[column] = svm.coef_[0] * scale, svm.intercept_[0]
    return LinearModel(np.round(weights / WEIGHT_STEP) * WEIGHT_STEP + 0.0, bias, tuple(classes))


@dataclass(frozen=True)
class _Task:
    """The labels that one model of wording learns, and the examples that carry them."""

    name: str
    source: str
    labels: pl.Series
    cost: float

    def fit(self, features: csr_array, rows: NDArray[np.bool_] | None = None) -> LinearModel:
        classes = sorted(self.labels.drop_nulls().unique())
        if rows is None:
            return _fit_wording(features, self.labels, classes, self.cost)
        return _fit_wording(features[rows], self.labels.filter(pl.Series(rows)), classes, self.cost)

    def held_out_margins(self, features: csr_array, sentences: pl.DataFrame) -> Floats:
        """Scores from models that never saw the article, so that a chain does not learn to overtrust them."""
        folds = sentences["article_id"].rle_id().to_numpy() % FOLDS
        margins = np.zeros((len(folds), self.labels.drop_nulls().n_unique()))
        for fold in np.unique(folds):
            margins[folds == fold] = self.fit(features, folds != fold).scores(features[folds == fold])
        return margins


def _tasks(examples: RoleExamples) -> list[_Task]:
    discourse = examples.clauses.select(pl.when(pl.col("role").is_not_null()).then("discourse")).to_series()
    # The sentence that opens a part has wording of its own: "Here we", "These results suggest".
    role, opens = pl.col("role"), pl.struct("article_id", "role").rle_id().is_first_distinct()
    openings = examples.abstracts.select(pl.when(opens).then("first " + role).otherwise(role)).to_series()
    tasks = [
        _Task("section", "sections", examples.sections["section"], 0.2),
        _Task("silver", "silver", examples.silver["role"], 0.5),
        _Task("discourse", "clauses", discourse, 0.7),
        _Task("abstract", "abstracts", examples.abstracts["role"], 0.5),
        _Task("opening", "abstracts", openings, 0.5),
    ]
    return [task for task in tasks if len(task.labels)]


def _allowed_roles(sentences: pl.DataFrame) -> Flags:
    return sentences.select((pl.col("role") == role).fill_null(True).alias(role) for role in ROLES).to_numpy()


def _fit_abstracts(abstracts: pl.DataFrame, margins: Floats) -> Chain:
    """Where an abstract has no Methods heading, a sentence of its Results may be a method."""
    role, method = pl.col("role"), np.array(ROLES) == "method"
    merged = abstracts.select((role == "result") & (role != "method").all().over("article_id")).to_numpy()
    first = context.starts(abstracts, "article_id")
    inputs = context.abstract_features(abstracts, margins, first)
    chain = fit_chain(inputs, first, _allowed_roles(abstracts) | (merged & method), ROLES, penalty=15)
    emissions = replace(chain.emissions, bias=chain.emissions.bias - METHOD_HANDICAP * method)
    return Chain(emissions, chain.transitions)


def _fit_sections(bodies: pl.DataFrame, margins: Floats) -> Chain:
    """Learn from each body three times: whole, as lone paragraphs, and as a sample of lone sentences."""
    allowed = context.headed_sections(bodies)
    paragraphs = context.starts(bodies, "article_id", "paragraph")
    passages = context.passage_starts(paragraphs)
    lone = np.ones(len(margins[::7]), dtype=bool)
    views = [
        (margins, passages, context.starts(bodies, "article_id"), allowed),
        (margins, passages, paragraphs, allowed),
        (margins[::7], lone, lone, allowed[::7]),
    ]
    margins, passages, first, allowed = map(np.concatenate, zip(*views, strict=True))
    features = context.passage_features(margins, passages, first)
    return fit_chain(features, first[passages], allowed[passages], SECTIONS, iterations=80)


def fit_role_model(examples: RoleExamples) -> RoleModel:
    vocabulary = _vocabulary(examples)
    frames = {source: frame for source, frame in vars(examples).items() if len(frame)}
    features = {source: _features(frame, vocabulary) for source, frame in frames.items()}
    tasks = _tasks(examples)
    log.info("fitting %d models of wording on %d n-grams", len(tasks), len(vocabulary))
    fitted = [(task, task.fit(features[task.source])) for task in tasks]
    wording = LinearModel(
        np.hstack([model.weights for _, model in fitted]),
        np.concatenate([model.bias for _, model in fitted]),
        tuple(f"{task.name}:{name}" for task, model in fitted for name in model.classes),
        {"vocabulary": vocabulary},
    )

    def margins_of(source: str) -> Floats:
        matrix = features[source]
        return np.hstack(
            [
                task.held_out_margins(matrix, frames[source])
                if task.source == source
                else model.scores(matrix)
                for task, model in fitted
            ]
        )

    log.info("fitting the chains")
    sections = _fit_sections(examples.bodies, margins_of("bodies"))

    clauses, margins = examples.clauses, margins_of("clauses")
    first = context.starts(clauses, "article_id")
    inputs = context.prose_features(clauses, margins, first)
    prose = fit_chain(inputs, first, _allowed_roles(clauses), ROLES, penalty=10)

    abstract = _fit_abstracts(examples.abstracts, margins_of("abstracts")) if "abstracts" in frames else None
    return RoleModel(wording, sections, prose, abstract)
