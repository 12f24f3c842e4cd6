"""Frames of SENTENCES for made-up text, built without a parser."""

import random

import polars as pl

from pincite.analyse.words import split_words
from pincite.tables import SENTENCES, table


def sentences(paragraphs, article_id="a"):
    """A paragraph is (part, section, texts). A word that ends in "ed" is tagged as a past verb."""
    rows = []
    for paragraph, (part, section, texts) in enumerate(paragraphs):
        for text in texts:
            words, starts = split_words(text)
            rows.append(
                {
                    "sentence_id": f"{article_id}:{len(rows)}",
                    "position": len(rows),
                    "article_id": article_id,
                    "paragraph": paragraph,
                    "part": part,
                    "section": section,
                    "heading": section or "",
                    "subheading": "",
                    "linkable": True,
                    "text": text,
                    "markers": [],
                    "words": words,
                    "starts": starts,
                    "tags": ["VBD" if word.endswith("ed") else "NN" for word in words],
                    "pos": ["NOUN"] * len(words),
                    "heads": [0] * len(words),
                    "deps": ["dep"] * len(words),
                    "chunks": [],
                }
            )
    return table(rows, SENTENCES)


# A toy language in which each role has words of its own.
WORDS = {
    "background": ["alpha", "beta", "gamma", "delta"],
    "method": ["red", "green", "blue", "grey"],
    "result": ["oak", "elm", "ash", "yew"],
    "conclusion": ["north", "south", "east", "west"],
}
SECTION_OF = {
    "background": "background",
    "method": "methods",
    "result": "results",
    "conclusion": "conclusions",
}
DISCOURSE = {"background": "fact", "method": "method", "result": "result", "conclusion": "implication"}


def toy_texts(role, count, rng):
    return [" ".join(rng.choices(WORDS[role], k=8)).capitalize() + "." for _ in range(count)]


def toy_corpus(articles, *, structured=True):
    rng, frames = random.Random(0), []
    for number in range(articles):
        paragraphs = [
            ("abstract", section if structured else None, toy_texts(role, 2, rng))
            for role, section in SECTION_OF.items()
        ]
        for role, section in SECTION_OF.items():
            cue = [] if role == "background" else [f"This {role} holds."]
            paragraphs.append(("body", section, toy_texts(role, 5, rng) + cue))
        frames.append(sentences(paragraphs, f"toy{number}"))
    return pl.concat(frames)


def toy_role_sets():
    rng, frames = random.Random(1), []
    for source, paragraphs in {"author_silver": 15, "scidt_train": 10, "scidt_test": 2}.items():
        roles = [role for role in WORDS if source != "author_silver" or role != "background"]
        for number in range(paragraphs):
            order = rng.sample(roles, len(roles))
            texts = [toy_texts(role, 1, rng)[0] for role in order]
            frames.append(
                sentences([("body", None, texts)], f"{source}-{number}").with_columns(
                    role=pl.Series(order),
                    discourse=pl.Series([DISCOURSE[role] for role in order]),
                    source=pl.lit(source),
                )
            )
    return pl.concat(frames)
