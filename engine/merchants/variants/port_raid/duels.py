"""Crew combat in a raid on a port: who may fight whom, what a death brings, and a fight entered by its outcome."""

from engine.core.reading.hand_over import note_payment
from engine.merchants.base.captain.bounties import DEED_DONE, PREYING, Cause, collect_reward, give_bounty
from engine.merchants.base.captain.captains import die
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.combat.ashore import are_fighting_ashore, cut_short, take_losses
from engine.merchants.base.combat.battle import BOARDED, DEFEATED, GLORY, require_no_battle
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import RESULT, Raid, Raider, Target, is_beaten_off, require_counted
from engine.merchants.base.voyage.ships import Track, left
from engine.merchants.seas.locations import location_raids
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.status import BREAK_TREATY, in_treaty, turn_traitor
from engine.merchants.variants.port_raid import PORT_RAID
from engine.merchants.variants.port_raid.haul import take_coins
from engine.merchants.variants.port_raid.plunder import Spoils, set_aside
from engine.merchants.variants.port_raid.siege import OPPOSING, Combatant, Side, Siege, headcount, is_in_the_port
from engine.merchants.variants.port_raid.weapons import clear_smoke, require_hits_taken
from engine.merchants.variants.turns.scouting import keep_the_ceasefire

RETREAT_OR_ASSAULT = PORT_RAID.clause("retreat-or-assault")
DUELS = PORT_RAID.clause("duels", firm=True)
CHOOSE_CHAMPION = PORT_RAID.clause("choose-champion", fixed="It leaves a choice to the players.")
OPPONENTS_PICK = PORT_RAID.clause("opponents-pick", fixed="It leaves a choice to the players.")
PLUNDER_WAITS = PORT_RAID.clause("plunder-waits")
GROUND_ASSAULT = PORT_RAID.clause("ground-assault", firm=True)
ATTACK_BYSTANDERS = PORT_RAID.clause("attack-bystanders")
PLUNDER_BYSTANDERS = PORT_RAID.clause("plunder-bystanders")
BYSTANDER_BOUNTY = PORT_RAID.clause("bystander-bounty", 1, least=1)
BYSTANDER_NO_PLUNDER = PORT_RAID.clause("bystander-no-plunder")
NO_KILL_GLORY = PORT_RAID.clause("no-kill-glory")
KILL_FAVORS = PORT_RAID.clause("kill-favors")
KILL_REWARD = PORT_RAID.clause("kill-reward")


@GAME.move(
    "{captain} kills {rival} in the raid", "{captain} kills {rival} in the raid, losing {amount} crew", under=DUELS
)
def kill_in_raid(t: Caribbean, captain: Captain, rival: Captain, count: int = 0) -> None:
    """A raider against a defender or, once the port is looted, against a captain who stood aside."""
    if are_fighting_ashore(t, captain, rival):
        take_losses(t, captain, count, DUELS)
        cut_short(t, captain, rival)
        return
    duel = begin_fight(t, captain, rival)
    take_losses(t, captain, count, DUELS)
    fall(t, captain, rival, duel)


