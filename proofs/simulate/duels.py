"""Who wins a duel in Merchants & Marauders: for each pair of ships, and for each order that a ship could give now."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from engine.core.analysis.odds.plans import plan_of
from engine.core.cells import Unsettled
from engine.core.errors import InputError
from engine.core.game import OPENING, Plan
from engine.core.house_rules import NO_HOUSE, House
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import run
from engine.core.reading.expectations import summary
from engine.core.rulings import Verdict
from engine.core.table import Refusal, Table
from engine.core.text import fold
from engine.core.umpire import Umpire
from engine.merchants import GAME
from engine.merchants.base.combat.orders import declare
from engine.merchants.base.pieces import Caribbean, Fighter, Ship, every_ship
from engine.merchants.base.port.ship_trade import price_of
from engine.merchants.base.voyage.ships import CARDS, Stat, printed
from engine.merchants.tactics import is_to_choose
from engine.merchants.variants.ships import SHIPS
from proofs.simulate.estimates import TWO_POINTS, seen_in, trials_for
from proofs.simulate.simulator import simulate

ATTACKER, DEFENDER = "Anne", "Marie"
USUAL_SKILL = 2
_FOR_A_HINT = 0.03


@dataclass(frozen=True)
class Chances:
    """A side wins if it alone outlives the battle. If a ship gets away, or both sink, `neither` does."""

    wins: float
    loses: float
    neither: float


@dataclass(frozen=True)
class Matchups:
    """The `chances` are the attacker's, by the two ships' names. `table` is one of the duels as it begins.

    A ship that no yard sells has None among the `prices`.
    """

    chances: dict[tuple[str, str], Chances]
    prices: dict[str, int | None]
    trials: int
    table: Table[Any]
    plan: Plan

    @property
    def ships(self) -> list[str]:
        return list(dict.fromkeys(attacker for attacker, _ in self.chances))


def matchups(
    house: House = NO_HOUSE,
    facts: Sequence[str] = (),
    skills: tuple[int, int] = (USUAL_SKILL, USUAL_SKILL),
    tactics: Sequence[str] = (),
    trials: int | None = None,
    seed: int = 0,
) -> Matchups:
    """`skills` are both captains' Seamanship and Leadership. The `facts` may open with "a game of ..."."""
    opening = [fact for fact in facts[:1] if fold(fact).startswith(OPENING)]
    umpire = Umpire([GAME], house)
    for line in opening:
        _say(umpire, line)
    for name, nation in ((ATTACKER, "an English"), (DEFENDER, "a French")):
        seamanship, leadership = (
            f"has {skill} {n}" for skill, n in zip(("Seamanship", "Leadership"), skills, strict=True)
        )
        for fact in (f"is {nation} captain in a frigate", "is at sea off Havana", seamanship, leadership):
            _say(umpire, f"{name} {fact}")
    for number, fact in list(enumerate(facts, 1))[len(opening) :]:
        try:
            _say(umpire, fact)
        except InputError as error:
            raise error.at(f"sentence {number}") from None
    prices = {ship: _price(umpire.table.copy(), ship) for ship in _ships_with_numbers(umpire.table)}
    pairs = list(product(prices, repeat=2))
    starts = [_duel(umpire.copy(), *pair) for pair in pairs]
    plan, each = plan_of(tactics, starts[0]), trials or trials_for(TWO_POINTS)
    chances = chances_from(starts, (0, 1), each, plan, seed)
    by_names = {(str(a), str(b)): c for (a, b), c in zip(pairs, chances, strict=True)}
    return Matchups(by_names, {str(ship): price for ship, price in prices.items()}, each, starts[0], plan)


def _price(table: Any, ship: Ship) -> int | None:
    try:
        return price_of(table, table.players[0], ship)
    except (Refusal, Unsettled):
        return None


def _say(umpire: Umpire, line: str, verdict: Verdict = Verdict.SET) -> None:
    if (ruling := umpire.hear(line)[-1]).verdict is not verdict:
        raise InputError(summary(ruling), f"Give only facts, about {ATTACKER} who attacks and {DEFENDER} who defends.")


def _ships_with_numbers(table: Any) -> Iterator[Ship]:
    for ship in every_ship(table):
        in_play = table.has(GAME.components.get(ship)) and (
            ship in CARDS or not isinstance(ship, Ship) or table.playing(SHIPS)
        )
        with suppress(Unsettled):
            if in_play and all(printed(table, ship, stat) > 0 for stat in Stat):
                yield ship


def _duel(umpire: Umpire, attacker: Ship, defender: Ship) -> Table[Any]:
    for fact in (
        f"{ATTACKER} sails a {attacker}",
        f"{DEFENDER} sails a {defender}",
        f"{ATTACKER} is attacking {DEFENDER}",
    ):
        _say(umpire, fact)
    return umpire.table


def chances_from(starts: Sequence[Any], sides: tuple[int, int], each: int, plan: Plan, seed: int = 0) -> list[Chances]:
    """For each start, those of the first of the `sides`, which are places among the table's fighters."""

    def survivors(t: Any) -> tuple[bool, ...]:
        return tuple(_survives(t.fighters[side]) for side in sides)

    counts = [Counter[tuple[bool, ...]]() for _ in starts]
    for battles in simulate(starts, each, plan, [abs(seed), seed < 0]):
        for left, ids in seen_in(starts[0], battles, survivors):
            for count, times in zip(counts, np.bincount(ids // each, minlength=len(starts)).tolist(), strict=True):
                count[left] += times
    decided = ((count[True, False], count[False, True]) for count in counts)
    return [Chances(wins / each, loses / each, (each - wins - loses) / each) for wins, loses in decided]


def _survives(fighter: Fighter) -> bool:
    return fighter.as_captain.alive if fighter.as_captain else bool(fighter.as_npc and fighter.as_npc.in_play)


def chances_of_orders(t: Caribbean) -> dict[str, Chances]:
    """For the first ship of a duel that has its order to give. From then on both use the usual tactics."""
    ships = [each for each in t.fighters if each.in_battle]
    starts = {}
    for ship in (each for each in ships if len(ships) == 2 and is_to_choose(t, each)):
        for form in (each for each in GAME.sentence_of(declare).forms if len(each.blanks) == 1):
            after, said = t.copy(), GAME.said(declare, fighter=ship, **form.implied)
            if isinstance(run(after, Attempt(said).on(after)), dict):
                starts[str(said)] = after
        if starts:
            own, other = (t.fighters.index(each) for each in sorted(ships, key=lambda each: each is not ship))
            return dict(
                zip(starts, chances_from(list(starts.values()), (own, other), trials_for(_FOR_A_HINT), {}), strict=True)
            )
    return {}
