"""What a game's position adds to a line that leaves things unsaid."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.core.game import Game
from engine.core.parameters import Parameter
from engine.core.sentences import Arguments, Form, Said
from engine.core.table import Table


class Trial(NamedTuple):
    """A result as `odds` would be asked for it. `given` are facts that the stated ones may override."""

    given: tuple[str, ...]
    moves: tuple[str, ...]
    wanted: str
    to_the_end: bool = False


class Scene:
    """A game that has no scene of its own adds nothing. None of these may ask a question or change the table."""

    def in_plain_words(self, table: Table[Any], text: str, forms: Sequence[Form]) -> tuple[tuple[str, ...], str]:
        """For a line that is no sentence: any facts that it takes for granted, and the words to read in its place."""
        return (), text

    def seating(self, table: Table[Any], name: str) -> str:
        """The sentence that seats a new player, but only while an unknown word is likely to be one: in set-up."""
        return ""

    def due(self, table: Table[Any]) -> Sequence[Any]:
        """Whose turn it is."""
        return ()

    def both(self, table: Table[Any]) -> Sequence[Any]:
        """Whom "both" stands for."""
        return table.players if len(table.players) == 2 else ()

    def player_behind(self, value: Any) -> Any:
        """The player whose piece it is, where sentences name a piece as the one who acts."""
        return value

    def at_hand(self, table: Table[Any], values: Sequence[Any]) -> Sequence[Any]:
        """Of things that share a name, such as "the navy", those that it is most likely to mean."""
        return values

    def understood(self, table: Table[Any], blank: Parameter, arguments: Arguments, player: Any) -> Any | None:
        """What goes without saying in a fact's blank. `player` is the one last named, if any."""
        return None

    def all_of(self, table: Table[Any], said: Said) -> int | None:
        """How many "all" is, in a sentence that lacks only its count."""
        return None

    def lead_in(self, table: Table[Any], said: Said, value: Any) -> Sequence[Said] | None:
        """For something that the line names and the sentence does not, such as a place: what must be said first.

        That is nothing if the position does not gainsay it, and None if it cannot be so.
        """
        return None

    def as_a_fact(self, table: Table[Any], said: Said, value: Any) -> Said | None:
        """For the same in a question, where there is no position: the fact that it states, if it is one."""
        return None

    def trial_of(self, result: Said) -> Trial | None:
        """For a question about the chance of a result."""
        return None


SCENES: dict[Game, Scene] = {}


def scene_of(game: Game) -> Scene:
    return SCENES.get(game) or Scene()
