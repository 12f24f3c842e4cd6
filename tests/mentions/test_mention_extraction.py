import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from pincite.errors import PinciteError
from pincite.locations import SHIPPED_MODELS
from pincite.mentions import extract
from pincite.mentions.extract import MENTIONS, find_mentions
from pincite.mentions.rule import find_by_rule
from pincite.mentions.settings import THESIS_KEYWORDS, MentionSettings
from pincite.mentions.words import split_words


def texts(found, extractor="default"):
    return found.filter(extractor=extractor)["text"].to_list()


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Expression was measured by RT-qPCR and Western blotting.", ["RT-qPCR", "Western blotting"]),
        ("We used Cox regression to estimate the risk.", ["Cox regression"]),
        ("Groups were compared with Fisher’s exact test.", ["Fisher’s exact test"]),
        ("Means were compared by analysis of variance.", ["analysis of variance"]),
        ("A further principal component analysis (PCA) agreed.", ["principal component analysis", "PCA"]),
        ("Pain was rated on the Quillon Discomfort Scale.", ["Quillon Discomfort Scale"]),
        ("Reads were aligned with BLAST.", ["BLAST"]),
        ("Further analysis showed that this approach works.", []),
        ("Statistical analysis of the mouse model followed the manufacturer's protocol.", []),
        ("Blast cells were counted in fish.", []),
        ("We added 5 µl of PCR master mix.", []),
    ],
)
def test_the_default_extractor_finds_named_methods_and_nothing_vague(article, mentions, sentence, expected):
    assert texts(mentions(article(sentence))) == expected


def test_an_abbreviation_means_what_its_own_article_says(article, mentions):
    use = "SEM was used throughout."
    imaging = article("We used scanning electron microscopy (SEM).", use, article_id="imaging")
    statistics = article("Bars show the standard error of the mean (SEM).", use, article_id="statistics")
    found = mentions(imaging, statistics).filter(extractor="default", text="SEM")
    assert found["sentence_id"].to_list() == ["imaging:0", "imaging:1"]
    assert set(found["long_form"]) == {"scanning electron microscopy"}


def test_a_definition_overrides_the_usual_meaning(article, mentions):
    assert texts(mentions(article("They had patient-controlled analgesia (PCA).", "PCA was safe."))) == []


def tagged(line):
    """A sentence from "word/TAG" pairs; "_" glues two tokens together."""
    words, starts, tags, text = [], [], [], ""
    for chunk in line.split():
        for token in chunk.split("_"):
            word, _, tag = token.rpartition("/")
            words.append(word)
            starts.append(len(text))
            tags.append(tag)
            text += word
        text += " "
    row = {"text": text, "words": words, "starts": starts, "tags": tags}
    return pl.DataFrame([row | {"heads": [0] * len(words), "deps": ["dep"] * len(words)}]).cast(
        {"starts": pl.List(pl.Int32), "heads": pl.List(pl.Int32)}
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("a/DT rank/NN_-/HYPH_based/VBN scaling/NN method/NN", ["rank-based scaling method"]),
        ("further/JJ analyses/NNS of/IN mixed/JJ models/NNS", ["further analyses", "mixed models"]),
        ("cluster/NN analysis/NN method/NN results/NNS", ["cluster analysis method"]),
        ("this/DT method/NN", []),
        ("values/NNS approach/VBP zero/CD", []),
    ],
)
def test_the_rule_takes_adjectives_and_nouns_up_to_the_last_keyword(line, expected):
    sentence = tagged(line)
    spans = find_by_rule(split_words(sentence), THESIS_KEYWORDS)
    assert [sentence["text"][0][start:stop] for _, start, stop in spans.iter_rows()] == expected


def test_the_rule_s_keywords_can_be_changed(article, mentions):
    sentence = article("We ran a kinase assay and a cluster analysis.")
    assert texts(mentions(sentence, keywords=["assay"]), "rule") == ["kinase assay"]


def test_the_thesis_s_extractors_can_be_switched_off(article, mentions):
    sentence = article("We used a hidden Markov model and logistic regression.")
    assert set(mentions(sentence)["extractor"]) == {"rule", "crf", "default"}
    assert set(mentions(sentence, rule=False, crf=False)["extractor"]) == {"default"}


def test_tables_and_back_matter_give_no_default_mentions(article, mentions):
    sentence = article("Samples were tested by flow cytometry.")
    assert mentions(sentence.with_columns(part=pl.lit("table"))).is_empty()
    assert texts(mentions(sentence.with_columns(linkable=False))) == []


@pytest.mark.parametrize("sentences", [(), ("",), ("(",), ("The.",)])
def test_nothing_to_find_gives_an_empty_frame_with_the_schema(article, mentions, sentences):
    assert_frame_equal(mentions(article(*sentences)), MENTIONS.to_frame())


def test_a_damaged_model_is_named(article, tmp_path):
    (tmp_path / "mentions").mkdir()
    (tmp_path / "mentions" / "model.json.gz").write_bytes(b"not gzip")
    with pytest.raises(PinciteError, match=r"model\.json\.gz: cannot read this model"):
        find_mentions(article("Text."), tmp_path, MentionSettings())


PIECES = ["Western blot", "analysis", "of", "variance", "(WB)", "WB", "'s", "𝛂-", "novel", "kit", "(", "test"]
SENTENCES = st.lists(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join), min_size=1, max_size=3)


@settings(max_examples=12)
@given(SENTENCES, SENTENCES)
def test_offsets_are_right_and_other_articles_change_nothing(article, mentions, first, second):
    a, b = article(*first, article_id="a"), article(*second, article_id="b")
    together = mentions(a, b)
    assert_frame_equal(together, pl.concat([mentions(a), mentions(b)]))
    text_of = dict(pl.concat([a, b]).select("sentence_id", "text").iter_rows())
    for mention in together.iter_rows(named=True):
        assert text_of[mention["sentence_id"]][mention["start"] : mention["stop"]] == mention["text"]


def test_batches_of_articles_change_nothing(article, monkeypatch):
    sentences = pl.concat(article("We used an ELISA and a mixed model.", article_id=name) for name in "cab")
    whole = find_mentions(sentences, SHIPPED_MODELS, MentionSettings())
    monkeypatch.setattr(extract, "ARTICLES_AT_ONCE", 1)
    assert_frame_equal(find_mentions(sentences, SHIPPED_MODELS, MentionSettings()), whole)
    assert whole["article_id"].unique(maintain_order=True).to_list() == ["c", "a", "b"]
