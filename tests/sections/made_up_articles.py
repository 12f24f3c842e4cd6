"""Small articles as SENTENCES, with parses that split into the clauses they were given as."""

import random

from pincite.tables import SENTENCES, table


def sentence_row(clauses):
    """A clause is a list of (token, tag). Its first word is made the subject of its second."""
    words, tags, heads, deps = [], [], [], []
    for clause in clauses:
        verb = len(words) + 1
        heads += [verb, 1] + [verb] * (len(clause) - 2)
        deps += ["nsubj", "conj" if words else "ROOT"] + ["dobj"] * (len(clause) - 2)
        words += [token for token, _ in clause]
        tags += [tag for _, tag in clause]
    starts = [sum(len(word) + 1 for word in words[:index]) for index in range(len(words))]
    return {
        "text": " ".join(words),
        "words": words,
        "starts": starts,
        "tags": tags,
        "heads": heads,
        "deps": deps,
    }


def frame(articles):
    """Each article is a list of (part, section, clauses)."""
    rows = [
        {
            "sentence_id": f"{name}:{position}",
            "article_id": name,
            "position": position,
            "paragraph": position,
            "part": part,
            "section": section,
            "heading": section or "",
            "linkable": True,
            **sentence_row(clauses),
        }
        for name, sentences in articles.items()
        for position, (part, section, clauses) in enumerate(sentences)
    ]
    return table(rows, SENTENCES)


def written(part, section, text):
    """A sentence from `token/TAG` words (NN if there is no tag), with ` | ` between clauses."""
    clauses = [
        [(word.partition("/")[0], word.partition("/")[2] or "NN") for word in clause.split()]
        for clause in text.split(" | ")
    ]
    return part, section, clauses


PHRASES = [
    *("blood/NN cell/NN", "red/JJ cell/NN", "Blood/NN cells/NNS", "cell/NN cell/NN", "stem/NN line/NN") * 2,
    *("the/DT", "The/DT", "of/IN", "was/VBD", "!/.", "=/SYM", "%/NN", "grows/VBZ", "growing/VBG", "grow/NN"),
    *(f"gene{number}/NN" for number in range(8)),
]


def random_article(seed):
    """Few distinct words, so there are fixed expressions, tied cosines and clauses filtered to nothing."""
    rng = random.Random(seed)

    def sentence(part, section):
        clauses = [" ".join(rng.choices(PHRASES, k=rng.randint(2, 3))) for _ in range(rng.randint(1, 4))]
        return written(part, section, " | ".join(clauses))

    body = rng.sample(["background", "methods", "results", "discussion", "conclusions"], rng.randint(3, 5))
    return [
        *(sentence("abstract", section) for section in ["background", "results", "conclusions"]),
        *(sentence("body", section) for section in body for _ in range(rng.randint(1, 5))),
    ]
