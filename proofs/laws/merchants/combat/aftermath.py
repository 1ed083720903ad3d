"""What a battle pays."""

from engine.merchants.base.board.chart import NATIONS
from engine.merchants.base.combat import battle
from engine.merchants.base.combat.ending import stop_fighting
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.variants.epic import aftermath, glory, plunder, rewards
from engine.merchants.variants.favors.holding import NationFavors
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.glory import every_point_has_a_source, glory_never_negative
from proofs.laws.merchants.openings import THREE_SHIPS, meeting
from proofs.laws.merchants.reading import formerly, gained, pairs

SETTLING = (stop_fighting, aftermath.count_favors, aftermath.begin_plunder, plunder.end_plunder)


@BOOK.law(
    every_point_has_a_source,
    on_steps=True,
    about=(battle.GLORY,),
    tries=(battle.attack, battle.kill),
    opening=meeting("Surrender"),
)
def battle_glory(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A defeat scores one point at most, and only for a captain who outlives it."""
    return all(
        gained(captain, was, Source.BATTLE) == 1 and captain.alive
        for captain, was in pairs(t, before)
        if gained(captain, was, Source.BATTLE) != 0
    )


def has_a_claim(t: Caribbean, captain: Captain) -> bool:
    return any(glory.BattleGlory(captain).could_score_off[foe] for foe in t.fighters)


@BOOK.law(
    glory_never_negative,
    on_steps=True,
    about=(glory.GLORY, glory.POOL, glory.ESCAPES),
    tries=(battle.kill, *SETTLING, glory.weigh, glory.score_off),
    opening=THREE_SHIPS,
)
def aftermath_glory(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """After an epic battle a victor is weighed once and scores one point at most, for a foe dead or surrendered."""
    if step.move not in (glory.weigh, glory.score_off):
        return True
    return all(
        is_weighed_fairly(t, captain, was)
        if step.move is glory.weigh
        else has_a_claim(before, was) and not has_a_claim(t, captain) and captain.glory <= was.glory + 1
        for captain, was in pairs(t, before)
        if captain is step.arguments["captain"]
    )


def is_weighed_fairly(t: Caribbean, captain: Captain, was: Captain) -> bool:
    laurels = glory.BattleGlory(captain)
    return (
        laurels.weighed
        and not glory.BattleGlory(was).weighed
        and all(
            aftermath.is_defeated(foe)
            for foe, old in zip(t.fighters, was.table.fighters, strict=True)
            if laurels.could_score_off[foe] and not glory.BattleGlory(was).could_score_off[old]
        )
    )


def favors_had_are_counted(t: Caribbean) -> bool:
    """The tally of favors from one battle is 0 or 1 for each nation."""
    return all(0 <= aftermath.AftermathCredit(c).favors_had[n] <= 1 for c in t.players for n in NATIONS)


@BOOK.law(
    favors_had_are_counted,
    on_steps=True,
    about=(aftermath.FAVOR_CAP, rewards.ONE_EACH),
    tries=(battle.kill, *SETTLING[:2]),
    opening=THREE_SHIPS,
)
def aftermath_rewards(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """In an epic battle each dead pirate pays one reward, and a victor gains one favor a nation at most."""
    if step.move is rewards.pay_reward:
        fighter = step.arguments["fighter"]
        once = rewards.Reward(fighter).reward_settled and not rewards.Reward(formerly(before, fighter)).reward_settled
        return once and sum(captain.gold != was.gold for captain, was in pairs(t, before)) <= 1
    return step.move is not aftermath.count_favors or all(
        NationFavors(captain).favors[n] - NationFavors(was).favors[n]
        <= aftermath.AftermathCredit(captain).favors_had[n] - aftermath.AftermathCredit(was).favors_had[n]
        for captain, was in pairs(t, before)
        for n in NATIONS
    )
