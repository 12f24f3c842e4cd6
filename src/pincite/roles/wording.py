"""What the default role model reads in one sentence.

It uses words alone, so it holds for any tagger that the config names.
"""

import polars as pl
from scipy.sparse import csr_array

from pincite.text.ngrams import Keys, Ngrams, find_ngrams, folded, merge_ngrams, ngram_matrix, unit_rows

# The words that carry tense, voice, hedging and the joints of an argument.
FUNCTION_WORDS = """
    a an the this these that those such our their its it we they there here which who whether how
    is are was were be been being has have had do does did can cannot could may might will would should must
    not no to of in on at by for from with as than after before using and or but while whereas although
    if when because since thus therefore however also then 0 % ( ) [ ] , . ; : = < ?
""".split()  # noqa: SIM905


# Untagged citations too, as the training sets print them: "[ 3 , 4 ]", "( Smith et al. , 2004 )".
CITES = (pl.col("markers").list.len() > 0) | pl.col("text").str.contains(
    r"\[\s*\d[\d\s,;–-]*\]|\bet al\b|\([^()]*\p{L}\s*,\s*(?:19|20)\d\d[a-z]?\s*[;)]"
)


def _skeleton(word: pl.Expr) -> pl.Expr:
    """A function word stands for itself, and any other word for its inflection, if it has one."""
    return (
        pl.when(word.is_in(FUNCTION_WORDS))
        .then(word)
        .when(word.str.contains(r"..(?:ed|ing|ly)$"))
        .then("-" + word.str.tail(2))
        .when(word.str.contains(r"..[^su]s$"))
        .then(pl.lit("-s"))
    )


def wording_ngrams(sentences: pl.DataFrame) -> Ngrams:
    words = sentences.select(folded()).to_series()
    return merge_ngrams(
        [
            find_ngrams(words, (1, 2)),
            find_ngrams(words.list.eval(pl.element().str.head(5)), (1,), "stem"),
            find_ngrams(words.list.head(1), (1,), "first"),
            find_ngrams(words.list.head(4), (1, 2), "opening"),
            find_ngrams(words.list.tail(2), (1, 2), "close"),
            find_ngrams(words.list.eval(_skeleton(pl.element())).list.drop_nulls(), (1, 2, 3), "skeleton"),
        ]
    )


def wording_features(ngrams: Ngrams, vocabulary: Keys) -> csr_array:
    return unit_rows(ngram_matrix(ngrams, vocabulary))
