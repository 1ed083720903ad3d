"""The game, its chapters, and the blanks that its sentences share."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from engine.core.clauses import Clause
from engine.core.game import Game
from engine.core.parameters import Count, OneOf, Parameter, PlayerName
from engine.core.table import Table
from engine.core.text import fold
from engine.pyrates import words
from engine.pyrates.glossary import TERMS
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.words import Mark


class UnitName(Parameter):
    """Such as "Anne's crew", "Anne's party" or "Anne's second party"."""

    most_words = PlayerName.most_words + 2
    takes_pieces = True

    def __init__(self, name: str, fills: str = "", which: slice = slice(None)) -> None:
        """It takes those of a player's units that `which` picks. The crew is the first."""
        super().__init__(name, fills)
        self._which = which

    def read(self, text: str, table: Table[Any]) -> Unit | None:
        key = fold(text).replace(" first party", " party")
        if not key.endswith(("crew", "party")):
            return None
        names = ((unit, f"{unit.owner}{s} {unit.title}") for unit in self.choices(table) for s in ("'s", "'", ""))
        return next((unit for unit, name in names if fold(name) == key), None)

    def choices(self, table: Table[Any]) -> Sequence[Unit]:
        return [unit for player in table.players for unit in player.units[self._which]]

    def likely(self, table: Table[Any]) -> Sequence[Unit]:
        return [unit for unit in self.choices(table) if is_on_the_table(unit) or unit is unit.owner.parties[0]]

    def loose_names(self, table: Table[Any]) -> Iterator[tuple[str, Sequence[Unit]]]:
        """A player's name stands for any of her units, and "the boarders" for anybody's."""
        everybody: dict[str, list[Unit]] = {}
        for player in table.players:
            yield player.name, player.units[self._which]
            for kind, units in _kinds_of_unit(player).items():
                if units := [unit for unit in units if unit in player.units[self._which]]:
                    yield f"{player} {kind}", units
                    everybody.setdefault(kind, []).extend(units)
            # It comes last, since boarders are figures too.
            yield f"{player} figures", player.units[self._which]
        for kind, units in everybody.items():
            aboard = [unit for unit in units if unit.cell(Unit.marks, Mark.BOARDING).stored is True]
            ashore = [unit for unit in units if unit not in aboard and is_on_the_table(unit)]
            yield kind, (aboard if kind.startswith("board") else ashore if kind.endswith(" party") else []) or units
        if garrisons := [each.crew for each in table.players if holds_a_stronghold(each) and not self._which.start]:
            yield from ((name, garrisons) for name in ("stronghold", "garrison"))

    def spell(self, value: Any) -> str:
        """The reader fills a blank from "she" or "they" with a player."""
        if isinstance(value, Captain):
            units = [unit for unit in value.units[self._which] if is_on_the_table(unit)] or value.units[self._which]
            return str(max(units, key=lambda unit: unit.in_view))
        return str(value)


def holds_a_stronghold(captain: Captain) -> bool:
    return captain.cell(Captain.base).stored == words.Base.STRONGHOLD.word


def is_on_the_table(unit: Unit) -> bool:
    """It never asks."""
    return unit.cell(Unit.figures).stored != 0


def in_the_fight(captain: Captain) -> list[Unit]:
    """The unit that was last told of, or else all that are on the table. It never asks."""
    units = list(filter(is_on_the_table, captain.units))
    return [unit for unit in units if unit.in_view] or units


def is_being_set_up(t: Sea) -> bool:
    """A table may never mention the turns, so the first deed ends it too. It never asks."""
    deeds = (unit.cell(Unit.deeds, deed) for unit in t.units for deed in words.Deed)
    doings = (captain.cell(Captain.doings, doing) for captain in t.players for doing in words.Doing)
    out = any(is_on_the_table(unit) for unit in t.units if unit.is_party)
    return not (t.in_turns or out or any(cell.stored is True for cell in chain(doings, deeds)))


def _kinds_of_unit(player: Captain) -> dict[str, list[Unit]]:
    parties = [unit for unit in player.parties if is_on_the_table(unit)] or [player.parties[0]]
    aboard = [unit for unit in parties if unit.cell(Unit.marks, Mark.BOARDING).stored is True]
    ashore = [unit for unit in parties if unit not in aboard]
    prizes = [unit for unit in parties if unit.cell(Unit.mans).stored != Unit.mans.start]
    none_out = not any(map(is_on_the_table, parties))
    if none_out and player.crew.cell(Unit.marks, Mark.BOARDING).stored is True:
        aboard = [player.crew]
    return {
        "party": parties,
        **dict.fromkeys(("lot", "bunch", "mob", "gang"), [player.crew] if none_out else parties),
        **dict.fromkeys(("boarders", "boarding party"), aboard or parties),
        **dict.fromkeys(("shore party", "landing party", "raiding party"), ashore or parties),
        **dict.fromkeys(("prize", "prize crew", "second ship"), prizes),
    }


_STATES = (
    words.Base,
    words.Bond,
    words.Chore,
    words.Deed,
    words.Doing,
    words.Fate,
    words.Folk,
    words.Leader,
    words.Mark,
    words.Matter,
    words.Mutiny,
    words.Nerve,
    words.Phase,
    words.Plight,
    words.Point,
    words.Reputation,
    words.Resolve,
    words.Talks,
    words.Trait,
    words.Weapon,
)

GAME = Game(
    "pyrates",
    ("The Deep Blue Sea", "Deep Blue Sea"),
    Sea,
    [
        PlayerName("captain"),
        PlayerName("rival"),
        UnitName("unit"),
        UnitName("other"),
        UnitName("party", fills="unit", which=slice(1, None)),
        UnitName("crew", fills="unit", which=slice(1)),
        OneOf("holding", {words.Base.SHIP: ("ship",), words.Base.STRONGHOLD: ("stronghold",)}, fills="base"),
        OneOf.of("suit", words.Suit),
        Count("count", 1, 999),
        Count("amount", 0),
        Count("officers", 0, 99),
        Count("inches", 0, 999),
        *(OneOf.of(kind.__name__.lower(), kind) for kind in _STATES),
        OneOf.of("wind", list(words.Wind)[1:]),
    ],
)
GAME.glossary = TERMS

SETUP = GAME.chapter("setup", "Setup")
TURN = GAME.chapter("turn", "The Game Turn")
INITIATIVE = GAME.chapter("initiative", "Initiative")
ACTIONS = GAME.chapter("actions", "Actions")
UPKEEP = GAME.chapter("upkeep", "It Just Happens")
CHANCE = GAME.chapter("chance", "Take a Chance")
OFFICERS = GAME.chapter("officers", "Officers")
REPUTATIONS = GAME.chapter("reputations", "Reputations")
PARTIES = GAME.chapter("parties", "Parties")
LEADERS = GAME.chapter("leaders", "Losing a Leader")
MUTINY = GAME.chapter("mutiny", "Mutinous Dogs")
MORALE = GAME.chapter("morale", "Morale")
PHILOSOPHY = GAME.chapter("philosophy", "Philosophy")
GLOSSARY = GAME.chapter("glossary", "Glossary")
PARLEY = GAME.variant("parley", "Parley")

A_NUMBER = "It only gives a number."


def worth(t: Sea, clause: Clause) -> int:
    """The clause's number, or nothing if it is switched off."""
    return t.number(clause) if t.under(clause) else 0


def require_grant(t: Sea, clause: Clause) -> None:
    """For something that only this clause allows."""
    t.require(clause)
    t.cite(clause)
