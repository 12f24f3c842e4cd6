"""What a mention's surroundings say of it (Houngbo 3.3): its use, and its other names."""

import polars as pl

_USED = r"(?:used|performed|applied|employed|conducted|utili[sz]ed|carried out|developed|designed|adopted)"
_PURPOSE = r"(?:in order to|to|for) "
# An abbreviation or a citation between the mention and its verb.
_ASIDE = r"^(?:\s?[(\[][^()\[\]]*[)\]])*,? "
_IS = r"(?:was|were|is|are|has been|have been|can be) (?:\w+ly |then |also |often )?"
_DEFINED = r"(?:is|are) an? (?:[\w-]+,? ){0,4}(?:method|technique|tool|approach)\b.* (?:to|for|that) "
_FOLLOWER = r"^This (?:method|technique|approach|algorithm|assay|test|procedure|analysis)\b"
_ALIAS = (
    r"^\s?[,(]\s?(?:also|otherwise) (?:known as|called|termed|named|referred to as) (?:the |an? )?"
    r"[\"“‘]?([^,;()\[\]\"”]{2,60}?)[\"”’]?\s?(?:[,;()\[]|\.$)"
)
_COMFORTABLE_LENGTH = 140


def describe_usage(mentions: pl.DataFrame) -> pl.DataFrame:
    """Add `alias`, and the sentence that best says what each mention is for, with a score.

    `mentions` has the `sentence`, `part`, `next_id` and `next_sentence` of each one. The thesis takes a
    following "This method ..." for the usage, which is safe only if the sentence names one method.
    """
    sentence = pl.col("sentence")
    before, after = sentence.str.head(pl.col("start")), sentence.str.slice(pl.col("stop"))
    is_subject = after.str.contains(_ASIDE + _IS + _USED)
    is_object = before.str.contains(rf"(?:{_USED}|using|by|via) (?:the |an? )?$")
    evidence = pl.max_horizontal(
        5 * after.str.contains(_ASIDE + _DEFINED),
        4 * after.str.contains(_ASIDE + _IS + _USED + " " + _PURPOSE),
        4 * (is_object & after.str.contains(_ASIDE + _PURPOSE)),
        3 * ((is_subject | is_object) & sentence.str.contains(r"^(?:In order to|To) ")),
        2 * is_object,
        1 * is_subject,
    )
    own = (
        evidence + _readability(sentence) - (pl.col("part") == "caption") - 0.3 * pl.len().over("sentence_id")
    )
    follows = pl.col("next_sentence").str.contains(_FOLLOWER) & (pl.len().over("sentence_id") == 1)
    following = pl.when(follows).then(3.5 + _readability(pl.col("next_sentence")))
    return mentions.with_columns(
        alias=after.str.extract(_ALIAS),
        usage_sentence_id=pl.when(following > own).then("next_id").otherwise("sentence_id"),
        usage_score=pl.max_horizontal(own, following).cast(pl.Float32),
    )


def _readability(sentence: pl.Expr) -> pl.Expr:
    """At most 0: lower for a sentence that is very short or long, or full of figures and brackets."""
    length = sentence.str.len_chars().cast(pl.Float64)
    clutter = sentence.str.count_matches(r"[\d(\[]").cast(pl.Float64)
    return -(length / _COMFORTABLE_LENGTH).log().abs() - 0.05 * clutter
