"""Many games at once, with no JSON between them and the library."""

from array import array
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, Protocol, overload

from . import _library
from ._arrays import Integers, as_array, integers_in, numpy_if_used
from ._asking import thread_count, watcher
from ._errors import TuppenceError, refusal
from ._numbers import Number, check_dimensions, check_order, each_game, exactly, in_a_row

_LARGEST = 2**63 - 1


class _NumPyArray(Protocol):
    @property
    def __array_interface__(self) -> Any: ...


def _whole(coin: object, game: int, place: int) -> int:
    try:
        if isinstance(coin, str):
            raise TypeError(f"{coin!r} is text, which solve_rows reads")
        number = Decimal(exactly(coin))
    except TuppenceError as error:
        raise TuppenceError({**vars(error), "game": game, "coin": place}) from None
    except TypeError as error:
        raise TypeError(f"game {game}, coin {place}: {error}") from None
    if number != number.to_integral_value():
        why = f"{number} is not a whole number: scale the coins, or use solve_rows"
        raise refusal("coin-too-precise", why, game=game, coin=place)
    # A coin that would not fit becomes one that the library refuses.
    return int(number) if -_LARGEST < number < _LARGEST else _LARGEST


def _in_place(coins: Any, games: int, length: int) -> Integers:
    start = coins.buffer_info()[0] if isinstance(coins, array) else coins.ctypes.data
    return Integers(coins, start, (games, length), (8 * length, 8), 8)


def _packed(games: Iterable[Any]) -> Integers:
    coins, count, length = array("q"), 0, 0
    for count, game in enumerate(each_game(games), 1):
        row = list(in_a_row(game, f"game {count}"))
        if count > 1 and len(row) != length:
            why = f"its length is {len(row)}, not {length} as before; solve_rows takes any lengths"
            raise refusal("table-row", why, game=count)
        length = len(row)
        for place, coin in enumerate(row, 1):
            fits = type(coin) is int and abs(coin) <= _LARGEST
            coins.append(coin if fits else _whole(coin, count, place))
    return _in_place(coins, count, length)


def _converted(games: object) -> Any:
    """An array of integers, if it can be had in one step with nothing rounded."""
    if (table := as_array(games)) is None or table.dtype.kind not in "biuf":
        return games
    check_dimensions("the games", table, 2)
    if table.dtype.kind in "iu" or not table.size:
        return table
    if table.dtype.kind == "b":
        return table.view("u1")
    limit = 2 ** min(numpy_if_used().finfo(table.dtype).nmant, 52)
    exact = -limit < table.min() and table.max() < limit
    return whole if exact and ((whole := table.astype("i8")) == table).all() else table


@overload
def margins(games: _NumPyArray, loop: bool = False) -> Any: ...
@overload
def margins(games: Iterable[Iterable[Number]] | memoryview, loop: bool = False) -> list[int]: ...
def margins(games: Any, loop: bool = False) -> Any:
    """The first player's margin in each game: whole numbers, one game a row, all of one length.

    A NumPy array of integers is read in place. The result is an int64 array for a NumPy array, and
    otherwise a list.
    """
    if loop not in (False, True, None):
        raise refusal("request-value", '"loop" must be true or false', key="loop")
    check_order("the games", games)
    table = _converted(games)
    coins = integers_in(table, 2) or _packed(table)
    count, numpy = coins.shape[0], numpy_if_used()
    for_numpy = numpy and isinstance(games, numpy.ndarray)
    found = numpy.empty(count, "i8") if for_numpy else array("q", [0]) * count
    room = _in_place(found, 1, count)
    if fault := _library.margins(coins, loop, room, thread_count(), watcher.get()):
        code, message, game, coin = fault
        raise refusal(code, message, game=game, coin=coin)
    return found if for_numpy else found.tolist()
