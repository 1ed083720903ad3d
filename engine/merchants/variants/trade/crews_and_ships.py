"""Crew and ships, which only teammates may trade."""

from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.voyage.hold import remind_of_surplus, require_no_losses
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, left, man_with
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.teams import teammates
from engine.merchants.variants.trade import TRADE
from engine.merchants.variants.trade.giving import TRADABLE
from engine.merchants.variants.trade.ledger import Item, Ledger, enter
from engine.merchants.variants.trade.meeting import TERMS, deal

NO_SHIPS = TRADE.clause("no-ships")
TEAM_CREW = TEAM.clause("trade-crew")
TEAM_SHIPS = TEAM.clause("trade-ships")
NOT_WITH_RIVALS = TEAM.clause("rivals-cannot-swap")


def require_teammates(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if t.playing(TEAM) and not teammates(t, captain, rival):
        t.refuse(NOT_WITH_RIVALS, f"{captain} and {rival} are not teammates.")


@GAME.move("{captain} gives {count} crew to {rival}", under=TERMS)
def give_crew(t: Caribbean, captain: Captain, count: int, rival: Captain) -> None:
    """In a trade between teammates."""
    enter(deal(t, captain, rival), captain, Item.CREW, count)
    require_teammates(t, captain, rival)
    if not t.under(TEAM_CREW):
        t.withhold(TRADABLE, "Crew is not among the things that can be traded.")
    if count > left(t, captain, Track.CREW):
        t.withhold(TERMS, f"{captain} has {left(t, captain, Track.CREW)} to give.")
    places = Vessel(rival).damage[Track.CREW]
    if count > places:
        t.withhold(TERMS, f"{rival} has room for {places} more crew.")
    Vessel(captain).damage[Track.CREW] += count
    Vessel(rival).damage[Track.CREW] = places - count


@GAME.move("{captain} swaps ships with {rival}", under=TERMS)
def swap_ships(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """In a trade between teammates. Mods and damage go with the ship, and all else stays with the captain."""
    ledger = Ledger(deal(t, captain, rival))
    require_teammates(t, captain, rival)
    if not t.under(TEAM_SHIPS):
        t.refuse(NO_SHIPS, "Ships cannot be traded.")
    if not ledger.ships_swapped:
        require_no_losses(t, captain)
        require_no_losses(t, rival)
    ledger.ships_swapped = not ledger.ships_swapped
    change_ships(t, captain, rival)
    remind_of_surplus(t, captain)
    remind_of_surplus(t, rival)


def change_ships(t: Caribbean, captain: Captain, rival: Captain) -> None:
    one, other = Vessel(captain), Vessel(rival)
    crew, other_crew = left(t, captain, Track.CREW), left(t, rival, Track.CREW)
    captain.ship, rival.ship = rival.ship, captain.ship
    for mod in Mod:
        one.mods[mod], other.mods[mod] = other.mods[mod], one.mods[mod]
    for track in Track:
        one.damage[track], other.damage[track] = other.damage[track], one.damage[track]
    # Hands for whom one ship has no room stay aboard the other.
    spare, other_spare = man_with(t, captain, crew), man_with(t, rival, other_crew)
    man_with(t, captain, crew + other_spare)
    man_with(t, rival, other_crew + spare)
