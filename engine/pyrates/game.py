"""The game, its chapters, and the blanks that its sentences share."""

from collections.abc import Sequence
from typing import Any

from engine.core.clauses import Clause
from engine.core.game import Game
from engine.core.parameters import Count, OneOf, Parameter, PlayerName
from engine.core.table import Table
from engine.core.text import fold
from engine.pyrates import words
from engine.pyrates.glossary import TERMS
from engine.pyrates.pieces import Sea, Unit


class UnitName(Parameter):
    """Such as "Anne's crew", "Anne's party" or "Anne's second party"."""

    most_words = PlayerName.most_words + 2
    takes_pieces = True

    def __init__(self, name: str, fills: str = "", parties_only: bool = False) -> None:
        super().__init__(name, fills)
        self._parties_only = parties_only

    def read(self, text: str, table: Table[Any]) -> Unit | None:
        key = fold(text)
        if not key.endswith(("crew", "party")):
            return None
        names = ((unit, f"{unit.owner}{s} {unit.title}") for unit in self.choices(table) for s in ("'s", "'", ""))
        return next((unit for unit, name in names if fold(name) == key), None)

    def choices(self, table: Table[Any]) -> Sequence[Unit]:
        return [unit for player in table.players for unit in (player.parties if self._parties_only else player.units)]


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
        UnitName("party", fills="unit", parties_only=True),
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
