"""What the searches must know of a game: what is worth gaining, and how time passes. None of it is a rule."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from engine.core.errors import InputError
from engine.core.sentences import Said, Sentence
from engine.core.table import Table
from proofs.bots.guide import guide_to
from proofs.bots.playout import Playout
from proofs.house_check.dependencies import sort_of


@dataclass(frozen=True)
class Stakes:
    """Cells go by their sort, as in `sort_of`.

    `riches` gives the word for each sort that is worth gaining, and a `capped` word has a printed limit. `time` cells
    change when a turn or an action is spent, and the `clock` sentences pass it. `seating` starts a game.
    """

    riches: Mapping[str, str] = field(default_factory=dict)
    capped: Sequence[str] = ()
    time: Sequence[str] = ()
    clock: Sequence[str] = ()
    seating: Sequence[str] = ()
    # Effects that the referee says in every game, and that time may be waiting for.
    reports: Sequence[str] = ()
    # So many moves write these that they say nothing of which to try.
    routine: Sequence[str] = ("gold",)
    # The sort of cell that says where a player is.
    place: str = ""
    # A win by the end of this round is far earlier than under the printed rules. With 0, none is looked for.
    early: int = 0

    def wealth(self, table: Table[Any]) -> Counter[str]:
        """Of all the players together, since passing it round gains nothing."""
        total = Counter[str]()
        for name, value in table.cells.values.items():
            if type(value) is int and name.startswith("player.") and (word := self.riches.get(sort_of(table, name))):
                total[word] += value
        return total

    def openings(self, playout: Playout) -> Iterator[None]:
        """Stops at each of a few games that have just begun, or that have come as near to it as they can.

        A new move is shown in the first, so it should have the variants that the move's effects may need.
        """
        playout.go_to(playout.empty)
        game = playout.table.game
        if not self.seating:
            guide_to(game).set_up(playout)
        for line in (game.opening(game.default_variants), *self.seating) if self.seating else ():
            with suppress(InputError):
                playout.say(line)
        yield

    def passing_time(self, table: Table[Any]) -> Sequence[str]:
        """The sentences of which one should pass the turn or the round."""
        return self.clock

    def bring_into_turns(self, playout: Playout, move: Said | None) -> None:
        """From a position in which turns do not bind yet, play on to where the move could be made."""

    def in_turns(self, table: Table[Any]) -> bool:
        return True

    def is_busy(self, table: Table[Any]) -> bool:
        """Whether something, such as a battle, must be played out before time can pass."""
        return False

    def advances(self, table: Table[Any], move: Sentence, cells: Sequence[str]) -> bool:
        """Whether a move that has changed these cells has taken that forward."""
        return True

    def skips_play(self, move: Sentence) -> bool:
        """Whether it only states how something came out, such as a battle or a card's terms."""
        return False

    def round(self, table: Table[Any]) -> int:
        return 0

    def score(self, table: Table[Any]) -> tuple[int, ...]:
        """How near the first player is to winning."""
        return ()

    def scoring(self, table: Table[Any]) -> Sequence[str]:
        """Printed moves by which the first player may turn gold into points."""
        return ()

    def claim_the_win(self, playout: Playout) -> bool:
        """Play on to the first player's victory, if it can be claimed now."""
        return False

    def has_won(self, table: Table[Any]) -> bool:
        return False
