"""A duel's Seamanship contest by its result. The loser's dice are asked for only if their skulls count."""

from engine.core.dice import Roll
from engine.core.judging.shortcuts import make, rolling
from engine.core.sentences import form
from engine.core.table import Refusal
from engine.merchants.base.combat.contest import PIPS, dice_of, has_yet_to_roll, roll_for_the_round
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import Order, Orders, is_at_sea, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean, Fighter


def _duellists(t: Caribbean) -> list[Fighter]:
    ships = [fighter for fighter in t.fighters if is_fighting(fighter)]
    if len(ships) != 2 or not all(map(is_at_sea, ships)):
        raise Refusal(ROUND, "Only a contest of two ships at sea is entered by its result. Give the dice.")
    if not any(has_yet_to_roll(t, ship) for ship in ships):
        raise Refusal(ROUND, "No contest is waiting for its dice. Each ship's order comes first.")
    return ships


def _roll(t: Caribbean, fighter: Fighter, skulls: int | None) -> int:
    """With no number, it takes the dice that the referee gives."""
    if not Orders(fighter).has_rolled:
        with rolling(t, *([] if skulls is None else [Roll(str(fighter), min(skulls, dice_of(t, fighter)))])):
            make(t, roll_for_the_round, fighter=fighter)
    return Orders(fighter).skulls


def _fit_the_other_dice(t: Caribbean, winner: Fighter, loser: Fighter, lead: int) -> None:
    """Between equal skulls, the totals that nobody gave are any that bear the result out."""
    ours, theirs = Orders(winner), Orders(loser)
    low, high = ([side.pips] if side.pips else range(side.blanks, 4 * side.blanks + 1) for side in (theirs, ours))
    totals = [(a, b) for a in high for b in low if (a > b if lead else a == b)]
    if not totals:
        raise Refusal(PIPS, "The dice that were given do not bear that out.")
    ours.pips, theirs.pips = totals[0]


@GAME.shortcut(
    form("{fighter} wins the Seamanship contest", won=True),
    form("{fighter} wins the Seamanship contest against {amount} skull(s)", won=True),
    form("{fighter} loses the Seamanship contest", won=False),
    form("{fighter} loses the Seamanship contest with {amount} skull(s)", won=False),
    of=(roll_for_the_round,),
)
def win_contest(t: Caribbean, fighter: Fighter, won: bool, count: int | None = None) -> None:
    """After the orders. A loser's skulls are hits if he shoots, and any of them stops a winner who flees."""
    ships = _duellists(t)
    if fighter not in ships:
        raise Refusal(ROUND, f"{fighter} is not fighting a battle.")
    winner, loser = sorted(ships, key=lambda ship: (ship is fighter) != won)
    they_count = Orders(loser).order is Order.SHOOT or Orders(winner).order is Order.FLEE
    against = _roll(t, loser, count if count is not None or they_count else 0)
    skulls = _roll(t, winner, against + 1)
    if count not in (None, against) or skulls < max(1, against):
        raise Refusal(PIPS, f"That cannot be, with {skulls} for {winner} and {against} for {loser}.")
    if skulls == against:
        _fit_the_other_dice(t, winner, loser, lead=1)


@GAME.shortcut(
    "the Seamanship contest is a tie", "the Seamanship contest is a tie at {amount} skull(s)", of=(roll_for_the_round,)
)
def tie_contest(t: Caribbean, count: int | None = None) -> None:
    """Nobody wins, even on the other dice. The skulls are still hits for a ship that shoots."""
    first, second = sorted(_duellists(t), key=lambda ship: not Orders(ship).has_rolled)
    they_count = Order.SHOOT in (Orders(first).order, Orders(second).order)
    skulls = _roll(t, first, count if count is not None or they_count else 0)
    if count not in (None, skulls) or _roll(t, second, skulls) != skulls:
        raise Refusal(PIPS, f"{first} and {second} cannot both have that many skulls.")
    if skulls > 0:
        _fit_the_other_dice(t, first, second, lead=0)
