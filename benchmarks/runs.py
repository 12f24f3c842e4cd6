"""What the benchmarks of whole runs share: picking articles, and timing a command."""

import random
import re
import resource
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path


def shuffled_articles(corpus: Path) -> list[Path]:
    files = sorted(corpus.glob("*.xml"))
    random.Random(0).shuffle(files)
    return files


def copy_articles(files: list[Path], folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)
    return folder


def seconds(*command: object) -> float:
    start = time.perf_counter()
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    if result.returncode:
        sys.exit(result.stderr)
    return time.perf_counter() - start


def pincite(*arguments: object) -> float:
    return seconds(sys.executable, "-m", "pincite", *arguments)


def peak_megabytes() -> float:
    """Of the largest process that this one has started, directly or not."""
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def print_stages(out: Path, articles: int) -> None:
    """Each rule's cost, from the last line of its logs."""
    used = defaultdict(list)
    for log in (out / "logs").rglob("*.log"):
        if found := re.search(r"used (\S+) s of CPU and (\d+) MB", log.read_text()):
            used[log.relative_to(out / "logs").parts[0].removesuffix(".log")].append(
                tuple(map(float, found.groups()))
            )
    for rule, jobs in sorted(used.items(), key=lambda item: -sum(cpu for cpu, _ in item[1])):
        cpu, memory = zip(*jobs, strict=True)
        print(
            f"  {rule:24} {1000 * sum(cpu) / articles:6.1f} CPU ms an article, {max(memory):5.0f} MB at most"
        )
