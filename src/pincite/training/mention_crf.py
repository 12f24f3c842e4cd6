"""Fit Houngbo's CRF with CRFsuite."""

from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
import pycrfsuite

from pincite.analyse.pipeline import load_pipeline
from pincite.analyse.sentences import analyse_texts
from pincite.analyse.settings import AnalyseSettings
from pincite.mentions.crf import LABELS, MentionCrf, crf_features
from pincite.mentions.words import split_words
from pincite.training.labelled_mentions import read_bio

# The thesis gives no settings. These are CRFsuite's L-BFGS with a light elastic net.
CRFSUITE = {"c1": 0.1, "c2": 0.1, "max_iterations": 50, "feature.possible_transitions": True}

# Each word's features, and each word's label.
LabelledSentence = tuple[pycrfsuite.ItemSequence, list[str]]

CARD = """\
# mention_crf

Houngbo's conditional random field for method mentions (2017, section 4.2.3), fitted with CRFsuite.
`model.json.gz` holds its weights.

- **Data:** the {sentences} sentences and {mentions} mentions of `methods_mention.txt`, labelled by Hospice
  Houngbo. He states no licence. Tags come from the `language` model.
- **Features:** word, tag, case, position, prefixes and suffixes of one to four letters, and bigrams of
  nouns and adjectives.
- **Scores:** `pincite reproduce` cross-validates it; see docs/methods.md. It is a baseline, and most of its
  mentions in whole articles are wrong.
"""


def label_sequences(words: pl.DataFrame, spans: pl.DataFrame) -> dict[int, LabelledSentence]:
    """Each sentence's features and BIO labels, by row."""
    inside = (
        words.select("row", "start", "stop")
        .join(spans, on="row", suffix="_of_span")
        .filter(pl.col("start") >= pl.col("start_of_span"), pl.col("stop") <= pl.col("stop_of_span"))
        .group_by("row", "start")
        .agg(
            label=pl.when((pl.col("start") == pl.col("start_of_span")).any())
            .then(pl.lit("B"))
            .otherwise(pl.lit("I"))
        )
    )
    labelled = words.join(inside, on=["row", "start"], how="left", maintain_order="left")
    labels = labelled["label"].fill_null("O")
    attributes = pl.concat_list(
        pl.lit(f"{name}=") + pl.col(name) for name in crf_features(words.clear()).columns
    )
    sentences = (
        crf_features(words)
        .select(attributes=attributes.list.drop_nulls(), label=labels, row=words["row"])
        .group_by("row", maintain_order=True)
        .agg("attributes", "label")
    )
    return {row: (pycrfsuite.ItemSequence(items), tags) for row, items, tags in sentences.iter_rows()}


def fit_crfsuite(sequences: list[LabelledSentence], path: Path) -> pycrfsuite.Tagger:
    trainer = pycrfsuite.Trainer(params=CRFSUITE, verbose=False)
    for items, labels in sequences:
        trainer.append(items, labels)
    trainer.train(str(path))
    tagger = pycrfsuite.Tagger()
    tagger.open(str(path))
    return tagger


def fit_crf(sequences: list[LabelledSentence]) -> MentionCrf:
    with TemporaryDirectory() as folder:
        tagger = fit_crfsuite(sequences, Path(folder) / "mentions.crfsuite")
        fitted = tagger.info()
        tagger.close()
    states: dict[str, dict[str, dict[str, float]]] = {label: defaultdict(dict) for label in LABELS}
    for (attribute, label), weight in fitted.state_features.items():
        name, _, value = attribute.partition("=")
        states[label][name][value] = weight
    transitions = [[fitted.transitions.get((source, target), 0.0) for target in LABELS] for source in LABELS]
    return MentionCrf(dict(states), transitions)


def train_mention_crf(houngbo: Path, settings: AnalyseSettings, models: Path, folder: Path) -> None:
    labelled = read_bio(houngbo)
    words = split_words(analyse_texts(labelled.texts, load_pipeline(settings, models)))
    fit_crf(list(label_sequences(words, labelled.spans).values())).save(folder)
    card = CARD.format(sentences=len(labelled.texts), mentions=labelled.spans.height)
    (folder / "card.md").write_text(card, encoding="utf-8")
