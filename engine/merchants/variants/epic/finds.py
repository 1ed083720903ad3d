"""What a battle does to the finds of its action, and to the scouting of the rest of the turn."""

from engine.core.pieces import Facet
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.combat import battle, ending
from engine.merchants.base.combat.stations import Combat, any_fighter, at_odds
from engine.merchants.base.npcs import npcs
from engine.merchants.base.npcs.npc_battle import NpcFind
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Fighter, Npc, NpcShip
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.scouting_limits import note_npc_fight
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.escort.standing_in import Escorted
from engine.merchants.variants.turns.phases import ACTION_ENDS, PASSING, Scout, drop_find, in_step
from engine.merchants.variants.turns.tokens import note_allies, note_foes

SHARED_TARGET = EPIC.clause("shared-target")


class FollowedFind(Facet, of=Captain):
    # A ship that the captain has found in this action, and chosen not to attack.
    shadowing = any_fighter()


def found_by(t: Caribbean, fighter: Fighter) -> Fighter | None:
    captain = fighter.as_captain
    if fighter.found is not None or captain is None:
        return fighter.found
    npc = NpcFind(captain).found_npc
    return None if npc is Npc.NOBODY else t.npcs[npc]


@PASSING.listen
def keep_it_in_sight(t: Caribbean, captain: Captain) -> None:
    """The higher roll has to pass before a lower one can attack, and passing lets the find go."""
    found = found_by(t, captain) if t.playing(EPIC) else None
    if found is not None:
        FollowedFind(captain).shadowing = found


@sailing.ARRIVED.listen
def lose_sight_of_it(t: Caribbean, captain: Captain) -> None:
    if t.playing(EPIC):
        for other in t.players:
            if other is captain or FollowedFind(other).shadowing is captain:
                FollowedFind(other).shadowing = None


@ACTION_ENDS.listen
def stop_shadowing(t: Caribbean) -> None:
    if t.playing(EPIC):
        for captain in t.players:
            FollowedFind(captain).shadowing = None


def has_missed_the_battle(t: Caribbean, captain: Captain) -> bool:
    scout = Scout(captain)
    sought = any(scout.quarry is rival and rival.in_battle for rival in t.players) or any(
        scout.quarry_npc is npc and t.npcs[npc].in_battle for npc in NPCS
    )
    pursuing = any(Escorted(rival).pursued_by[captain] and rival.in_battle for rival in t.players)
    return not captain.in_battle and (pursuing or (in_step(t) and scout.standing > 0 and sought))


@battle.BATTLE_ENDING.listen
def allow_no_second_battle(t: Caribbean) -> None:
    if not t.playing(EPIC):
        return
    for captain in t.players:
        if has_missed_the_battle(t, captain) and t.under(SHARED_TARGET):
            t.remind(f"{captain} stayed out of the battle, so that find is spent.")
            drop_find(captain)
            for rival in t.players:
                Escorted(rival).pursued_by[captain] = False


@ending.FIGHTING_STOPS.listen
def remember_the_company(t: Caribbean) -> None:
    """Nobody scouts again this turn for a ship that he has fought with or against."""
    if not Combat(t.battle).crowded:
        return
    for captain in t.players:
        for rival in t.players:
            if rival is not captain and captain.in_battle and rival.in_battle:
                if at_odds(t, captain, rival):
                    note_foes(t, captain, rival)
                else:
                    note_allies(t, captain, rival)
        for npc in NPCS:
            if captain.in_battle and t.npcs[npc].in_battle:
                note_npc_fight(t, captain, t.npcs[npc])


@sailing.RELOCATING.listen
def end_shadowing(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    lose_sight_of_it(t, captain)


@npcs.NPC_RELOCATING.listen
def end_shadowing_of_an_npc(t: Caribbean, ship: NpcShip) -> None:
    for captain in t.players:
        if FollowedFind(captain).shadowing is ship:
            FollowedFind(captain).shadowing = None
