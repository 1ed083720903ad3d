"""What the position adds to a line in a player's own words: above all, which unit a bare name means."""

from collections.abc import Sequence
from typing import Any

from engine.core.reading.reader import LONGEST_LINE
from engine.core.sentences import Form, Said
from engine.core.wordings.scene import SCENES, Scene
from engine.pyrates.following.rewording import reworded
from engine.pyrates.game import GAME, is_being_set_up, is_on_the_table
from engine.pyrates.morale.losses import suffer
from engine.pyrates.pieces import Captain, Unit
from engine.pyrates.reputations import earn
from engine.pyrates.shortcuts.turn import begin_turn
from engine.pyrates.turn.upkeep import rest
from engine.pyrates.words import Reputation, Trait


class _Tabletop(Scene):
    def in_plain_words(self, table: Any, text: str, forms: Sequence[Form]) -> tuple[tuple[str, ...], str]:
        return (), reworded(table, text, forms) if len(text) <= LONGEST_LINE else text

    def seating(self, table: Any, name: str) -> str:
        return f"{name} joins the game" if is_being_set_up(table) else ""

    def player_behind(self, value: Any) -> Any:
        return value.owner if isinstance(value, Unit) else value

    def at_hand(self, table: Any, values: Sequence[Any]) -> Sequence[Any]:
        if not values[1:] or not isinstance(values[0], Unit):
            # A role that nobody fits gives None.
            return [value for value in values if value is not None]
        firsts = {unit.owner: unit for unit in reversed(values)}
        return list(filter(is_on_the_table, values)) or list(firsts.values())[::-1]

    def all_of(self, table: Any, said: Said) -> int | None:
        unit = said.arguments.get("unit")
        if not isinstance(unit, Unit) or said.sentence.function is suffer:
            return None
        if said.sentence.function is rest:
            return unit.wounded if unit.knows(Unit.wounded) else None
        return unit.figures if unit.knows(Unit.figures) and " loses " in said.form.expression else None

    def lead_in(self, table: Any, said: Said, value: Any) -> Sequence[Said] | None:
        unit, captain = said.arguments.get("unit"), said.arguments.get("captain")
        if isinstance(value, int):
            return [GAME.said(begin_turn, count=value)] if value else None
        if captain and isinstance(value, Reputation):
            return [GAME.said(earn, captain=captain, reputation=value)]
        if captain and isinstance(value, Trait):
            fact = GAME.facts[Captain.traits].function
            return [GAME.said(fact, captain=captain, trait=value, so=True)]
        return () if isinstance(unit, Unit) and unit.owner is value else None


SCENES[GAME] = _Tabletop()
