"""Row and Tenpenny: played, solved exactly and explained, all by the C library."""

from . import _library, replies
from ._asking import ask, watching
from ._errors import TuppenceError
from ._margins import margins
from ._numbers import Coins
from ._playing import (
    Match,
    coin_sets,
    hint,
    hint_row,
    hint_tenpenny,
    new_row,
    new_tenpenny,
    open_match,
    play,
    play_computer,
    redo,
    review,
    undo,
)
from ._reading import Amount
from ._solving import card, rule, solve_row, solve_rows, solve_tenpenny, strategy, table
from ._teaching import coach, mark, puzzle

__version__ = _library.version
__all__ = [
    "Amount",
    "Coins",
    "Match",
    "TuppenceError",
    "ask",
    "card",
    "coach",
    "coin_sets",
    "hint",
    "hint_row",
    "hint_tenpenny",
    "margins",
    "mark",
    "new_row",
    "new_tenpenny",
    "open_match",
    "play",
    "play_computer",
    "puzzle",
    "redo",
    "replies",
    "review",
    "rule",
    "solve_row",
    "solve_rows",
    "solve_tenpenny",
    "strategy",
    "table",
    "undo",
    "watching",
]
