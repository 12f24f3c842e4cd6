import pytest
from acquire.fake_services import FakeServices, offline_settings

from pincite.acquire.gather import gather
from pincite.acquire.settings import AcquireSettings
from pincite.parse.documents import read_document


@pytest.fixture(autouse=True)
def _own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PINCITE_CACHE", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.delenv("PINCITE_MIRROR", raising=False)


@pytest.fixture
def services():
    with FakeServices() as running:
        yield running


@pytest.fixture
def record(tmp_path_factory):
    return tmp_path_factory.mktemp("out") / "fetched.jsonl"


@pytest.fixture
def offline(record):
    """Gather with no service in reach. The result has the documents as `.documents`."""

    def run(*sources, **settings):
        chosen = AcquireSettings(sources=list(map(str, sources)), **offline_settings() | settings)
        gathering = gather(chosen, record, read_document)
        gathering.documents = list(gathering)
        gathering.names = [document.name for document in gathering.documents]
        return gathering

    return run


@pytest.fixture
def online(offline, services):
    return lambda *sources, **settings: offline(*sources, **services.settings | settings)
