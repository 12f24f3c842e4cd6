"""Time how long a report's front page takes to open from disk, and to answer a search.

python benchmarks/front_page.py results/report
"""

import argparse
import shutil
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

RUNS = 5
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"
SEARCH = """() => {
    const start = performance.now(), input = document.querySelector("#articles input");
    input.value = "cell";
    input.dispatchEvent(new Event("input"));
    return start;
}"""


def time_page(browser: Browser, path: Path) -> tuple[float, float]:
    """Milliseconds from navigation to the first paint after loading, and from a search to its paint."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(path.resolve().as_uri())
        opened = page.evaluate(PAINTED)
        start = page.evaluate(SEARCH)
        return opened, page.evaluate(PAINTED) - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path, help="the report folder of a run")
    index = parser.parse_args().report / "index.html"
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium or not index.is_file():
        sys.exit(f"This needs chromium on PATH, and {index}.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        opened, searched = zip(*(time_page(browser, index) for _ in range(RUNS)), strict=True)
    articles = len(list(index.parent.glob("articles/*.html")))
    print(f"{articles:,} articles, front page of {index.stat().st_size / 1e6:.1f} MB, median of {RUNS} runs")
    print(f"opens in {median(opened):.0f} ms, {median(opened) / 2000:.2f} of the 2 s allowed")
    print(f"first search in {median(searched):.0f} ms")


if __name__ == "__main__":
    main()
