"""What the floor adds to a line in a player's own words."""

from contextlib import suppress
from typing import Any

from engine.core.cells import Unsettled
from engine.core.sentences import Said
from engine.core.wordings.scene import SCENES, Scene
from engine.piratewars.cannon import ShipCannon
from engine.piratewars.following.guns import fire_a_volley, reload_cannon
from engine.piratewars.game import GAME
from engine.piratewars.pieces import Place, World


class _Floor(Scene):
    def seating(self, table: Any, name: str) -> str:
        return "" if table.world.knows(World.turn) and table.world.turn else f"{name} joins the game"

    def all_of(self, table: Any, said: Said) -> int | None:
        """As in "fires all her cannon"."""
        move, captain = said.sentence.function, said.arguments.get("captain")
        if captain and move in (fire_a_volley, reload_cannon) and "place" not in said.arguments:
            with suppress(Unsettled):
                empty = int(ShipCannon(captain).empty)
                return empty if move is reload_cannon else int(captain.cannon[Place.DECK]) - empty
        return None


SCENES[GAME] = _Floor()
