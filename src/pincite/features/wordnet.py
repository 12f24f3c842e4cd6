"""The knowledge-based features: word similarities in WordNet, each the best over noun and verb senses.

NLTK compares one pair of senses at a time. But each measure is the greatest 2 / (a + b) over the
ancestors that two words share, where a and b are costs that depend on one word and the ancestor:

    path   2 * steps + 1                        gives 1 / (steps + steps + 1)
    res    greatest IC / IC(ancestor)           gives IC(ancestor) / greatest IC
    lin    IC(sense) / IC(ancestor)             gives 2 * IC(ancestor) / (IC(sense) + IC(sense))

So each word's ancestors are looked up once, and whole vocabularies are compared in NumPy.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from math import inf, log
from typing import Any

import numpy as np

from pincite.errors import PinciteError
from pincite.features.registry import Matrix, feature
from pincite.features.texts import Pairs
from pincite.features.word_matching import greedy_matching
from pincite.locations import cache_folder, mirror_folder

PACKAGES = ("wordnet", "wordnet_ic")
PATH, RES, LIN = range(3)


def _missing_packages() -> list[str]:
    """Put the mirror and the cache on NLTK's path, and list what neither holds."""
    import nltk  # Slow to import, and the default run does without it.

    folders = [folder / "nltk_data" for folder in (cache_folder(), mirror_folder()) if folder]
    for folder in map(str, folders):
        if folder not in nltk.data.path:
            nltk.data.path.insert(0, folder)
    present = {package.stem for folder in folders for package in folder.glob("corpora/*")}
    return [name for name in PACKAGES if name not in present]


def download_wordnet() -> None:
    """Fetch WordNet 3.0 and the Brown corpus's information content, unless the mirror has them."""
    import nltk

    for name in _missing_packages():
        if not nltk.download(name, download_dir=str(cache_folder() / "nltk_data"), quiet=True):
            raise PinciteError(
                f"cannot download NLTK's {name}. Without internet, set PINCITE_MIRROR to a folder "
                f"that holds nltk_data/corpora/{name}.zip."
            )


@cache
def load_wordnet() -> tuple[Any, Any]:
    """NLTK's reader, and its counts of each synset in the Brown corpus."""
    if missing := _missing_packages():
        raise PinciteError(
            f"NLTK's {missing[0]} is not in {cache_folder() / 'nltk_data'}, nor in PINCITE_MIRROR. "
            "pincite.features.wordnet.download_wordnet() fetches it."
        )
    from nltk.corpus import wordnet, wordnet_ic

    return wordnet, wordnet_ic.ic("ic-brown.dat")


@cache
def _steps_up(sense: Any) -> dict[Any, int]:
    """The fewest steps from a sense to each of its ancestors, itself included."""
    steps, level, depth = {}, {sense}, 0
    # Level by level, because a few verbs are their own ancestors.
    while level:
        steps.update(dict.fromkeys(level, depth))
        parents = {parent for child in level for parent in child.hypernyms() + child.instance_hypernyms()}
        level, depth = parents - steps.keys(), depth + 1
    return steps


@lru_cache(maxsize=200_000)
def _ancestor_costs(word: str) -> Matrix:
    """A row for each ancestor of a sense of the word: its three costs, then its number."""
    wordnet, counts = load_wordnet()
    # Ancestor 0 leads nowhere. It is there so that no word has an empty list.
    costs = {0: (inf, inf, inf)}
    for part_of_speech in "nv":
        brown = counts[part_of_speech]
        for sense in wordnet.synsets(word, part_of_speech):
            for ancestor, steps in _steps_up(sense).items():
                res_cost = lin_cost = inf
                # A sense that Brown lacks has no finite information content (IC); the root's is 0.
                if brown[sense.offset()] and 0 < brown[ancestor.offset()] < brown[0]:
                    content = log(brown[0] / brown[ancestor.offset()])
                    res_cost = log(brown[0]) / content
                    lin_cost = log(brown[0] / brown[sense.offset()]) / content
                number = ancestor.offset() * (1 if part_of_speech == "n" else -1)
                found = (2.0 * steps + 1, res_cost, lin_cost)
                costs[number] = tuple(map(min, found, costs.get(number, found)))  # type: ignore[assignment]
    return np.array([(*three, number) for number, three in costs.items()])


def _similarities(measure: int, first: Sequence[str], second: Sequence[str]) -> Matrix:
    blocks = [_ancestor_costs(word) for word in second]
    stacked = np.concatenate(blocks)
    starts = np.cumsum([0, *map(len, blocks[:-1])])
    ancestors, columns = np.unique(stacked[:, -1], return_inverse=True)
    costs = stacked[:, measure].copy()
    table = np.empty((len(first), len(second)))
    for row, own in enumerate(map(_ancestor_costs, first)):
        shared = own[np.isin(own[:, -1], ancestors)]
        own_costs = np.full(len(ancestors), inf)
        own_costs[np.searchsorted(ancestors, shared[:, -1])] = shared[:, measure]
        table[row] = 2 / np.minimum.reduceat(own_costs[columns] + costs, starts)
    return table


@feature("knowledge")
def lin(pairs: Pairs) -> Matrix:
    """Words matched by Lin's similarity."""
    return greedy_matching(pairs, partial(_similarities, LIN))


@feature("knowledge")
def res(pairs: Pairs) -> Matrix:
    """Words matched by Resnik's similarity, as a share of the greatest information content."""
    return greedy_matching(pairs, partial(_similarities, RES))


@feature("knowledge")
def path(pairs: Pairs) -> Matrix:
    """Words matched by the shortest is-a path between them."""
    return greedy_matching(pairs, partial(_similarities, PATH))
