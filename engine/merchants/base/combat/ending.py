"""The end of a round, and of the battle. A duel is settled by the same moves that enter one by its outcome."""

from collections.abc import Callable, Iterator
from itertools import permutations
from typing import Any

from engine.core.hooks import Event, Exemption
from engine.core.judging.schedule import offer_before
from engine.core.sentences import Candidate, Said
from engine.merchants.base.combat import battle, stations
from engine.merchants.base.combat.contest import ContestBonuses
from engine.merchants.base.combat.fire import Fire
from engine.merchants.base.combat.hits import has_ready, hits_pending
from engine.merchants.base.combat.losses import empty, leave_battle
from engine.merchants.base.combat.melee import Melee
from engine.merchants.base.combat.sequence import OUTCOMES, Rank, step
from engine.merchants.base.combat.stations import Combat, Exit, Fate, Order, Orders, Stage, has_fallen, is_at_sea
from engine.merchants.base.combat.survivors import anyone_shipless
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.npcs import npc_battle, npc_duels
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.base.voyage.ships import CapturedShip, Mod

BOTH_FLEE = BASE.clause("combat-both-flee")

# Before the fighter's orders are cleared.
ROUND_ENDING = Event[Caribbean, Fighter]("a combat round ends for {fighter}")
OUTCOME_ENTERED = Event[Caribbean, Fighter]("the referee enters how the battle ends for {fighter}")
FIGHTING_STOPS = Event[Caribbean]("the fighting stops")
DRAGS_ON = Exemption[Caribbean]("the battle goes on though nobody is hostile")
HAS_OWN_ENDING = Exemption[Caribbean]("the battle has an ending of its own")


def boardings_are_done(t: Caribbean) -> bool:
    return Combat(t.battle).stage is Stage.BOARDING


@step(Rank.NEXT_STAGE, "the round of combat ends", boardings_are_done, Stage.BOARDING)
def end_round(t: Caribbean) -> None:
    """Orders are given afresh."""
    for fighter in t.fighters:
        if fighter.in_battle:
            ROUND_ENDING.announce(t, fighter)
            clear_orders(fighter)
            Fire(fighter).burned_this_round = False
            if not stations.is_fighting(fighter) and Fate(fighter).deck is not fighter:
                Fate(fighter).deck = None
    Combat(t.battle).past_first_round = True
    Combat(t.battle).stage = Stage.ORDERS


def clear_orders(fighter: Fighter) -> None:
    orders, melee, handling = Orders(fighter), Melee(fighter), ContestBonuses(fighter)
    orders.order = Order.NONE
    orders.target = None
    orders.has_rolled = orders.succeeded = handling.used_hooks = False
    orders.skulls = orders.blanks = orders.pips = melee.blows_dealt = melee.crew_at_the_roll = 0
    handling.extra_maneuverability = 0


def both_flee(t: Caribbean) -> bool:
    fleeing = sum(is_at_sea(fighter) and Orders(fighter).order is Order.FLEE for fighter in t.fighters)
    between = Combat(t.battle).stage is Stage.ORDERS and not Combat(t.battle).broken_off
    return between and fleeing == 2 and sum(stations.is_fighting(fighter) for fighter in t.fighters) == 2


@step(Rank.BATTLE_ENDS, "both ships sail away", both_flee, Stage.ORDERS, under=BOTH_FLEE, told=True)
def sail_away(t: Caribbean) -> None:
    """No dice are rolled."""
    for fighter in t.fighters:
        if stations.is_fighting(fighter):
            leave_battle(t, fighter, Exit.ESCAPED)


@offer_before(sail_away)
def offer_chasers(t: Caribbean) -> Iterator[str]:
    return (f"{each} fires the chasers" for each in filter(is_at_sea, t.fighters) if has_ready(each, Mod.CHASERS))


def is_fought_out(t: Caribbean) -> bool:
    if not t.battle.raging or Combat(t.battle).stage not in stations.BEFORE_THE_ROLLS:
        return False
    hostile = any(
        stations.can_be_reached(other) and stations.at_odds(t, one, other)
        for one in t.fighters
        if stations.can_be_reached(one)
        for other in t.fighters
    )
    return Combat(t.battle).broken_off or not (hostile or DRAGS_ON.claimed(t))


