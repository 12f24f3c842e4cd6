import polars as pl
import pytest

from pincite.analyse.pipeline import load_pipeline
from pincite.analyse.sentences import analyse_texts
from pincite.analyse.settings import AnalyseSettings
from pincite.locations import SHIPPED_MODELS
from pincite.mentions.extract import find_mentions
from pincite.mentions.settings import MentionSettings


@pytest.fixture(scope="session")
def article():
    """Sentences of one paragraph of an article, analysed by the shipped pipeline."""
    nlp = load_pipeline(AnalyseSettings())
    return lambda *texts, article_id="a": analyse_texts(texts, nlp, article_id)


@pytest.fixture(scope="session")
def mentions():
    """The mentions of some articles."""
    return lambda *articles, **settings: find_mentions(
        pl.concat(articles), SHIPPED_MODELS, MentionSettings(**settings)
    )
