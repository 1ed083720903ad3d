"""Raiders who cannot agree on the booty, and fight for it: with the dice, or by the outcome."""

from engine.core.hooks import Event
from engine.core.pieces import Facet, Flag
from engine.core.reading.hand_over import note_payment
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.bounties import collect_reward
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.combat import ashore, battle
from engine.merchants.base.combat.ashore import cut_short, draw_blades, is_unburied, killer_of, take_losses
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import Fate, Stage
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Battle, Captain, Caribbean, Source
from engine.merchants.base.raids.raids import Raid, Raider, RaidStage, Target, require_raider
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.joint_raids import FALLEN_RAIDER, GLORY, Partner
from engine.merchants.variants.turns.scouting import keep_the_ceasefire

QUARREL = TURNS.clause("joint-raid-quarrel")

FALLING_OUT = Event[Caribbean, Captain, Captain]("{captain} is about to fight {rival} over the booty")


class Quarrel(Facet, of=Battle):
    over_the_booty = Flag()


def require_a_quarrel(t: Caribbean, captain: Captain, rival: Captain) -> None:
    require_raider(t, captain)
    battle.require_no_battle(t)
    if not rival.alive:
        t.refuse(FALLEN_RAIDER, f"{rival} is dead, and nothing may be taken from that ship.")
    if captain is rival:
        t.refuse(battle.OUTCOME, "A crew combat needs two captains.")
    if not Raider(rival).raiding or Raid(t.world).raid_stage is not RaidStage.WON:
        t.refuse(QUARREL, f"{captain} and {rival} have no booty to share.")
    FALLING_OUT.announce(t, captain, rival)
    keep_the_ceasefire(t, captain, rival)


@GAME.move("{captain} fights {rival} over the booty", under=QUARREL)
def fight_over_the_booty(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """The crew combat of raiders who cannot agree, with the dice."""
    require_a_quarrel(t, captain, rival)
    draw_blades(t, captain, rival)
    Quarrel(t.battle).over_the_booty = True


@GAME.move(
    "{captain} kills {rival} over the booty",
    "{captain} kills {rival} over the booty, losing {amount} crew",
    under=QUARREL,
)
def quarrel(t: Caribbean, captain: Captain, rival: Captain, count: int = 0) -> None:
    """The crew combat of raiders who cannot agree. The survivor then loots the whole."""
    if Quarrel(t.battle).over_the_booty and ashore.are_fighting_ashore(t, captain, rival):
        take_losses(t, captain, count, QUARREL)
        cut_short(t, captain, rival)
        return
    require_a_quarrel(t, captain, rival)
    take_losses(t, captain, count, QUARREL)
    rob(t, captain, rival)
    captains.die(t, rival)


def rob(t: Caribbean, winner: Captain, loser: Captain) -> None:
    t.cite(GLORY)
    if t.is_off(GLORY) and t.under(battle.GLORY):
        award_glory(t, winner, Source.BATTLE, t.number(battle.GLORY))
    Partner(winner).quarrel_gold += loser.gold
    note_payment(t, loser, winner, loser.gold)
    earn(t, winner, loser.gold, Income.PLUNDER)
    battle.BOARDED.announce(t, winner, loser)
    # Only the glory is withheld. A raid on a port has clauses of its own for the rest.
    if Raid(t.world).raid_target is Target.LOCATION:
        battle.DEFEATED.announce(t, winner, loser)
        if loser.pirate:
            collect_reward(t, winner, loser)
    # The raid has not failed, so the loser leaves it before dying.
    Raider(loser).raiding = False


def has_lost_the_quarrel(t: Caribbean, captain: Captain) -> bool:
    return Quarrel(t.battle).over_the_booty and is_unburied(t, captain)


@step(Rank.AFTERMATH, "{captain} falls in the quarrel", has_lost_the_quarrel, Stage.OVER, told=True)
def fall_in_the_quarrel(t: Caribbean, captain: Captain) -> None:
    """Once the crew combat is over. The survivor then loots the whole."""
    Fate(captain).laid_to_rest = True
    winner = killer_of(t, captain)
    if winner is not None:
        t.cite(QUARREL)
        rob(t, winner, captain)
    captains.die(t, captain)
