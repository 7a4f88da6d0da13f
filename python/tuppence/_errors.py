from typing import Any

_PLACES = ("game", "coin", "line", "column")


class TuppenceError(ValueError):
    """A refused request. Match on `code`: the message may be reworded."""

    code: str
    message: str
    line: int | None = None
    column: int | None = None
    text: str | None = None
    coins: list[int] | None = None
    colors: list[str] | None = None
    key: str | None = None
    game: int | None = None
    coin: int | None = None

    def __init__(self, fault: dict[str, Any]) -> None:
        super().__init__(fault)
        self.__dict__.update(fault)

    def __str__(self) -> str:
        places = [f"{name} {at}" for name in _PLACES if (at := getattr(self, name))]
        return f"{', '.join(places)}: {self.message}" if places else self.message


def refusal(code: str, message: str, **places: object) -> TuppenceError:
    known = {name: place for name, place in places.items() if place}
    return TuppenceError({"code": code, "message": message, **known})
