"""Who sails what after a crew combat that has left ships without captains, or captains without ships."""

from collections.abc import Iterator

from engine.core.pieces import Flag
from engine.core.sentences import form
from engine.core.text import listed
from engine.merchants.base.captain.skills import Skill
from engine.merchants.base.combat import boarding, contest, ending, losses, melee, stations
from engine.merchants.base.combat.cues import CUES
from engine.merchants.base.combat.ending import clear_orders
from engine.merchants.base.combat.hulls import open_naval_hold, swap_ships
from engine.merchants.base.combat.lots import Among, ShipContest, hold_contest, leaders, leads_alone
from engine.merchants.base.combat.orders import has_declared, require_before_the_rolls
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Exit, Fate, Stage, in_melee, is_at_sea, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Station
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic.hostility import Hostility, is_innocent, set_upon
from engine.merchants.variants.escort.assault import incur_penalty, require_fair_game
from engine.merchants.variants.piracy.status import PirateRecord, turn_traitor

SOLE_SURVIVOR = EPIC.clause("sole-survivor")
REPLACE_SUNK = EPIC.clause("replace-sunk-ship")
SWITCHING = EPIC.clause("switching-ships")
OWN_SHIP_FIRST = EPIC.clause("own-ship-first")
PICK = EPIC.clause("pick-of-ships")
PASSENGER = EPIC.clause("passenger")
PASSENGER_FIGHTS = EPIC.clause("passenger-fights")
CONTEST_A_SHIP = EPIC.clause("contest-a-ship")
DOUBLE_BOUNTY = EPIC.clause("contest-double-bounty")
ANGERS_NAVY = EPIC.clause("contest-angers-navy")


class Shipless(AtStation, of=Station):
    # The deck of the crew combat that has just ended, until the next round is rolled.
    just_left = stations.any_fighter()
    sole_survivor = Flag()
    carrier = stations.any_fighter()
    stranded = Flag()


def is_adrift(fighter: Fighter) -> bool:
    """With no ship, and yet to say what he does about it."""
    berth = Shipless(fighter)
    return is_fighting(fighter) and stations.is_shipless(fighter) and berth.carrier is None and not berth.stranded


def were_together(one: Fighter, other: Fighter) -> bool:
    return (
        one is not other
        and Shipless(one).just_left is not None
        and Shipless(one).just_left is Shipless(other).just_left
    )


def is_free_for(fighter: Fighter, foe: Fighter) -> bool:
    return were_together(fighter, foe) and stations.has_fallen(foe) and not Fate(foe).ship_sunk


@melee.LEAVING_DECK.listen
def look_for_a_ship(t: Caribbean, fighter: Fighter) -> None:
    if not Combat(t.battle).crowded or Combat(t.battle).stage is Stage.CREWS:
        return
    berth, deck = Shipless(fighter), Fate(fighter).deck
    carrier = berth.carrier
    berth.just_left = deck
    berth.sole_survivor = sum(Fate(other).deck is deck and is_fighting(other) for other in t.fighters) == 1
    ShipContest(fighter).rivals_beaten = 0
    if carrier is not None and (not is_fighting(carrier) or Fate(carrier).ship_sunk):
        berth.carrier = None


@contest.ROLLED.listen
def let_the_wrecks_drift(t: Caribbean, fighter: Fighter) -> None:
    if Combat(t.battle).crowded:
        for each in t.fighters:
            Shipless(each).just_left = None


@contest.CONTEST_WAITS.claim
@ending.DRAGS_ON.claim
def wait_for_the_shipless(t: Caribbean) -> bool:
    return Combat(t.battle).crowded and any(is_adrift(fighter) for fighter in t.fighters)


def claimants(t: Caribbean, fighter: Fighter) -> Among:
    return tuple(is_adrift(other) and (other is fighter or were_together(fighter, other)) for other in t.fighters)


def are_ships_scarce(t: Caribbean, fighter: Fighter) -> bool:
    free = sum(is_free_for(fighter, other) for other in t.fighters)
    return 0 < free < sum(claimants(t, fighter))


def must_contest(t: Caribbean, fighter: Fighter) -> bool:
    if Combat(t.battle).stage is not Stage.ORDERS or not is_adrift(fighter) or not are_ships_scarce(t, fighter):
        return False
    return sum(leaders(t, claimants(t, fighter))) > 1


@step(Rank.TAKING_STOCK, "{fighter} contests the pick of the ships", must_contest, Stage.ORDERS, under=PICK)
def contest_the_pick(t: Caribbean, fighter: Fighter) -> None:
    """A Leadership contest among all who were left shipless by one crew combat."""
    hold_contest(t, claimants(t, fighter), Skill.LEADERSHIP)


