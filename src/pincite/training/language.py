"""Train the tagger and parser on CRAFT."""

import logging
import random
from itertools import pairwise
from pathlib import Path

import numpy as np
import spacy
from spacy.language import Language
from spacy.scorer import Scorer
from spacy.tokens import Doc
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from thinc.api import Adam, fix_random_seed, use_ops
from threadpoolctl import threadpool_limits

from pincite.training.craft import Split, read_craft
from pincite.training.language_scores import count_articles, f1_scores

logger = logging.getLogger(__name__)

EPOCHS = 10
BATCH_WORDS = 1200
DROPOUT = 0.1
PEAK_LEARN_RATE = 0.003
WIDTH = 80

_CARD = """\
# language

A spaCy tagger and dependency parser for biomedical prose.
It expects the words and sentences of `pincite.analyse`.

- **Data:** the training split of the CRAFT treebank (CC BY 3.0).
- **Credit:** annotated by the CRAFT project (Colorado Richly Annotated Full Text).
- **Method:** one encoder of three convolutional layers, {width} wide, for both tasks; {epochs} epochs.

| CRAFT's test split, from raw text | F1 |
|---|---|
{rows}
"""

_LISTENER = {"@architectures": "spacy.Tok2VecListener.v1", "width": WIDTH, "upstream": "tok2vec"}
_MODELS = {
    "tok2vec": {
        "@architectures": "spacy.Tok2Vec.v2",
        "embed": {
            "@architectures": "spacy.MultiHashEmbed.v2",
            "width": WIDTH,
            # SPACY, the space after a word, tells a hyphen from a dash.
            "attrs": ["LOWER", "PREFIX", "SUFFIX", "SHAPE", "SPACY"],
            "rows": [8000, 400, 2500, 1000, 16],
            "include_static_vectors": False,
        },
        "encode": {
            "@architectures": "spacy.MaxoutWindowEncoder.v2",
            "width": WIDTH,
            "depth": 3,
            "window_size": 1,
            "maxout_pieces": 2,
        },
    },
    "tagger": {"@architectures": "spacy.Tagger.v2", "tok2vec": _LISTENER},
    "parser": {
        "@architectures": "spacy.TransitionBasedParser.v2",
        "state_type": "parser",
        "extra_state_tokens": False,
        "hidden_width": 64,
        "maxout_pieces": 2,
        "use_upper": True,
        "tok2vec": _LISTENER,
    },
}


def _example(gold: Doc) -> Example:
    """The words and sentence boundaries are given, as the tokeniser and the rules give them in use."""
    words, spaces = [token.text for token in gold], [bool(token.whitespace_) for token in gold]
    starts = [bool(token.is_sent_start) for token in gold]
    return Example(Doc(gold.vocab, words, spaces, sent_starts=list(starts)), gold)


def _examples(craft: Path, split: Split, nlp: Language) -> list[Example]:
    """Two sentences each: the cost of the parser's oracle grows with the square of a document's length."""
    examples = []
    for gold in (paragraph for article in read_craft(craft, split, nlp.vocab) for paragraph in article):
        cuts = [*(sentence.start for sentence in list(gold.sents)[::2]), len(gold)]
        examples += [_example(gold[start:stop].as_doc()) for start, stop in pairwise(cuts)]
    return examples


def _batches(examples: list[Example], epoch: int) -> list[list[Example]]:
    return list(minibatch_by_words(random.Random(epoch).sample(examples, len(examples)), BATCH_WORDS))


def _fit(craft: Path, epochs: int) -> Language:
    fix_random_seed(0)
    nlp = spacy.blank("en")
    for name, model in _MODELS.items():
        nlp.add_pipe(name, config={"model": model})
    train, dev = _examples(craft, "train", nlp), _examples(craft, "dev", nlp)
    nlp.initialize(lambda: train)
    optimizer = Adam(PEAK_LEARN_RATE, L2=0.01, use_averages=False)
    for epoch in range(epochs):
        batches = _batches(train, epoch)
        for step, batch in enumerate(batches):
            progress = (epoch + (step + 1) / len(batches)) / epochs
            optimizer.learn_rate = PEAK_LEARN_RATE * float(np.interp(progress, [0, 0.02, 1], [0, 1, 0]))
            nlp.update(batch, drop=DROPOUT, sgd=optimizer)
        docs = nlp.pipe(_example(each.reference).predicted for each in dev)
        scores = Scorer(nlp).score(
            [Example(doc, each.reference) for doc, each in zip(docs, dev, strict=True)]
        )
        logger.info(
            "epoch %d of %d: on dev, tags %.4f, labelled attachment %.4f",
            *(epoch + 1, epochs, scores["tag_acc"], scores["dep_las"]),
        )
    return nlp


def train_language(craft: Path, output: Path, epochs: int = EPOCHS) -> None:
    """Write the pipeline in spaCy's format, and its card."""
    with use_ops("numpy", use_blis=False), threadpool_limits(1, "blas"):
        nlp = _fit(craft, epochs)
    nlp.meta |= {"name": "pincite_craft", "description": "A tagger and parser trained on CRAFT."}
    output.mkdir(parents=True, exist_ok=True)
    nlp.to_disk(output)
    scores = f1_scores(count_articles(read_craft(craft, "test", nlp.vocab), nlp))
    rows = "\n".join(f"| {layer.replace('_', ' ')} | {value:.3f} |" for layer, value in scores.items())
    (output / "card.md").write_text(_CARD.format(width=WIDTH, epochs=epochs, rows=rows), encoding="utf-8")
