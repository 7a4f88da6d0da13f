"""Requests to the library, from any thread."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any

from . import _library
from ._errors import TuppenceError
from ._numbers import exactly
from ._reading import R, read
from .replies import RowSolution

Watcher = Callable[[int, int], object]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
# A session serves one request at a time, so there are as many as have ever been wanted at once.
_idle_sessions: list[object] = []
_encode = json.JSONEncoder(default=exactly, check_circular=False, separators=(",", ":")).encode
_decode = json.JSONDecoder().raw_decode


@contextmanager
def watching(progress: Watcher) -> Iterator[None]:
    """Calls `progress(done, total)` during long work. `total` may be 0. Raise in it to cancel."""
    token = _watcher.set(progress)
    try:
        yield
    finally:
        _watcher.reset(token)


def _exchange(request: str) -> dict[str, Any]:
    try:
        session = _idle_sessions.pop()
    except IndexError:
        threads = os.environ.get("TUPPENCE_THREADS", "")
        session = _library.new_session(int(threads) if threads.isdecimal() else os.cpu_count() or 1)
    try:
        text = _library.ask(session, request, _watcher.get())
    finally:
        _idle_sessions.append(session)
    reply: dict[str, Any] = _decode(text)[0]
    if fault := reply.get("error"):
        raise MemoryError() if fault["code"] == "no-memory" else TuppenceError(fault)
    return reply


def ask(name: str, /, **keys: object) -> dict[str, Any]:
    """Makes any request of docs/requests.md, and gives its JSON reply as it is."""
    return _exchange(_encode({"ask": name, **keys}))


def ask_for(kinds: type[R] | Callable[[dict[str, Any]], type[R]], **keys: object) -> R:
    """Leaves out keys that are None or False, which is every switch's default."""
    request = _encode({k: v for k, v in keys.items() if v is not None and v is not False})
    reply = _exchange(request)
    kind: Any = kinds if isinstance(kinds, type) else kinds(reply)
    result: R = read(kind, reply, Fraction if reply.get("game") == "tenpenny" else int)
    return result


def solve_whole_coins(coins: list[int | str]) -> RowSolution:
    """`ask_for` in half the time, for the call that people make by the million."""
    return read(RowSolution, _exchange(f'{{"ask":"solve-row","coins":{coins}}}'), int)
