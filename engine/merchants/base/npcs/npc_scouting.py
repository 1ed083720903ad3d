"""NPCs scouting for captains. A find stands until the attack, so that it can still be rerolled."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from engine.core.cells import Unsettled
from engine.core.clauses import Clause
from engine.core.hooks import Event, Exemption, Gap
from engine.core.markers import narration
from engine.core.pieces import Facet, Flag, Row
from engine.core.sentences import form
from engine.core.table import Hearing, Refusal, Remedy
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.zone_texts import nation_in_text
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.readiness import ACTING, require_free
from engine.merchants.base.captain.skills import ONE_PASSES
from engine.merchants.base.game import BASE, CONTRABAND_MODULE, GAME
from engine.merchants.base.npcs import npc_moves
from engine.merchants.base.npcs.hunting import HUNTED, TORTUGA, TRINIDAD, hunts, sheltered
from engine.merchants.base.npcs.npcs import on_the_board
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Npc, NpcShip
from engine.merchants.base.rounds.actions import SPENDING, TURN_BEGINS, TURN_ENDS, Clock, require_turn
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.hold import visible_contraband
from engine.merchants.base.voyage.meetings import meet_at_sea
from engine.merchants.base.voyage.sailing import put_out

SCOUT = BASE.clause("npc-scout", firm=True)
DETAIL = BASE.clause("npc-scout-detail")
BLOCKED = BASE.clause("npc-scout-blocked")
CONTRABAND = BASE.clause("contraband-navy", module=CONTRABAND_MODULE)
NASSAU = BASE.clause("text-nassau-navy")
BASSE_TERRE = BASE.clause("text-basse-terre")

# Something keeps this NPC from scouting for this captain. A claimant answers with `bars`, passing on the flag.
OVERLOOKED = Exemption[Caribbean, NpcShip, Captain, bool]("{npc} does not scout for {captain}, {firmly}")
NPC_SCOUTING = Event[Caribbean, NpcShip, Captain]("{npc} is about to scout for {captain}")
NPC_ROLLED = Event[Caribbean, NpcShip, int]("{npc} scouts and gets {count} skulls")
SMUGGLER_SPARED = Exemption[Caribbean, NpcShip, Captain]("{npc} overlooks the contraband of {captain}")
SCOUTED_OUT_OF_TURN = Exemption[Caribbean, Captain]("{captain} may be scouted for out of turn")
FOE_IN_THE_WAY = Gap[NpcShip]()


class NpcScoutingRolls(Facet, of=Captain):
    scouted_by = Row(NPCS, Flag())
    # The table has been told that this NPC's roll is due.
    roll_owed_by = Row(NPCS, Flag())


class NpcReroll(Facet, of=NpcShip):
    has_rerolled = Flag()


def bars(t: Caribbean, clause: Clause, firmly: bool, reason: str, *, remedy: Remedy | None = None) -> bool:
    """Refuses a move that is being made, and otherwise only says whether the clause would."""
    if firmly:
        t.refuse(clause, reason, remedy=remedy)
    return not firmly and t.under(clause)


def would_scout(t: Caribbean, ship: NpcShip, captain: Captain, firmly: bool = False) -> bool:
    """For an NPC in the captain's own sea-zone."""
    if t.is_off(SCOUT):
        return False
    if not hunts(t, ship, captain) and not smells_contraband(t, ship, captain):
        bars(t, HUNTED, firmly, f"{captain} is not hunted by {ship}.")
        return False
    text = TRINIDAD if captain.zone is Zone.TRINIDAD else TORTUGA
    tried = NpcScoutingRolls(captain).scouted_by[ship.npc] and not Clock(t.world).shared_turn
    hostile = f"An NPC hostile to {ship} is in the sea-zone."
    return not (
        (captain.in_port and bars(t, DETAIL, firmly, f"{captain} is in port.", remedy=lambda up: put_out(up, captain)))
        or (sheltered(t, ship, captain) and bars(t, text, firmly, f"Off {ship.zone}, {ship} passes {captain} by."))
        or (tried and bars(t, DETAIL, firmly, "It has had its try this turn."))
        or (faces_a_foe(t, ship) and bars(t, BLOCKED, firmly, hostile, remedy=FOE_IN_THE_WAY(ship)))
        or OVERLOOKED.claimed(t, ship, captain, firmly)
    )


