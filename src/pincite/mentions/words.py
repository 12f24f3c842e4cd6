"""Sentences as one row a word. A word is what spaces and punctuation delimit, so "RT-qPCR" is one."""

import polars as pl

_JOINERS = ["-", "‐", "‑", "–", "−", "/", "+", "&"]
# The marks in "2^-ΔΔCt", and in "2-??Ct" where the Greek was lost on the way.
_INSIDE_A_FORMULA = (
    pl.col("words").str.contains(r"^[?^]")
    & pl.col("words").shift(-1).str.contains(r"^[\w?−-]")
    & (pl.col("starts").shift(-1) == pl.col("starts") + pl.col("words").str.len_chars())
).fill_null(False)


def split_words(sentences: pl.DataFrame) -> pl.DataFrame:
    """Give `row` (of `sentences`), `word`, `start`, `stop`, `tag`, `dep`, `governor`, `first` and `last`.

    The thesis's tagger, GENIA, keeps hyphenated compounds whole; joining them here also makes the
    extractors indifferent to how a spaCy model splits them.
    """
    row, token, start, stop, tag = map(pl.col, ("row", "words", "starts", "stop", "tags"))
    tokens = (
        sentences.select("words", "starts", "tags", "heads", "deps")
        .with_row_index("row")
        .filter(token.list.len() > 0)
        .explode("words", "starts", "tags", "heads", "deps")
        .with_row_index("index")
        .with_columns(
            stop=start + token.str.len_chars().cast(pl.Int32),
            governor=token.gather(pl.col("index").min().over("row") + pl.col("heads")),
            joiner=token.is_in(_JOINERS) | _INSIDE_A_FORMULA,
            solid=token.str.contains(r"^\w"),
        )
    )
    joiner, solid = pl.col("joiner"), pl.col("solid")
    touches = (row == row.shift()) & (start == stop.shift())
    joined = touches & (joiner | solid) & (joiner | solid).shift() & (tag != "POS")
    joined |= touches & (token == "s") & token.shift().is_in(["'", "’"])
    tokens = tokens.with_columns(opens=~joined.fill_null(False))
    openers = tokens.filter("opens")
    closers = tokens.filter(pl.col("opens").shift(-1, fill_value=True))
    start = pl.col("start")
    return (
        closers.with_columns(
            start=openers["starts"],
            compound=closers["index"] > openers["index"],
            text=sentences["text"].gather(closers["row"]),
        )
        .with_columns(
            word=pl.when("compound").then(pl.col("text").str.slice(start, stop - start)).otherwise(token)
        )
        .select(
            "row",
            "start",
            "stop",
            "word",
            # "IL-6" is a noun and "rank-based" an adjective, whatever their last tokens are.
            tag=pl.when(pl.col("word").is_in(["'s", "’s"]))
            .then(pl.lit("POS"))
            .when(pl.col("word") == "and/or")
            .then(pl.lit("CC"))
            .when(~pl.col("compound") | tag.str.starts_with("NN"))
            .then(tag)
            .when((tag == "CD") & pl.lit(openers["tags"] == "CD"))
            .then(tag)
            .when(tag.is_in(["CD", "SYM"]))
            .then(pl.lit("NN"))
            .otherwise(pl.lit("JJ")),
            dep="deps",
            governor=pl.col("governor").str.to_lowercase(),
            first=row.ne_missing(row.shift()),
            last=row.ne_missing(row.shift(-1)),
        )
    )


def neighbour(column: pl.Expr, offset: int, edge: str = "") -> pl.Expr:
    """The value `offset` words on, or `edge` outside the sentence."""
    same_sentence = pl.col("row").shift(-offset) == pl.col("row")
    return pl.when(same_sentence).then(column.shift(-offset)).otherwise(pl.lit(edge))


def by_type(words: pl.DataFrame, key: str, /, **columns: pl.Expr) -> pl.DataFrame:
    """Add columns that depend on `key` alone, computing each once for a distinct value."""
    types = words.select(pl.col(key).unique()).with_columns(**columns)
    return words.join(types, on=key, how="left", maintain_order="left")
