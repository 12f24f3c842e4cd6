"""Sentences labelled with a role: by Houngbo's cues, by SciDT's authors, or by the heading above them."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

import polars as pl

from pincite.analyse.sentences import analyse_texts
from pincite.errors import PinciteError
from pincite.roles.settings import RoleSettings
from pincite.tables import ROLES
from pincite.training.corpus import split_held_out
from pincite.training.role_scores import describe_counts

if TYPE_CHECKING:
    from spacy.language import Language

# A goal ("to test whether ...") opens the sentence that says how; a hypothesis is a hedged interpretation.
SCIDT_ROLES = {
    "fact": "background",
    "problem": "background",
    "goal": "method",
    "method": "method",
    "result": "result",
    "implication": "conclusion",
    "hypothesis": "conclusion",
    "none": None,
}

# Discussions, and parts that join results to discussion, mix the roles and so label nothing.
SECTION_ROLES = {
    "background": "background",
    "methods": "method",
    "results": "result",
    "conclusions": "conclusion",
}

# The columns of SENTENCES that the role models read.
COLUMNS = [
    *("sentence_id", "article_id", "position", "paragraph", "part", "section", "linkable"),
    *("text", "markers", "words", "tags"),
]
MIN_HEADED_SENTENCES = 20
MIN_ARTICLES = 5
# About what a thousand articles yield.
AMPLE_SILVER = 1000

_ROLE = pl.col("section").replace_strict(SECTION_ROLES, default=None, return_dtype=pl.String)


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8").split("\n")
    except (OSError, UnicodeDecodeError) as error:
        raise PinciteError(f"{path}: cannot be read ({error})") from error


def read_author_silver(folder: Path) -> pl.DataFrame:
    """Houngbo's antecedents: `text` and `role`. The file's two tense columns are not kept."""
    path = folder / "MRCdataWithTense.csv"
    rows = []
    for number, line in enumerate(_lines(path), start=1):
        match line.rsplit(",", 3):
            case [text, _, _, "method" | "result" | "conclusion" as role]:
                rows.append((" ".join(text.split()), role))
            case [""]:
                pass
            case _:
                raise PinciteError(f"{path}, line {number}: expected a sentence, two tenses and a role")
    return pl.DataFrame(rows, schema={"text": pl.String, "role": pl.String}, orient="row")


def read_scidt(path: Path) -> pl.DataFrame:
    """SciDT's clauses: `text`, `discourse` (its own label) and `role`. Each paragraph is an `article_id`."""
    rows, paragraph = [], 0
    for number, line in enumerate(_lines(path), start=1):
        text, _, label = line.strip().rpartition("\t")
        if not label:
            paragraph += 1
        elif label in SCIDT_ROLES:
            rows.append((f"{path.stem}-{paragraph}", text, label, SCIDT_ROLES[label]))
        else:
            raise PinciteError(f"{path}, line {number}: expected a clause, a tab and a discourse label")
    schema = dict.fromkeys(["article_id", "text", "discourse", "role"], pl.String)
    return pl.DataFrame(rows, schema=schema, orient="row")


def heading_labelled(sentences: pl.DataFrame) -> pl.DataFrame:
    """The abstract and body sentences whose heading names a role, with that `role`."""
    prose = sentences.filter(pl.col("part").is_in(["abstract", "body"]), "linkable")
    return prose.with_columns(role=_ROLE).drop_nulls("role")


def evenly_sampled(labelled: pl.DataFrame, label: str, size: int) -> pl.DataFrame:
    """Up to `size` rows for each value of the column `label`, evenly spaced through the frame."""
    rank, total = pl.int_range(pl.len()).over(label), pl.len().over(label).cast(pl.Int64)
    return labelled.filter(rank * size % total < size)


def structured_abstracts(sentences: pl.DataFrame) -> pl.DataFrame:
    """Abstracts with three roles or more, in which every heading names one. Adds that `role`."""
    role = pl.col("role")
    complete = (role.is_not_null().all() & (role.n_unique() >= 3)).over("article_id")
    return sentences.filter("linkable", part="abstract").with_columns(role=_ROLE).filter(complete)


def headed_bodies(sentences: pl.DataFrame) -> pl.DataFrame:
    """Whole bodies, with the `role` that each sentence's heading names, if it names one."""
    return sentences.filter("linkable", part="body").with_columns(role=_ROLE)


def without_headings(sentences: pl.DataFrame) -> pl.DataFrame:
    """Hide the sections, and the paragraph breaks that betray them in an abstract."""
    paragraph = pl.when(pl.col("part") == "abstract").then(0).otherwise("paragraph")
    return sentences.with_columns(section=pl.lit(None, pl.String), paragraph=paragraph)


