from ._arrays import Integers
from ._asking import Watcher

version: str

def new_session(threads: int, /) -> object: ...
def ask(session: object, request: str, watcher: Watcher | None, /, *coins: Integers) -> str: ...
def margins(
    games: Integers, loop: bool, found: Integers, threads: int, watcher: Watcher | None, /
) -> tuple[str, str, int, int] | None:
    """Fills in `found`, or gives a fault's code, message, game and coin."""
