"""Catching up with what came before a line and was never entered: the Scouting, the attack, a rumor or a sale."""

from engine.core.cells import Changes
from engine.core.doubt import doubted
from engine.core.judging.catching_up import CatchUp
from engine.merchants.base.board.demand import DEMAND, Demand
from engine.merchants.base.board.ports import PortAction
from engine.merchants.base.combat import battle
from engine.merchants.base.doubts import GOLD, POSITION
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_moves, npc_scouting
from engine.merchants.base.npcs.hunting import hunts
from engine.merchants.base.npcs.npc_battle import NpcFind
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, NpcShip
from engine.merchants.base.port import rumors
from engine.merchants.base.port.selling import sell
from engine.merchants.base.raids.merchant_raids import MERCHANT_NOT_FOUND
from engine.merchants.base.voyage.hold import CARGO, Hold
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


@rumors.NO_RUMOR.remedy
def hear_unseen(up: Up, captain: Captain) -> None:
    up.suppose(captain.cell(rumors.Rumors.has_rumor), True, f"{captain} had heard a rumor")
    up.write(lambda: GOLD.cast_on(captain))


@npc_moves.PREY_OUT_OF_DATE.remedy
def look_at_the_prey(up: Up, ship: NpcShip) -> None:
    """A hunt turns on several ships at once, and trade or a voyage may have gone by with no sign."""
    prey = [captain for captain in up.table.players if hunts(up.table, ship, captain)]
    doubts = [(POSITION, ship), *((doubt, each) for doubt in (POSITION, GOLD)[: 1 + ship.pirate] for each in prey)]
    if up.first_time(("prey", ship.id)):
        up.write(lambda: [doubt.cast_on(piece) for doubt, piece in doubts])
    for doubt, piece in doubts:
        doubt.make_sure_of(piece)


@npc_scouting.FOE_IN_THE_WAY.remedy
def look_at_the_foes(up: Up, ship: NpcShip) -> None:
    """An NPC's course rests on where the captains were, so it may have gone another way."""
    t = up.table
    foes = [each for each in t.npcs.values() if npc_scouting.are_foes(t, ship, each) and each.is_in(ship.zone)]
    if doubted(t) and up.first_time(("foes", ship.id)):
        up.write(lambda: [POSITION.cast_on(each) for each in (ship, *foes)])
    for each in (ship, *foes):
        POSITION.make_sure_of(each)


@GAME.caught_up.listen
def doubt_an_unentered_sale(up: Up, changes: Changes) -> None:
    """Selling comes first in a port action, so one that opens with something else may have had a sale before it."""
    if up.line.said.sentence.function is sell or sell in up.line.said.sentence.stands_for:
        return
    for captain in up.table.players:
        if changes.get(PortAction(captain).cell(PortAction.in_port_action).name) == (False, True):
            _doubt_a_sale(up, captain)


def _doubt_a_sale(up: Up, captain: Captain) -> None:
    port = captain.waters
    good = Demand(port).demand if port.knows(Demand.demand) else None
    if good and (CARGO.hangs_over(captain) or (captain.knows(Hold.cargo, good) and Hold(captain).cargo[good])):
        up.write(lambda: (DEMAND.cast_on(port), GOLD.cast_on(captain), CARGO.cast_on(captain)))
