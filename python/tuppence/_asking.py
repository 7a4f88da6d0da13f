"""Requests to the library, from any thread."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any

from . import _library
from ._arrays import Integers, numpy_if_used
from ._errors import TuppenceError
from ._numbers import exactly
from ._reading import R, read

Watcher = Callable[[int, int], object]

watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
# A session serves one request at a time, so there are as many as have ever been wanted at once.
_idle_sessions: list[object] = []
_encode = json.JSONEncoder(default=exactly, check_circular=False, separators=(",", ":")).encode
_decode = json.JSONDecoder().raw_decode


@contextmanager
def _watched_by(progress: Watcher | None) -> Iterator[None]:
    token = watcher.set(progress)
    try:
        yield
    finally:
        watcher.reset(token)


@contextmanager
def watching(progress: Watcher) -> Iterator[None]:
    """Calls `progress(done, total)` during long work. `total` may be 0. Raise in it to cancel."""
    # The callback's own solves go unwatched, or each would call it again.
    with _watched_by(None if progress is None else _watched_by(None)(progress)):
        yield


def thread_count() -> int:
    threads = os.environ.get("TUPPENCE_THREADS", "")
    return int(threads) if threads.isdecimal() else os.cpu_count() or 1


def _exchange(request: str, *coins: Integers) -> dict[str, Any]:
    try:
        session = _idle_sessions.pop()
    except IndexError:
        session = _library.new_session(thread_count())
    try:
        text = _library.ask(session, request, watcher.get(), *coins)
    finally:
        _idle_sessions.append(session)
    reply: dict[str, Any] = _decode(text)[0]
    if fault := reply.get("error"):
        raise MemoryError() if fault["code"] == "no-memory" else TuppenceError(fault)
    return reply


def _with_plain_switches(keys: dict[str, object]) -> dict[str, object]:
    switch = getattr(numpy_if_used(), "bool_", bool)
    return {key: bool(value) if type(value) is switch else value for key, value in keys.items()}


def ask(name: str, /, **keys: object) -> dict[str, Any]:
    """Makes any request of docs/requests.md, and gives its JSON reply as it is."""
    return _exchange(_encode({"ask": name, **_with_plain_switches(keys)}))


def ask_for(kinds: type[R] | Callable[[dict[str, Any]], type[R]], **keys: object) -> R:
    """Leaves out keys that are None or False, which is every switch's default."""
    given = {
        k: v for k, v in _with_plain_switches(keys).items() if v is not None and v is not False
    }
    if isinstance(coins := given.get("coins"), Integers):
        reply = _exchange(_encode({**given, "coins": []}), coins)
    else:
        reply = _exchange(_encode(given))
    kind: Any = kinds if isinstance(kinds, type) else kinds(reply)
    result: R = read(kind, reply, Fraction if reply.get("game") == "tenpenny" else int)
    return result
