"""What the floor adds to a line in a player's own words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from engine.core.cells import Unsettled
from engine.core.sentences import Form, Said
from engine.core.wordings.fitting import line_of
from engine.core.wordings.lexicon import data_of
from engine.core.wordings.scene import SCENES, Scene
from engine.piratewars.cannon import ShipCannon
from engine.piratewars.following.guns import fire_a_volley, reload_cannon
from engine.piratewars.following.plain_words import has_begun, plainly
from engine.piratewars.following.unnamed import is_named
from engine.piratewars.game import GAME, SHIP_NAMES
from engine.piratewars.pieces import Captain, Floor, Place
from engine.piratewars.set_up import Ship


@cache
def _other_names(ship: Ship) -> tuple[str, ...]:
    return (str(ship), *data_of(GAME, "words.toml")["things"][str(ship)].split(", "))


def _ships_by_name(t: Floor) -> Iterator[tuple[str, Sequence[Captain]]]:
    for ship in Ship:
        seats = [each for each in t.players if is_named(t, each, ship)]
        if seats:
            yield str(ship), seats
        for seat in seats:
            yield from ((f"{seat} {name}", [seat]) for name in _other_names(ship))


class _Floor(Scene):
    def in_plain_words(self, table: Any, text: str, forms: Sequence[Form]) -> tuple[tuple[str, ...], str]:
        return (), plainly(text, line_of(text, forms, table))

    def seating(self, table: Any, name: str) -> str:
        return "" if has_begun(table) else f"{name} joins the game"

    def at_hand(self, table: Any, values: Sequence[Any]) -> Sequence[Any]:
        """In play, the name of a ship on the floor means that ship, and never another from the same sheet."""
        if not any(isinstance(each, Ship) for each in values) or not has_begun(table):
            return values
        return [each for each in values if not any(is_named(table, seat, each) for seat in table.players)]

    def all_of(self, table: Any, said: Said) -> int | None:
        """As in "fires all her cannon"."""
        move, captain = said.sentence.function, said.arguments.get("captain")
        if captain and move in (fire_a_volley, reload_cannon) and "place" not in said.arguments:
            with suppress(Unsettled):
                empty, cannon = int(ShipCannon(captain).empty), int(captain.cannon[Place.DECK])
                return (empty if move is reload_cannon else cannon - empty) or cannon
        return None


SHIP_NAMES.append(_ships_by_name)
SCENES[GAME] = _Floor()
