"""Catching up with the Scouting and the attack that came before a battle's result."""

from engine.core.judging.catching_up import CatchUp
from engine.merchants.base.combat import battle
from engine.merchants.base.npcs.npc_battle import NpcFind
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.base.raids.merchant_raids import MERCHANT_NOT_FOUND
from engine.merchants.shortcuts.battles import ATTACKS, between
from engine.merchants.shortcuts.rolls import find, find_merchant, find_npc, npc_finds

Up = CatchUp[Caribbean]


def has_found(finder: Fighter, quarry: Fighter) -> bool:
    if captain := finder.as_captain:
        return NpcFind(captain).found_npc is quarry.as_npc.npc if quarry.as_npc else captain.found is quarry
    return finder.as_npc is not None and finder.as_npc.found is quarry


@battle.NOT_FOUND.remedy
def scout_unseen(up: Up, finder: Fighter, quarry: Fighter) -> None:
    move, arguments = between(finder, quarry, (find, find_npc, npc_finds))
    up.play(move, found=True, **arguments)


@MERCHANT_NOT_FOUND.remedy
def sight_unseen(up: Up, captain: Captain) -> None:
    up.play(find_merchant, captain=captain, found=True)


@battle.NOT_FIGHTING.remedy
def attack_unseen(up: Up, one: Fighter, other: Fighter) -> None:
    if one is not other and not up.table.battle.raging:
        move, arguments = between(*((other, one) if has_found(other, one) else (one, other)), ATTACKS)
        up.play(move, **arguments)


@battle.NOT_IN_A_BATTLE.remedy
def follow_the_find(up: Up, fighter: Fighter) -> None:
    """With no foe named, only a find shows whom the battle was with."""
    foes = [other for other in up.table.fighters if has_found(other, fighter) or has_found(fighter, other)]
    if len(foes) == 1:
        attack_unseen(up, fighter, foes[0])
