"""The features of one pair at a time, with NLTK and rouge-score: the yardstick for values and speed."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product
from math import log, sqrt
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace
from typing import Any

import numpy as np
from nltk.metrics.distance import edit_distance, jaccard_distance, jaro_winkler_similarity
from nltk.util import bigrams, skipgrams
from rouge_score.rouge_scorer import RougeScorer

from pincite.features.lsa import load_vectors
from pincite.features.texts import tokenise
from pincite.features.wordnet import load_wordnet
from pincite.text.stop_words import STOP_WORDS

WORD_BIGRAMS = RougeScorer(["rouge2"], tokenizer=SimpleNamespace(tokenize=tokenise))
CHARACTER_LCS = RougeScorer(["rougeL"], tokenizer=SimpleNamespace(tokenize=list))


def f1(common: float, first: int, second: int) -> float:
    if not common:
        return 0.0
    recall, precision = common / first, common / second
    return 2 * precision * recall / (precision + recall)


def weighted_lcs(first: list[str], second: list[str]) -> float:
    """Section 4 of Lin (2004), which rouge-score does not implement."""
    score = [[0.0] * (len(second) + 1) for _ in range(len(first) + 1)]
    run = [[0] * (len(second) + 1) for _ in range(len(first) + 1)]
    for (i, left), (j, right) in product(enumerate(first, 1), enumerate(second, 1)):
        if left == right:
            k = run[i - 1][j - 1]
            score[i][j], run[i][j] = score[i - 1][j - 1] + (k + 1) ** 1.2 - k**1.2, k + 1
        else:
            score[i][j] = max(score[i - 1][j], score[i][j - 1])
    return score[-1][-1] ** (1 / 1.2)


def distance_features(citation: str, sentence: str) -> dict[str, float]:
    first, second = tokenise(citation), tokenise(sentence)
    counts = Counter(first), Counter(second)
    norms = [sqrt(sum(n * n for n in each.values())) for each in counts]
    pairs = Counter(bigrams(first)), Counter(bigrams(second))
    skips = Counter(skipgrams(first, 2, 4)), Counter(skipgrams(second, 2, 4))
    return {
        "overlap": len(set(first) & set(second) - STOP_WORDS),
        "jaro_winkler": jaro_winkler_similarity(citation, sentence),
        "token_edit": edit_distance(first, second),
        "lcs": round(CHARACTER_LCS.score(citation, sentence)["rougeL"].recall * len(citation)),
        "cosine": sum(n * counts[1][word] for word, n in counts[0].items()) / (norms[0] * norms[1] or 1),
        "jaccard": 1 - jaccard_distance(set(first), set(second)) if first or second else 0,
        "qgram": (pairs[0] - pairs[1]).total() + (pairs[1] - pairs[0]).total(),
        "rouge_n": WORD_BIGRAMS.score(citation, sentence)["rouge2"].fmeasure,
        "rouge_s": f1((skips[0] & skips[1]).total(), skips[0].total(), skips[1].total()),
        "rouge_w": f1(weighted_lcs(first, second), len(first), len(second)),
    }


def greedy_matching(citation: str, sentence: str, similarity: Callable[[str, str], float]) -> float:
    first, second = (set(tokenise(text)) - STOP_WORDS for text in (citation, sentence))
    if not first or not second:
        return 0.0
    table = [[1.0 if left == right else similarity(left, right) for right in second] for left in first]
    return (fmean(map(max, table)) + fmean(map(max, zip(*table, strict=True)))) / 2


@cache
def unit_vector(word: str, models: Path) -> Any:
    vector = load_vectors(models).look_up([word])[0]
    return vector / (np.linalg.norm(vector) or 1)


def lsa_feature(citation: str, sentence: str, models: Path) -> dict[str, float]:
    return {
        "lsa": greedy_matching(
            citation, sentence, lambda a, b: unit_vector(a, models) @ unit_vector(b, models)
        )
    }


@cache
def word_similarities(first: str, second: str) -> dict[str, float]:
    wordnet, brown = load_wordnet()
    best = dict.fromkeys(["lin", "res", "path"], 0.0)
    for pos in "nv":
        for left, right in product(wordnet.synsets(first, pos), wordnet.synsets(second, pos)):
            best["path"] = max(best["path"], left.path_similarity(right, simulate_root=False) or 0)
            # NLTK gives a sense that Brown lacks the information content 1e300, and the root 0.
            if all(0 < brown[pos][sense.offset()] < brown[pos][0] for sense in (left, right)):
                best["lin"] = max(best["lin"], left.lin_similarity(right, brown))
                best["res"] = max(best["res"], left.res_similarity(right, brown) / log(brown[pos][0]))
    return best


def wordnet_features(citation: str, sentence: str) -> dict[str, float]:
    return {
        name: greedy_matching(citation, sentence, lambda a, b, name=name: word_similarities(a, b)[name])
        for name in ("lin", "res", "path")
    }
