"""Replies into objects. The annotations in replies.py say which strings are numbers."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

Amount = int | Decimal
"""A Decimal where the coins have decimals."""

# Takes a value of the JSON, and what an amount is to become.
_Reader = Callable[[Any, type], Any]


class Reply:
    """The keys of a reply, as attributes. One that the reply leaves out is None."""

    def __repr__(self) -> str:
        keys = ", ".join(f"{key}={value!r}" for key, value in vars(self).items())
        return f"{type(self).__name__}({keys})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def to_dict(self) -> dict[str, Any]:
        """The reply as plain JSON, as `ask` gives it: amounts and fractions are strings."""
        spelt = _spelt_keys(cast(type, type(self)))
        return {key: _plain(value, key in spelt) for key, value in vars(self).items()}


R = TypeVar("R", bound=Reply)


def _is_spelt(hint: Any) -> bool:
    return hint in (Decimal, Fraction) or any(map(_is_spelt, get_args(hint)))


@cache
def _spelt_keys(kind: type) -> set[str]:
    return {key for key, hint in get_type_hints(kind).items() if _is_spelt(hint)}


def _plain(value: Any, spelt: bool) -> Any:
    if isinstance(value, Reply):
        return value.to_dict()
    if isinstance(value, list):
        return [_plain(item, spelt) for item in value]
    if isinstance(value, dict):
        return {str(key): _plain(item, spelt) for key, item in value.items()}
    return str(value) if spelt else value


def _reader_of_list(item: _Reader) -> _Reader:
    return lambda values, amount: [item(value, amount) for value in values]


def _reader_of(hint: Any) -> _Reader | None:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is list:
        item = _reader_of(parts[0])
        return item and _reader_of_list(item)
    if origin is dict:
        key = int if parts[0] is int else str
        entry = _reader_of(parts[1]) or (lambda value, _: value)
        return lambda values, amount: {key(k): entry(v, amount) for k, v in values.items()}
    if Decimal in parts:
        return lambda text, amount: amount(text)
    if type(None) in parts:
        return _reader_of(parts[0])
    if hint is Fraction:
        return lambda text, _: Fraction(text)
    if isinstance(hint, type) and issubclass(hint, Reply):
        return lambda keys, amount: read(hint, keys, amount)
    return None


@cache
def _readers_of(kind: type) -> list[tuple[str, _Reader]]:
    hints = get_type_hints(kind).items()
    return [(key, reader) for key, hint in hints if (reader := _reader_of(hint))]


def read(kind: type[R], keys: dict[str, Any], amount: type) -> R:
    if "decimal_places" in keys:
        amount = Decimal
    result = kind()
    for key, reader in _readers_of(cast(type, kind)):
        if key in keys:
            keys[key] = reader(keys[key], amount)
    result.__dict__ = keys
    return result
