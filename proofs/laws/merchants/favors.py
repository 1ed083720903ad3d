"""Favors."""

from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.captain.privateers import HeldMission
from engine.merchants.base.combat.battle import kill, perish
from engine.merchants.base.game import FAVORS_MODULE
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import missions
from engine.merchants.base.raids.raids import Raider
from engine.merchants.seas import favors as plain
from engine.merchants.variants.escort import ESCORT
from engine.merchants.variants.favors import FAVORS, holding, raiding, redrawing_demand, rumors
from engine.merchants.variants.favors.holding import NationFavors
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.openings import in_port
from proofs.laws.merchants.reading import actors, acts, dies, is_the_houses, pairs
from proofs.laws.merchants.status import wars_have_two_sides


@BOOK.law(about=(holding.CAP,), tries=(holding.gain_favors, holding.buy_favors))
def favor_cap(t: Caribbean) -> bool:
    """With Favors 2.0, a captain holds 0 to 5 favors of each nation, so never more than 20."""
    return not t.playing(FAVORS) or all(0 <= NationFavors(c).favors[n] <= 5 for c in t.players for n in NATIONS)


@BOOK.law(about=(plain.BUY,), tries=(plain.gain_plain_favors, plain.buy_plain_favors))
def plain_favor_cap(t: Caribbean) -> bool:
    """A captain holds 0 to 5 of the base game's favors."""
    return all(0 <= plain.PlainFavors(c).plain_favors <= 5 for c in t.players)


# The laws that need only this would be left undecided by a house rule that raises the cap, if they leant on the cap.
def no_favors_owed(t: Caribbean) -> bool:
    """Nobody holds fewer than no favors."""
    return all(NationFavors(c).favors[n] >= 0 for c in t.players for n in NATIONS)


@BOOK.law(no_favors_owed, on_steps=True, about=(plain.LOST_AT_DEATH,), tries=(holding.gain_favors, perish))
def favors_die_with_the_captain(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A captain's death leaves his player no favors."""
    return all(
        (NationFavors(captain).favors[nation] == 0 or not t.playing(FAVORS))
        and (plain.PlainFavors(captain).plain_favors <= 0 or not t.has(FAVORS_MODULE))
        for captain, was in pairs(t, before)
        if was.alive and not captain.alive
        for nation in NATIONS
    )


_GAINED = (holding.buy_favors, holding.gain_favors, plain.buy_plain_favors, plain.gain_plain_favors)
_SPENT = (holding.spend_favors, plain.spend_plain_favors)
_FOR_ONE = (plain.enter_by_favor, plain.redraw_for_a_favor)
_FOR_ONE_OF_A_NATION = (raiding.redraw_haven_rumor, rumors.reroll_rumor, redrawing_demand.redraw_demand)
_MISSIONS = (missions.claim_mission, missions.complete_mission)


@BOOK.law(
    plain_favor_cap,
    favor_cap,
    wars_have_two_sides,
    on_steps=True,
    about=(plain.BUY, plain.USE, plain.FOR_MISSIONS, plain.OPENS_A_PORT, holding.BY_NATION, holding.SPEND_LOCAL),
    tries=(*_GAINED, *_SPENT, holding.lose_favors),
    opening=f"{in_port(variants='Favors 2.0')}\nAnne gains 2 French favors",
)
def favors_are_counted(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Favors bought, gained or spent are counted, up to 5. A nation's are spent in its own or neutral waters."""
    if step.move is kill and t.playing(FAVORS) and not is_the_houses(t, step):
        fallen = tuple(was for captain, was in pairs(t, before) if dies(captain, was) and not Raider(was).raiding)
        return all(is_rewarded(t, c, was, foe) for c, was in actors(t, before, step) for foe in fallen)
    if step.move in _FOR_ONE_OF_A_NATION and not is_the_houses(t, step):
        nation = step.arguments["nation"]
        return all(
            NationFavors(c).favors[nation] == NationFavors(was).favors[nation] - 1 for c, was in actors(t, before, step)
        )
    if step.move not in (*_GAINED, *_SPENT, holding.lose_favors, *_MISSIONS, *_FOR_ONE) or is_the_houses(t, step):
        return True
    return all(is_counted(t, step, captain, was) for captain, was in pairs(t, before) if not dies(captain, was))


def is_rewarded(t: Caribbean, winner: Captain, was: Captain, loser: Captain) -> bool:
    """One from each nation that wanted the loser, and one from a nation at war with his. An escort may get more."""
    war, held, had = (t.war.side, t.war.other_side), NationFavors(winner).favors, NationFavors(was).favors
    enemies = tuple(n in war and loser.nation in war and loser.nation is not n for n in NATIONS)
    due = tuple(min(5, had[n] + (loser.bounties[n] > 0) + enemy) for n, enemy in zip(NATIONS, enemies, strict=True))
    return all(held[n] >= each if t.playing(ESCORT) else held[n] == each for n, each in zip(NATIONS, due, strict=True))


def is_counted(t: Caribbean, step: Step, captain: Captain, was: Captain) -> bool:
    held, had = plain.PlainFavors(captain).plain_favors, plain.PlainFavors(was).plain_favors
    if step.move in _MISSIONS:
        earned = acts(step, captain) and HeldMission(captain).mission is not HeldMission(was).mission
        return held == min(5, had + int(earned and t.has(FAVORS_MODULE) and not t.playing(FAVORS)))
    if step.move in _FOR_ONE:
        return t.playing(FAVORS) or held == had - int(acts(step, captain))
    if "nation" not in step.arguments:
        return is_the_balance(step, held, had) if acts(step, captain) else held == had
    mine, theirs = NationFavors(captain).favors, NationFavors(was).favors
    local = was.waters.nation in (step.arguments["nation"], Nation.NEUTRAL)
    if step.move is holding.spend_favors and acts(step, captain) and not local:
        return False
    return all(
        is_the_balance(step, mine[n], theirs[n])
        if acts(step, captain) and n is step.arguments["nation"]
        else mine[n] == theirs[n]
        for n in NATIONS
    )


def is_the_balance(step: Step, held: int, had: int) -> bool:
    count: int = step.arguments["count"]
    if step.move in (holding.gain_favors, plain.gain_plain_favors):
        return held == min(5, had + count)
    if step.move is holding.lose_favors:
        return held == max(0, had - count)
    return held == (had - count if step.move in _SPENT else had + count)
