"""What the services answered, kept so that a rerun uses the same corpus without asking again."""

import json
import threading
from pathlib import Path
from typing import Any


class Record:
    """JSON Lines of `key` and `value`. Each answer is appended as it comes, so a kill loses at most one.

    The last line of a key counts. A null value withdraws the lines before it.
    """

    def __init__(self, path: Path, *, refresh: bool = False) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._stored: dict[str, Any] = {}
        data = path.read_bytes() if path.is_file() else b""
        self._line_open = not data.endswith(b"\n") and bool(data)
        for line in data.splitlines():
            try:
                entry = json.loads(line)
                self._stored[entry["key"]] = entry["value"]
            except (ValueError, LookupError, TypeError):
                continue  # cut short by a kill; the question is asked again
        self._current = {} if refresh else dict(self._stored)

    def __bool__(self) -> bool:
        return any(value is not None for value in self._current.values())

    def get(self, key: str) -> Any:
        return self._current.get(key)

    def put(self, key: str, value: Any) -> None:
        with self._lock:
            self._current[key] = value
            if self._stored.get(key) == value:
                return
            self._stored[key] = value
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                file.write("\n" * self._line_open + json.dumps({"key": key, "value": value}) + "\n")
            self._line_open = False