def _too_small(finding: str) -> PinciteError:
    return PinciteError(
        f"The corpus is too small to train the role models: {finding}. "
        "Add articles, or use the shipped models (models: shipped)."
    )


def require_roles(labelled: pl.DataFrame, kind: str, least: int) -> None:
    if any((labelled["role"] == role).sum() < least for role in ROLES):
        raise _too_small(
            f"its {kind} are {describe_counts(labelled)}, and each of the four roles needs {least}"
        )


@dataclass(frozen=True)
class RoleCorpus:
    """All that the role models learn from and are scored on."""

    training: pl.DataFrame
    held_out: pl.DataFrame
    own_silver: pl.DataFrame
    author_silver: pl.DataFrame
    scidt_train: pl.DataFrame
    scidt_test: pl.DataFrame

    @classmethod
    def of(
        cls, sentences: pl.DataFrame, silver: pl.DataFrame, outside: pl.DataFrame, settings: RoleSettings
    ) -> Self:
        """Split a corpus, or refuse it. `outside` is what `analyse_role_sets` returns."""
        sentences = sentences.select(COLUMNS).filter(pl.col("part") != "table").sort("article_id", "position")
        training, held_out = split_held_out(sentences)
        own = training.join(silver.select("sentence_id", "role"), on="sentence_id", maintain_order="left")
        if len(own) < settings.min_silver:
            articles = training["article_id"].n_unique()
            raise _too_small(
                f"its {articles} training articles yield {len(own)} silver sentences, "
                f"and roles.min_silver asks for {settings.min_silver}"
            )
        headed = heading_labelled(training)
        require_roles(headed, "sentences under known headings", MIN_HEADED_SENTENCES)
        if (bodies := headed.filter(part="body")["article_id"].n_unique()) < MIN_ARTICLES:
            raise _too_small(f"only {bodies} of its articles have a body with headings, not {MIN_ARTICLES}")
        sets = (outside.filter(source=source) for source in ("author_silver", "scidt_train", "scidt_test"))
        return cls(training, held_out, own, *sets)

    @classmethod
    def read(cls, sentences: Path, silver: Path, outside: Path, settings: RoleSettings) -> Self:
        """`of`, from Parquet files."""
        frames = (
            pl.read_parquet(sentences, columns=COLUMNS),
            pl.read_parquet(silver),
            pl.read_parquet(outside),
        )
        return cls.of(*frames, settings)

    @property
    def silver(self) -> pl.DataFrame:
        """The corpus's own silver sentences and the author's, each text once."""
        both = pl.concat(each.select(*COLUMNS, "role") for each in (self.own_silver, self.author_silver))
        return both.unique("text", keep="first", maintain_order=True)

    def describe_silver(self) -> str:
        return (
            f"Silver sentences: {describe_counts(self.own_silver)} from the corpus;\n"
            f"  {describe_counts(self.author_silver)} from Hospice Houngbo's corpus (no licence stated)."
        )

    def summary(self) -> str:
        """What the user is told as training starts."""
        found = (
            f"training the role models on {self.training['article_id'].n_unique():,} articles, "
            f"whose silver sentences ({describe_counts(self.own_silver)}) join Houngbo's."
        )
        if len(self.own_silver) < AMPLE_SILVER:
            found += " That is probably too small to match the shipped models: see each card.md."
        return found

    def tests(self) -> dict[str, pl.DataFrame]:
        """Sentences that no model trained on, without headings. A null `role` is not scored."""
        tests = {
            "SciDT test clauses": self.scidt_test,
            "Held-out abstracts, against their hidden headings": structured_abstracts(self.held_out),
            "Held-out bodies, against their hidden headings": headed_bodies(self.held_out),
        }
        return {name: without_headings(test) for name, test in tests.items() if test["role"].count()}


def analyse_role_sets(author_silver: Path, scidt: Path, nlp: "Language") -> pl.DataFrame:
    """The author's silver corpus and both SciDT files as SENTENCES, with `source`, `role` and `discourse`."""
    sets = {
        "author_silver": read_author_silver(author_silver),
        "scidt_train": read_scidt(scidt / "scidt_train.txt"),
        "scidt_test": read_scidt(scidt / "scidt_test.txt"),
    }
    frames = [
        analyse_texts(labelled["text"].to_list(), nlp, article_id=source).with_columns(
            *labelled.drop("text"), source=pl.lit(source)
        )
        for source, labelled in sets.items()
    ]
    return pl.concat(frames, how="diagonal")
