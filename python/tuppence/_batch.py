"""Games into the texts that the request for a batch takes."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ._asking import ask
from ._errors import TuppenceError
from ._numbers import Coins, each_game, in_a_row, listed

_BARE_NUMBER = re.compile(r" *-?[0-9.]* *")


def _as_text(coins: Coins) -> str:
    items = listed(coins)
    text = f"[{', '.join(map(str, items))}]"
    # In a text, "1,500" is two coins. As an item of a list, the library refuses it and says why.
    doubts = [it if isinstance(it, str) and not _BARE_NUMBER.fullmatch(it) else 0 for it in items]
    if any(doubts):
        try:
            found = ask("solve-row", coins=text, counted="none")["coins"]
        except TuppenceError:
            return text  # for the batch to judge, with its own options
        if found != sum(bool(str(it).strip()) for it in items):
            ask("solve-row", coins=doubts)
    return text


def as_texts(games: Iterable[Coins]) -> tuple[list[str], dict[int, dict[str, Any]]]:
    """A text for each game, and by their numbers the faults of those that have only a stand-in."""
    if isinstance(games, Mapping) and any(
        isinstance(name, str) and isinstance(game, Iterable) for name, game in games.items()
    ):
        raise TypeError("the games cannot be a mapping of names to coins: give its values()")
    texts, faults = [], {}
    for number, game in enumerate(each_game(games), 1):
        row = game if isinstance(game, str) else in_a_row(game, f"game {number}")
        try:
            texts.append(row if isinstance(row, str) else _as_text(row))
        except (TuppenceError, TypeError) as error:
            texts.append("0")
            fault = faults[number] = {"code": "coin-unknown", "message": str(error), **vars(error)}
            if "coin" in fault:
                fault["line"] = fault.pop("coin")
    return texts, faults
