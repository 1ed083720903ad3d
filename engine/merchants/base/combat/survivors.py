"""A captain who ends a battle alive but with no ship, and starts again as the Survivor card allows."""

from engine.core.hooks import Event, Exemption
from engine.core.pieces import Facet, Number
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain.captains import ALSO_A_STARTER, STARTERS, STARTING_SHIP
from engine.merchants.base.captain.specialists import Specialists
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import Combat, Exit, Fate, Stage, has_fallen, is_shipless
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Ship
from engine.merchants.base.rounds.actions import TURN_BEGINS, Clock
from engine.merchants.base.rounds.rounds import forfeit_actions
from engine.merchants.base.voyage.hold import Good, Hold
from engine.merchants.base.voyage.ships import FLIPPING, Mod, Track, Vessel, Weapon

SURVIVOR = BASE.clause("survivor", 10, fixed=True)

RESTART_WAITS = Exemption[Caribbean]("a captain without a ship has to wait for a new one")
KEEPS_SPECIALISTS = Exemption[Caribbean, Captain]("{captain} keeps the specialists on a new ship")
# The claimant sets the captain's gold, given what the card starts him with.
HAS_OWN_RESTART_GOLD = Exemption[Caribbean, Captain, int]("{captain} restarts with other gold than {count}")
RESTARTED = Event[Caribbean, Captain]("{captain} restarts with a new ship")
# Before the restart of one who would have died.
RESCUED = Event[Caribbean, Captain]("{captain} is taken off a lost ship")


class SurvivorRestart(Facet, of=Captain):
    restarted_in_round = Number()


def anyone_shipless(t: Caribbean) -> bool:
    return any(is_shipless(captain) for captain in t.players)


def may_restart(t: Caribbean, captain: Captain) -> bool:
    return is_shipless(captain) and Combat(t.battle).stage is Stage.OVER and not RESTART_WAITS.claimed(t)


@GAME.move("{captain} restarts in {port} in a/an {ship}", under=SURVIVOR)
def restart(t: Caribbean, captain: Captain, zone: Zone, ship: Ship) -> None:
    """For a captain who has outlived the ship, or has just died and is saved. The card says where, and in what."""
    if not may_restart(t, captain):
        t.refuse(ROUND, f"{captain} is not left without a ship at the very end of a battle.")
    require_a_starter(t, ship)
    if not HAS_OWN_RESTART_GOLD.claimed(t, captain, t.number(SURVIVOR)):
        captain.gold = t.number(SURVIVOR)
    if Specialists(captain).specialists > 0 and not KEEPS_SPECIALISTS.claimed(t, captain):
        lose_specialists(captain)
    for fighter in t.fighters:
        # With no ship to carry it off in, he leaves no plunder behind him either.
        if has_fallen(fighter) and not Combat(t.battle).crowded:
            Fate(fighter).exit = Exit.SUNK
    Fate(captain).ship_sunk = False
    put_ashore(t, captain, zone, ship)


def require_a_starter(t: Caribbean, ship: Ship) -> None:
    if ship not in STARTERS and not ALSO_A_STARTER.claimed(t, ship):
        t.refuse(STARTING_SHIP, f"A {ship} is not a starting ship.")


def lose_specialists(captain: Captain) -> None:
    Specialists(captain).specialists = 0
    Specialists(captain).lookout = False


def put_ashore(t: Caribbean, captain: Captain, zone: Zone, ship: Ship) -> None:
    refit(captain, ship)
    captain.zone = zone
    captain.in_port = True
    t.remind(f"{captain} sits out the rest of the round.")
    SurvivorRestart(captain).restarted_in_round = Clock(t.world).round
    forfeit_actions(t, captain)
    RESTARTED.announce(t, captain)


@TURN_BEGINS.listen
def miss_the_turn(t: Caribbean, captain: Captain) -> None:
    clock = Clock(t.world)
    if clock.turn is captain and 0 < SurvivorRestart(captain).restarted_in_round == clock.round:
        t.cite(SURVIVOR)
        clock.actions = 0


def refit(captain: Captain, ship: Ship) -> None:
    vessel = Vessel(captain)
    captain.ship = ship
    for track in Track:
        vessel.damage[track] = 0
    for mod in Mod:
        vessel.mods[mod] = False
    for mod in FLIPPING:
        vessel.flipped[mod] = False
    for weapon in Weapon:
        vessel.weapons[weapon] = False
    for good in Good:
        Hold(captain).cargo[good] = 0
