"""Find the article on which native code crashes a job, over the job's retries."""

import faulthandler
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CRASHED = "segmentation fault"

# A job that is killed, or runs out of memory, time or disk, ends otherwise, and no article is blamed.
_FATAL = "Fatal Python error: Segmentation fault"
_CULPRIT = re.compile(rf"^alone: (.+)\n{_FATAL}", re.MULTILINE)


class CrashTrail:
    """A file that outlives a crashed job: what it was working on, then Python's last words."""

    def __init__(self, path: Path) -> None:
        self._path = path
        earlier = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
        self.has_crashed = _FATAL in earlier
        self.culprits = set(_CULPRIT.findall(earlier))

    @contextmanager
    def watching(self, keys: list[str]) -> Iterator[None]:
        with self._path.open("a", encoding="utf-8") as trail:
            print(f"alone: {keys[0]}" if len(keys) == 1 else "several", file=trail, flush=True)
            faulthandler.enable(trail)
            try:
                yield
            finally:
                faulthandler.disable()


@contextmanager
def crash_trail(output: str) -> Iterator[CrashTrail]:
    """The trail beside a job's output. It goes once the job succeeds, so that changed code tries afresh."""
    path = Path(output).with_suffix(".crashes")
    yield CrashTrail(path)
    path.unlink(missing_ok=True)
