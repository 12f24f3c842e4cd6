"""Split a parsed sentence into clauses: consecutive runs of words that together cover it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

# CRAFT's labels are those of spaCy's English models; the ones with a colon are Universal Dependencies'.
_SUBJECTS = frozenset({"nsubj", "nsubjpass", "nsubj:pass", "csubj", "csubjpass", "csubj:pass", "expl"})
_CLAUSAL = frozenset(
    {"advcl", "ccomp", "relcl", "acl:relcl", "acl", "pcomp", "conj", "parataxis", "dep", "root", "ROOT"}
)
_CLOSING = frozenset({",", ";", ":", ".", ")", "]", "”", "’", "–", "—"})
_BRACKETS = {"(": 1, "[": 1, ")": -1, "]": -1}


def clause_starts(words: Sequence[str], heads: Sequence[int], deps: Sequence[str]) -> list[int]:
    """The index of each clause's first word.

    A clause is a predicate with a subject of its own. One that interrupts another, in brackets or
    between a subject and its verb, stays inside it, so that every piece keeps a subject and a verb.
    """
    subjects = {heads[word]: word for word, dep in enumerate(deps) if dep in _SUBJECTS}
    predicates = [word for word in sorted(subjects) if deps[word] in _CLAUSAL]
    if len(predicates) < 2:
        return [0] if words else []

    children = defaultdict(list)
    for word, head in enumerate(heads):
        if word != head:
            children[head].append(word)
    # The depth before each word. The ")" of a list item such as "1)" closes nothing.
    depths = list(accumulate(words, lambda depth, word: max(0, depth + _BRACKETS.get(word, 0)), initial=0))
    predicates = [word for word in predicates if not depths[word]]
    cores = [(min(word, subjects[word]), max(word, subjects[word])) for word in predicates]

    cuts = set()
    for predicate in predicates:
        if heads[predicate] <= predicate:
            cut = _edge(predicate, children, 0)
            if cut and (deps[cut - 1] == "cc" or words[cut - 1] in ("and", "but")):
                cut -= 1
        else:
            cut = _edge(predicate, children, -1) + 1
        while cut < len(words) and words[cut] in _CLOSING:
            cut += 1
        if cut and not depths[cut] and not any(first < cut <= last for first, last in cores):
            cuts.add(cut)

    starts = [0]
    for cut in sorted(cuts):
        if cut <= predicates[-1] and any(starts[-1] <= predicate < cut for predicate in predicates):
            starts.append(cut)
    return starts


def _edge(word: int, children: dict[int, list[int]], side: int) -> int:
    """The first (side 0) or last (side -1) word of the subtree under `word`."""
    outermost = max if side else min
    while children[word] and (child := outermost(word, children[word][side])) != word:
        word = child
    return word
