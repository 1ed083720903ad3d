"""The glory of a crowded battle. Each point is credited against one defeated captain."""

from engine.core.pieces import Flag
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.skills import Skill
from engine.merchants.base.combat.battle import NO_GLORY_FOR_DEFEATING
from engine.merchants.base.combat.lots import Among, ShipContest, hold_contest, leaders, leads_alone
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import AtStation, Exit, Fate, Stage, at_odds, has_fallen, is_fighting
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Source, Station
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic.aftermath import Aftermath, Phase, is_phase
from engine.merchants.variants.epic.hostility import MANY_SHIPS, for_each_fighter
from engine.merchants.variants.epic.joining import Arrival
from engine.merchants.variants.epic.plunder import SHIPLESS_REWARDS
from engine.merchants.variants.surrender.spoils import has_more_to_give
from engine.merchants.variants.surrender.to_a_player import already_scored, forfeit, score
from engine.merchants.variants.team.teams import teammates

GLORY = EPIC.clause("glory", 1)
POOL = EPIC.clause("glory-pool")
ESCAPES = EPIC.clause("escapes-score-nothing")
ESCORTED = EPIC.clause("escorted-no-glory")
KILLERS_FIRST = EPIC.clause("killers-first")
CONTEST = EPIC.clause("glory-influence-contest")

SURRENDER_GLORY = EPIC.dispute(
    "surrender-glory",
    (POOL, ESCAPES),
    "Does a captain who surrendered always add a point to those on offer?",
    {
        "conditions-apply": "Only if he is plundered in full, and not for a winner who has scored off him before.",
        "always-counts": "Yes.",
    },
    "The aftermath only sets a ceiling, and Surrender says that its conditions are there to stop gifts of glory.",
)
ESCORT_CARD = EPIC.dispute(
    "escort-card-glory",
    (ESCORTED,),
    "Which ways of gaining an NPC's help cost the glory point?",
    {
        "demand-or-card": "Demanding an escort, and the Escort card.",
        "demand-only": "Only demanding an escort.",
        "any-npc-help": "Those, and also drawing in an NPC that was found, or one that a rumor or mission sends.",
    },
    "The card is told of under demanding an escort, whereas the other NPCs were never asked for one.",
)


class BattleGlory(AtStation, of=Station):
    weighed = Flag()
    # The defeated fighters off whom this captain could still score.
    could_score_off = for_each_fighter()


def was_helped(t: Caribbean, captain: Captain) -> bool:
    arrival = Arrival(captain)
    by_card = arrival.played_the_escort_card and t.reading(ESCORT_CARD) != "demand-only"
    otherwise = arrival.has_an_npc_ally and t.reading(ESCORT_CARD) == "any-npc-help"
    return (arrival.demanded_an_npc or by_card or otherwise) and t.under(ESCORTED)


def is_worth_a_point(t: Caribbean, captain: Captain, foe: Fighter) -> bool:
    rival, how = foe.as_captain, Fate(foe).exit
    if has_fallen(foe):
        return rival is None or not NO_GLORY_FOR_DEFEATING.claimed(t, captain, rival)
    if how is Exit.ESCAPED:
        return not t.under(ESCAPES)
    if how is not Exit.SURRENDERED or rival is None:
        return False
    stripped = rival.gold == 0 and not has_more_to_give(t, rival, captain)
    return (stripped and not already_scored(t, captain, rival, False)) or t.reading(SURRENDER_GLORY) == "always-counts"


def side_of(t: Caribbean, captain: Captain) -> Among:
    """The victors who had an enemy in common with the captain."""
    enemies = tuple(at_odds(t, captain, each) for each in t.fighters)
    return tuple(
        is_fighting(ally)
        and any(enemy and at_odds(t, ally, foe) for foe, enemy in zip(t.fighters, enemies, strict=True))
        for ally in t.fighters
    )


def is_unweighed(t: Caribbean, captain: Captain) -> bool:
    return is_phase(t, Phase.GLORY) and is_fighting(captain) and not BattleGlory(captain).weighed


