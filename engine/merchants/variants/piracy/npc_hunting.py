"""NPC pirates and the treaty: whom the loyal ones hunt, and whom the traitors do."""

from engine.core.clauses import Clause
from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import hunting, npc_battle, npc_scouting
from engine.merchants.base.npcs.npcs import could_collect
from engine.merchants.base.pieces import NPC_PIRATES, Captain, Caribbean, Npc, NpcShip
from engine.merchants.base.voyage.hold import cards_aboard
from engine.merchants.variants.piracy import PIRACY, status
from engine.merchants.variants.piracy.status import BREAK_TREATY, DEED_EXCUSED, PirateRecord, in_treaty, turn_traitor

ATTACKING_NAVY = PIRACY.clause("attacking-navy")
TREATY = PIRACY.clause("treaty")
TRAITOR_HUNTED = PIRACY.clause("traitor-hunted-first")
STANDOFF = PIRACY.clause("pirate-standoff")
HUNT_TRAITORS = PIRACY.clause("hunt-traitors")
HUNT_BOUNTIES = PIRACY.clause("hunt-bounties")
TRAITOR_HUNTS_ALL = PIRACY.clause("traitor-hunts-all")
TRAITOR_HUNTS_BOUNTIES = PIRACY.clause("traitor-hunts-bounties")
# These ranks restate the base game's order. With one off, such captains are not hunted.
HUNT_GOLD = PIRACY.clause("hunt-gold")
HUNT_CARGO = PIRACY.clause("hunt-cargo")
HUNT_EMPTY = PIRACY.clause("hunt-empty")
TRAITOR_HUNTS_GOLD = PIRACY.clause("traitor-hunts-gold")
TRAITOR_HUNTS_CARGO = PIRACY.clause("traitor-hunts-cargo")
TRAITOR_HUNTS_EMPTY = PIRACY.clause("traitor-hunts-empty")
LOOT_RANKS = (HUNT_GOLD, HUNT_CARGO, HUNT_EMPTY, TRAITOR_HUNTS_GOLD, TRAITOR_HUNTS_CARGO, TRAITOR_HUNTS_EMPTY)

TOP_TARGET = PIRACY.dispute(
    "top-target",
    (TRAITOR_HUNTED, HUNT_TRAITORS, HUNT_BOUNTIES),
    "Does an NPC pirate go first for a traitor, or for a non-pirate whose bounty he could collect?",
    {"traitor-first": "The traitor.", "shared-top": "They rank alike, and gold or cargo decides."},
    "Each is put on top in its own place, but the list that sums up all the variants has traitors higher.",
)


class NpcTraitor(Facet, of=NpcShip):
    traitor = Flag()


def is_renegade(t: Caribbean, ship: NpcShip) -> bool:
    return t.playing(PIRACY) and ship.pirate and NpcTraitor(ship).traitor


def is_loyal(t: Caribbean, ship: NpcShip) -> bool:
    return t.playing(PIRACY) and ship.pirate and not NpcTraitor(ship).traitor


@npc_battle.ATTACKING_NPC.listen
def weigh_attack_on_npc(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    if ship.naval:
        t.cite(ATTACKING_NAVY)
    if t.playing(PIRACY) and ship.pirate and in_treaty(t, captain):
        member = is_loyal(t, ship) or t.reading(status.TREATY_MEMBERS) == "all-pirates"
        if member and t.under(BREAK_TREATY):
            turn_traitor(t, captain)


@DEED_EXCUSED.claim
def excuse_attack_on_a_navy(t: Caribbean) -> bool:
    return t.is_off(ATTACKING_NAVY) and t.battle.npc is not Npc.NOBODY and t.npcs[t.battle.npc].naval


@hunting.SPARED.claim
def drop_a_rank(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    if not any(t.is_off(clause) for clause in LOOT_RANKS) or not t.playing(PIRACY) or not ship.pirate:
        return False
    outranks = hunting.urgency(t, ship, captain) > 0
    return not outranks and t.is_off(loot_rank(t, ship, captain))


@hunting.ALSO_HUNTED.claim
def hunt_pirates(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    if is_renegade(t, ship):
        return t.under(TRAITOR_HUNTS_ALL)
    if not is_loyal(t, ship) or not (captain.pirate or PirateRecord(captain).traitor):
        return False
    return t.under(TRAITOR_HUNTED) if PirateRecord(captain).traitor else not t.under(TREATY)


def seeks_traitor(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    return is_loyal(t, ship) and PirateRecord(captain).traitor and t.under(HUNT_TRAITORS)


@hunting.HUNTED_FIRST.claim
def traitors_first(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    return seeks_traitor(t, ship, captain) and t.reading(TOP_TARGET) == "traitor-first"


@hunting.HUNTED_NEXT.claim
def bounties_next(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    if is_renegade(t, ship):
        return could_collect(t, ship, captain) and t.under(TRAITOR_HUNTS_BOUNTIES)
    if seeks_traitor(t, ship, captain):
        return True
    return is_loyal(t, ship) and not captain.pirate and could_collect(t, ship, captain) and t.under(HUNT_BOUNTIES)


@hunting.WEIGHING_LOOT.listen
def explain_rank(t: Caribbean, ship: NpcShip, captain: Captain) -> None:
    t.cite(loot_rank(t, ship, captain))


def loot_rank(t: Caribbean, ship: NpcShip, captain: Captain) -> Clause:
    renegade = is_renegade(t, ship)
    if captain.gold > 0:
        return TRAITOR_HUNTS_GOLD if renegade else HUNT_GOLD
    if cards_aboard(t, captain) > 0:
        return TRAITOR_HUNTS_CARGO if renegade else HUNT_CARGO
    return TRAITOR_HUNTS_EMPTY if renegade else HUNT_EMPTY


@npc_scouting.OVERLOOKED.claim
def stand_off(t: Caribbean, ship: NpcShip, captain: Captain, firmly: bool) -> bool:
    uneasy = ship.pirate and any(is_renegade(t, t.npcs[npc]) for npc in NPC_PIRATES)
    together = uneasy and all(t.npcs[npc].is_in(ship.zone) for npc in NPC_PIRATES)
    return together and npc_scouting.bars(t, STANDOFF, firmly, "The two NPC pirates are watching each other.")


@GAME.fact(
    form("{npc_pirate} is a traitor", traitor=True),
    form("{npc_pirate} is not a traitor", traitor=False),
    about=NpcTraitor.traitor,
)
def npc_is_traitor(t: Caribbean, npc: Npc, traitor: bool) -> None:
    """Whether the NPC pirate's card is a traitor's."""
    NpcTraitor(t.npcs[npc]).traitor = traitor