@GAME.move("{captain} and {rival} kill each other in the raid", under=DUELS)
def kill_each_other(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """A crew combat that nobody outlives."""
    if are_fighting_ashore(t, captain, rival):
        cut_short(t, captain, rival)
        cut_short(t, rival, captain)
        return
    duel = begin_fight(t, captain, rival)
    # The raider goes last, since that may end the raid.
    raider, other = raider_first(captain, rival)
    fall(t, None, other, duel)
    fall(t, None, raider, duel)


def fall(t: Caribbean, killer: Captain | None, loser: Captain, duel: bool) -> None:
    """What follows from a death, by outcome or by dice. `killer` is None unless he has outlived the fight."""
    if killer is not None:
        reward_kill(t, killer, loser)
    raider = killer is not None and Combatant(killer).side is Side.RAIDERS
    coins = 0
    if duel and t.under(PLUNDER_WAITS):
        set_aside(t, loser)
    elif killer is not None and (duel or may_plunder(t, raider)):
        note_payment(t, loser, killer, loser.gold)
        coins = loser.gold
        BOARDED.announce(t, killer, loser)
    die(t, loser)
    if killer is not None and raider and not duel:
        take_coins(t, killer, coins)
        DEED_DONE.announce(t, killer)
    elif killer is not None:
        earn(t, killer, coins, Income.PLUNDER)


def may_plunder(t: Caribbean, raider: bool) -> bool:
    """After a fight between a raider and a captain who stood aside."""
    return t.under(PLUNDER_BYSTANDERS) if raider else not t.under(BYSTANDER_NO_PLUNDER)


def raider_first(captain: Captain, rival: Captain) -> tuple[Captain, Captain]:
    return (captain, rival) if Combatant(captain).side is Side.RAIDERS else (rival, captain)


def reward_kill(t: Caribbean, captain: Captain, rival: Captain) -> None:
    t.cite(NO_KILL_GLORY)
    if t.is_off(NO_KILL_GLORY) and t.under(GLORY):
        award_glory(t, captain, Source.BATTLE, t.number(GLORY))
    if t.under(KILL_FAVORS):
        DEFEATED.announce(t, captain, rival)
    if rival.pirate and t.under(KILL_REWARD):
        collect_reward(t, captain, rival)


def begin_fight(t: Caribbean, captain: Captain, rival: Captain) -> bool:
    """Whether it is a duel with a defender, rather than an attack on a bystander."""
    require_alive(t, captain)
    require_alive(t, rival)
    require_no_battle(t)
    raider, other = raider_first(captain, rival)
    if Combatant(raider).side is not Side.RAIDERS:
        t.refuse(DUELS, f"Neither {captain} nor {rival} is raiding a port.")
    if Combatant(other).side is Side.RAIDERS:
        t.refuse(DUELS, 'Raiders fight each other only "over the booty", before it is looted.')
    if Combatant(other).side is Side.DEFENDERS:
        land(t, raider)
        return True
    fall_on(t, raider, other)
    return False


def land(t: Caribbean, raider: Captain) -> None:
    require_counted(t, raider)
    require_hits_taken(t, raider)
    if is_beaten_off(t, raider):
        t.refuse(RESULT, f'The raid has failed. Say "{raider} retreats from the raid".')
    Siege(t.world).landed = True
    clear_smoke(t, raider)
    explain_champions(t)


def explain_champions(t: Caribbean) -> None:
    if headcount(t, Side.RAIDERS) > 1 or headcount(t, Side.DEFENDERS) > 1:
        t.cite(CHOOSE_CHAMPION)
        t.cite(OPPONENTS_PICK)
        t.remind("Each side picks who fights next. If it cannot agree, the other side picks.")


def fall_on(t: Caribbean, raider: Captain, bystander: Captain) -> None:
    if Raider(raider).raiding or Spoils(t.world).winners is not Side.RAIDERS or not t.under(ATTACK_BYSTANDERS):
        t.withhold(ATTACK_BYSTANDERS, f"{bystander} is not defending, and is safe until the port has been looted.")
    if not is_in_the_port(t, bystander):
        t.withhold(ATTACK_BYSTANDERS, f"{bystander} is not in port at {raider.zone}.")
    if left(t, raider, Track.CREW) == 0:
        t.withhold(ATTACK_BYSTANDERS, f"{raider} has no crew left.")
    keep_the_ceasefire(t, raider, bystander)
    OPPOSING.announce(t, raider, bystander)
    if not bystander.pirate:
        PREYING.announce(t, raider, bystander.nation)
        if t.under(BYSTANDER_BOUNTY):
            give_bounty(t, raider, bystander.nation, Cause.DEED, t.number(BYSTANDER_BOUNTY))
    elif t.playing(PIRACY) and in_treaty(t, bystander) and in_treaty(t, raider) and t.under(BREAK_TREATY):
        turn_traitor(t, raider)


@location_raids.ASSAULTING.listen
def defenders_first(t: Caribbean, captain: Captain) -> None:
    if Raid(t.world).raid_target is Target.PORT:
        if headcount(t, Side.DEFENDERS) > 0 and t.in_force(DUELS):
            t.refuse(GROUND_ASSAULT, 'A defender is alive. Say first who fights or kills whom "in the raid".')
        t.cite(GROUND_ASSAULT)


@raids.RETREATING.listen
def no_way_back(t: Caribbean, captain: Captain) -> None:
    if Raid(t.world).raid_target is Target.PORT:
        if Siege(t.world).landed and not is_beaten_off(t, captain):
            t.refuse(RETREAT_OR_ASSAULT, f"The raiders have landed, and it is too late for {captain} to turn back.")
        t.cite(RETREAT_OR_ASSAULT)