def smells_contraband(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    smells = ship.naval and visible_contraband(t, captain) > 0 and t.under(CONTRABAND)
    return smells and not SMUGGLER_SPARED.claimed(t, ship, captain)


def faces_a_foe(t: Caribbean, ship: NpcShip) -> bool:
    return any(are_foes(t, ship, t.npcs[npc]) and t.npcs[npc].is_in(ship.zone) for npc in NPCS)


def are_foes(t: Caribbean, ship: NpcShip, other: NpcShip) -> bool:
    if ship.naval and other.naval:
        return t.war.enemy_of(ship.nation) is other.nation
    return (ship.naval and other.pirate) or (ship.pirate and other.naval)


@sailing.ARRIVED.listen
@TURN_BEGINS.listen
def warn_of_hunters(t: Caribbean, captain: Captain) -> None:
    if Clock(t.world).shared_turn:
        return
    for npc in NPCS:
        call_for_roll(t, t.npcs[npc], captain)


@npc_moves.MOVED_BY_EVENT.listen
def warn_the_first_player(t: Caribbean, ship: NpcShip) -> None:
    """That turn began with the round, before the event was read."""
    for captain in t.players:
        if Clock(t.world).turn is captain and Clock(t.world).first is captain:
            call_for_roll(t, ship, captain)


def call_for_roll(t: Caribbean, ship: NpcShip, captain: Captain) -> None:
    due = is_sought(t, ship, captain)
    NpcScoutingRolls(captain).roll_owed_by[ship.npc] = due
    if due:
        t.cite(SCOUT)
        t.remind(f'{captain} is in hunted waters. Say "{ship} scouts for {captain}".')


def is_sought(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    return ship.in_play and captain.alive and ship.zone is captain.zone and would_scout(t, ship, captain)


@SPENDING.listen
def pass_over_rolls(t: Caribbean, captain: Captain) -> None:
    tell_of_owed_rolls(t, captain)
    forget_owed_rolls(captain)


def forget_owed_rolls(captain: Captain) -> None:
    for npc in NPCS:
        NpcScoutingRolls(captain).roll_owed_by[npc] = False


@narration
def tell_of_owed_rolls(t: Caribbean, captain: Captain) -> None:
    for npc in NPCS:
        due = NpcScoutingRolls(captain).roll_owed_by[npc]
        with aside(t):
            due = due and is_sought(t, t.npcs[npc], captain)
        if due:
            tell_of_skipped_roll(t, t.npcs[npc], str(captain))


def tell_of_skipped_roll(t: Caribbean, ship: NpcShip, whom: str) -> None:
    t.remind(f"Passed over: the Scouting roll of {ship} for {whom}.")


@contextmanager
def aside(t: Caribbean) -> Iterator[None]:
    """For a look that only makes words: it cites nothing, and gives up where it would have to ask."""
    hearing, t.hearing = t.hearing, Hearing()
    try:
        with suppress(Unsettled, Refusal):
            yield
    finally:
        t.hearing = hearing


@GAME.move("{npc} scouts for {captain}", under=SCOUT)
def npc_scouts(t: Caribbean, npc: Npc, captain: Captain) -> None:
    """Another player rolls for the NPC."""
    ship = on_the_board(t, npc)
    require_free(t, captain)
    if not SCOUTED_OUT_OF_TURN.claimed(t, captain):
        require_turn(t, captain)
    if ship.zone is not captain.zone:
        reason = f"{captain} is off {captain.zone}, and {ship} is off {ship.zone}."
        t.refuse(SCOUT, reason, remedy=lambda up: meet_at_sea(up, captain, ship))
    would_scout(t, ship, captain, firmly=True)
    NPC_SCOUTING.announce(t, ship, captain)
    NpcScoutingRolls(captain).scouted_by[npc] = Clock(t.world).running
    NpcScoutingRolls(captain).roll_owed_by[npc] = False
    NpcReroll(ship).has_rerolled = False
    look_for(t, ship, captain)
    if ship.found is captain and ship.naval and ship.zone is Zone.NASSAU and t.under(NASSAU):
        look_for(t, ship, captain)
    report(t, ship, captain)


def look_for(t: Caribbean, ship: NpcShip, captain: Captain) -> None:
    """One Scouting roll, with the free reroll that Basse-Terre gives to its own navy."""
    found = spots(t, ship)
    at_home = ship.zone is Zone.BASSE_TERRE and ship.naval and ship.nation is nation_in_text(t, Zone.BASSE_TERRE)
    if not found and at_home and not NpcReroll(ship).has_rerolled and t.under(BASSE_TERRE):
        NpcReroll(ship).has_rerolled = True
        found = spots(t, ship)
    ship.found = captain if found else None


def spots(t: Caribbean, ship: NpcShip) -> bool:
    t.pass_on(t.figure(ONE_PASSES))
    skulls = t.roll(ship, ship.scouting, "Scouting")
    NPC_ROLLED.announce(t, ship, skulls)
    return skulls >= t.number(ONE_PASSES)


def report(t: Caribbean, ship: NpcShip, captain: Captain) -> None:
    if ship.found is captain and not Clock(t.world).shared_turn:
        t.remind(f'Unless the roll is to be made again, say "{ship} attacks {captain}".')


@ACTING.listen
def face_the_hunter(t: Caribbean, captain: Captain) -> None:
    for npc in NPCS:
        if t.npcs[npc].found is captain and not Clock(t.world).shared_turn:
            t.refuse(DETAIL, f'{captain} has been found. Say "{npc} attacks {captain}".')


@captains.DYING.listen
def shake_off(t: Caribbean, captain: Captain) -> None:
    for npc in NPCS:
        if t.npcs[npc].found is captain:
            t.npcs[npc].found = None


@sailing.MOVING.listen
def slip_away(t: Caribbean, captain: Captain, zone: Zone, into_port: bool) -> None:
    pass_over_rolls(t, captain)
    shake_off(t, captain)


@TURN_ENDS.listen
def forget_the_turn(t: Caribbean, captain: Captain) -> None:
    pass_over_rolls(t, captain)
    for npc in NPCS:
        NpcScoutingRolls(captain).scouted_by[npc] = False


@GAME.fact("{npc} has found {captain}", form("{npc} has found nobody", captain=None), about=NpcShip.found)
def npc_has_found(t: Caribbean, npc: Npc, captain: Captain | None) -> None:
    """An NPC's Scouting roll has succeeded, and it has yet to attack."""
    if captain is not None:
        t.npcs[npc].in_play = True
    t.npcs[npc].found = captain
