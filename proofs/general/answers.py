"""What a question in general is answered with. It needs no solver, so a screen can import it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.core.text import listed

OVERRIDDEN = "A later fact overrides some or all of"
# It ends the id of the clause that refuses a move for want of the outcome that was asked for.
FALLS_SHORT = "+outcome"


class Reply(StrEnum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"
    # To a question in a person's own words that is not put to the solver.
    CITED = "cited"


@dataclass(frozen=True)
class Answer:
    """The `facts` may open with "a game of ...".

    For a no, `clauses` are the fewest that forbid the move between them, and `laws` rule out the other positions.
    For a yes, `clauses` grant it and those in `unless` may still refuse it. `despite` are the clauses that refuse it in
    the ordinary course of play, where the facts in `usually` hold: it is then allowed only as an exception.
    That exception `is_rare` if a player would have mentioned it.
    `game` is a feature file.
    """

    reply: Reply
    facts: tuple[str, ...]
    move: str
    clauses: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    despite: tuple[str, ...] = ()
    usually: tuple[str, ...] = ()
    is_rare: bool = False
    laws: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    scope: str = ""
    game: str | None = None

    @property
    def understood(self) -> str:
        return f"{self.move}, given that {listed(self.facts)}" if self.facts else self.move
