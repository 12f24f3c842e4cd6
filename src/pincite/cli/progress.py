"""Turn what Snakemake prints into progress and plain errors."""

import re
import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from queue import Empty, SimpleQueue
from threading import Thread

from pincite.jobs import PREFIX

_STARTED = re.compile(r"(?:local)?(?:rule|checkpoint) (\w+):")
_FINISHED = re.compile(r"Finished jobid: \d+ \(Rule: (\w+)\)")
_FAILED = re.compile(r"Error in rule (\w+):")
_SUBMITTED = re.compile(r"submitted with SLURM jobid (\d+)")
_STEPS = re.compile(r"(\d+) of (\d+) steps")
_TRIVIAL_RULES = ("select_model", "all", "train", "reproduce")


def follow(lines: Iterable[str], patience: float = 20) -> str:
    """Show progress until Snakemake ends. Returns what to say if it failed."""
    errors: dict[str, None] = {}
    tail: deque[str] = deque(maxlen=25)
    running: Counter[str] = Counter()
    rule = ""
    for line in _with_pauses(lines, patience):
        if line is None:
            if names := sorted(+running):
                _say(f"  still running: {', '.join(names).replace('_', ' ')}")
            continue
        tail.append(line)
        if line.startswith(f"{PREFIX}error: "):
            errors[line.removeprefix(f"{PREFIX}error: ")] = None
        elif line.startswith(PREFIX):
            _say(line.removeprefix(PREFIX))
        elif started := _STARTED.fullmatch(line):
            running[started[1]] += 1
        elif ended := _FINISHED.match(line) or _FAILED.match(line):
            rule = ended[1]
            running[rule] -= 1
        elif (steps := _STEPS.match(line)) and rule not in _TRIVIAL_RULES:
            _say(f"[{steps[1]}/{steps[2]}] {rule.replace('_', ' ')}")
        elif submitted := _SUBMITTED.search(line):
            _say(f"submitted SLURM job {submitted[1]}")
        elif line.startswith("Nothing to be done"):
            _say("Nothing has changed.")
        elif line.startswith("Terminating processes on user request"):
            errors["stopped. The same command goes on from here."] = None
    return "\n".join(errors) or "\n  ".join(["Snakemake failed. Its last lines:", *filter(None, tail)])


def _say(message: str) -> None:
    print(message, file=sys.stderr)


def _with_pauses(lines: Iterable[str], patience: float) -> Iterator[str | None]:
    """The lines, with None after `patience` seconds of silence, and again after twice as long, and so on."""
    queue: SimpleQueue[str | None] = SimpleQueue()

    def read() -> None:
        try:
            for line in lines:
                queue.put(line.rstrip())
        finally:
            queue.put(None)

    Thread(target=read, daemon=True).start()
    wait = patience
    while True:
        try:
            line = queue.get(timeout=wait)
        except Empty:
            wait *= 2
            yield None
            continue
        if line is None:
            return
        wait = patience
        yield line
