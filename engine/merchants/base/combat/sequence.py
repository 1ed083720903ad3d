"""Which step of a battle comes next. Each step says when it could; the first in rank is the one that does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, TypeVar

from engine.core.clauses import Clause
from engine.core.judging.schedule import Schedule
from engine.core.loading import Declared
from engine.core.pieces import Attribute
from engine.core.sentences import Due, Said, Sentence
from engine.merchants.base.combat.stations import Combat, Stage
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Caribbean, Fighter

F = TypeVar("F", bound=Callable[..., Any])

ROUND = BASE.clause("combat-round", fixed="It is the order of a round's steps, on which the other clauses hang.")


class Rank(IntEnum):
    """Hits interrupt everything else. After them comes the order of a round, and then of the aftermath."""

    LANDING = auto()
    STRAYS = auto()
    STRIKING_HOME = auto()
    SKULLS = auto()
    FORCED_CHOICE = auto()
    HAZARD = auto()
    LOCATING = auto()
    LAST_FOR_HITS = auto()
    TIE = auto()
    CREDIT = auto()
    FOUNDERING = auto()
    RANDOM_BLOWS = auto()
    BLOWS = auto()
    GETTING_AWAY = auto()
    DROWNING = auto()
    BOARDING = auto()
    SWIVELS = auto()
    CUTTING_DOWN = auto()
    ESCAPING = auto()
    MELEE_ENDS = auto()
    TAKING_STOCK = auto()
    BATTLE_ENDS = auto()
    FIRE = auto()
    ROLLING = auto()
    NEXT_STAGE = auto()
    AFTERMATH = auto()
    CLOSING = auto()


@dataclass(frozen=True)
class BattleStep:
    rank: Rank
    sentence: Sentence
    stages: Sequence[Stage]


_DECLARED = Declared[BattleStep]()
STEPS: list[BattleStep] = []
# The cells of a station that count hits yet to be dealt or taken.
PENDING: list[Attribute] = []
_PENDING_CELLS: dict[str, tuple[str, ...]] = {}
# The ordinary move that settles a battle which is over, if one does.
OUTCOMES = Declared[Callable[[Caribbean], Said | None]]()


def step(
    rank: Rank, phrasing: str, when: Callable[..., bool], *stages: Stage, under: Clause = ROUND, told: bool = False
) -> Callable[[F], F]:
    """Its blanks are fighters. It is passed over where `under` is not in force. `stages` only speed the search."""

    def register(function: F) -> F:
        GAME.step(phrasing, under, when, aside=not told)(function)
        _DECLARED.add(BattleStep(rank, GAME.sentence_of(function), stages or tuple(Stage)))
        STEPS[:] = sorted(_DECLARED, key=lambda each: each.rank)
        return function

    return register


def _busy(fighter: Fighter) -> bool:
    """This is asked after every move, so it looks at the cells directly."""
    station = fighter.station
    if station.id not in _PENDING_CELLS:
        _PENDING_CELLS[station.id] = tuple(cell.name for cell in station.cells() if cell.attribute in PENDING)
    return any(map(fighter.table.cells.values.get, _PENDING_CELLS[station.id]))


class BattleSchedule(Schedule):
    def next_steps(self, t: Caribbean) -> list[Due]:
        # A gunpowder hazard can be set off outside a battle.
        involved = [each for each in (t.fighters if t.battle.raging else t.players) if each.in_battle or _busy(each)]
        if not involved:
            return []
        stage = Combat(t.battle).stage
        only_hits = not t.battle.raging or any(map(_busy, involved))
        captains = [each for each in involved if each.as_captain]
        for each in STEPS:
            if only_hits == (each.rank <= Rank.LAST_FOR_HITS) and stage in each.stages:
                blanks = each.sentence.forms[0].blanks
                choices = (involved if blank.name in ("fighter", "foe") else captains for blank in blanks)
                if found := list(self.instances(t, each.sentence, choices)):
                    return found
        outcomes = (outcome(t) for outcome in OUTCOMES if stage is Stage.OVER and not only_hits)
        return [Due(said) for said in outcomes if said][:1]


GAME.due = BattleSchedule(GAME)
