"""Numbers that an abstract states and the rest of its article does not."""

import polars as pl

from pincite.evidence.features import index_numbers
from pincite.tables import table
from pincite.text.numbers import find_numbers

NUMBER_FLAGS = pl.Schema({"sentence_id": pl.String, "number": pl.String, "start": pl.Int32, "stop": pl.Int32})


def flag_numbers(sentences: pl.DataFrame) -> pl.DataFrame:
    """One row for each number of an abstract that is in no body sentence, caption or table.

    An article without a body has nothing to be checked against, and gets no flags.
    """
    rows = []
    columns = sentences.select("article_id", "sentence_id", "part", "linkable", "text", "markers")
    for _, article in columns.group_by("article_id", maintain_order=True):
        if "body" not in article["part"]:
            continue
        abstract = article.filter(part="abstract", linkable=True).select("sentence_id", "text", "markers")
        stated = [
            (sentence_id, number)
            for sentence_id, text, markers in abstract.iter_rows()
            for number in find_numbers(text, markers)
            # "p < 0.05" or "over 90%" sums up other numbers, and need not recur.
            if number.hedge != "bound"
        ]
        if stated:
            index = index_numbers(article.filter(pl.col("part") != "abstract"))
            rows += [
                (id_, number.text, number.start, number.stop) for id_, number in stated if number not in index
            ]
    return table(rows, NUMBER_FLAGS)
