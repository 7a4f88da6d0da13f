"""Setting work and doing it, through requests."""

from engine import ask


def deal(game, **setup):
    return ask(f"new-{game}", **setup)["record"]


def set_work(*tasks, **settings):
    return ask("page/set-work", tasks=tasks, **settings)["code"]


def mark(work, *hand_ins):
    return ask("mark", work=work, hand_ins=hand_ins)


class Pupil:
    """Works on the first task, unless told another. `record` is the game in hand."""

    def __init__(self, work, number=1, name="Sample", record=None):
        self.work, self.record = work, record
        self.hand_in = ask("page/hand-in", work=work, pupil=number, name=name)["hand_in"]

    def step(self, task=1, **keys):
        return {"work": self.work, "hand_in": self.hand_in, "task": task, **keys}

    def note(self, **keys):
        self.hand_in = ask("page/hand-in", **self.step(**keys))["hand_in"]

    def act(self, request, total=None, **keys):
        """Makes a request of the game, notes it, and lets the computer reply to a move."""
        match = ask(request, record=self.record, **keys)
        self.record = match["record"]
        self.note(record=self.record, sum=total)
        if request == "play" and match["computer_to_move"]:
            self.act("play-computer")

    def play(self, *moves, total=None):
        for move in moves:
            self.act("play", total, move=move)
        return self

    def marks(self):
        return mark(self.work, self.hand_in)["pupils"][0]

    def mark(self):
        return self.marks()["marks"][0]