@step(Rank.BATTLE_ENDS, "the fighting stops", is_fought_out, *stations.BEFORE_THE_ROLLS)
def stop_fighting(t: Caribbean) -> None:
    """Nobody is left with an enemy."""
    for fighter in t.fighters:
        if fighter.in_battle:
            clear_orders(fighter)
    Combat(t.battle).stage = Stage.OVER
    FIGHTING_STOPS.announce(t)


def nobody_won(t: Caribbean) -> bool:
    over = Combat(t.battle).stage is Stage.OVER and not HAS_OWN_ENDING.claimed(t)
    return over and not any(has_fallen(fighter) for fighter in t.fighters) and not anyone_shipless(t)


@step(Rank.CLOSING, "the battle ends with no winner", nobody_won, Stage.OVER, told=True)
def end_without_a_winner(t: Caribbean) -> None:
    """Both ships stay in the sea-zone."""
    battle.end_battle(t)


@battle.EXIT_DEFERRED.claim
def note_an_outcome(t: Caribbean, fighter: Fighter, how: Exit, by: Fighter | None) -> bool:
    """A ship that has changed hands or sunk leaves more to settle than an outcome knows of."""
    tangled = any(CapturedShip(each.station).taken_from is not None or Fate(each).ship_sunk for each in t.fighters)
    combat = Combat(t.battle)
    if not (HAS_OWN_ENDING.claimed(t) or (tangled and combat.stage is not Stage.OVER)):
        return False
    require_noteable(t, fighter)
    if how in (Exit.SUNK, Exit.LOST):
        Fate(fighter).ship_sunk = True
        empty(t, fighter)
    leave_battle(t, fighter, how)
    Fate(fighter).killer = by
    combat.stage = Stage.ORDERS
    OUTCOME_ENTERED.announce(t, fighter)
    return True


def require_noteable(t: Caribbean, fighter: Fighter) -> None:
    if Combat(t.battle).stage is Stage.OVER:
        t.refuse(battle.OUTCOME, "The fighting is over.")
    if Combat(t.battle).stage not in stations.BEFORE_THE_ROLLS or hits_pending(t):
        t.refuse(battle.OUTCOME, "Finish the round, or undo its dice, first.")
    if not stations.is_fighting(fighter):
        t.refuse(battle.OUTCOME, f"{fighter} is already out of the fight.")


def _outcomes(t: Caribbean) -> Iterator[Candidate]:
    for winner, loser in permutations((each for each in t.fighters if each.in_battle), 2):
        for both, boarded in ((True, False), (False, True), (False, False)):
            yield Candidate(_outcome(winner, loser, both, boarded), has_ended_so, (winner, loser, both, boarded))


def has_ended_so(t: Caribbean, winner: Fighter, loser: Fighter, both: bool, boarded: bool) -> bool:
    if HAS_OWN_ENDING.claimed(t) or anyone_shipless(t) or not has_fallen(loser) or has_fallen(winner) != both:
        return False
    return both or (Fate(loser).exit is Exit.CUT_DOWN) == boarded


def _outcome(winner: Fighter, loser: Fighter, both: bool, boarded: bool) -> Said:
    if winner.as_npc and loser.as_npc:
        between = npc_duels.npcs_sink_each_other if both else npc_duels.npc_kills_npc
        how = {} if both else {"boarded": boarded}
        return _saying(between, npc=winner.as_npc.npc, other_npc=loser.as_npc.npc, **how)
    captain, other = (winner, loser) if winner.as_captain else (loser, winner)
    them = {"npc": other.as_npc.npc} if other.as_npc else {"rival": other}
    if both:
        return _saying(npc_battle.sink_with_npc if other.as_npc else battle.sink_each_other, captain=captain, **them)
    move = npc_battle.lose_to_npc if winner.as_npc else npc_battle.beat_npc if loser.as_npc else battle.kill
    return _saying(move, captain=captain, boarded=boarded, **them)


def _saying(function: Callable[..., None], **arguments: Any) -> Said:
    forms = GAME.sentence_of(function).forms
    return Said(next(form for form in forms if all(arguments[k] == v for k, v in form.implied.items())), arguments)


OUTCOMES.add(_outcomes)
