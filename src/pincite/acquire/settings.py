"""This stage's slice of the config."""

from typing import Any, Literal

from pydantic import Field, field_validator

from pincite.base_settings import StageSettings

_URL = r"^https?://\S+$"


class AcquireSettings(StageSettings):
    sources: list[str] = Field(
        [],
        description="Files, folders, archives, PMCIDs, PMIDs, DOIs, or text and CSV files of identifiers. "
        "With no source and no query, the sample corpus.",
    )
    query: str | None = Field(None, description="A Europe PMC search whose open-access hits are fetched.")
    limit: int = Field(100, ge=1, description="The most articles to take from the search.")
    follow: list[Literal["references", "citations"]] = Field(
        [],
        description="Also fetch the papers that the given articles cite (references) or that cite them "
        "(citations). This sends their identifiers to the services below.",
    )
    cited: list[str] = Field(
        [],
        description="More sources, never followed: your own copies of cited articles that are not open.",
    )
    max_citing: int = Field(1000, ge=1, description="The most citing papers to follow for one article.")
    refresh: bool = Field(False, description="Ask the services again instead of reusing what they gave.")
    email: str | None = Field(None, description="A contact address, which NCBI asks its clients to send.")
    pmc_url: str = Field(
        "https://pmc-oa-opendata.s3.amazonaws.com", pattern=_URL, description="PMC's open-access bucket."
    )
    idconv_url: str = Field(
        "https://pmc.ncbi.nlm.nih.gov/tools/idconv/api/v1/articles/",
        pattern=_URL,
        description="PMC's ID converter.",
    )
    europepmc_url: str = Field(
        "https://www.ebi.ac.uk/europepmc/webservices/rest", pattern=_URL, description="Europe PMC's REST API."
    )
    pmc_rate: float = Field(30, gt=0, description="Requests a second to the bucket.")
    idconv_rate: float = Field(3, gt=0, description="Requests a second to the ID converter; NCBI allows 3.")
    europepmc_rate: float = Field(5, gt=0, description="Requests a second to Europe PMC.")
    attempts: int = Field(4, ge=1, description="Tries for each request before it counts as failed.")
    retry_seconds: float = Field(0.5, ge=0, description="The wait before the second try; it then doubles.")
    timeout_seconds: float = Field(30, gt=0, description="How long a service may stay silent.")
    max_file_mb: float = Field(200, gt=0, description="The largest article file, once unpacked.")
    max_expansion: float = Field(
        100, ge=1, description="How many times its size an archive may unpack to, once past max_file_mb."
    )
    max_nesting: int = Field(3, ge=1, description="How many archives deep an article may lie.")

    @field_validator("sources", "cited", "follow", mode="before")
    @classmethod
    def _as_strings(cls, value: Any) -> Any:
        """YAML reads a PMID as a number, and people write a single value without its brackets."""
        if value is None:
            return []
        values = value if isinstance(value, list | tuple) else [value]
        return [str(item) if type(item) is int else item for item in values]

    @property
    def is_named(self) -> bool:
        """False if the articles are left to pincite: the sample, or the training corpus."""
        return bool(self.sources or self.cited) or self.query is not None

    @property
    def max_file_bytes(self) -> int:
        return int(self.max_file_mb * 1e6)
