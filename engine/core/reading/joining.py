"""What is unknown about a player who joins a game under way, and the sentences that settle a group of it at once."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from engine.core.game import Game
from engine.core.pieces import Attribute, Cell, Player
from engine.core.sentences import Kind
from engine.core.table import Table

_Mend = Callable[[Any, Any], None]


def unknown_at_a_join(game: Game, *attributes: Attribute, rest: str = "", then: _Mend | None = None) -> None:
    """`rest` declares a fact that gives each of these its starting value, where it is still unknown.

    `then` mends a cell that has to agree with one that was given.
    """
    kind = game.table_kind.player_kind
    kind.history = dict.fromkeys(attributes, rest) | kind.history
    if rest:
        _declare(game, rest, attributes, "Settles what is not known yet, and leaves what has been given.", False, then)


def none_at_all(game: Game, phrasing: str, *attributes: Attribute) -> None:
    """Declares a fact that gives each of these its starting value."""
    _declare(game, phrasing, attributes, "Sets the whole group, whatever was given before.", True)


def _declare(
    game: Game, phrasing: str, attributes: Sequence[Attribute], help: str, overwrites: bool, then: _Mend | None = None
) -> None:
    def cells(captain: Player) -> Iterator[Cell]:
        return (cell for cell in captain.cells() if cell.attribute in attributes)

    def state(t: Table[Any], captain: Player) -> None:
        for cell in cells(captain):
            if overwrites or cell.unknown:
                cell.put(cell.field.start)
        if then:
            then(t, captain)

    def holds(t: Table[Any], captain: Player) -> bool:
        if overwrites:
            return all(cell.field.encode(cell.field.read(t, cell.name)) == cell.field.start for cell in cells(captain))
        return not any(cell.unknown for cell in cells(captain))

    state.__doc__, state.__name__ = help, "_".join(phrasing.split()[1:])
    game.declare(Kind.FACT, phrasing, holds=holds)(state)
