"""A captain's coming and going: set-up, death, and what the captain card says."""

from engine.core.hooks import Event, Exemption
from engine.core.sentences import form
from engine.merchants.base.board.chart import Nation, Zone
from engine.merchants.base.captain.bounties import Cause, give_bounty
from engine.merchants.base.captain.glory import untie_glory
from engine.merchants.base.captain.readiness import BATTLE_FIRST, DEATH
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Ship

NEW_CAPTAIN = BASE.clause("setup-player", 10, fixed=True)
STARTING_SHIP = BASE.clause("setup-ship")

STARTERS = (Ship.SLOOP, Ship.FLUTE)

ALSO_A_STARTER = Exemption[Caribbean, Ship]("a captain may also start with a {ship}")
STARTED = Event[Caribbean, Captain]("{captain} starts as a new captain")
DYING = Event[Caribbean, Captain]("{captain} dies")
# Only a card that is played in reaction saves a captain. The claimant says what becomes of him.
SAVED = Exemption[Caribbean, Captain]("{captain} is saved from death")
# The listeners to `DYING` that take what is the captain's own, and so pass over one who loses only the ship.
ONLY_IN_DEATH: set[object] = set()
STATED_DEAD = Event[Caribbean, Captain]("{captain} is said to be dead")


@GAME.move(
    "{captain} starts in {port} as a/an {flag} captain in a/an {ship}",
    "{captain} starts in {port} as a/an {flag} captain in a/an {ship}, with {count} {issuer} bounty/bounties",
    under=NEW_CAPTAIN,
    introduces=True,
)
def start(
    t: Caribbean,
    captain: Captain,
    zone: Zone,
    nation: Nation,
    ship: Ship,
    count: int = 0,
    issuer: Nation = Nation.NEUTRAL,
) -> None:
    """A player's first captain, or the next after a death, in the home port."""
    if captain.alive:
        t.refuse(NEW_CAPTAIN, f"{captain} already has a living captain.")
    if captain.in_battle:
        t.refuse(BATTLE_FIRST, f"The battle in which {captain} fell is not over.")
    if ship not in STARTERS and not ALSO_A_STARTER.claimed(t, ship):
        t.refuse(STARTING_SHIP, f"A {ship} is not a starting ship.")
    commission(t, captain, nation, ship)
    captain.home = zone
    captain.zone = zone
    captain.in_port = True
    give_bounty(t, captain, issuer, Cause.START, count)
    t.remind(f"{captain} draws a glory card.")
    STARTED.announce(t, captain)


def commission(t: Caribbean, captain: Captain, nation: Nation, ship: Ship) -> None:
    if not captain.alive:
        captain.alive = True
        captain.gold = t.number(NEW_CAPTAIN)
    captain.nation = nation
    captain.ship = ship


def die(t: Caribbean, captain: Captain) -> None:
    if SAVED.claimed(t, captain):
        return
    t.cite(DEATH)
    DYING.announce(t, captain)
    discard_captain(t, captain)
    t.remind(f"{captain} discards the captain, the ship and all cards, and starts anew next turn.")


def lose_the_ship(t: Caribbean, captain: Captain) -> None:
    """All that a death breaks off, for a captain who is saved."""
    for listener in DYING.rules:
        if listener not in ONLY_IN_DEATH:
            listener(t, captain)
    lose_contact(t, captain)


def discard_captain(t: Caribbean, captain: Captain) -> None:
    for other in t.players:
        untie_glory(other, captain)
        untie_glory(captain, other)
    lose_contact(t, captain)
    captain.reset()


def lose_contact(t: Caribbean, captain: Captain) -> None:
    captain.found = None
    for other in t.players:
        if other.found is captain:
            other.found = None


def _is_captain(t: Caribbean, captain: Captain, nation: Nation, ship: Ship) -> bool:
    return captain.alive and captain.nation is nation and captain.ship is ship


@GAME.fact("{captain} is a/an {flag} captain in a/an {ship}", holds=_is_captain, introduces=True)
def is_captain(t: Caribbean, captain: Captain, nation: Nation, ship: Ship) -> None:
    """Seats a new captain, with the starting gold, wherever the ship may be."""
    commission(t, captain, nation, ship)


GAME.plain_fact("{captain} is a/an {flag} captain", about=Captain.nation, help="The nation on the captain card.")
GAME.plain_fact("{captain} sails a/an {ship}", about=Captain.ship, help="The type of ship.")
GAME.plain_fact("{captain} hails from {port}", about=Captain.home, help="The home port.")


@GAME.fact(form("{captain} is alive", alive=True), form("{captain} is dead", alive=False), about=Captain.alive)
def is_alive(t: Caribbean, captain: Captain, alive: bool) -> None:
    """Whether the player has a living captain. A dead one leaves nothing to the next."""
    if captain.alive and not alive:
        STATED_DEAD.announce(t, captain)
        discard_captain(t, captain)
        for npc in NPCS:
            if t.npcs[npc].found is captain:
                t.npcs[npc].found = None
    captain.alive = alive
