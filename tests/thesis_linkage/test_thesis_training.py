import numpy as np
import pytest
from pair_frames import SENTENCES, candidates

from pincite.errors import PinciteError
from pincite.features.lsa import load_vectors
from pincite.locations import SHIPPED_MODELS
from pincite.thesis_linkage.ranking import score_texts
from pincite.training.lsa import train_lsa
from pincite.training.rated_papers import RatedPaper, read_rated_paper
from pincite.training.regression import train_regression


def paper_file(tmp_path, lines):
    path = tmp_path / "paper.txt"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def test_the_reader_mends_a_space_for_a_tab_and_a_doubled_rating(tmp_path):
    paper = read_rated_paper(paper_file(tmp_path, ["C\tAt pH 5. 4", "C\tTwice.\t1\t1", "C\tRow 2\t0"]), 1)
    assert dict(zip(paper.sentences, paper.ratings, strict=True)) == {"At pH 5.": 4, "Twice.": 1, "Row 2": 0}


def test_no_trace_of_the_files_order_survives(tmp_path):
    lines = [f"C\tSentence {n:02}.\t{5 if n < 10 else 0}" for n in range(40)]
    paper = read_rated_paper(paper_file(tmp_path, lines), 1)
    assert paper == read_rated_paper(paper_file(tmp_path, lines[::-1]), 1)
    assert 0 in paper.ratings[:10]


def test_a_row_without_a_rating_is_refused_by_line(tmp_path):
    with pytest.raises(PinciteError, match=r"paper\.txt: line 2"):
        read_rated_paper(paper_file(tmp_path, ["C\tFine.\t0", "C\tUnrated."]), 1)


def test_lsa_learns_which_words_share_paragraphs(tmp_path):
    texts = ["Gels separate proteins.", "Mice eat seeds.", "Gels hold proteins.", "Mice hide seeds."] * 3
    train_lsa(candidates("PMC1", texts, paragraph=range(12), part=["body"] * 12), tmp_path / "lsa")
    assert load_vectors(tmp_path).cosines(["gel"], ["protein", "mice"])[0] == pytest.approx([1, 0], abs=0.02)
    assert "12 paragraphs" in (tmp_path / "lsa" / "card.md").read_text()


def test_lsa_says_when_the_corpus_is_too_small(tmp_path):
    with pytest.raises(PinciteError, match="too small"):
        train_lsa(candidates("PMC1", paragraph=[0] * 4, part=["body"] * 4), tmp_path)


def test_a_regression_with_more_features_than_pairs_recovers_the_ratings(tmp_path):
    paper = RatedPaper(1, "paper", "The gel was stained in buffer.", SENTENCES, (2, 0, 5, 0))
    (tmp_path / "lsa").symlink_to(SHIPPED_MODELS / "lsa")
    train_regression([paper], tmp_path, tmp_path / "regression")
    scores = score_texts("regression", paper.citation, SENTENCES, tmp_path)
    assert scores == pytest.approx(np.array(paper.ratings), abs=1e-3)
