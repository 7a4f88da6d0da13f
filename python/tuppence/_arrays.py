"""Finding where an array's integers lie, without needing NumPy."""

import re
import sys
from array import array
from typing import Any, NamedTuple


class Integers(NamedTuple):
    """The C library's tp_row_array."""

    owner: object  # keeps the memory alive
    start: int | bytes  # an address, or a copy
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    width: int
    unsigned: bool = False
    swapped: bool = False


def numpy_if_used() -> Any:
    """Nobody has NumPy's arrays or numbers without importing it."""
    return sys.modules.get("numpy")


def as_array(given: object) -> Any:
    """A view of an array, a Series or the like. None for anything else, or if a value is masked."""
    if not hasattr(given, "__array__") or not (numpy := numpy_if_used()):
        return None
    masked = type(given) is not numpy.ndarray and numpy.ma.is_masked(given)
    return None if masked else numpy.asarray(given)


def integers_in(given: object, dimensions: int) -> Integers | None:
    """None unless it is an array of integers with so many dimensions. One dimension is one game."""
    if isinstance(given, array | memoryview):
        view: Any = memoryview(given)
        order, kind = view.format[:-1], view.format[-1]
        if view.ndim != dimensions or not re.fullmatch("(?i)[@=<>!]?[bhilqn]", view.format):
            return None
        start, unsigned = view.tobytes(), kind.isupper()
        strides = (view.shape[-1] * view.itemsize, view.itemsize)
        swapped = order in ((">", "!") if sys.byteorder == "little" else ("<",))
    else:
        view = as_array(given)
        if view is None or view.ndim != dimensions or view.dtype.kind not in "iu":
            return None
        start, unsigned = view.__array_interface__["data"][0], view.dtype.kind == "u"
        strides, swapped = (view.strides[0], view.strides[-1]), not view.dtype.isnative
    return Integers(view, start, (1, *view.shape)[-2:], strides, view.itemsize, unsigned, swapped)
