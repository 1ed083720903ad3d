"""Ships that a captain has besides his own: who commands them, and what may become of them."""

from engine.core.hooks import Gap
from engine.core.sentences import form
from engine.stevie.crew import STRUCK_OFF, is_a, require_hand
from engine.stevie.game import COMMON_SENSE, GAME, LIMIT, RULES, require_playing, require_stage
from engine.stevie.pieces import SPECIALS, Ability, Captain, Hand, Ledger, Stage
from engine.stevie.ships.fleet import (
    PRIZES,
    Berth,
    Ship,
    cattle_in,
    guns_of,
    master_of,
    owns,
    put_ship,
    set_guns,
    set_master,
    ship_at,
    vacate,
)

HENCHMAN_PRIZE = RULES.clause("crew.henchman-prize")
NEVER_LOST = RULES.clause("crew.never-lost")

# With her Class, or 0 if the line does not show it.
NO_PRIZE = Gap[Captain, int]()


def receive(t: Ledger, captain: Captain, ship: Ship, hand: Hand) -> None:
    """If the captain takes her himself, his old ship becomes a prize."""
    berth = Berth.SHIP
    if hand is not Hand.CAPTAIN or captain.ship_class > 0:
        berth = free_berth(t, captain)
        appoint(t, captain, berth, Hand.SEAMAN if hand is Hand.CAPTAIN else hand)
    ship_class, model, guns, cattle, damage = ship
    # A captain who has sold a hull may have its guns and cattle still.
    guns, cattle = guns + guns_of(captain, berth), cattle + cattle_in(captain, berth)
    put_ship(captain, berth, (ship_class, model, guns, cattle, damage))
    if hand is Hand.CAPTAIN and berth is not Berth.SHIP:
        exchange(captain, berth)
        t.remind(f"The old ship is now {berth} of {captain}.")
    elif berth is not Berth.SHIP:
        t.remind(f"She is {berth} of {captain}.")


def master_for_a_new_ship(captain: Captain) -> Hand:
    return Hand.SEAMAN if captain.ship_class > 0 else Hand.CAPTAIN


def free_berth(t: Ledger, captain: Captain) -> Berth:
    for berth in PRIZES:
        if not owns(captain, berth):
            return berth
    t.refuse(LIMIT, f"The ledger keeps {len(PRIZES)} prizes for a captain. One has to be sold or abandoned first.")
    return Berth.PRIZE_6


def appoint(t: Ledger, captain: Captain, berth: Berth, hand: Hand) -> None:
    if hand in SPECIALS and any(each is not berth and master_of(captain, each) is hand for each in PRIZES):
        t.refuse(COMMON_SENSE, "He commands another prize.")
    set_master(captain, berth, hand)


def exchange(captain: Captain, berth: Berth) -> None:
    own, other = ship_at(captain, Berth.SHIP), ship_at(captain, berth)
    put_ship(captain, Berth.SHIP, other)
    put_ship(captain, berth, own)


def require_ship(t: Ledger, captain: Captain, berth: Berth | None) -> Berth:
    """None stands for "the prize", where there is just one."""
    if berth is None:
        kept = sum(owns(captain, each) for each in PRIZES)
        if kept == 0:
            t.refuse(COMMON_SENSE, f"{captain} has kept no prize.", remedy=NO_PRIZE(captain, 0))
        if kept > 1:
            t.refuse(COMMON_SENSE, f'{captain} has {kept} prizes. Name one, as "prize 2".')
        assert kept > 0
        berth = Berth.PRIZE_1
        for each in PRIZES:
            berth = each if owns(captain, each) else berth
    elif not owns(captain, berth):
        t.refuse(COMMON_SENSE, f"{captain} does not have {berth}.")
    return berth


def is_under(t: Ledger, captain: Captain, berth: Berth, ability: Ability) -> bool:
    return any(master_of(captain, berth) is hand and is_a(t, captain, hand, ability) for hand in SPECIALS)


@STRUCK_OFF.listen
def lose_a_master(t: Ledger, captain: Captain, hand: Hand) -> None:
    for berth in PRIZES:
        if master_of(captain, berth) is hand:
            set_master(captain, berth, Hand.SEAMAN)


@GAME.move(
    "{captain} puts {hand} in charge of the prize", "{captain} puts {hand} in charge of {prize}", under=COMMON_SENSE
)
def change_masters(t: Ledger, captain: Captain, hand: Hand, berth: Berth | None = None) -> None:
    """A seaman or a special."""
    require_hand(t, captain, hand)
    if hand is Hand.CAPTAIN:
        t.refuse(COMMON_SENSE, "The captain commands the ship that he moves into.")
    appoint(t, captain, require_ship(t, captain, berth), hand)


@GAME.move("{captain} moves into the prize", "{captain} moves into {prize}", under=COMMON_SENSE)
def change_ships(t: Ledger, captain: Captain, berth: Berth | None = None) -> None:
    """The old ship, if there is one, becomes the prize. Each keeps her guns and her damage."""
    require_stage(t, captain, Stage.AT_SEA, Stage.IN_PORT)
    berth = require_ship(t, captain, berth)
    if captain.ship_class > 0:
        exchange(captain, berth)
    else:
        ship = ship_at(captain, berth)
        vacate(captain, berth)
        receive(t, captain, ship, Hand.CAPTAIN)


@GAME.move("{captain} moves {count} cannon from {owned} to {onto}", under=COMMON_SENSE)
def shift_guns(t: Ledger, captain: Captain, count: int, berth: Berth, onto: Berth) -> None:
    """Between the captain's own ships."""
    require_playing(t, captain)
    require_ship(t, captain, berth)
    require_ship(t, captain, onto)
    if count > guns_of(captain, berth):
        t.refuse(COMMON_SENSE, f"She has {guns_of(captain, berth)}.")
    set_guns(captain, berth, guns_of(captain, berth) - count)
    set_guns(captain, onto, guns_of(captain, onto) + count)


@GAME.move("{captain} sends the prize off on its own", "{captain} sends {prize} off on its own", under=HENCHMAN_PRIZE)
def send_the_prize_off(t: Ledger, captain: Captain, berth: Berth | None = None) -> None:
    """The player then moves both ships."""
    if not is_under(t, captain, require_ship(t, captain, berth), Ability.LOYAL):
        t.withhold(HENCHMAN_PRIZE, "No Completely Loyal Henchman is in charge of it.")


@GAME.move(
    form("the prize of {captain} gets lost", astray=True),
    form("{prize} of {captain} gets lost", astray=True),
    form("{captain} gives up the prize", astray=False),
    form("{captain} gives up {prize}", astray=False),
    under=COMMON_SENSE,
)
def lose_the_prize(t: Ledger, captain: Captain, astray: bool, berth: Berth | None = None) -> None:
    """With her guns and cattle. A prize is given up if she is sunk, retaken or abandoned."""
    berth = require_ship(t, captain, berth)
    if astray and is_under(t, captain, berth, Ability.NAVIGATOR):
        t.refuse(NEVER_LOST, "A Navigator is in charge of it.")
    vacate(captain, berth)
    t.remind(f'Say what men and loot go with her, as in "{captain} loses 2 chests".')
