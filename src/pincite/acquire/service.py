"""Requests to one web service: spaced out, retried within bounds, and given up on when it is down."""

import threading
import time
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import TypeVar

import httpx
import tenacity

from pincite.acquire.settings import AcquireSettings
from pincite.errors import PinciteError

T = TypeVar("T")

_CONNECT_SECONDS = 3
_LONGEST_WAIT = 120
_FAILURES_IN_A_ROW = 10
_PASSING = {408, 429, *range(500, 600)}


class ServiceError(PinciteError):
    """A request came to nothing. That says nothing about whether the article exists."""

    def __init__(self, message: str, *, status: int | None = None, passing: bool = True) -> None:
        super().__init__(message)
        self.status = status
        self.passing = passing


class UnreachableError(ServiceError):
    pass


class _Pace:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._next = 0.0

    def wait(self, interval: float) -> None:
        with self._lock:
            while (pause := self._next - time.monotonic()) > 0:
                time.sleep(pause)
            self._next = max(self._next, time.monotonic() + interval)

    def hold(self, seconds: float) -> None:
        # Without the lock, so that it also reaches a thread that is already waiting.
        self._next = max(self._next, time.monotonic() + seconds)


# A rate limit binds the whole process, however many clients it opens.
_PACES: dict[str, _Pace] = {}


def open_client(settings: AcquireSettings) -> httpx.Client:
    return httpx.Client(
        timeout=httpx.Timeout(settings.timeout_seconds, connect=_CONNECT_SECONDS),
        follow_redirects=True,
        headers={"User-Agent": "pincite"},
    )


class Service:
    def __init__(self, client: httpx.Client, url: str, rate: float, settings: AcquireSettings) -> None:
        self._client, self._url, self._settings = client, url.rstrip("/"), settings
        self._host = httpx.URL(url).netloc.decode()
        self._interval = 1 / rate
        self._pace = _PACES.setdefault(self._url, _Pace())
        self._failures = 0
        self._given_up: ServiceError | None = None
        self.answered = False

    def get(
        self,
        path: str,
        read: Callable[[bytes], T],
        params: Mapping[str, str | int] | None = None,
        *,
        expected: tuple[int, ...] = (),
    ) -> T:
        """The reply as `read` understands it. One that it cannot understand is requested again.

        An `expected` status is the service's way of saying no: it raises after two tries at most.
        """

        def should_stop(state: tenacity.RetryCallState) -> bool:
            error = state.outcome.exception() if state.outcome else None
            offline = isinstance(error, UnreachableError) and not self.answered
            brief = offline or (isinstance(error, ServiceError) and error.status in expected)
            return state.attempt_number >= min(self._settings.attempts, 2 if brief else 100)

        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(
                lambda error: isinstance(error, ServiceError) and error.passing and not self._given_up
            ),
            stop=should_stop,
            wait=tenacity.wait_exponential(multiplier=self._settings.retry_seconds, max=30),
            reraise=True,
        )
        try:
            result = retrying(self._try, path, read, params)
        except ServiceError as error:
            self._failures += error.passing and error.status not in expected
            if isinstance(error, UnreachableError) or self._failures >= _FAILURES_IN_A_ROW:
                self._given_up = self._given_up or error
            raise
        self._failures = 0
        return result

    def _try(self, path: str, read: Callable[[bytes], T], params: Mapping[str, str | int] | None) -> T:
        if self._given_up:
            raise type(self._given_up)(str(self._given_up))
        self._pace.wait(self._interval)
        try:
            with self._client.stream("GET", f"{self._url}/{path}", params=params) as response:
                self.answered = True
                self._check(response)
                body = self._body(response)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise UnreachableError(f"cannot reach {self._host} ({error}); check the network") from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise ServiceError(f"{self._host} broke off ({type(error).__name__}: {error})") from error
        try:
            return read(body)
        except (ValueError, LookupError, TypeError, AttributeError, SyntaxError) as error:
            raise ServiceError(f"{self._host} sent a reply that cannot be used ({error})") from error

    def _check(self, response: httpx.Response) -> None:
        status = response.status_code
        if response.is_success:
            return
        wait = retry_after(response.headers.get("Retry-After", ""))
        if wait > _LONGEST_WAIT:
            self._given_up = ServiceError(f"{self._host} asks to be left alone for {wait:.0f} seconds")
            raise self._given_up
        self._pace.hold(wait)
        raise ServiceError(f"{self._host} answered HTTP {status}", status=status, passing=status in _PASSING)

    def _body(self, response: httpx.Response) -> bytes:
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > self._settings.max_file_bytes:
                limit = f"{self._settings.max_file_mb:g} MB (acquire.max_file_mb)"
                raise ServiceError(f"{self._host} sent more than the limit of {limit}", passing=False)
        return bytes(body)


def retry_after(header: str) -> float:
    """Seconds to wait, from a number or an HTTP date; 0 if it is neither."""
    if header.strip().replace(".", "", 1).isdecimal():
        return float(header)
    try:
        when = parsedate_to_datetime(header)
    except ValueError:
        return 0
    return max(0, (when.replace(tzinfo=when.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
