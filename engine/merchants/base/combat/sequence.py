"""Which step of a battle comes next. Each step says when it could; the first in rank is the one that does."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import partial
from itertools import product
from typing import Any, TypeVar

from engine.core.clauses import Clause
from engine.core.judging.schedule import Schedule, is_set_aside
from engine.core.loading import Declared
from engine.core.markers import settled
from engine.core.pieces import Attribute, Cell
from engine.core.sentences import Candidate, Due, Said, Sentence
from engine.merchants.base.combat.stations import Combat, Stage
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Caribbean, Fighter

F = TypeVar("F", bound=Callable[..., Any])
Ships = tuple[Fighter, ...]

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


@dataclass(frozen=True, eq=False)
class BattleStep:
    rank: Rank
    sentence: Sentence
    stages: Sequence[Stage]


_DECLARED = Declared[BattleStep]()
STEPS: list[BattleStep] = []
# The cells of a station that count hits yet to be dealt or taken.
PENDING: list[Attribute] = []
_PENDING_CELLS: dict[str, tuple[str, ...]] = {}
# The ordinary moves that may settle a battle which is over.
OUTCOMES = Declared[Callable[[Caribbean], Iterable[Candidate]]]()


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
        _PENDING_CELLS[station.id] = tuple(cell.name for cell in _pending(fighter))
    return any(map(fighter.table.cells.values.get, _PENDING_CELLS[station.id]))


class BattleSchedule(Schedule):
    def next_steps(self, t: Caribbean) -> list[Due]:
        # A gunpowder hazard can be set off outside a battle.
        involved = [each for each in (t.fighters if t.battle.raging else t.players) if each.in_battle or _busy(each)]
        if not involved:
            return []
        stage = Combat(t.battle).stage
        only_hits = not t.battle.raging or any(map(_busy, involved))
        ships = tuple(involved)
        for each in STEPS:
            if only_hits == (each.rank <= Rank.LAST_FOR_HITS) and stage in each.stages:
                step = each.sentence
                if found := t.cells.recall((step, ships), partial(self._among, t, step, ships)):
                    return list(found)
        outcomes = (each for outcomes in OUTCOMES if stage is Stage.OVER and not only_hits for each in outcomes(t))
        return [Due(each.said) for each in outcomes if each.when(t, *each.values)][:1]

    def _among(self, t: Caribbean, step: Sentence, ships: Ships) -> tuple[Due, ...]:
        captains = [each for each in ships if each.as_captain]
        choices = (ships if blank.name in ("fighter", "foe") else captains for blank in step.forms[0].blanks)
        return tuple(self.instances(t, step, choices))


def every_step(t: Caribbean) -> Iterator[Candidate]:
    """What `BattleSchedule` looks through, in its order, for as long as the same ships are in the battle."""
    ships = tuple(each for each in t.fighters if each.in_battle) or t.players
    for each in (each for each in STEPS if t.battle.raging or each.rank <= Rank.LAST_FOR_HITS):
        (form,), captains = each.sentence.forms, [ship for ship in ships if ship.as_captain]
        for values in product(*(ships if blank.name in ("fighter", "foe") else captains for blank in form.blanks)):
            said = Said(form, {blank.fills: value for blank, value in zip(form.blanks, values, strict=True)})
            yield Candidate(said, is_next, (each, each.rank <= Rank.LAST_FOR_HITS, ships, values))
    for each_outcome in (each for outcomes in OUTCOMES for each in outcomes(t)):
        yield Candidate(each_outcome.said, is_settled_by, (ships, each_outcome.when, each_outcome.values))


def is_next(t: Caribbean, step: BattleStep, for_hits: bool, ships: Ships, values: Ships) -> bool:
    move = step.sentence
    if Combat(t.battle).stage not in step.stages or has_only_hits(t, ships) != for_hits:
        return False
    if not (t.battle.raging or (any(has_hits(ship) for ship in ships) and all(has_hits(ship) for ship in values))):
        return False
    assert move.under is not None
    assert move.when is not None
    return t.in_force(move.under) and move.when(t, *values) and not is_set_aside(t, move, values)


def is_settled_by(t: Caribbean, ships: Ships, when: Callable[..., bool], values: tuple[Any, ...]) -> bool:
    return Combat(t.battle).stage is Stage.OVER and not has_only_hits(t, ships) and when(t, *values)


def has_only_hits(t: Caribbean, ships: Ships) -> bool:
    return not t.battle.raging or any(has_hits(ship) for ship in ships)


def has_hits(fighter: Fighter) -> bool:
    return any(cell.stored for cell in _pending(fighter))


@settled
def _pending(fighter: Fighter) -> tuple[Cell, ...]:
    return tuple(cell for cell in fighter.station.cells() if cell.attribute in PENDING)


GAME.due = BattleSchedule(GAME)
