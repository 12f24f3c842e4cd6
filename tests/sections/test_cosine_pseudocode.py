"""The sparse code against Figures 3.2 to 3.6, read literally and computed in exact fractions."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

import pytest
import Stemmer
from sections.made_up_articles import frame, random_article

from pincite.experiments.section_grid import answers
from pincite.sections.configuration import CLASSIFIERS, FEATURE_SETS, WEIGHTINGS, Configuration, Filters
from pincite.sections.cosine import classify_by_cosine
from pincite.sections.layout import lay_out
from pincite.tables import SECTIONS

ARTICLES = {f"a{seed}": random_article(seed) for seed in range(3)}


def filtered(token, tag, filters):
    if (
        (filters.punctuation and token == "!")
        or (filters.symbol and token in ("=", "%"))
        or (filters.stop_word and token in ("the", "The", "of", "was"))
    ):
        return None
    token = token.lower() if filters.lower_case else token
    token = Stemmer.Stemmer("porter").stemWord(token) if filters.stem else token
    return token, {"keep_tags": tag, "merge_tags": tag[:2], "drop_tags": ""}[filters.tags]


def prepare(name, filters, fixed):
    """The article with each clause a list of words."""
    article = [
        (
            part,
            section,
            [[(w, tag) for token, tag in c if (w := filtered(token, tag, filters))] for c in clauses],
        )
        for part, section, clauses in ARTICLES[name]
    ]
    seen = Counter(
        (first, second)
        for _, _, clauses in article
        for clause in clauses
        for (first, first_tag), (second, second_tag) in pairwise(clause)
        if first_tag[:2] in ("JJ", "NN") and second_tag[:2] == "NN"
    )
    expressions = [pair for pair, count in seen.most_common() if fixed and count >= 7]

    def replace(words):
        if not words:
            return []
        if tuple(words[:2]) in expressions:
            return [(name, *words[:2]), *replace(words[2:])]
        lone = next(((name, *pair) for pair in expressions if pair[1] == words[0]), words[0])
        return [lone, *replace(words[1:])]

    return [
        (part, section, [replace([word for word, _ in clause]) for clause in clauses])
        for part, section, clauses in article
    ]


def clause_features(sentence, feature_set):
    previous, clauses, last = "BOUNDARY", [], None
    for clause in sentence:
        clauses.append([])
        for word in clause:
            clauses[-1] += [("words", word), ("bigrams", previous, word)]
            previous, last = word, clauses[-1]
    if last:
        last.append(("bigrams", previous, "BOUNDARY"))
    return [tuple(f for f in clause if feature_set in ("hybrid", f[0])) for clause in clauses]


def squared_cosine_under(weighting, corpus_counts):
    @cache
    def make_feature_vector(fragment):
        vector = {
            feature: Fraction(
                count if "tf" in weighting else 1, corpus_counts[feature] if "icf" in weighting else 1
            )
            for feature, count in Counter(fragment).items()
        }
        return vector, sum(value * value for value in vector.values())

    @cache
    def cosine(first, second):
        (a, a_norm), (b, b_norm) = make_feature_vector(first), make_feature_vector(second)
        dot = sum(value * b[feature] for feature, value in a.items() if feature in b)
        return dot * dot / (a_norm * b_norm) if dot else 0

    return cosine


def joined(pieces):
    return tuple(feature for piece in pieces for feature in piece)


def fragments(classifier, section):
    if classifier == "section_blob":
        yield joined(map(joined, section))
    for s, sentence in enumerate(section):
        if classifier == "sentence_triplet":
            yield joined(map(joined, section[s : s + 3]))
        for c, clause in enumerate(sentence):
            if classifier == "clause":
                yield clause
            if classifier == "clause_triplet":
                yield joined(sentence[c : c + 3])


def classify(classifier, clause, body, cosine):
    if classifier == "bottom_up":
        first, second, third = (0, None), (-1, None), (-2, None)
        for name, section in body.items():
            for sentence in section:
                value = cosine(clause, joined(sentence))
                if value > first[0]:
                    first, second, third = (value, name), first, second
                elif value > second[0]:
                    second, third = (value, name), second
                elif value > third[0]:
                    third = (value, name)
        top = {name: section for name, section in body.items() if name in (first[1], second[1], third[1])}
        return classify("section_blob", clause, top, cosine)
    best_score, best_section = 0, None
    for name, section in body.items():
        for fragment in fragments(classifier, section):
            if (value := cosine(clause, fragment)) > best_score:
                best_score, best_section = value, name
    return best_section


def literal_answers(filters, fixed, feature_set, weighting, corpus=ARTICLES):
    """By article, abstract clause and classifier."""
    articles = [
        [
            (part, section, clause_features(s, feature_set))
            for part, section, s in prepare(name, filters, fixed)
        ]
        for name in corpus
    ]
    counts = Counter(f for article in articles for _, _, sentence in article for f in joined(sentence))
    cosine = squared_cosine_under(weighting, counts)
    for article in articles:
        abstract = [clause for part, _, sentence in article if part == "abstract" for clause in sentence]
        body = {}
        for part, section, sentence in article:
            if part == "body":
                body.setdefault(section, []).append(sentence)
        yield [
            [classify(classifier, clause, body, cosine) for classifier in CLASSIFIERS] for clause in abstract
        ]


def named(rows):
    return [[SECTIONS[number] if number >= 0 else None for number in row] for row in rows]


@pytest.mark.parametrize(
    ("filters", "fixed"),
    [("none", False), ("none", True), ("ALL", False), ("ALL", True), ("stem+symbol+drop_tags", True)],
)
def test_sixty_shared_configurations_agree_with_the_pseudocode(filters, fixed):
    filters = Filters.parse(filters)
    found = answers(lay_out(frame(ARTICLES)), filters, fixed)
    for (f, feature_set), (w, weighting) in product(enumerate(FEATURE_SETS), enumerate(WEIGHTINGS)):
        expected = list(literal_answers(filters, fixed, feature_set, weighting))
        assert [named(article[f, w]) for article in found] == expected, (feature_set, weighting)


@pytest.mark.parametrize("feature_set", FEATURE_SETS)
def test_a_run_takes_each_article_as_its_own_corpus(feature_set):
    filters = Filters.parse("POS_JUNK")
    configuration = Configuration("bottom_up", "tf_icf", feature_set, filters, True)
    alone = [next(literal_answers(filters, True, feature_set, "tf_icf", [name])) for name in ARTICLES]
    expected = [[row[-1] for row in article] for article in alone]
    assert named(classify_by_cosine(lay_out(frame(ARTICLES)), configuration)) == expected


def test_the_made_up_articles_have_fixed_expressions():
    assert all(prepare(name, Filters(), True) != prepare(name, Filters(), False) for name in ARTICLES)
