import subprocess
import sys

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from pincite.analyse.sentences import analyse_blocks, analyse_texts, load_pipeline
from pincite.analyse.settings import AnalyseSettings
from pincite.analyse.syntax import noun_chunks
from pincite.errors import PinciteError
from pincite.tables import BLOCKS, SENTENCES, table


@pytest.fixture(scope="module")
def nlp():
    return load_pipeline(AnalyseSettings())


def blocks(*rows):
    return table(({"article_id": "a", "part": "body", "markers": [], **row} for row in rows), BLOCKS)


def test_a_plain_sentence_is_tagged_parsed_and_chunked(nlp):
    row = analyse_texts(["The mutant larvae were examined by confocal microscopy."], nlp).row(0, named=True)
    assert row["tags"][2:6] == ["NNS", "VBD", "VBN", "IN"]
    assert row["pos"][2:6] == ["NOUN", "AUX", "VERB", "ADP"]
    assert row["heads"] == [2, 2, 4, 4, 4, 4, 7, 5, 4]
    assert row["deps"][2:5] == ["nsubjpass", "auxpass", "ROOT"]
    assert row["chunks"] == [{"start": 0, "stop": 3}, {"start": 6, "stop": 8}]


def test_a_hyphenated_modifier_stays_within_its_chunk():
    # "wild - type mice ( WT )"
    pos = ["ADJ", "PUNCT", "NOUN", "NOUN", "PUNCT", "NOUN", "PUNCT"]
    deps = ["amod", "punct", "compound", "ROOT", "punct", "appos", "punct"]
    assert noun_chunks(pos, [2, 2, 3, 3, 5, 3, 3], deps) == [(0, 4), (5, 6)]


def test_markers_move_to_their_sentence(nlp):
    markers = [{"start": 12, "stop": 15, "references": [0]}, {"start": 26, "stop": 29, "references": [1]}]
    sentences = analyse_blocks(blocks({"text": "Fish sleep. [1] Flies too [2].", "markers": markers}), nlp)
    assert sentences.select("sentence_id", "text", "markers").rows() == [
        ("a:0", "Fish sleep. [1]", [{"start": 12, "stop": 15, "references": [0]}]),
        ("a:1", "Flies too [2].", [{"start": 10, "stop": 13, "references": [1]}]),
    ]


def test_a_table_row_is_one_unparsed_sentence(nlp):
    sentences = analyse_blocks(blocks({"part": "table", "text": "Fed. The rest"}), nlp)
    assert sentences.select("words", "tags", "chunks").rows() == [(["Fed", ".", "The", "rest"], [""] * 4, [])]


def test_an_article_is_analysed_alike_whatever_its_neighbours(nlp):
    own = {"article_id": "b", "text": "Melatonin rose at night. Activity fell."}
    together = analyse_blocks(blocks({"text": "Light was dim."}, own), nlp)
    assert_frame_equal(together.filter(pl.col("article_id") == "b"), analyse_blocks(blocks(own), nlp))


def test_each_text_gives_exactly_one_row(nlp):
    texts = ["Two sentences. In one text.", "", " ", '"\\ \x00 😀']
    assert analyse_texts(texts, nlp)["text"].to_list() == texts


def test_no_text_gives_an_empty_table(nlp):
    for empty in (
        analyse_texts([], nlp),
        analyse_blocks(blocks(), nlp),
        analyse_blocks(blocks({"text": " "}), nlp),
    ):
        assert (empty.schema, len(empty)) == (SENTENCES, 0)


def test_a_huge_text_is_parsed_in_pieces(nlp):
    row = analyse_texts(["cells and " * 1300], nlp).row(0, named=True)
    assert len(row["heads"]) == 2600
    assert all(head // 1000 == at // 1000 for at, head in enumerate(row["heads"]))


def test_loading_the_shipped_pipeline_does_not_import_torch():
    code = (
        "import sys; from pincite.analyse.pipeline import *; load_pipeline(AnalyseSettings());"
        "assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_missing_pipeline_is_named(nlp):
    with pytest.raises(PinciteError, match="no_such_pipeline"):
        load_pipeline(AnalyseSettings(spacy_model="no_such_pipeline"))


def test_a_pipeline_without_a_parser_is_refused(nlp, tmp_path):
    import spacy

    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(PinciteError, match="tagger and a dependency parser"):
        load_pipeline(AnalyseSettings(spacy_model=str(tmp_path)))
