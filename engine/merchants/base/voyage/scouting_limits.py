"""One try a turn at each ship. The limit binds only once rounds are being played."""

from engine.core.pieces import Facet, Flag, Row
from engine.merchants.base.combat import battle
from engine.merchants.base.game import BASE
from engine.merchants.base.npcs import npc_battle
from engine.merchants.base.npcs.npc_moves import NPC_ARRIVED
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Npc, NpcShip
from engine.merchants.base.port import missions
from engine.merchants.base.raids import raids
from engine.merchants.base.rounds.actions import TURN_BEGINS, Clock
from engine.merchants.base.voyage import sailing

ONE_TRY = BASE.clause("action-scout-once")


class ScoutingTries(Facet, of=Captain):
    """A miss is forgotten when its target moves, since it holds only for that sea-zone."""

    missed = Row[Captain, bool](lambda table: table.players, Flag())
    fought = Row[Captain, bool](lambda table: table.players, Flag())
    missed_npc = Row(NPCS, Flag())
    fought_npc = Row(NPCS, Flag())


def begin_scouting(t: Caribbean, captain: Captain, missed: bool, fought: bool) -> None:
    if missed:
        t.refuse(ONE_TRY, f"{captain} has missed that ship already this turn.")
    if fought:
        t.refuse(ONE_TRY, f"{captain} has fought that ship already this turn.")
    # It is a new action, so any visit is over.
    sailing.PORT_ACTION_OVER.announce(t, captain)


@battle.SCOUTING.listen
def try_once(t: Caribbean, captain: Captain, rival: Captain) -> None:
    # A shared turn has a ban of its own.
    fought = ScoutingTries(captain).fought[rival] and not Clock(t.world).shared_turn
    begin_scouting(t, captain, ScoutingTries(captain).missed[rival], fought)


@npc_battle.SCOUTING_FOR_NPC.listen
def try_npc_once(t: Caribbean, captain: Captain, npc: Npc) -> None:
    fought = ScoutingTries(captain).fought_npc[npc] and not Clock(t.world).shared_turn
    begin_scouting(t, captain, ScoutingTries(captain).missed_npc[npc], fought)


@battle.MISSED.listen
def note_miss(t: Caribbean, captain: Captain, rival: Captain) -> None:
    ScoutingTries(captain).missed[rival] = Clock(t.world).running


@npc_battle.MISSED_NPC.listen
def note_npc_miss(t: Caribbean, captain: Captain, npc: Npc) -> None:
    ScoutingTries(captain).missed_npc[npc] = Clock(t.world).running


@battle.ATTACKING.listen
def note_fight(t: Caribbean, captain: Captain, rival: Captain) -> None:
    ScoutingTries(captain).fought[rival] = Clock(t.world).running
    ScoutingTries(rival).fought[captain] = Clock(t.world).running


@missions.INVOLVED_OUT_OF_TURN.claim
def was_attacked(t: Caribbean, captain: Captain) -> bool:
    # The attacker's own tally is of this turn alone, but a death wipes it.
    return any(
        Clock(t.world).turn is other
        and (ScoutingTries(other).fought[captain] if other.alive else ScoutingTries(captain).fought[other])
        for other in t.players
    )


@npc_battle.ATTACKING_NPC.listen
def note_npc_fight(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    ScoutingTries(captain).fought_npc[ship.npc] = Clock(t.world).running


@npc_battle.NPC_ATTACKING.listen
def note_npc_attack(t: Caribbean, ship: NpcShip, captain: Captain) -> None:
    note_npc_fight(t, captain, ship)


@sailing.ARRIVED.listen
def forget_misses(t: Caribbean, captain: Captain) -> None:
    for other in t.players:
        ScoutingTries(other).missed[captain] = False


@NPC_ARRIVED.listen
def forget_npc_misses(t: Caribbean, ship: NpcShip) -> None:
    for captain in t.players:
        ScoutingTries(captain).missed_npc[ship.npc] = False


@raids.RAID_BEGUN.listen
def let_slip(t: Caribbean, captain: Captain) -> None:
    """A ship that was found is attacked at once or not at all."""
    captain.found = None
    npc_battle.lose_sight(t, captain)


@TURN_BEGINS.listen
def start_afresh(t: Caribbean, captain: Captain) -> None:
    hunter = ScoutingTries(captain)
    for rival in t.players:
        hunter.missed[rival] = False
        hunter.fought[rival] = False
    for npc in NPCS:
        hunter.missed_npc[npc] = False
        hunter.fought_npc[npc] = False
