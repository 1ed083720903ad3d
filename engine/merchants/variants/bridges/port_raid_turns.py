"""What a port adds to a raid by several captains. It is Simultaneous Turns that lets a second raider in."""

from engine.merchants.base.combat import battle
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids.raids import Raid, Raider, Target
from engine.merchants.variants.port_raid import PORT_RAID, siege
from engine.merchants.variants.port_raid.duels import reward_kill
from engine.merchants.variants.port_raid.haul import COINS_COUNT, count_haul
from engine.merchants.variants.port_raid.siege import Combatant, Side
from engine.merchants.variants.turns import joint_raids
from engine.merchants.variants.turns.tokens import note_foes

RANDOM_CREW_HITS = PORT_RAID.clause("random-crew-hits")
RAIDERS_DISAGREE = PORT_RAID.clause("raiders-disagree")
LATER_FIGHT = PORT_RAID.clause("later-fight-plunder", fixed="It restates a clause of the base game.")


@joint_raids.LEADER_BEARS_LOSSES.claim
def weigh_losses(t: Caribbean) -> bool:
    # They are dealt as in any joint assault.
    return Raid(t.world).raid_target is Target.PORT and not t.under(RANDOM_CREW_HITS)


@battle.BOARDED.listen
def settle_quarrel(t: Caribbean, winner: Captain, loser: Captain) -> None:
    if not Raider(loser).raiding or Raid(t.world).raid_target is not Target.PORT:
        return
    t.rely_on(RAIDERS_DISAGREE)
    t.cite(LATER_FIGHT)
    Combatant(loser).side = Side.NEITHER
    reward_kill(t, winner, loser)
    if loser.gold > 0 and t.under(COINS_COUNT):
        count_haul(t, winner, loser.gold)


@siege.OPPOSING.listen
def remember_the_fight(t: Caribbean, captain: Captain, rival: Captain) -> None:
    note_foes(t, captain, rival)
