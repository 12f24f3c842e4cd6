import shutil
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright
from report.stores import SharedWordsLinker, write_store

from pincite.report.server import create_app, listen
from pincite.report.settings import ReportSettings
from pincite.report.site import write_report


@pytest.fixture(scope="session")
def small_run(tmp_path_factory):
    """The output folder of the hand-written store. Read it; do not change it."""
    out = tmp_path_factory.mktemp("small")
    write_report(write_store(out), out / "report", ReportSettings())
    return out


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("no chromium on PATH (Debian: apt install chromium)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """A tab that fails its test on a script error, or on a request for anything but local files."""
    problems = []

    def check(request):
        if not request.url.startswith(("file:", "data:", "http://127.0.0.1:")):
            problems.append(request.url)

    with browser.new_context(viewport={"width": 1400, "height": 800}) as context:
        tab = context.new_page()
        tab.on("pageerror", lambda error: problems.append(str(error)))
        tab.on("console", lambda message: message.type == "error" and problems.append(message.text))
        tab.on("request", check)
        yield tab
    assert problems == []


@pytest.fixture
def server(small_run):
    listening = listen(create_app(small_run, SharedWordsLinker()), 0)
    thread = Thread(target=listening.serve_forever, args=(0.05,))
    thread.start()
    yield listening
    listening.shutdown()
    thread.join()
