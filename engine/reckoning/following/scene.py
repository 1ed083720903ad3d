"""What the position, and the players' turns of phrase, add to a line in their own words."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from engine.core.cells import Unsettled
from engine.core.errors import InputError
from engine.core.parameters import Newcomer
from engine.core.reading.reader import LONGEST_LINE, try_reading
from engine.core.sentences import Form, Kind, Said
from engine.core.table import Table
from engine.core.text import fold
from engine.core.wordings.fitting import line_of, matches
from engine.core.wordings.lessons import as_taught
from engine.core.wordings.lexicon import data_of
from engine.core.wordings.scene import SCENES, Scene
from engine.core.wordings.tokens import tokens_of
from engine.reckoning.control import ordinary_cubes
from engine.reckoning.following.fragments import Telling
from engine.reckoning.following.new_names import Christening
from engine.reckoning.following.raiding import remove_cubes
from engine.reckoning.following.roll_calls import is_setting_up, scores, seats
from engine.reckoning.following.tracks import leader_on
from engine.reckoning.game import GAME
from engine.reckoning.goods import dump, gain_goods, load, lose_goods, unload
from engine.reckoning.islands import sail
from engine.reckoning.pieces import Captain, Ocean, Place
from engine.reckoning.raids import choose_loot

_ENDING = re.compile(r'(?i)(?:\s*(?:\?|!$|\banyway\b|, catching up\b))*(?:\s+["\u201c][^"\u201c\u201d]*["\u201d]?)?$')
_REMARK = " # "
_NO_NAMES = data_of(GAME, "phrases.toml")["no_names"].split()


@lru_cache(maxsize=4)
def _phrases(names: tuple[str, ...]) -> list[tuple[re.Pattern[str], str]]:
    data = data_of(GAME, "phrases.toml")
    parts = {**data["parts"], "PLAYER": "|".join(map(re.escape, names)) or "(?!)"}

    def spelt_out(pattern: str) -> str:
        return re.sub(r"%([A-Z]+)", lambda name: f"(?:{spelt_out_part(name[1])})", pattern)

    def spelt_out_part(name: str) -> str:
        return str(parts[name]) if name == "PLAYER" else spelt_out(parts[name])

    return [(re.compile(spelt_out(pattern), re.IGNORECASE), instead) for pattern, instead in data["phrases"]]


def _in_digits(found: re.Match[str]) -> str:
    (token, *more) = tokens_of(found[0])
    return found[0] if more or token.number is None else str(token.number)


def _is_strict(t: Ocean, text: str, forms: Sequence[Form]) -> bool:
    try:
        said = try_reading(text, list(forms), t)
    except InputError:
        return False
    return bool(said and (said.sentence.introduces or Newcomer not in map(type, said.arguments.values())))


class _Rewording:
    """One line, put into plainer words."""

    def __init__(self, t: Ocean, text: str, forms: Sequence[Form]) -> None:
        self._t, self._text, self._forms = t, text, forms
        self.names = Christening(t, text, self._knows)
        self.remarks: list[str] = []
        self._players = tuple(player.name for player in t.players)

    def reworded(self, asked: bool) -> str:
        if not asked and (seated := seats(self._t, self._text, self._may_be_a_name)):
            return "; ".join(seated)
        # The prompt seats a player whose name opens a line in set-up.
        first = re.match(r"([^\W\d_]+)(?:'s)? ", self._text)
        if first and is_setting_up(self._t) and self._may_be_a_name(first[1]) and not self.names.opens_the_line():
            self._players += (first[1][0].upper() + first[1][1:],)
        telling = Telling(self._t, self._players, self._fits)
        parts = []
        for part in map(str.strip, self._text.split(";")):
            if _is_strict(self._t, part, self._forms):
                parts.append(part)
                continue
            part = self.names.numbered(as_taught(part, self._t))
            part = re.sub(r"(?i)(?<!that )(?<!no )(?<!this )\b[a-z]+(?:-[a-z]+)?\b", _in_digits, part)
            if not asked and (final := scores(self._t, part, self._players)):
                parts += final
                continue
            for each in map(str.strip, self._without_idioms(part).split(";")):
                parts.append(each if asked or _is_strict(self._t, each, self._forms) else telling.completed(each))
        self.remarks += telling.remarks
        return "; ".join(parts)

    def _without_idioms(self, text: str) -> str:
        for pattern, instead in _phrases(self._players):
            text, mark, remark = pattern.sub(instead, text).partition(_REMARK)
            text = " ".join(text.split()).strip(" ,.")
            self.remarks += [remark.strip(" ,.")] * bool(mark)
        return re.sub(
            r"(?i)\b(?:her|his) own port\b|(?<=at |on )(?:her|his) port\b|(?<=from )(?:her|his) port\b",
            self._own_island,
            text,
        )

    def _own_island(self, found: re.Match[str]) -> str:
        t = self._t
        owner = next((each for each in t.players if fold(found.string).startswith(fold(each.name))), t.turn.player)
        with suppress(Unsettled):
            hers = [place for place, island in t.islands.items() if owner and leader_on(t, island) is owner]
            if len(hers) == 1:
                return str(hers[0])
        return found[0]

    def _knows(self, word: str) -> bool:
        line = line_of(word, self._forms, self._t)
        return all(map(line.knows, line.tokens))

    def _may_be_a_name(self, word: str) -> bool:
        line = line_of(word, self._forms, self._t)
        return len(word) > 2 and fold(word) not in _NO_NAMES and not line.agents and not self._knows(word)

    def _fits(self, text: str) -> bool:
        found = matches(line_of(text, self._forms, self._t, strangers=True), self._forms)
        return any(not (each.doubtful or each.unused or each.missing[1:]) for each in found)


class Waters(Scene):
    def in_plain_words(self, table: Table[Any], text: str, forms: Sequence[Form]) -> tuple[tuple[str, ...], str]:
        assert isinstance(table, Ocean)
        if len(text) > LONGEST_LINE or not (ending := _ENDING.search(text)):
            return (), text

        line = _Rewording(table, text[: ending.start()], forms)
        plain = line.reworded(asked="?" in ending[0])
        if "?" in ending[0] and line.names.facts:
            return (), text
        remark = f' "{", ".join(line.remarks)}"' if line.remarks and ending[0] == "" else ""
        return tuple(line.names.facts), plain + ending[0] + remark

    def seating(self, table: Table[Any], name: str) -> str:
        assert isinstance(table, Ocean)
        return f"{name} joins the game" if is_setting_up(table) and fold(name) not in _NO_NAMES else ""

    def due(self, table: Table[Any]) -> Sequence[Any]:
        assert isinstance(table, Ocean)
        return [table.turn.player] if table.turn.player else ()

    def both(self, table: Table[Any]) -> Sequence[Any]:
        assert isinstance(table, Ocean)
        battle = table.battle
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
        # Another sentence says these with their place.
        ashore = value is Place.HARBOR and said.sentence.function in (gain_goods, lose_goods)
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
        if len(hers) == 1 and captain.place is not hers[0]:
            return [GAME.said(sail, captain=captain, place=hers[0])]
    return ()


SCENES[GAME] = Waters()
