"""Play never breaks down, runs on without end, or comes to a stand."""

from engine.merchants.base.combat import battle, contest, ending, hits, melee, orders, stations, survivors
from engine.merchants.base.combat.fire import Fire
from engine.merchants.base.combat.hits import NUMBERED, Gunnery, UnderFire, is_firing
from engine.merchants.base.combat.hulls import first_owner
from engine.merchants.base.combat.stations import Combat, Exit, Fate, Order, Orders, Stage
from engine.merchants.base.npcs import npc_battle, npc_duels
from engine.merchants.base.pieces import Caribbean, Fighter, Npc
from engine.merchants.base.voyage.ships import Track
from engine.merchants.variants.bridges.escort_surprise import has_lost_its_mark
from engine.merchants.variants.epic.aftermath import Aftermath, AftermathCredit, Phase
from engine.merchants.variants.epic.glory import BattleGlory
from engine.merchants.variants.epic.hostility import has_yet_to_notice
from engine.merchants.variants.epic.killing_blows import HitsCredit
from engine.merchants.variants.epic.npc_shares import NpcShare
from engine.merchants.variants.epic.rewards import Reward
from engine.merchants.variants.epic.strays import StrayHits
from engine.merchants.variants.epic.targeting import is_an_idle_npc
from engine.merchants.variants.overhaul.fire import is_next_to_a_fire
from engine.merchants.variants.overhaul.getaway import Getaway
from engine.merchants.variants.overhaul.shot import SpecialShot
from proofs.laws.law import Step, no_crash
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.openings import a_hit_on_marie, duel, second_round


def shooting_has_a_target(t: Caribbean) -> bool:
    """A ship that has chosen to shoot has chosen at whom."""
    return all(Orders(each).target is not None for each in t.fighters if Orders(each).order is Order.SHOOT)


@BOOK.lemma(shooting_has_a_target)
def shots_have_a_mark(t: Caribbean) -> bool:
    """A ship whose shots are in the air has aimed them at another."""
    return all(Gunnery(each).mark is not None for each in t.fighters if is_firing(each))


def somebody_attacks(t: Caribbean) -> bool:
    """A captain defends only against a captain or an NPC."""
    return t.battle.defender is None or t.battle.attacker is not None or t.battle.npc is not Npc.NOBODY


BOOK.law(
    shots_have_a_mark,
    somebody_attacks,
    on_steps=True,
    tries=(contest.settle_contest, hits.place_hit),
    opening=a_hit_on_marie(),
)(no_crash)


# The moves with which the schedule closes a duel that has been fought out.
_OUTCOMES = (
    *(battle.kill, battle.sink_each_other, npc_duels.npc_kills_npc, npc_duels.npcs_sink_each_other),
    *(npc_battle.beat_npc, npc_battle.lose_to_npc, npc_battle.sink_with_npc),
)


@BOOK.lemma(somebody_attacks)
def only_battles_have_stages(t: Caribbean) -> bool:
    """Between battles nobody is in one, and the next is yet to begin."""
    idle = not any(each.in_battle for each in t.fighters) and t.battle.defending_npc is Npc.NOBODY
    return t.battle.raging or (idle and Combat(t.battle).stage is Stage.OPENING)