@GAME.move("{fighter} takes over the ship of {foe}", under=ROUND)
def take_over(t: Caribbean, fighter: Fighter, foe: Fighter) -> None:
    """Straight after a crew combat in a crowded battle, for its only survivor or one whose ship has sunk."""
    require_before_the_rolls(t, fighter)
    if not were_together(fighter, foe) or Fate(foe).ship_sunk or in_melee(fighter) or has_declared(fighter):
        t.refuse(ROUND, f"The ship of {foe} was not left afloat by a crew combat that {fighter} has just fought.")
    if not stations.has_fallen(foe):
        t.refuse(OWN_SHIP_FIRST, f"{foe} is alive, and keeps it.")
    shipless = Fate(fighter).ship_sunk
    if shipless:
        t.rely_on(REPLACE_SUNK)
    if not shipless and not (Shipless(fighter).sole_survivor and t.under(SOLE_SURVIVOR)):
        t.withhold(SOLE_SURVIVOR, f"{fighter} has a ship, and is not the only survivor.")
    if shipless and are_ships_scarce(t, fighter) and not leads_alone(t, fighter, claimants(t, fighter)):
        t.refuse(PICK, f"{fighter} has not won first pick.")
    swap_ships(t, fighter, foe, t.under(SWITCHING))
    Shipless(fighter).carrier = None
    Shipless(fighter).stranded = Shipless(fighter).sole_survivor = False
    if fighter.as_captain is not None:
        open_naval_hold(t, fighter)


def require_adrift(t: Caribbean, fighter: Fighter) -> None:
    require_before_the_rolls(t, fighter)
    if not is_adrift(fighter):
        t.refuse(ROUND, f"{fighter} has not just been left without a ship.")


def would_carry(t: Caribbean, fighter: Fighter, foe: Fighter) -> bool:
    return were_together(fighter, foe) and is_at_sea(foe) and not stations.at_odds(t, fighter, foe)


@GAME.move("{fighter} sails with {foe}", under=PASSENGER)
def take_passage(t: Caribbean, fighter: Fighter, foe: Fighter) -> None:
    """A survivor with no ship goes aboard an ally's from the same crew combat."""
    require_adrift(t, fighter)
    if not would_carry(t, fighter, foe):
        t.withhold(PASSENGER, f"{foe} is no ally with a ship from that crew combat.")
    Shipless(fighter).carrier = foe


@GAME.move("{fighter} waits in the water", under=ROUND)
def wait_in_the_water(t: Caribbean, fighter: Fighter) -> None:
    """A survivor with no ship, and no ally to sail with, takes no more part in the fighting."""
    require_adrift(t, fighter)
    if any(would_carry(t, fighter, other) for other in t.fighters):
        t.refuse(PASSENGER, f'An ally has a ship. Say whom "{fighter} sails with".')
    Shipless(fighter).stranded = True


@GAME.move("{captain} fights {foe} for the ship", under=CONTEST_A_SHIP)
def fight_for_the_ship(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """A survivor with no ship starts a new crew combat aboard one from the last."""
    require_adrift(t, captain)
    if not were_together(captain, foe) or not is_at_sea(foe):
        t.withhold(CONTEST_A_SHIP, f"{foe} has no ship from that crew combat.")
    require_fair_game(t, captain, foe)
    pay_for_it(t, captain, foe)
    angered = Hostility(captain).angered_the_navies
    set_upon(t, captain, foe)
    Hostility(captain).angered_the_navies = angered or (is_innocent(foe) and t.under(ANGERS_NAVY))
    clear_orders(foe)
    Fate(foe).deck = Fate(captain).deck = foe


def pay_for_it(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    held = PirateRecord(captain).pirate_bounties
    incur_penalty(t, captain, foe)
    if PirateRecord(captain).pirate_bounties > held and t.under(DOUBLE_BOUNTY):
        turn_traitor(t, captain)
    elif not foe.pirate and t.under(DOUBLE_BOUNTY):
        incur_penalty(t, captain, foe)


@boarding.WENT_ABOARD.listen
def bring_the_passengers(t: Caribbean, fighter: Fighter) -> None:
    for other in t.fighters:
        aboard = Shipless(other).carrier is fighter and is_fighting(other) and not in_melee(other)
        if aboard and t.under(PASSENGER_FIGHTS):
            Fate(other).deck = Fate(fighter).deck


@losses.LEFT_BATTLE.listen
def share_its_fate(t: Caribbean, fighter: Fighter) -> None:
    how = Fate(fighter).exit
    for other in t.fighters:
        if Shipless(other).carrier is fighter and is_fighting(other) and not in_melee(other):
            Shipless(other).carrier = None
            Shipless(other).stranded = True
            if how in (Exit.SUNK, Exit.ESCAPED):
                Fate(other).exit = how


def _offer(t: Caribbean) -> Iterator[str]:
    if not Combat(t.battle).crowded or Combat(t.battle).stage is not Stage.ORDERS:
        return
    for each in filter(is_fighting, t.fighters):
        ships = [f'"{each} takes over the ship of {foe}"' for foe in t.fighters if is_free_for(each, foe)]
        if is_adrift(each):
            berths = [f'"{each} sails with {foe}"' for foe in t.fighters if would_carry(t, each, foe)]
            choices = [*ships, *(berths or [f'"{each} waits in the water"'])]
            yield f"{each} has no ship. Say {listed(choices, 'or')}."
        elif ships and Shipless(each).sole_survivor and not has_declared(each):
            yield f"Before any order, {listed(ships, 'or')} is allowed."


CUES.add(_offer)


GAME.plain_fact(
    "{fighter} is a passenger of {foe}",
    form("{fighter} is no passenger", foe=None),
    about=Shipless.carrier,
    help="Whose ship carries a survivor who has none.",
)
