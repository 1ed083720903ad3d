"""Which step of a battle comes next. Each step says when it could; the first in rank is the one that does."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import product
from typing import Any, TypeVar

from engine.core.cells import Unsettled
from engine.core.clauses import Clause
from engine.core.loading import Declared
from engine.core.pieces import Attribute
from engine.core.sentences import Due, Said, Sentence
from engine.core.table import Hearing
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
# For a step's function: what might be said instead of playing on. Each takes the step's arguments.
OFFERS: dict[Callable[..., Any], Declared[Callable[..., Iterator[str]]]] = {}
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


def offer_before(function: Callable[..., Any]) -> Callable[[F], F]:
    def register(offers: F) -> F:
        OFFERS.setdefault(function, Declared()).add(offers)
        return offers

    return register


def _busy(fighter: Fighter) -> bool:
    """This is asked after every move, so it looks at the cells directly."""
    station = fighter.station
    if station.id not in _PENDING_CELLS:
        _PENDING_CELLS[station.id] = tuple(cell.name for cell in station.cells() if cell.attribute in PENDING)
    return any(map(fighter.table.cells.values.get, _PENDING_CELLS[station.id]))


def due(t: Caribbean) -> list[Due]:
    # A gunpowder hazard can be set off outside a battle.
    involved = [each for each in (t.fighters if t.battle.raging else t.players) if each.in_battle or _busy(each)]
    if not involved:
        return []
    hearing, t.hearing = t.hearing, Hearing()
    try:
        return _first_in_rank(t, involved)
    finally:
        t.hearing = hearing


def _first_in_rank(t: Caribbean, involved: Sequence[Fighter]) -> list[Due]:
    stage = Combat(t.battle).stage
    only_hits = not t.battle.raging or any(map(_busy, involved))
    for each in STEPS:
        if only_hits and each.rank > Rank.LAST_FOR_HITS:
            return []
        if (
            (only_hits or each.rank > Rank.LAST_FOR_HITS)
            and stage in each.stages
            and (found := _instances(t, each.sentence, involved))
        ):
            return found
    outcomes = (outcome(t) for outcome in OUTCOMES if stage is Stage.OVER)
    return [Due(said) for said in outcomes if said][:1]


def _instances(t: Caribbean, sentence: Sentence, involved: Sequence[Fighter]) -> list[Due]:
    if not (sentence.under and sentence.when) or not t.in_force(sentence.under):
        return []
    (form,) = sentence.forms
    casts = ([each for each in involved if each.as_captain or b.name in ("fighter", "foe")] for b in form.blanks)
    found = []
    for cast in product(*casts):
        arguments = {blank.fills: fighter for blank, fighter in zip(form.blanks, cast, strict=True)}
        try:
            if sentence.when(t, **arguments):
                offers = (offer for each in OFFERS.get(sentence.function, ()) for offer in each(t, **arguments))
                found.append(Due(Said(form, arguments), tuple(offers)))
        except Unsettled:
            # Judging it will ask for the fact.
            found.append(Due(Said(form, arguments)))
    return found


GAME.due = due
