"""What the position, and the players' turns of phrase, add to a line in their own words."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from engine.core.cells import Unsettled
from engine.core.reading.builtin_sentences import in_the_singular
from engine.core.reading.reader import LONGEST_LINE
from engine.core.sentences import Form, Kind, Said
from engine.core.table import Table
from engine.core.text import fold
from engine.core.wordings.scene import SCENES, Scene
from engine.reckoning.control import ordinary_cubes
from engine.reckoning.following.raiding import remove_cubes
from engine.reckoning.following.rewording import NO_NAMES, Rewording, strictly
from engine.reckoning.following.roll_calls import is_setting_up
from engine.reckoning.following.settling import end_own_turn, repair_fully
from engine.reckoning.following.tracks import leader_on
from engine.reckoning.game import GAME
from engine.reckoning.goods import dump, gain_goods, load, lose_goods, unload
from engine.reckoning.islands import sail
from engine.reckoning.pieces import TARGETS, Captain, Ocean, Place
from engine.reckoning.raids import choose_loot
from engine.reckoning.ships import repair

_ENDING = re.compile(r'(?i)(?:\s*(?:\?|!$|\banyway\b|, catching up\b))*(?:\s+["\u201c][^"\u201c\u201d]*["\u201d]?)?$')
_ONLY_NAMES = re.compile(r"(?i)(?:\W|the|islands?|are|and|\d)+")
_QUESTION = re.compile(r"(?i)(?:is|are|was|can|may|could|does|did|has|how|what|which|who|if|suppose)\b")


class Waters(Scene):
    def in_plain_words(self, table: Table[Any], text: str, forms: Sequence[Form]) -> tuple[tuple[str, ...], str]:
        assert isinstance(table, Ocean)
        if len(text) > LONGEST_LINE or not (ending := _ENDING.search(text)):
            return (), text

        line = Rewording(table, text[: ending.start()], forms)
        plain = line.reworded(asked="?" in ending[0] or bool(_QUESTION.match(text)))
        if "?" in ending[0] and line.names.facts:
            return (), text
        if line.names.facts and _ONLY_NAMES.fullmatch(plain):
            return tuple(line.names.facts[:-1]), line.names.facts[-1]
        remark = f' "{", ".join(line.remarks)}"' if line.remarks and ending[0] == "" else ""
        before, parts = list(line.names.facts), plain.split("; ")
        # Core tries each part but the last, and gives up if one asks about a stranger. Sentences need no trial.
        if not all(each.knows(Captain.pirate) for each in table.players):
            while parts[1:] and (said := strictly(table, parts[0], forms)) and not parts[-1].startswith("she "):
                before.append(str(in_the_singular(said)))
                del parts[0]
        return tuple(before), "; ".join(parts) + ending[0] + remark

    def seating(self, table: Table[Any], name: str) -> str:
        assert isinstance(table, Ocean)
        return f"{name} joins the game" if is_setting_up(table) and fold(name) not in NO_NAMES else ""

    def due(self, table: Table[Any]) -> Sequence[Any]:
        assert isinstance(table, Ocean)
        return [table.turn.player] if table.turn.player else ()

    def both(self, table: Table[Any]) -> Sequence[Any]:
        assert isinstance(table, Ocean)
        battle, player = table.battle, table.turn.player
        if not battle.attacker and player and player.last_foe:
            return player, player.last_foe
        return (battle.attacker, battle.defender) if battle.defender else super().both(table)

    def all_of(self, table: Table[Any], said: Said) -> int | None:
        assert isinstance(table, Ocean)
        move, captain, good = said.sentence.function, said.arguments.get("captain"), said.arguments.get("good")
        island = table.islands.get(captain.place) if captain and captain.knows(Captain.place) else None
        with suppress(Unsettled):
            if captain and move is choose_loot:
                return int(captain.loot)
            if captain and good and move in (unload, dump, lose_goods):
                return int(captain.aboard[good])
            if good and island and move is load:
                return int(island.stock[good])
            if island and move is remove_cubes:
                return ordinary_cubes(island)
        return None

    def lead_in(self, table: Table[Any], said: Said, value: Any) -> Sequence[Said] | None:
        assert isinstance(table, Ocean)
        if isinstance(value, Captain):
            return _to_the_port_of(table, said, value)
        if not isinstance(value, Place):
            return ()
        captain = said.arguments.get("captain")
        if captain and said.sentence.function in (repair, repair_fully, end_own_turn):
            there = captain.knows(Captain.place) and captain.place is value
            return () if there else [GAME.said(sail, captain=captain, place=value)]
        if said.sentence.function is lose_goods:
            return None
        # Another sentence says these with their place.
        ashore = value is Place.HARBOR and said.sentence.function is gain_goods
        placed = "place" in said.sentence.argument_names or said.sentence.kind in (Kind.FACT, Kind.CHECK)
        return None if ashore or placed else ()


def _to_the_port_of(t: Ocean, said: Said, owner: Captain) -> Sequence[Said] | None:
    """In "raids Marie's port", the ship sails to her island if she has just one, and is not at one of hers."""
    captain = said.arguments.get("captain")
    if captain is owner:
        return None
    busy = t.raid.raider or t.battle.attacker
    if busy or not captain or "venue" in said.arguments or not said.sentence.placed_forms:
        return ()
    with suppress(Unsettled):
        hers = [place for place, island in t.islands.items() if leader_on(t, island) is owner]
        aim = said.arguments.get("building") or said.arguments.get("target")
        built = [
            place for place in hers for each in TARGETS if aim in (each, TARGETS[each]) and t.islands[place].has[each]
        ]
        hers = built or [place for place in hers if owner.permanent[place]] or hers
        if len(hers) == 1 and captain.place is not hers[0]:
            return [GAME.said(sail, captain=captain, place=hers[0])]
    return ()


SCENES[GAME] = Waters()
