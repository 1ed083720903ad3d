"""Leaving crew combat: the boarder's retreat, and all that a steal has in common with it."""

from collections.abc import Iterator

from engine.core.hooks import Event, Exemption
from engine.merchants.base.combat import contest, melee
from engine.merchants.base.combat.contest import all_have_rolled, are_level
from engine.merchants.base.combat.cues import CUES
from engine.merchants.base.combat.melee import LEAVING_DECK, are_locked, crew, leave_deck
from engine.merchants.base.combat.orders import require_before_the_rolls
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import Combat, Fate, Order, Orders, Stage, beats, in_melee, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.overhaul.boarding import BOARDER
from engine.merchants.variants.overhaul.flintlocks import Flintlocks

RETREAT = OVERHAUL.clause("retreat")
NOT_AT_ONCE = OVERHAUL.clause("no-opening-retreat")
NO_HITS = OVERHAUL.clause("retreat-no-hits")
FLINTLOCKS_RETREATING = OVERHAUL.clause("flintlocks-retreating")
FLINTLOCK_CAP = OVERHAUL.clause("retreat-flintlock-cap", 1)
PARTING_SHOT = OVERHAUL.clause("parting-shot")
SUCCESS = OVERHAUL.clause("retreat-success")
UNDER_FIRE = OVERHAUL.clause("retreat-under-fire")
SURVIVAL = OVERHAUL.clause("retreat-survival")
STEAL_LIKE_RETREAT = OVERHAUL.clause("steal-like-retreat")

# The order is set.
WITHDRAWING = Event[Caribbean, Fighter]("{fighter} withdraws from crew combat")
HELD_BACK = Exemption[Caribbean, Fighter]("{fighter} is kept from withdrawing")
SLIPS_AWAY = Exemption[Caribbean, Fighter]("{fighter} withdraws without winning the roll")


def means_to_leave(fighter: Fighter) -> bool:
    return Orders(fighter).order in (Order.RETREAT, Order.STEAL)


def holds_back_blows(t: Caribbean, fighter: Fighter) -> bool:
    return Orders(fighter).order is Order.RETREAT or (
        Orders(fighter).order is Order.STEAL and t.under(STEAL_LIKE_RETREAT)
    )


def withdraw(t: Caribbean, fighter: Fighter, order: Order) -> None:
    require_before_the_rolls(t, fighter)
    if not in_melee(fighter) or Combat(t.battle).ashore:
        t.refuse(ROUND, f"{fighter} is not in crew combat aboard a ship.")
    if means_to_leave(fighter):
        t.refuse(ROUND, f"{fighter} has chosen to {Orders(fighter).order}.")
    Orders(fighter).order = order
    if Fate(fighter).rounds_on_deck == 0 and holds_back_blows(t, fighter):
        t.refuse(NOT_AT_ONCE, "It is the first round of this crew combat.")
    WITHDRAWING.announce(t, fighter)


@GAME.move("{fighter} retreats", under=RETREAT)
def retreat(t: Caribbean, fighter: Fighter) -> None:
    """A boarder's try at getting back to his own ship, said before the dice of a round of crew combat."""
    if Fate(fighter).deck is fighter:
        t.refuse(BOARDER, f"{fighter} was boarded, and has no ship to go back to.")
    withdraw(t, fighter, Order.RETREAT)
    if Fate(fighter).ship_sunk:
        t.refuse(ROUND, f"The ship of {fighter} has sunk.")


@contest.TIE_MATTERS.claim
def contest_is_tied(t: Caribbean, one: Fighter, other: Fighter) -> bool:
    return means_to_leave(one) and are_level(one, other) and are_locked(t, one, other) and all_have_rolled(t)


@melee.FEWER_BLOWS.adjust
def guard_the_rear(t: Caribbean, fighter: Fighter, blows: int) -> int:
    if blows == 0:
        return 0
    if holds_back_blows(t, fighter) and t.under(NO_HITS):
        if not (Flintlocks(fighter).flintlocks_drawn and t.under(FLINTLOCKS_RETREATING)):
            return blows
        return max(0, blows - t.number(FLINTLOCK_CAP)) if t.under(FLINTLOCK_CAP) else 0
    chasing = any(means_to_leave(other) and are_locked(t, fighter, other) for other in t.fighters)
    return blows if chasing and not t.under(UNDER_FIRE) else 0


@melee.BLADES_CROSSED.listen
def judge_the_contest(t: Caribbean, fighter: Fighter) -> None:
    if means_to_leave(fighter):
        ahead = any(
            is_fighting(other) and are_locked(t, fighter, other) and beats(fighter, other) for other in t.fighters
        )
        Orders(fighter).succeeded = SLIPS_AWAY.claimed(t, fighter) or (ahead and not HELD_BACK.claimed(t, fighter))


def gets_away(t: Caribbean, fighter: Fighter, order: Order) -> bool:
    orders = Orders(fighter)
    won = orders.order is order and orders.succeeded and Combat(t.battle).stage is Stage.CREWS
    if not won or not is_fighting(fighter):
        return False
    spent = all(crew(t, other) == 0 for other in t.fighters if are_locked(t, fighter, other))
    return (crew(t, fighter) > 0 or t.under(SURVIVAL)) and (not spent or t.under(PARTING_SHOT))


def gets_back(t: Caribbean, fighter: Fighter) -> bool:
    return gets_away(t, fighter, Order.RETREAT) and not Fate(fighter).ship_sunk


@step(Rank.GETTING_AWAY, "{fighter} gets back aboard", gets_back, Stage.CREWS, under=SUCCESS, told=True)
def get_back(t: Caribbean, fighter: Fighter) -> None:
    """After the round's crew hits."""
    Orders(fighter).succeeded = False
    LEAVING_DECK.announce(t, fighter)
    leave_deck(fighter)


def _offer(t: Caribbean) -> Iterator[str]:
    if t.in_force(RETREAT) and Combat(t.battle).stage is Stage.ORDERS and not Combat(t.battle).ashore:
        for each in filter(in_melee, filter(is_fighting, t.fighters)):
            fortunes = Fate(each)
            free = fortunes.rounds_on_deck > 0 and not means_to_leave(each)
            if free and fortunes.deck is not each and not fortunes.ship_sunk:
                yield f'Before the dice, "{each} retreats" is allowed.'


CUES.add(_offer)
