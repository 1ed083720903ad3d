"""The game, its chapters, and the blanks that its sentences share."""

from collections.abc import Iterator, Sequence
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
        yield from everybody.items()


def is_on_the_table(unit: Unit) -> bool:
    """It never asks."""
    return unit.cell(Unit.figures).stored != 0


def _kinds_of_unit(player: Captain) -> dict[str, list[Unit]]:
    parties = [unit for unit in player.parties if is_on_the_table(unit)] or [player.parties[0]]
    aboard = [unit for unit in parties if unit.cell(Unit.marks, Mark.BOARDING).stored is True]
    ashore = [unit for unit in parties if unit not in aboard]
    prizes = [unit for unit in parties if unit.cell(Unit.mans).stored != Unit.mans.start]
    return {
        "party": parties,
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
