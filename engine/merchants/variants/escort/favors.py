"""The favor for standing in for a naval ship."""

from engine.merchants.base.combat import battle
from engine.merchants.base.pieces import NAVIES, Captain, Caribbean, NpcShip
from engine.merchants.variants.escort import ESCORT
from engine.merchants.variants.escort.by_a_player import ESCORTING_NPC
from engine.merchants.variants.escort.standing_in import BattleEscort
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import gain_favors
from engine.merchants.variants.favors.port_raids import DEFENCE_PAYOUT, DEFEND_NAVY

NAVY_FAVOR = ESCORT.clause("navy-favor")


@ESCORTING_NPC.listen
def reward_volunteer(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    if ship.naval:
        reward(t, captain, ship, "on-declaring")


@battle.DEFEATED.listen
def reward_winner(t: Caribbean, winner: Captain, loser: Captain) -> None:
    convoy = BattleEscort(t.battle)
    if convoy.escorting_captain is winner and convoy.escorted_npc in NAVIES:
        reward(t, winner, t.npcs[convoy.escorted_npc], "on-success")


def reward(t: Caribbean, captain: Captain, ship: NpcShip, moment: str) -> None:
    if t.playing(FAVORS) and t.reading(DEFENCE_PAYOUT) == moment and t.under(NAVY_FAVOR) and t.under(DEFEND_NAVY):
        gain_favors(t, captain, t.number(DEFEND_NAVY), ship.nation)
