"""How NPCs come onto the board and move about it."""

from engine.core.hooks import Event, Exemption, Gap
from engine.core.markers import narration
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Number, Row
from engine.core.sentences import form
from engine.merchants.base.board.chart import ACROSS, COURSE, NEIGHBOURS, Heading, Zone
from engine.merchants.base.captain.readiness import BATTLE_FIRST
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.npcs.hunting import hunts, hunts_before, sheltered
from engine.merchants.base.npcs.npcs import NPC_LEAVING, ROSTER, on_the_board, retire_npc, sailed_by
from engine.merchants.base.pieces import NAVIES, NPCS, Captain, Caribbean, Npc, NpcShip, World
from engine.merchants.base.rounds.actions import EVENT_USED, Clock
from engine.merchants.base.rounds.events import require_new_event

NONE_AT_SETUP = BASE.clause("setup-npcs", firm=True)
HARD_LIFE = BASE.clause("variant-hard-life", 2)
CARD = BASE.clause("npc-card", firm=True)
MOVE = BASE.clause("npc-move", firm=True)
NO_BORDER = BASE.clause("npc-no-border")
HUNT_RANGE = BASE.clause("npc-hunt-range")
HUNT_DETAIL = BASE.clause("npc-hunt-detail")

# A variant that opens with NPCs. It refuses any that it has no place for.
OPENS_WITH = Exemption[Caribbean, NpcShip]("the game opens with {npc}")
SETTING_UP = Event[Caribbean, NpcShip]("{npc} is set up before play")
NPC_APPEARED = Event[Caribbean, NpcShip]("{npc} appears")
NPC_ARRIVED = Event[Caribbean, NpcShip]("{npc} comes into a sea-zone")
MOVED_BY_EVENT = Event[Caribbean, NpcShip]("an event moves {npc}")
CARD_OUT_OF_TIME = Gap[Npc, Zone]()
PREY_OUT_OF_DATE = Gap[NpcShip]()

GAME.add_parameters(
    OneOf("course", {h: (str(h), str(h).replace("-", ""), h.name) for h in Heading}, "heading", "direction")
)


class HardLife(Facet, of=World):
    hard_life = Flag()


class NpcEvents(Facet, of=World):
    """The round in which each last happened."""

    npc_moved_in = Row(NPCS, Number())
    npc_lost_in = Row(NPCS, Number())
    npc_drawn_in = Number()


@GAME.move("{npc} starts in {zone}", under=ROSTER)
def start_npc(t: Caribbean, npc: Npc, zone: Zone) -> None:
    """An NPC that a variant places during set-up."""
    ship = t.npcs[npc]
    t.cite(NONE_AT_SETUP)
    if Clock(t.world).running or ship.in_play:
        t.refuse(NONE_AT_SETUP, f'It is too late to set {npc} up. For a new card, say "{npc} appears in {zone}".')
    if not OPENS_WITH.claimed(t, ship):
        if not HardLife(t.world).hard_life or not t.under(HARD_LIFE):
            t.refuse(NONE_AT_SETUP, "No variant in play opens with NPCs.")
        if ship.naval and navies_in_play(t) >= t.number(HARD_LIFE):
            t.refuse(HARD_LIFE, "The opening navies are all placed.")
    SETTING_UP.announce(t, ship)
    bring_in(t, ship, zone)


def navies_in_play(t: Caribbean) -> int:
    return sum(t.npcs[navy].in_play for navy in NAVIES)


@GAME.move("{npc} appears in {zone}", under=CARD)
def appear(t: Caribbean, npc: Npc, zone: Zone) -> None:
    """An NPC's event card takes effect, once the round's turns are over."""
    if Clock(t.world).running and Clock(t.world).mid_round:
        reason = "An NPC's card takes effect after the round's last turn."
        t.refuse(CARD, reason, remedy=CARD_OUT_OF_TIME(npc, zone))
    require_idle(t, t.npcs[npc])
    ship, rounds, now = t.npcs[npc], NpcEvents(t.world), Clock(t.world).round
    # The card under that of a defeated NPC is no new event, and the treasure galleon has no card.
    uncovered = not ship.in_play and rounds.npc_lost_in[npc] == now
    if not uncovered and (ship.naval or ship.pirate):
        require_new_event(t, rounds.npc_drawn_in, "brought in an NPC", remedy=CARD_OUT_OF_TIME(npc, zone))
        rounds.npc_drawn_in = now
    if ship.in_play:
        t.remind(f"The new card covers the old one of {npc}.")
    bring_in(t, ship, zone)
    # The event's icons were read before it came.
    rounds.npc_moved_in[npc] = now


@NPC_LEAVING.listen
def note_the_loss(t: Caribbean, ship: NpcShip) -> None:
    NpcEvents(t.world).npc_lost_in[ship.npc] = Clock(t.world).round


