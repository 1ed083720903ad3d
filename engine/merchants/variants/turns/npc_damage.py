"""An NPC's damage lasts the action, and costs it any find. After a battle given by its outcome, it is asked for."""

from collections.abc import Iterator

from engine.core.cells import UNKNOWN
from engine.core.pieces import Cell, Facet, Flag, Someone
from engine.core.sentences import form
from engine.merchants.base.combat import battle
from engine.merchants.base.combat.stations import Combat, Stage
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_battle, npc_fittings, npc_scouting
from engine.merchants.base.npcs.npc_battle import NpcFind
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Npc, NpcShip
from engine.merchants.base.voyage.ships import Track, Vessel
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.phases import ACTION_ENDS, PASSING_FINDS, NpcDamage, in_step

HEALING = TURNS.clause("npc-healing")
DAMAGED = TURNS.clause("damaged-npc")
KEEPS_DAMAGE = TURNS.clause("npc-keeps-damage")


class DamageReport(Facet, of=NpcShip):
    came_out_damaged = Flag(UNKNOWN)

    def cells(self) -> Iterator[Cell]:
        # So that `reset` forgets the answer, and nothing else of the ship.
        yield self.cell(DamageReport.came_out_damaged)


class InterruptedFind(Facet, of=NpcShip):
    # Whom it had found when a higher roll attacked it.
    found_before_battle = Someone[Captain]()


def is_damaged(ship: NpcShip) -> bool:
    reported = NpcDamage(ship).damage_in_doubt and NpcDamage(ship).damage_reported
    return reported or has_hits(ship)


def has_hits(ship: NpcShip) -> bool:
    return any(Vessel(ship).damage[track] > 0 for track in Track)


@npc_fittings.HEALS_LATER.claim
def keep_the_damage(t: Caribbean) -> bool:
    return in_step(t) and t.under(KEEPS_DAMAGE)


def set_the_find_aside(t: Caribbean, captain: Captain) -> None:
    for npc in NPCS:
        ship = t.npcs[npc]
        if in_step(t) and NpcFind(captain).found_npc is npc:
            require_damage_given(t, ship)
            InterruptedFind(ship).found_before_battle = ship.found


def require_damage_given(t: Caribbean, ship: NpcShip) -> None:
    if NpcDamage(ship).damage_in_doubt and not has_hits(ship) and DamageReport(ship).came_out_damaged:
        t.refuse(KEEPS_DAMAGE, f'First give its damage, as in "{ship} has 1 damage to hull".')
    settle(ship)


def settle(ship: NpcShip) -> None:
    NpcDamage(ship).damage_in_doubt = False
    NpcDamage(ship).damage_reported = False


@battle.BATTLE_ENDING.listen
def take_up_the_find(t: Caribbean) -> None:
    for npc in NPCS:
        ship = t.npcs[npc]
        if in_step(t) and ship.in_battle and ship.in_play:
            by_outcome = Combat(t.battle).stage is Stage.OPENING and t.in_force(KEEPS_DAMAGE)
            NpcDamage(ship).damage_in_doubt = by_outcome and not has_hits(ship)
            DamageReport(ship).reset()
            for captain in t.players:
                if InterruptedFind(ship).found_before_battle is captain and find_stands(t, ship, captain):
                    ship.found = captain
            InterruptedFind(ship).found_before_battle = None


def find_stands(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    there = captain.alive and not captain.in_battle and not captain.in_port and captain.zone is ship.zone
    return there and not (has_hits(ship) and t.under(DAMAGED))


@PASSING_FINDS.listen
def weigh_doubtful_finds(t: Caribbean) -> None:
    for npc in NPCS:
        ship = t.npcs[npc]
        if ship.found is not None and NpcDamage(ship).damage_in_doubt:
            if (has_hits(ship) or DamageReport(ship).came_out_damaged) and t.under(DAMAGED):
                ship.found = None
            else:
                settle(ship)


@npc_battle.NPC_CLOSING_IN.listen
def attack_undamaged(t: Caribbean, ship: NpcShip) -> None:
    """An attack or a roll that the referee reports shows that the ship was fit to make it."""
    if NpcDamage(ship).damage_in_doubt and is_damaged(ship):
        t.refuse(DAMAGED, "It was damaged before it could attack, and has lost its find.")
    settle(ship)


@npc_scouting.NPC_SCOUTING.listen
def scout_undamaged(t: Caribbean, ship: NpcShip, captain: Captain) -> None:
    settle(ship)


@ACTION_ENDS.listen
def heal(t: Caribbean) -> None:
    for npc in NPCS:
        ship = t.npcs[npc]
        settle(ship)
        if has_hits(ship) and t.under(HEALING):
            for track in Track:
                Vessel(ship).damage[track] = 0


@GAME.fact(
    form("{npc} came out damaged", damaged=True),
    form("{npc} came out undamaged", damaged=False),
    about=DamageReport.came_out_damaged,
)
def came_out(t: Caribbean, npc: Npc, damaged: bool) -> None:
    """Of a battle in this action that was entered by its outcome. Giving its damage to a track answers this too."""
    ship = t.npcs[npc]
    DamageReport(ship).came_out_damaged = damaged
    NpcDamage(ship).damage_reported = damaged
    if not damaged:
        settle(ship)
