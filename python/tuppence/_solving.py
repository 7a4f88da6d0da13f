from collections.abc import Iterable
from typing import Literal

from ._arrays import integers_in
from ._asking import ask_for
from ._batch import as_texts
from ._numbers import Coins, listed
from ._reading import read
from .replies import (
    Card,
    Model,
    RowBatch,
    RowBatchGame,
    RowSolution,
    RuleScore,
    Strategy,
    Table,
    TenpennySolution,
)

Against = Literal["perfect", "greedy"]
Counted = Literal["detect", "first", "none"]


def solve_row(
    coins: Coins,
    *,
    loop: bool = False,
    against: Against | None = None,
    moves: bool = False,
    line: bool = False,
    explain: bool = False,
    column: str | int | None = None,
    counted: Counted | None = None,
) -> RowSolution:
    """Solves a row or a loop. `coins` is any sequence of numbers, or text."""
    options = {key: value for key, value in locals().items() if key != "coins" and value}
    options |= {"coins": integers_in(coins, 1) or listed(coins), "column": column}
    return ask_for(RowSolution, ask="solve-row", **options)


def solve_rows(
    games: str | Iterable[Coins],
    *,
    loop: bool = False,
    against: Against | None = None,
    moves: bool = False,
    line: bool = False,
    explain: bool = False,
    column: str | int | None = None,
    counted: Counted | None = None,
    until_zero: bool = False,
) -> RowBatch:
    """Solves a batch, one game a line. A game with bad coins has an `error`, and stops nothing."""
    keys = dict(locals())
    keys["games"], faults = (games, {}) if isinstance(games, str) else as_texts(games)
    batch = ask_for(RowBatch, ask="solve-rows", **keys)
    for number, fault in faults.items():
        batch.games[number - 1] = read(RowBatchGame, {"error": fault, "input_line": number}, int)
    return batch


def solve_tenpenny(position: str, *, model: Model = "toss") -> TenpennySolution:
    """Solves a position, such as "R R R G/B G B O O Y"."""
    return ask_for(TenpennySolution, ask="solve-tenpenny", position=position, model=model)


def strategy(position: str, *, model: Model = "toss") -> Strategy:
    """A best decision tree for a position."""
    return ask_for(Strategy, ask="strategy", position=position, model=model)


def card(position: str) -> Card:
    """Best play under "even" for five-colour tops, as a few lines and exceptions."""
    return ask_for(Card, ask="card", position=position)


def table(colors: int = 5, *, model: Literal["toss", "even"] = "toss") -> Table:
    """The value of every pattern of tops."""
    return ask_for(Table, ask="table", colors=colors, model=model)


def rule(
    colors: int = 5, *, model: Literal["toss", "even"] = "toss", lines: Literal[2, 3] = 3
) -> RuleScore:
    """A rule to play by hand, and what it costs in every pattern of tops."""
    return ask_for(RuleScore, ask="rule", colors=colors, model=model, lines=lines)
