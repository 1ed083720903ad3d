"""What the position adds to a line in a player's own words: above all, which unit a bare name means."""

from collections.abc import Sequence
from typing import Any

from engine.core.parameters import PlayerName
from engine.core.sentences import Said
from engine.core.wordings.scene import SCENES, Scene
from engine.pyrates.game import GAME, is_on_the_table
from engine.pyrates.morale.losses import suffer
from engine.pyrates.pieces import Clock, Sea, Unit
from engine.pyrates.turn.upkeep import rest

# For wordings only: a player who is named apart from her unit, as in "Anne rallies the party".
GAME.add_parameters(PlayerName("owner"))


class _Tabletop(Scene):
    def due(self, table: Any) -> Sequence[Any]:
        t: Sea = table
        return [t.clock.holder] if t.clock.knows(Clock.holder) and t.clock.holder else []

    def player_behind(self, value: Any) -> Any:
        return value.owner if isinstance(value, Unit) else value

    def at_hand(self, table: Any, values: Sequence[Any]) -> Sequence[Any]:
        if not values[1:] or not isinstance(values[0], Unit):
            return values
        owners = dict.fromkeys(unit.owner for unit in values)
        commands = ([unit for unit in values if unit.owner is owner] for owner in owners)
        return [unit for units in commands for unit in list(filter(is_on_the_table, units)) or units[:1]]

    def all_of(self, table: Any, said: Said) -> int | None:
        unit = said.arguments.get("unit")
        if not isinstance(unit, Unit) or said.sentence.function is suffer:
            return None
        if said.sentence.function is rest:
            return unit.wounded if unit.knows(Unit.wounded) else None
        return unit.figures if unit.knows(Unit.figures) and " loses " in said.form.expression else None

    def lead_in(self, table: Any, said: Said, value: Any) -> Sequence[Said] | None:
        unit = said.arguments.get("unit")
        return () if isinstance(unit, Unit) and unit.owner is value else None


SCENES[GAME] = _Tabletop()
