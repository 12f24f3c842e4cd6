import pytest
import spacy
from spacy.tokens import Doc

from pincite.analyse.sentences import analyse_texts, load_pipeline
from pincite.analyse.settings import AnalyseSettings
from pincite.experiments.language import evaluate_language
from pincite.training.craft import read_craft
from pincite.training.language import train_language
from pincite.training.language_scores import count_items, document_items, f1_scores

SENTENCE = """\
1\tLarvae\t_\tNOUN\tNNS\t_\t2\tnsubj\t_\t_
2\tsleep\t_\tVERB\tVBP\t_\t0\troot\t_\tSpaceAfter=No
3\t.\t_\tPUNCT\t.\t_\t2\tpunct\t_\t_

"""


@pytest.fixture
def craft(tmp_path):
    (tmp_path / "1.conllu").write_text(f"# newpar id = p\n{SENTENCE * 2}" * 20)
    for split in ("train", "dev", "test"):
        (tmp_path / f"craft-ids-{split}.txt").write_text("1\n")
    return tmp_path


def test_a_paragraph_is_read_with_its_text_and_heads(craft):
    [article] = read_craft(craft, "dev", spacy.blank("en").vocab)
    assert len(article) == 20
    assert article[0].text == "Larvae sleep. Larvae sleep."
    assert [token.head.i for token in article[0]] == [1, 1, 1, 4, 4, 4]


def test_a_wrongly_split_word_costs_its_tag():
    vocab = spacy.blank("en").vocab
    gold = Doc(
        vocab,
        ["Fish", "sleep", "."],
        [True, False, False],
        tags=["NNS", "VBP", "."],
        heads=[1, 1, 1],
        deps=["nsubj", "ROOT", "punct"],
    )
    found = Doc(
        vocab, ["Fish", "sleep."], [True, False], tags=["NNS", "VBP"], heads=[1, 1], deps=["nsubj", "ROOT"]
    )
    scores = f1_scores(count_items([gold], [document_items(found)])[None])
    assert (scores["tags"], scores["sentences"], scores["labelled_attachment"]) == (2 / 5, 1, 2 / 4)


def test_a_trained_pipeline_can_be_named_in_the_settings(craft, tmp_path):
    train_language(craft, tmp_path / "model", epochs=12)
    nlp = load_pipeline(AnalyseSettings(spacy_model=str(tmp_path / "model")))
    assert analyse_texts(["Larvae sleep."], nlp)["tags"].to_list() == [["NNS", "VBP", "."]]
    assert "| tags | 1.000 |" in (tmp_path / "model" / "card.md").read_text()
    assert evaluate_language(craft, nlp).filter(setting="tags")["value"].item() == 1
