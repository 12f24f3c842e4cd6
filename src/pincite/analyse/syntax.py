"""What follows from a parse: coarse parts of speech and noun chunks."""

from collections.abc import Sequence

_TAGS = {
    "NOUN": "NN NNS",
    "PROPN": "NNP NNPS",
    "PRON": "PRP PRP$ WP WP$ WDT EX",
    "VERB": "VB VBD VBG VBN VBP VBZ",
    "AUX": "MD",
    "ADJ": "JJ JJR JJS AFX",
    "ADV": "RB RBR RBS WRB",
    "ADP": "IN RP",
    "DET": "DT PDT",
    "NUM": "CD",
    "CCONJ": "CC",
    "PART": "TO POS",
    "SYM": "SYM $",
    "PUNCT": ". , : `` '' -LRB- -RRB- HYPH NFP",
}
_POS = {tag: pos for pos, tags in _TAGS.items() for tag in tags.split()}
_POS_BY_RELATION = {("VERB", "aux"): "AUX", ("VERB", "auxpass"): "AUX", ("ADP", "mark"): "SCONJ"}

_NOMINAL = frozenset({"NOUN", "PROPN", "PRON"})
# What can stand before a noun within its chunk, in ClearNLP's labels and in Universal Dependencies'.
_PREMODIFIERS = frozenset(
    {"det", "predet", "poss", "amod", "compound", "nmod", "nummod", "det:predet", "nmod:poss"}
)


def coarse_pos(tags: Sequence[str], deps: Sequence[str]) -> list[str]:
    """Universal Dependencies' parts of speech, from Penn Treebank tags."""
    plain = [_POS.get(tag, "X") for tag in tags]
    return [_POS_BY_RELATION.get(pair, pair[0]) for pair in zip(plain, deps, strict=True)]


def noun_chunks(pos: Sequence[str], heads: Sequence[int], deps: Sequence[str]) -> list[tuple[int, int]]:
    """Each noun with the modifiers before it, unless it is itself within such a span."""
    # The first word of each word's subtree, and the first that comes by way of a premodifier.
    edges = list(range(len(heads)))
    starts = edges.copy()
    for at, head in enumerate(heads):
        if head > at and pos[at] != "PUNCT":
            edges[head] = min(edges[head], edges[at])
            if deps[at] in _PREMODIFIERS:
                starts[head] = min(starts[head], edges[at])
    chunks = []
    free = len(heads)
    for at in reversed(range(free)):
        if at < free and pos[at] in _NOMINAL:
            free = starts[at]
            chunks.append((free, at + 1))
    return chunks[::-1]
