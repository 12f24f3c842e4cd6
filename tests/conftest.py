import pytest
from commands import EXAMPLES, pincite
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def example_run(tmp_path_factory):
    """The output folder of a default run on tests/articles. Read it; do not change it."""
    out = tmp_path_factory.mktemp("example") / "my results"
    pincite("run", EXAMPLES, "--out", out)
    return out