def bring_in(t: Caribbean, ship: NpcShip, zone: Zone) -> None:
    retire_npc(t, ship)
    ship.in_play = True
    ship.zone = zone
    if ship.naval:
        t.remind(f"Use the {sailed_by(t, ship)} for {ship}.")
    NPC_APPEARED.announce(t, ship)
    NPC_ARRIVED.announce(t, ship)


def require_idle(t: Caribbean, ship: NpcShip) -> None:
    if ship.in_battle:
        t.refuse(BATTLE_FIRST, f"Say first how the battle with {ship} ends.")


@GAME.move("{npc} moves {course}", under=MOVE)
def move_npc(t: Caribbean, npc: Npc, heading: Heading) -> None:
    """The direction on the event card. A target within reach overrides it."""
    ship = on_the_board(t, npc)
    if not (ship.naval or ship.pirate):
        t.refuse(MOVE, f'No event moves {ship}. Say "{ship} sails to" and the sea-zone.')
    use_the_icon(t, ship)
    targets = first_targets(t, ship)
    zone = ship.zone if any(targets) else by_compass(t, ship, heading)
    for captain, first in zip(t.players, targets, strict=True):
        if first:
            zone = captain.zone
            pursue(t, ship, captain)
    for captain, first in zip(t.players, targets, strict=True):
        if first and captain.zone is not zone:
            t.refuse(HUNT_DETAIL, f'{tied(t, targets)} are tied. Draw one at random, and say "{ship} hunts" that one.')
    sail_npc(t, ship, zone)
    MOVED_BY_EVENT.announce(t, ship)


def use_the_icon(t: Caribbean, ship: NpcShip) -> None:
    clock = Clock(t.world)
    if clock.running and NpcEvents(t.world).npc_moved_in[ship.npc] == clock.round:
        reason = f'This round\'s event is done with {ship}. If another card moves it, say "{ship} sails to <zone>".'
        t.refuse(MOVE, reason, remedy=EVENT_USED())
    NpcEvents(t.world).npc_moved_in[ship.npc] = clock.round


def by_compass(t: Caribbean, ship: NpcShip, heading: Heading) -> Zone:
    here = ship.zone
    for zone in Zone:
        if here is zone and (heading in ACROSS[zone] or t.under(NO_BORDER)):
            return COURSE[zone][heading]
    return here


@GAME.move("{npc} hunts {captain}", under=MOVE)
def hunt(t: Caribbean, npc: Npc, captain: Captain) -> None:
    """The NPC's move, when a random draw has picked one of its tied targets."""
    ship = on_the_board(t, npc)
    use_the_icon(t, ship)
    if not any(first and each is captain for each, first in zip(t.players, first_targets(t, ship), strict=True)):
        reason = f"{captain} is not a first target within reach of {ship}."
        t.refuse(HUNT_DETAIL, reason, remedy=PREY_OUT_OF_DATE(ship))
    pursue(t, ship, captain)
    sail_npc(t, ship, captain.zone)
    MOVED_BY_EVENT.announce(t, ship)


def first_targets(t: Caribbean, ship: NpcShip) -> tuple[bool, ...]:
    """For each player, whether that captain is within reach and nobody within reach comes before."""
    near = tuple((captain, within_reach(t, ship, captain)) for captain in t.players)
    return tuple(
        reached and not any(r is not c and also and hunts_before(t, ship, r, c) for r, also in near)
        for c, reached in near
    )


def within_reach(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    if not hunts(t, ship, captain):
        return False
    near = captain.zone is ship.zone or captain.zone in NEIGHBOURS[ship.zone]
    return near and not sheltered(t, ship, captain) and t.under(HUNT_RANGE)


@narration
def tied(t: Caribbean, targets: tuple[bool, ...]) -> str:
    return " and ".join(str(captain) for captain, first in zip(t.players, targets, strict=True) if first)


def pursue(t: Caribbean, ship: NpcShip, captain: Captain) -> None:
    t.cite(HUNT_DETAIL)
    t.remind(f"{captain} is hunted by {ship}.")


def sail_npc(t: Caribbean, ship: NpcShip, zone: Zone) -> None:
    require_idle(t, ship)
    if zone is not ship.zone:
        ship.zone = zone
        ship.found = None
        NPC_ARRIVED.announce(t, ship)


@GAME.effect("{npc} sails to {zone}")
def send_npc(t: Caribbean, npc: Npc, zone: Zone) -> None:
    """A move that is not a hunt, such as the treasure galleon's or one that a card orders."""
    sail_npc(t, on_the_board(t, npc), zone)


@GAME.fact(form("it is a hard life", hard=True), form("it is not a hard life", hard=False), about=HardLife.hard_life)
def is_hard_life(t: Caribbean, hard: bool) -> None:
    """The official variant that opens with NPCs on the board."""
    HardLife(t.world).hard_life = hard
