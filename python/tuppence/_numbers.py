"""Numbers into requests, with nothing rounded."""

import operator
from collections.abc import Iterable, Mapping, Set
from decimal import MAX_PREC, Context, Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import Any, SupportsFloat, SupportsIndex

from ._arrays import as_array, numpy_if_used
from ._errors import TuppenceError, refusal

Number = SupportsIndex | SupportsFloat | str
Coins = str | Iterable[Number]

_LONGEST_DECIMAL = 30
_EVERY_DIGIT = Context(prec=MAX_PREC)
_TOO_LARGE = "is too large for a float to hold exactly: give an int"


def _inexact(number: object, why: str) -> TuppenceError:
    return refusal("number-inexact", f"{number} {why}", text=str(number))


def _shortest(number: Any) -> Decimal:
    """`str` would let NumPy's print options drop digits."""
    if isinstance(number, float):
        return Decimal(float.__repr__(number))
    if not (numpy := numpy_if_used()) or not isinstance(number, numpy.floating):
        return Decimal(str(number))
    decimal = Decimal(numpy.format_float_positional(number, trim="-")).normalize(_EVERY_DIGIT)
    # The float32 that holds 123456792 prints as 123456790.
    made_up = len(decimal.as_tuple().digits) > numpy.finfo(number).precision
    if made_up and decimal == decimal.to_integral_value() != int(number):
        raise _inexact(int(number), _TOO_LARGE)
    return decimal


def exactly(number: object) -> int | str:
    """A float is the decimal that it prints as; the library refuses one with too many places."""
    if isinstance(number, str):
        return str.__str__(number)
    numpy = numpy_if_used()
    if numpy and isinstance(number, numpy.bool_):
        return int(number)
    if numpy and isinstance(number, numpy.ndarray) and (number.ndim or numpy.ma.is_masked(number)):
        raise TypeError(f"{'an array' if number.ndim else 'a masked value'} is not a number")
    if hasattr(number, "__index__") and not isinstance(number, bool):
        return operator.index(number)
    if isinstance(number, Fraction):
        for places in range(_LONGEST_DECIMAL):
            if (scaled := number * 10**places).denominator == 1:
                return exactly(Decimal(f"{scaled.numerator}e-{places}"))
        raise _inexact(number, "is no short decimal: scale the coins to whole numbers")
    if isinstance(number, Integral) or not isinstance(number, Decimal | Real):
        raise TypeError(f"{number!r} is not a number")
    decimal = _shortest(number)
    if not decimal.is_finite():
        raise _inexact(number, "is not a finite number")
    if isinstance(number, Real):
        if number + 1 == number or number - 1 == number:
            raise _inexact(number, _TOO_LARGE)
        if decimal == int(decimal):
            return int(decimal)
    return f"{decimal:f}" if abs(decimal.adjusted()) < _LONGEST_DECIMAL else str(decimal)


def check_dimensions(what: str, given: Any, dimensions: int) -> None:
    shape = getattr(given, "shape", None)
    if isinstance(shape, tuple) and len(shape) != dimensions:
        wanted = "one dimension" if dimensions == 1 else "two dimensions, with a game in each row"
        raise TypeError(f"{what} must have {wanted}, not the shape {shape}")


def check_order(what: str, given: object) -> None:
    if isinstance(given, bytes | bytearray):
        raise TypeError(f"{what} cannot be bytes: decode them to text first")
    iterable = isinstance(given, Iterable) or hasattr(given, "__getitem__")
    if isinstance(given, Set | Mapping) or not iterable or getattr(given, "ndim", 1) == 0:
        raise TypeError(f"{what} must be a sequence, not of the type {type(given).__name__}")


def in_a_row(coins: Iterable[Any], what: str = "the coins") -> Iterable[Any]:
    """Refuses all but an ordered, one-dimensional run. NumPy's records are such runs."""
    if type(coins) in (list, tuple) or isinstance(coins, getattr(numpy_if_used(), "void", ())):
        return coins
    check_order(what, coins)
    check_dimensions(what, coins, 1)
    array = as_array(coins)
    return coins if array is None or array.dtype.kind not in "iu" else list(array.tolist())


def each_game(games: Iterable[Any]) -> Iterable[Any]:
    """A table gives its rows, where a DataFrame would give its columns' labels."""
    if len(getattr(games, "shape", ())) > 1:
        check_dimensions("the games", games, 2)
        if isinstance(games, memoryview):
            return games.tolist()
        if (numpy := numpy_if_used()) and not isinstance(games, numpy.ma.MaskedArray):
            games = numpy.asarray(games)
    return games


def listed(coins: Coins) -> str | list[int | str]:
    if isinstance(coins, str):
        return coins
    exact: list[int | str] = []
    for coin in in_a_row(coins):
        try:
            exact.append(coin if type(coin) is int else exactly(coin))
        except TuppenceError as error:
            raise TuppenceError({**vars(error), "coin": len(exact) + 1}) from None
        except TypeError as error:
            raise TypeError(f"coin {len(exact) + 1}: {error}") from None
    return exact