@BOOK.law(
    only_battles_have_stages,
    on_steps=True,
    tries=(contest.roll_for_the_round, melee.draw_breath),
    opening=second_round(),
    broken_by_a_crash=True,
)
def steps_end(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """The steps that follow a move by themselves reach a roll, a choice or their end."""
    if step.move in _OUTCOMES:
        combat = Combat(before.battle)
        return not t.battle.raging or combat.stage is not Stage.OVER or combat.crowded or combat.ashore
    if not step.by_itself:
        return True
    # Each such step uses up something in one list, and adds nothing to that list or to an earlier one.
    used, sound = False, True
    for now, was in zip(left_to_do(t), left_to_do(before), strict=True):
        sound = sound and (used or not any(n > 0 and n > had for n, had in zip(now, was, strict=True)))
        used = used or any(had > 0 and n < had for n, had in zip(now, was, strict=True))
    return used and sound


def left_to_do(t: Caribbean) -> tuple[tuple[int, ...], ...]:
    stage, phase, ships = Combat(t.battle).stage, Aftermath(t.battle).phase, t.fighters
    return (
        (t.battle.raging,),
        tuple(captain.alive for captain in t.players),
        (stage is not Stage.OVER,),
        (phase is Phase.FAVORS,),
        (phase is Phase.PLUNDER,),
        (phase is Phase.GLORY,),
        tuple(not each.station.joined for each in ships),
        tuple(Fate(each).exit is Exit.NONE for each in ships),
        tuple(not Fate(each).laid_to_rest for each in ships),
        tuple(Gunnery(each).located[track] for each in ships for track in NUMBERED),
        tuple(Gunnery(each).skull_hits for each in ships),
        tuple(Gunnery(each).loading for each in ships),
        tuple(UnderFire(each).incoming[track] for each in ships for track in Track),
        tuple(not done for each in ships for done in settled_for(each)),
        tuple(not AftermathCredit(each).has_answered_for[foe] for each in ships for foe in ships),
        tuple(BattleGlory(each).could_score_off[foe] for each in ships for foe in ships),
        tuple(StrayHits(each).has_wronged[foe] for each in ships for foe in ships),
        # Only smoke can leave a ship with no die for the round, and it lasts for one roll.
        tuple(SpecialShot(each).smoke for each in ships),
        tuple(has_lost_its_mark(t, each) for each in ships),
        (stage is not Stage.ORDERS,),
        (stage is Stage.CONTEST,),
        (stage is Stage.CANNONS,),
        (stage is Stage.CREWS,),
        tuple(Orders(each).succeeded for each in ships),
        tuple(Fate(each).deck is not None for each in ships),
        tuple(not Fire(each).burned_this_round for each in ships),
        tuple(melee.Melee(each).blows_left for each in ships),
        tuple(is_next_to_a_fire(t, each) for each in ships),
        tuple(UnderFire(each).to_place for each in ships),
        tuple(UnderFire(each).holed_outside_a_battle for each in ships),
        tuple(
            each.as_npc is not None and stations.is_fighting(each) and first_owner(each) is not each for each in ships
        ),
        tuple(stations.has_fallen(each) and not Fate(each).ship_sunk for each in ships),
        tuple(not Fate(each).ship_sunk for each in ships),
        tuple(has_yet_to_notice(t, each, foe) for each in ships for foe in ships),
        tuple(is_an_idle_npc(t, each) for each in ships),
    )


def settled_for(fighter: Fighter) -> tuple[bool, ...]:
    """What the aftermath does once for each ship."""
    share = NpcShare(fighter)
    return (
        *(AftermathCredit(fighter).favors_counted, BattleGlory(fighter).weighed, HitsCredit(fighter).credited),
        *(share.share_settled, share.terms_met, Reward(fighter).reward_settled, Getaway(fighter).has_made_off),
    )


_NEW_STAGES = (
    *(battle.attack, npc_battle.attack_npc, npc_battle.npc_attacks, orders.declare),
    *(contest.roll_for_the_round, contest.settle_contest, melee.cross_blades, melee.draw_breath),
    *(ending.end_round, ending.stop_fighting),
)


@BOOK.lemma(only_battles_have_stages)
def dice_come_after_orders(t: Caribbean) -> bool:
    """In a duel, nobody has rolled while the orders are being given."""
    combat = Combat(t.battle)
    early = combat.stage in (*stations.BEFORE_THE_ROLLS, Stage.OVER)
    return combat.crowded or all(each.in_battle and not early for each in t.fighters if Orders(each).has_rolled)


@BOOK.law(
    dice_come_after_orders,
    on_steps=True,
    tries=(orders.declare, contest.roll_for_the_round),
    opening=f"{duel()}\nAnne shoots",
)
def a_battle_has_a_way_on(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """When a duel begins or comes to a new stage, a step is due, or a ship has its order or its port to choose."""
    combat = Combat(t.battle)
    if step.move not in _NEW_STAGES or not t.battle.raging or combat.crowded or combat.ashore:
        return True
    if combat.stage is Stage.OVER:
        chosen = any(survivors.may_restart(t, captain) for captain in t.players)
        return chosen or ending.nobody_won(t) or any(stations.has_fallen(each) for each in t.fighters)
    rolling = any(contest.has_yet_to_roll(t, each) for each in t.fighters)
    if combat.stage in stations.BEFORE_THE_ROLLS:
        choosing = any(stations.is_at_sea(each) and not orders.has_declared(each) for each in t.fighters)
        return choosing or rolling or ending.is_fought_out(t)
    fought = melee.cannons_are_done(t) or melee.crews_are_done(t) or ending.boardings_are_done(t)
    return rolling or contest.all_have_rolled(t) or fought