@step(Rank.AFTERMATH, "the victory of {captain} is weighed", is_unweighed, Stage.OVER, under=GLORY)
def weigh(t: Caribbean, captain: Captain) -> None:
    """Off whom the captain could score."""
    BattleGlory(captain).weighed = True
    ShipContest(captain).rivals_beaten = 0
    if was_helped(t, captain) or (Fate(captain).ship_sunk and not t.under(SHIPLESS_REWARDS)):
        return
    side = side_of(t, captain)
    for foe in t.fighters:
        fought_by_an_ally = any(allied and at_odds(t, each, foe) for each, allied in zip(t.fighters, side, strict=True))
        rival = foe.as_captain
        teammate = rival is not None and teammates(t, captain, rival)
        opposed = at_odds(t, captain, foe) or (has_fallen(foe) and fought_by_an_ally and not teammate)
        BattleGlory(captain).could_score_off[foe] = opposed and is_worth_a_point(t, captain, foe)


def hopefuls(t: Caribbean) -> Among:
    return tuple(
        each.as_captain is not None and any(BattleGlory(each).could_score_off[foe] for foe in t.fighters)
        for each in t.fighters
    )


def are_points_scarce(t: Caribbean) -> bool:
    points = sum(any(BattleGlory(captain).could_score_off[foe] for captain in t.players) for foe in t.fighters)
    return points < sum(hopefuls(t)) and t.under(POOL)


def is_owed_to(t: Caribbean, captain: Captain, foe: Fighter) -> bool:
    return BattleGlory(captain).could_score_off[foe] and Fate(foe).killer is captain and t.in_force(KILLERS_FIRST)


def killers_are_waiting(t: Caribbean) -> bool:
    return any(is_owed_to(t, captain, foe) for captain in t.players for foe in t.fighters)


def is_next_to_score(t: Caribbean, captain: Captain, foe: Fighter) -> bool:
    if not is_phase(t, Phase.GLORY) or not BattleGlory(captain).could_score_off[foe] or not captain.alive:
        return False
    if killers_are_waiting(t):
        return is_owed_to(t, captain, foe) and t.under(KILLERS_FIRST)
    return not are_points_scarce(t) or not t.under(CONTEST) or leads_alone(t, captain, hopefuls(t))


@step(Rank.AFTERMATH, "{captain} scores for the defeat of {foe}", is_next_to_score, Stage.OVER, under=GLORY, told=True)
def score_off(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """Neither of the two counts for another point."""
    rival = foe.as_captain
    for other in t.fighters:
        BattleGlory(captain).could_score_off[other] = False
    if t.under(POOL):
        for other in t.players:
            BattleGlory(other).could_score_off[foe] = False
    surrendered = rival is not None and rival is not captain and Fate(foe).exit is Exit.SURRENDERED
    if rival is not None and surrendered and t.reading(SURRENDER_GLORY) == "conditions-apply":
        forfeit(t, rival, captain)
        score(t, captain, rival)
    else:
        award_glory(t, captain, Source.BATTLE, t.number(GLORY))


def must_contest(t: Caribbean) -> bool:
    undecided = is_phase(t, Phase.GLORY) and not killers_are_waiting(t) and are_points_scarce(t)
    return undecided and sum(leaders(t, hopefuls(t))) > 1


@step(Rank.AFTERMATH, "the victors contest the glory", must_contest, Stage.OVER, under=CONTEST)
def contest_the_glory(t: Caribbean) -> None:
    """An Influence contest, for the points that the killers have left."""
    hold_contest(t, hopefuls(t), Skill.INFLUENCE)


def glory_is_done(t: Caribbean) -> bool:
    return is_phase(t, Phase.GLORY)


@step(Rank.CLOSING, "the glory is all given", glory_is_done, Stage.OVER, under=MANY_SHIPS)
def end_glory(t: Caribbean) -> None:
    """Rewards come next."""
    Aftermath(t.battle).phase = Phase.REWARDS
