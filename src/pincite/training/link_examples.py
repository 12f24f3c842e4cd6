"""Citations to learn from, each with its cited article and with another article on the same topic."""

import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import polars as pl
from sklearn.feature_extraction.text import TfidfVectorizer

from pincite.linkage.cited import OPENING, Candidates
from pincite.linkage.query import Query, query_from_markers, query_from_text
from pincite.linkage.terms import terms_of
from pincite.training.evidence_inference import load_evidence_pairs
from pincite.training.scisumm import read_scisumm

# A few dozen weights need no more examples than these.
CORPUS_ARTICLES = 90
TRIAL_REPORTS = 80
CITATIONS_AN_ARTICLE = 3
WRONG_PAIRS_AN_ARTICLE = 5
# Model-labelled: for 100 citations in the pinned corpus, the sentences that they refer to, by digest.
LABELS = Path(__file__).with_name("link_labels.tsv")


@dataclass(frozen=True)
class Example:
    name: str
    query: Query
    # The indices of the sentences that are meant; empty if nobody has said.
    relevant: tuple[int, ...] = ()
    # The index in `Examples.articles` of an article that is not the cited one.
    wrong: int | None = None
    section: str | None = None  # of the citing sentence


@dataclass(frozen=True)
class Examples:
    """`citations[i]` are those of `articles[i]`."""

    dataset: str
    articles: Sequence[Candidates]
    citations: Sequence[Sequence[Example]]


def _drawn(names: Collection[str], count: int) -> list[str]:
    """A fixed sample, in which a name stays when others are added or removed."""
    return sorted(names, key=lambda name: (zlib.crc32(name.encode()), name))[:count]


def _by_topic(summaries: Sequence[str], rows: Sequence[int]) -> Iterator[list[int]]:
    """For each of the rows, the other summaries, the most similar first."""
    vectors = TfidfVectorizer(analyzer=terms_of, sublinear_tf=True).fit_transform(summaries)
    for row in rows:
        order = np.argsort(-(vectors @ vectors[[row]].T).toarray()[:, 0], kind="stable")
        yield order[order != row].tolist()


def _with_nearest(dataset: str, articles: list[Candidates], citations: list[list[Example]]) -> Examples:
    openings = [" ".join([article.title, *article.texts[:OPENING]]) for article in articles]
    nearest = [others[0] for others in _by_topic(openings, range(len(articles)))]
    paired = [
        [
            replace(each, wrong=wrong) if i < WRONG_PAIRS_AN_ARTICLE else each
            for i, each in enumerate(examples)
        ]
        for examples, wrong in zip(citations, nearest, strict=True)
    ]
    return Examples(dataset, articles, paired)


def scisumm_examples(folder: Path) -> Examples:
    """Each paper as a bare list of sentences, and each citation as typed."""
    papers = read_scisumm(folder)
    citations = [
        [
            Example(f"{paper.name}#{number}", query_from_text(citation.text), citation.relevant)
            for number, citation in enumerate(paper.citations)
        ]
        for paper in papers
    ]
    return _with_nearest(
        "cl-scisumm", [Candidates.from_texts(paper.sentences) for paper in papers], citations
    )


def trial_examples(folder: Path, sentences: pl.DataFrame) -> Examples:
    """Evidence Inference: an abstract's finding stands in for a citation, and the body is searched."""
    pairs = load_evidence_pairs(folder, sentences)
    articles, citations = [], []
    for article_id in _drawn(set(pairs["article_id"]), TRIAL_REPORTS):
        rows = sentences.filter("linkable", article_id=article_id).sort("position")
        texts = dict(rows.select("sentence_id", "text").iter_rows())
        body = rows.filter(pl.col("part") != "abstract").with_row_index()
        found = (
            pairs.join(body, on="sentence_id").group_by("abstract_sentence_id").agg(pl.col("index").sort())
        )
        examples = [
            Example(name, query_from_text(texts[name]), tuple(relevant))
            for name, relevant in sorted(found.rows())
            if name in texts
        ]
        if examples:
            articles.append(replace(Candidates.from_sentences(body), parts=(), sections=()))
            citations.append(examples)
    return _with_nearest("evidence-inference", articles, citations)


def corpus_examples(citations: pl.DataFrame, sentences: pl.DataFrame, articles: pl.DataFrame) -> Examples:
    """A sample of real citations. The wrong article is the nearest that the citing one does not cite."""
    sentences = sentences.filter("linkable")
    titles = dict(articles.select("article_id", pl.col("title").fill_null("")).iter_rows())
    abstracts = sentences.group_by("article_id").agg(
        pl.col("text").filter(part="abstract").str.join(" "), bodied=(pl.col("part") == "body").any()
    )
    summaries = {
        name: f"{titles[name]} {text}" for name, text, bodied in sorted(abstracts.rows()) if text and bodied
    }
    names = list(summaries)
    usable = citations.filter(pl.col("cited_article_id").is_in(names), part="body")
    cited = _drawn(set(usable["cited_article_id"]), CORPUS_ARTICLES)
    if not cited:
        return Examples("corpus", [], [])
    taken = {name: index for index, name in enumerate(cited)}
    examples: list[list[Example]] = []
    for name, others in zip(
        cited, _by_topic(list(summaries.values()), [*map(names.index, cited)]), strict=True
    ):
        rows = {row["citation_id"]: row for row in usable.filter(cited_article_id=name).iter_rows(named=True)}
        # Drawn by their text, which unlike an id does not shift when sentences are split differently.
        by_text = {row["text"]: row for _, row in sorted(rows.items())}
        examples.append([])
        for row in map(by_text.__getitem__, _drawn(by_text, CITATIONS_AN_ARTICLE)):
            related = {row["article_id"], *citations.filter(article_id=row["article_id"])["cited_article_id"]}
            other = next((names[index] for index in others if names[index] not in related), None)
            query = query_from_markers(row["text"], row["markers"], row["reference"], row["previous_text"])
            wrong = None if other is None else taken.setdefault(other, len(taken))
            examples[-1].append(Example(_digest(row["text"]), query, wrong=wrong, section=row["section"]))
    chosen = sentences.filter(pl.col("article_id").is_in(list(taken))).sort("position")
    candidates = [Candidates.from_sentences(chosen.filter(article_id=name), titles[name]) for name in taken]
    labels = {
        (name, key): digests
        for name, key, digests in pl.read_csv(LABELS, separator="\t", infer_schema=False).rows()
    }
    for name, article, group in zip(cited, candidates, examples, strict=False):
        digests = [_digest(text) for text in article.texts]
        for number, example in enumerate(group):
            meant = labels.get((name, example.name), "").split()
            group[number] = replace(example, relevant=tuple(np.flatnonzero(np.isin(digests, meant)).tolist()))
    return Examples("corpus", candidates, examples + [[]] * (len(taken) - len(cited)))


def _digest(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
