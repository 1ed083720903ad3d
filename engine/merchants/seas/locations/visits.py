"""What each location offers a visitor."""

from engine.core.pieces import Choice, Facet, Flag
from engine.merchants.base.board import ports
from engine.merchants.base.board.chart import COUNTRY, NEIGHBOURS, Location, Nation, Zone
from engine.merchants.base.board.ports import Activity
from engine.merchants.base.captain.bounties import pardon
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.captain.specialists import gain_specialist
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_moves import sail_npc
from engine.merchants.base.pieces import NAVY_OF, Captain, Caribbean
from engine.merchants.base.port import offer, shipyard
from engine.merchants.base.port.rumors import gain_rumor
from engine.merchants.base.voyage.hold import Good, unload, write_off
from engine.merchants.base.voyage.ships import Track, Vessel
from engine.merchants.seas.locations import locations
from engine.merchants.seas.locations.locations import NAVAL_FORT, PIRATE_HAVEN, TOWN, Visit, nation_of, require_welcome


class VisitActivity(Facet, of=Captain):
    has_chosen_activity = Flag()
    chosen_activity = Choice(Activity, Activity.SINGLE)


@shipyard.RECRUITS_FOR_FREE.claim
def recruit_at_a_haven(t: Caribbean, captain: Captain) -> bool:
    return Visit(captain).visiting is Location.PIRATE_HAVEN and t.under(PIRATE_HAVEN)


@locations.WELCOMED.listen
def welcome(t: Caribbean, captain: Captain, location: Location) -> None:
    VisitActivity(captain).has_chosen_activity = False
    if location is Location.PIRATE_HAVEN and t.under(PIRATE_HAVEN):
        gain_rumor(t, captain)
    if location is Location.REEF:
        t.cite(locations.REEF)
        t.remind(f"Search the reef on the board, then say what {captain} finds and what the hull takes.")


def be_served(t: Caribbean, captain: Captain, location: Location) -> None:
    """The one thing that a visit is good for."""
    require_free(t, captain)
    if Visit(captain).visiting is not location:
        t.refuse(locations.AT_SEA, f"That takes a visit to the {location}, and {captain} is not on one.")
    require_welcome(t, captain, location)
    if VisitActivity(captain).has_chosen_activity:
        t.refuse(locations.AT_SEA, "That would take another visit.")
    VisitActivity(captain).has_chosen_activity = True


@GAME.move("{captain} buys a pardon from {country}", under=locations.MISSIONARY)
def buy_pardon(t: Caribbean, captain: Captain, nation: Nation) -> None:
    """On a visit to a missionary: all of one nation's bounties."""
    be_served(t, captain, Location.MISSIONARY)
    if not captain.wanted_by(nation):
        t.refuse(locations.MISSIONARY, f"{captain} has no bounty from {COUNTRY[nation]}.")
    pay(t, captain, captain.bounties[nation] * t.number(locations.MISSIONARY))
    pardon(t, captain, nation)


@GAME.move("{captain} barters {cargo} for repairs", under=locations.NATIVES)
def barter(t: Caribbean, captain: Captain, good: Good) -> None:
    """On a visit to natives. Crew is not repaired."""
    be_served(t, captain, Location.NATIVES)
    write_off(t, captain)
    unload(t, captain, good, t.number(locations.NATIVES))
    repair_all_but_crew(captain)


def repair_all_but_crew(captain: Captain) -> None:
    for track in Track:
        if track is not Track.CREW:
            Vessel(captain).damage[track] = 0


@GAME.move("{captain} ransoms a specialist", under=locations.PRISON)
def ransom(t: Caribbean, captain: Captain) -> None:
    """On a visit to a prison."""
    be_served(t, captain, Location.PRISON)
    pay(t, captain, t.number(locations.PRISON))
    gain_specialist(t, captain)


@GAME.move("{captain} orders the navy to {zone}", under=NAVAL_FORT)
def order_navy(t: Caribbean, captain: Captain, zone: Zone) -> None:
    """On a visit to a naval fort. Name the fort's own sea-zone to summon the ship."""
    be_served(t, captain, Location.NAVAL_FORT)
    nation = nation_of(captain.waters, Location.NAVAL_FORT)
    if nation is Nation.NEUTRAL:
        t.withhold(NAVAL_FORT, "A neutral fort has no navy.")
        return
    navy = t.npcs[NAVY_OF[nation]]
    if not navy.in_play:
        t.withhold(NAVAL_FORT, f"It is not known whether a fort brings {navy} into play.", silent=True)
        return
    if zone is not captain.zone and zone not in NEIGHBOURS[navy.zone]:
        t.withhold(NAVAL_FORT, f"That is neither the fort's sea-zone nor next to {navy.zone}.")
    sail_npc(t, navy, zone)


@ports.TRADES_AT_SEA.claim
def offers_activity(t: Caribbean, captain: Captain, activity: Activity) -> bool:
    location = Visit(captain).visiting
    require_welcome(t, captain, location)
    if location is Location.PIRATE_HAVEN:
        if activity is not Activity.RECRUITING:
            t.refuse(PIRATE_HAVEN, "A pirate haven offers only its rumor and recruits.")
        return activity is Activity.RECRUITING and t.under(PIRATE_HAVEN)
    customer = VisitActivity(captain)
    another = customer.has_chosen_activity and (activity is Activity.SINGLE or activity is not customer.chosen_activity)
    if location is Location.TOWN and t.under(TOWN):
        if another:
            t.refuse(TOWN, f"The visit has been used for {customer.chosen_activity}.")
    elif location is Location.TRADE_STATION and t.under(locations.TRADE_STATION):
        if another or activity not in (Activity.SELLING, Activity.BUYING):
            t.refuse(locations.TRADE_STATION, "A visit is for selling goods or for buying them, and for nothing more.")
    else:
        return False
    if activity in (Activity.SELLING, Activity.REPAIRS, Activity.SINGLE):
        write_off(t, captain)
    customer.has_chosen_activity = True
    customer.chosen_activity = activity
    return True


@offer.OFFER_SIZE.adjust
def own_offer(t: Caribbean, captain: Captain) -> int:
    """A location's offer takes the place of the usual one."""
    if Visit(captain).visiting is Location.TOWN:
        return t.number(TOWN) - t.figure(offer.BUY)
    if Visit(captain).visiting is Location.TRADE_STATION:
        return t.number(locations.TRADE_STATION) - t.figure(offer.BUY)
    return 0
