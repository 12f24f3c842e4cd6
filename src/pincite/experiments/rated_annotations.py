"""Find the roles and phrases in the rated papers that the filters and queries need."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl

from pincite.analyse.sentences import analyse_texts, load_pipeline
from pincite.analyse.settings import AnalyseSettings
from pincite.features.annotate import annotate
from pincite.mentions.extract import find_mentions
from pincite.mentions.settings import MentionSettings
from pincite.roles.predict import assign_roles
from pincite.roles.settings import RoleSettings
from pincite.training.rated_papers import RatedPaper, rated_frames


def annotate_rated_papers(papers: Sequence[RatedPaper], models: Path) -> tuple[pl.DataFrame, pl.DataFrame]:
    """`rated_frames`, with the columns of tables.ANNOTATED filled by the default settings."""
    nlp = load_pipeline(AnalyseSettings(), models)

    def annotated(frame: pl.DataFrame, *kept: str) -> pl.DataFrame:
        sentences = analyse_texts(frame["text"].to_list(), nlp)
        roles = assign_roles(sentences, models, RoleSettings(), ordered=False)
        # Only a citation's mentions are used. Each is an article of its own, as it was in print.
        citing = (
            sentences.with_columns(article_id="sentence_id") if "citation_id" in kept else sentences.clear()
        )
        mentions = find_mentions(citing, models, MentionSettings(rule=False, crf=False))
        return annotate(sentences, roles, mentions).with_columns(frame.select(kept))

    citations, candidates = rated_frames(papers)
    return (
        annotated(citations, "citation_id", "cited_article_id"),
        annotated(candidates, "sentence_id", "article_id", "position", "paper", "rating"),
    )
