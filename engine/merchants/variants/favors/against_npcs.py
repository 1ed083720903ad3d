"""Favors spent against NPCs, and earned by beating them."""

from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_battle
from engine.merchants.base.npcs.npc_fittings import NpcFittings
from engine.merchants.base.npcs.npc_scouting import look_for, report
from engine.merchants.base.npcs.npcs import NPC_BOUNTIES_READ, on_the_board
from engine.merchants.base.pieces import Captain, Caribbean, Npc, NpcShip
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import BY_NATION, DEFEAT_WANTED, WAR_DEFEAT, gain_favors, hand_in

NAVY_REROLL = FAVORS.clause("navy-reroll")
NAVY_PEEK = FAVORS.clause("navy-peek")
PIRATE_REROLL = FAVORS.clause("pirate-reroll")


@GAME.move("{captain} spends a/an {nation} favor to make {npc} reroll", under=BY_NATION)
def force_reroll(t: Caribbean, captain: Captain, nation: Nation, npc: Npc) -> None:
    """After the NPC's Scouting roll has found the captain, and before it attacks."""
    ship = t.npcs[npc]
    clause = PIRATE_REROLL if ship.pirate else NAVY_REROLL
    t.rely_on(clause)
    if ship.found is not captain:
        t.refuse(clause, f"{captain} has not just been found by {ship}.")
    if not ship.pirate and nation is not ship.nation:
        t.refuse(NAVY_REROLL, f"Only {ship.nation} favors sway {ship}.")
    hand_in(t, captain, 1, nation)
    look_for(t, ship, captain)
    report(t, ship, captain)


@GAME.move("{captain} spends a/an {nation} favor to peek at {navy}", under=NAVY_PEEK)
def peek(t: Caribbean, captain: Captain, nation: Nation, npc: Npc) -> None:
    """A private look at a naval ship's face-down mod."""
    ship = on_the_board(t, npc)
    require_alive(t, captain)
    if nation is not ship.nation:
        t.refuse(NAVY_PEEK, f"Only {ship.nation} favors sway {ship}.")
    if not NpcFittings(ship).hidden_mod:
        t.refuse(NAVY_PEEK, f'There is nothing to peek at, unless you say "{ship} has a hidden mod".')
    hand_in(t, captain, 1, nation)
    t.remind(f"{captain} looks at the hidden mod of {ship}, and shows nobody.")


@npc_battle.NPC_DEFEATED.listen
def reward_victory_over_npc(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    if not t.playing(FAVORS):
        return
    NPC_BOUNTIES_READ.announce(t, ship)
    for nation in NATIONS:
        if ship.bounties[nation] > 0 and t.under(DEFEAT_WANTED):
            gain_favors(t, captain, t.number(DEFEAT_WANTED), nation)
        if not ship.pirate and t.war.enemy_of(ship.nation) is nation and t.under(WAR_DEFEAT):
            gain_favors(t, captain, t.number(WAR_DEFEAT), nation)
