"""What a move waits for."""

from dataclasses import dataclass

BLANK = "…"


@dataclass(frozen=True)
class Question:
    """`replies` are the sentences that answer it, with a blank where the answer goes.

    It asks for that many `dice` from `player`, or else for the value of an unknown `cell`. With neither, it asks
    for a detail that the line left out, and each reply is the line in full.
    `sides` and `tally` say which dice they are and how they are read: see `engine.core.dice`.
    `rest` is a sentence that answers this and the questions like it at once.
    Where the cell is only in doubt, `confirm` is the sentence that keeps its last value.
    """

    text: str
    replies: tuple[str, ...]
    dice: int = 0
    player: str = ""
    cell: str = ""
    sides: int = 0
    tally: str = "skulls"
    rest: str = ""
    confirm: str = ""


class Asking(Exception):
    """The move stops here, and runs again from its start once this is answered."""

    def __init__(self, question: Question) -> None:
        self.question = question
