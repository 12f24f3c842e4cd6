import itertools

import numpy as np
import polars as pl
import pytest

from pincite.errors import PinciteError
from pincite.experiments.mention_scores import count_matches, precision_recall_f1, without_nested
from pincite.experiments.mentions import assign_folds, out_of_fold
from pincite.mentions.crf import LABELS, MentionCrf
from pincite.mentions.extract import find_mentions
from pincite.mentions.settings import MentionSettings
from pincite.mentions.terms import normalise
from pincite.mentions.words import split_words
from pincite.tables import table
from pincite.training import mentions as training
from pincite.training.labelled_mentions import (
    BIO_FILE,
    BRACKETED_FILE,
    SPANS,
    read_bio,
    read_bracketed,
    without_sentences,
)
from pincite.training.mention_bootstrap import learn_short_forms
from pincite.training.mention_crf import fit_crf, fit_crfsuite, label_sequences


@pytest.fixture
def houngbo(tmp_path):
    (tmp_path / BRACKETED_FILE).write_text(
        "A <ratio method> beat two genetic algorithms .\nA ratio method beat two <genetic algorithm>s .\n"
    )
    (tmp_path / BIO_FILE).write_text(
        "We\tO\nsorted\tB-methodby\tO\nrank\tB-method\nsums\t\tI-method\n\n\tO\nNothing\tO\n"
    )
    return tmp_path


def spelt(labelled):
    return [(row, labelled.texts[row][start:stop]) for row, start, stop in labelled.spans.iter_rows()]


def test_copies_of_a_bracketed_sentence_are_merged_and_brackets_widened_to_words(houngbo):
    labelled = read_bracketed(houngbo)
    assert labelled.texts == ["A ratio method beat two genetic algorithms ."]
    assert spelt(labelled) == [(0, "ratio method"), (0, "genetic algorithms")]


def test_bio_lines_that_ran_together_are_parted(houngbo):
    labelled = read_bio(houngbo)
    assert labelled.texts == ["We sorted by rank sums", "Nothing"]
    assert spelt(labelled) == [(0, "sorted"), (0, "rank sums")]


def test_a_missing_file_of_labels_is_named(tmp_path):
    with pytest.raises(PinciteError, match=BIO_FILE):
        read_bio(tmp_path)


def test_a_scored_sentence_is_kept_out_even_with_other_punctuation():
    sentences = pl.DataFrame({"text": ["We sorted, by rank sums [4].", "We sorted by size."]})
    assert without_sentences(sentences, ["We sorted by rank sums"])["text"].to_list() == [
        "We sorted by size."
    ]


def test_the_crf_labels_words_as_crfsuite_does(article, tmp_path):
    names = ["spectral mixing", "HMM", "rank order pooling"]
    seen = [f"We {verb} {name} here." for verb, name in itertools.product(["used", "tried"], names)]
    unseen = ["Pooling", "They used order mixing and tried HMM HMM here.", "Nothing was used."]
    words = split_words(article(*seen, *unseen))
    gold = [(row, text.index(" ", 3) + 1, len(text) - len(" here.")) for row, text in enumerate(seen)]
    sequences = list(label_sequences(words, table(gold, SPANS)).values())
    tagger = fit_crfsuite(sequences[: len(seen)], tmp_path / "crf")
    fit_crf(sequences[: len(seen)]).save(tmp_path)
    crf = MentionCrf.load(tmp_path)
    assert [LABELS[label] for label in crf.label(words)] == [
        t for items, _ in sequences for t in tagger.tag(items)
    ]
    assert crf.find(words).rows()[: len(seen)] == gold


def test_a_short_form_is_learnt_only_if_articles_agree_that_it_is_a_method():
    texts = ["We used zone plate microscopy (ZPM), zinc powder (ZNP) and dark field microscopy (DFM)."] * 3
    texts += ["They ate dry fish meal (DFM)."] * 2
    sentences = pl.DataFrame({"article_id": list("abcde"), "part": "body", "text": texts})
    short_forms = learn_short_forms(sentences, {})
    assert short_forms["ZPM"] == "zone plate microscopy"
    assert not {"ZNP", "DFM"} & short_forms.keys()


def test_a_model_trained_on_a_corpus_finds_its_methods(article, houngbo, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "MIN_MENTIONS", 10)
    names = ["flow cytometry", "confocal microscopy", "logistic regression", "gel electrophoresis", "ELISA"]
    texts = [f"The mouse model and each group of samples were analysed by standard {name}." for name in names]
    corpus = pl.concat(article(*texts, article_id=f"article{number}") for number in range(6))
    training.train_mentions(corpus.lazy(), houngbo, tmp_path / "mentions")
    sentence = article("The samples were analysed by standard light microscopy.")
    found = find_mentions(sentence, tmp_path, MentionSettings(rule=False, crf=False))
    assert found["text"].to_list() == ["light microscopy"]
    assert "model-labelled" in (tmp_path / "mentions" / "card.md").read_text()


@pytest.mark.parametrize("texts", [(), ("We used flow cytometry.",)])
def test_a_corpus_that_is_too_small_is_refused(article, houngbo, tmp_path, texts):
    with pytest.raises(PinciteError, match="too small to train the mentions model"):
        training.train_mentions(article(*texts).lazy(), houngbo, tmp_path / "mentions")


def test_every_labelled_term_is_in_the_spelling_that_is_looked_up():
    verdicts = training.read_verdicts()
    assert set(verdicts.values()) == {"yes", "no"}
    assert normalise(verdicts) == list(verdicts)


@pytest.mark.parametrize(
    ("match", "expected"), [("exact span", [1 / 4, 1 / 3, 2 / 7]), ("overlap", [3 / 4, 2 / 3, 12 / 17])]
)
def test_spans_are_scored_by_exact_match_and_by_overlap(match, expected):
    gold = table([(0, 0, 5), (0, 10, 20), (1, 0, 5)], SPANS)
    found = table([(0, 0, 5), (0, 10, 13), (0, 15, 20), (1, 5, 9)], SPANS)
    assert precision_recall_f1(count_matches(found, gold, 2, match).sum(axis=0)) == pytest.approx(expected)


def test_only_a_span_inside_another_of_its_sentence_is_nested():
    spans = table([(0, 0, 9), (0, 4, 9), (0, 7, 12), (1, 4, 9)], SPANS)
    assert sorted(without_nested(spans).rows()) == [(0, 0, 9), (0, 7, 12), (1, 4, 9)]


def test_no_sentence_is_scored_by_a_learner_that_saw_it_or_its_copy():
    groups = np.array([0, 1, 2, 0, 3, 1, 4, 5])

    def reveal_what_was_seen(seen):
        return pl.DataFrame({"row": range(len(groups)), "seen": np.isin(groups, groups[seen])})

    scored = out_of_fold(reveal_what_was_seen, assign_folds(groups, 3, seed=0))
    assert sorted(scored["row"]) == list(range(len(groups)))
    assert not scored["seen"].any()
