"""What ends when a fact puts a ship somewhere else, or off the board."""

from engine.core.errors import InputError
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain import captains
from engine.merchants.base.combat.battle import clear_stations
from engine.merchants.base.combat.stations import Combat, is_fighting
from engine.merchants.base.npcs import npc_battle, npc_scouting, npcs
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, NpcShip
from engine.merchants.base.voyage import sailing, scouting_limits


def end_the_duel(t: Caribbean, fighter: Fighter) -> None:
    """As "there is no battle" does. Among more ships the battle would go on, so it matters how this one left."""
    if fighter.in_battle and not Combat(t.battle).crowded:
        clear_stations(t)
    elif fighter.in_battle and is_fighting(fighter):
        hint = 'Enter how the ship leaves the fight, or first say "there is no battle".'
        raise InputError(f"{fighter} is in a battle of more than two ships.", hint)


captains.STATED_DEAD.listen(end_the_duel)


@sailing.RELOCATING.listen
def end_finds(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    end_the_duel(t, captain)
    npc_battle.lose_sight(t, captain)
    npc_scouting.shake_off(t, captain)
    npc_scouting.forget_owed_rolls(captain)
    scouting_limits.forget_misses(t, captain)


@npcs.NPC_RELOCATING.listen
def end_finds_of_an_npc(t: Caribbean, ship: NpcShip) -> None:
    end_the_duel(t, ship)
    npc_battle.pass_out_of_sight(t, ship)
    scouting_limits.forget_npc_misses(t, ship)
