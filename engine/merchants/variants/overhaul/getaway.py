"""What comes of a stolen ship when either side escapes."""

from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.merchants.base.captain.bounties import Cause, give_bounty
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.combat.hulls import first_owner
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Exit, Fate, Stage, has_fallen
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npcs import retire_npc
from engine.merchants.base.pieces import Captain, Caribbean, Ship, Source, Station
from engine.merchants.base.port.ship_trade import Shipowner
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.overhaul.steal import Theft

GLORY = OVERHAUL.clause("stolen-ship-glory", 1)
GLORY_ONCE = OVERHAUL.clause("steal-glory-once")
BOUGHT_BEFORE = OVERHAUL.clause("bought-before-stealing")
STOLE_BEFORE = OVERHAUL.clause("stole-before-buying")
CAREER_ENDED = OVERHAUL.clause("career-ended")
NAVY_BOUNTY = OVERHAUL.clause("stolen-navy-bounty", 1, least=1)

GREAT_SHIPS = (Ship.FRIGATE, Ship.GALLEON, Ship.GALLEASS, Ship.MAN_O_WAR)


class Getaway(AtStation, of=Station):
    has_made_off = Flag()


class StolenShipGlory(Facet, of=Captain):
    scored_stolen_ship = Flag()


def has_got_clean_away(t: Caribbean, captain: Captain) -> bool:
    owner = first_owner(captain)
    holds_it = Theft(captain).thief and owner is not captain and not Getaway(captain).has_made_off
    escaped = Fate(captain).exit is Exit.ESCAPED or Fate(owner).exit is Exit.ESCAPED
    afloat = not has_fallen(captain) and not Fate(captain).ship_sunk
    return Combat(t.battle).stage is Stage.OVER and holds_it and escaped and afloat


@step(Rank.TAKING_STOCK, "{captain} makes off with the stolen ship", has_got_clean_away, Stage.OVER, told=True)
def make_off(t: Caribbean, captain: Captain) -> None:
    """Once the fighting has stopped."""
    Getaway(captain).has_made_off = True
    if captain.ship in GREAT_SHIPS and t.under(GLORY):
        score(t, captain)
    ship = first_owner(captain).as_npc
    if ship is None or Fate(captain).exit is not Exit.ESCAPED:
        return
    if ship.naval and t.under(NAVY_BOUNTY):
        give_bounty(t, captain, ship.nation, Cause.DEED, t.number(NAVY_BOUNTY))
    if not has_fallen(ship) and t.under(CAREER_ENDED):
        t.remind(f"Take the top card of {ship} out of the game. If another lies under it, say where that one appears.")
        Fate(ship).exit = Exit.ESCAPED
        retire_npc(t, ship)


def score(t: Caribbean, captain: Captain) -> None:
    if StolenShipGlory(captain).scored_stolen_ship:
        if t.under(GLORY_ONCE):
            return
    elif Shipowner(captain).scored_large_ship and t.under(BOUGHT_BEFORE):
        return
    StolenShipGlory(captain).scored_stolen_ship = True
    if t.under(STOLE_BEFORE):
        Shipowner(captain).scored_large_ship = True
    award_glory(t, captain, Source.LARGE_SHIP, t.number(GLORY))


@GAME.fact(
    form("{captain} has scored for a stolen ship", scored=True),
    form("{captain} has not scored for a stolen ship", scored=False),
    about=StolenShipGlory.scored_stolen_ship,
)
def has_scored_stolen_ship(t: Caribbean, captain: Captain, scored: bool) -> None:
    """Whether this captain has had the once-only glory point."""
    StolenShipGlory(captain).scored_stolen_ship = scored
    if scored:
        Shipowner(captain).scored_large_ship = True
