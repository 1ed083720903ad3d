"""A round of battle: hits, manoeuvres, boardings and crew combat."""

from engine.merchants.base.combat import contest, hits, melee
from engine.merchants.base.combat.ending import end_round
from engine.merchants.base.combat.hits import Blow, Gunnery, UnderFire
from engine.merchants.base.combat.orders import declare
from engine.merchants.base.combat.stations import Combat, Order, Orders, in_melee, is_at_sea, is_fighting
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, left
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic import contest as epic
from engine.merchants.variants.overhaul import OVERHAUL, flintlocks, general, hazard, maneuver, ram, retreat
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.openings import a_hit_on_marie, aboard, alongside, duel, second_round
from proofs.laws.merchants.reading import formerly

_PLACING = (hits.place_hit, hits.place_forced_hit)
_ROLLING = (contest.roll_for_the_round, contest.settle_contest)


@BOOK.law(
    on_steps=True,
    about=(general.LAST_HULL, hits.CHOICE),
    tries=_PLACING,
    opening=f"{a_hit_on_marie()}\nMarie takes 2 hits to hull",
)
def no_scuttling(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """With Battle Overhaul, a hit that a captain places sinks him only if that kind of hit has no other place."""
    if step.move not in _PLACING or not t.playing(OVERHAUL):
        return True
    fighter = step.arguments["fighter"]
    was = formerly(before, fighter)
    blow = UnderFire(was).blow
    if left(before, was, Track.HULL) == 0 or left(t, fighter, Track.HULL) > 0:
        return True
    crew = blow is Blow.FIRE_IN_MELEE or left(before, was, Track.CREW) == 0
    cannons = blow in (Blow.FIRE, Blow.FIRE_IN_MELEE, Blow.HAZARD) or left(before, was, Track.CANNONS) == 0
    return crew and cannons and left(before, was, Track.MASTS) == 0 and left(before, was, Track.CARGO) == 0


@BOOK.law(
    on_steps=True,
    about=(hits.CHOICE, hits.DOUBLE_SPREAD),
    tries=_PLACING,
    opening=f"""{a_hit_on_marie()}
        Marie takes 2 hits to hull
        Marie takes 3 hits to masts
        Marie takes 4 hits to cargo
        Marie takes 1 hit to cannons
    """,
)
def always_a_place_for_a_hit(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """However a captain places his hits, the next one has a legal place."""
    return step.move not in _PLACING or any(hits.legal_tracks(t, step.arguments["fighter"]))


@BOOK.law(
    on_steps=True,
    about=(hazard.HAZARD, hazard.CHAIN),
    tries=(hazard.roll_hazard,),
    opening=f"{a_hit_on_marie('Anne buys explosive shot')}\nAnne fires explosive shot",
)
def hazard_chain(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Each die of a gunpowder hazard is one hit, and each 4 brings two more dice. So one hazard deals an odd number."""
    if step.move is not hazard.roll_hazard or not t.playing(OVERHAUL):
        return True
    fighter = step.arguments["fighter"]
    now, was = UnderFire(fighter), UnderFire(formerly(before, fighter))
    dealt = now.to_place - was.to_place + sum(now.incoming[track] - was.incoming[track] for track in Track)
    fours = now.incoming[Track.CANNONS] - was.incoming[Track.CANNONS]
    return now.hazard == 2 * fours and (dealt == was.hazard or hits.is_holed(t, fighter))


@BOOK.law(
    on_steps=True,
    about=(maneuver.BONUS, maneuver.TOKEN_RETURN),
    tries=(declare,),
    opening=f"""{duel()}
        Anne maneuvers
        Marie shoots
        Anne rolls 1 skull
        Marie rolls 0 skulls
    """,
)
def maneuver_never_stacks(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """The Maneuver bonus is 0 or 2, and nobody chooses Maneuver in two rounds running."""
    in_hand = maneuver.ManeuverToken.IN_HAND
    if not t.playing(OVERHAUL):
        return True
    if step.move is contest.roll_for_the_round:
        return maneuver.bonus(t, step.arguments["fighter"]) in (0, 2)
    if step.move is declare and step.arguments["order"] is Order.MANEUVER:
        return maneuver.Maneuvering(step.arguments["fighter"]).maneuver_token is in_hand
    if step.move is not end_round:
        return True
    return all(
        maneuver.Maneuvering(fighter).maneuver_token is not in_hand
        for fighter, was in zip(t.fighters, before.fighters, strict=True)
        if was.in_battle and Orders(was).order is Order.MANEUVER
    )


@BOOK.law(
    on_steps=True,
    about=(ram.RAM, ram.LIMIT, ram.ONCE, ram.NOT_WITH_HOOKS),
    tries=(ram.ram,),
    opening=alongside("Anne turns up a naval ram\nAnne buys a naval ram"),
)
def ram_is_bounded(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A ram strikes only while face up, never with grappling hooks, and for no more than hull or maneuverability."""
    if step.move is not ram.ram:
        return True
    fighter = step.arguments["fighter"]
    was = formerly(before, fighter)
    once = Vessel(fighter).flipped[Mod.NAVAL_RAM] and not Vessel(was).flipped[Mod.NAVAL_RAM]
    most = max(0, min(left(before, was, Track.HULL), contest.maneuverability(before, was)))
    return once and not contest.ContestBonuses(was).used_hooks and Gunnery(fighter).shots <= most


def crowded_only_in_epic_battles(t: Caribbean) -> bool:
    """Only Epic Battles has more than two ships in a battle."""
    return t.playing(EPIC) or not Combat(t.battle).crowded


@BOOK.law(
    crowded_only_in_epic_battles,
    on_steps=True,
    about=(melee.CAP, flintlocks.FLINTLOCKS, retreat.NO_HITS, retreat.FLINTLOCK_CAP),
    tries=(*_ROLLING, melee.cross_blades),
    opening=f"{aboard()}\nAnne rolls 0 skulls",
)
def crew_hits_are_bounded(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A crew deals no more hits than its skulls, nor than its number plus flintlocks, and at most 1 as it leaves."""
    return step.move is not melee.cross_blades or all(
        melee.Melee(each).blows_dealt <= most_blows(t, each)
        for each in t.fighters
        if is_fighting(each) and in_melee(each)
    )


def most_blows(t: Caribbean, fighter: Fighter) -> int:
    muskets = int(flintlocks.Flintlocks(fighter).flintlocks_drawn)
    most = max(0, min(Orders(fighter).skulls, melee.Melee(fighter).crew_at_the_roll + muskets))
    return min(most, muskets) if retreat.means_to_leave(fighter) and t.playing(OVERHAUL) else most


@BOOK.law(
    crowded_only_in_epic_battles,
    on_steps=True,
    about=(contest.EDGE, epic.OUTSAIL_TARGET, epic.OUTSAIL_ATTACKERS),
    tries=(contest.roll_for_the_round,),
    opening=f"{duel()}\nAnne shoots\nMarie shoots",
)
def advantage_is_one_sided(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A ship and the ship at sea that it aims at never both get the die for maneuverability."""
    if step.move is not contest.roll_for_the_round:
        return True
    fighter = step.arguments["fighter"]
    target = Orders(fighter).target
    if target is None or not epic.aims_at(fighter, target) or in_melee(target) or not answers(t, target, fighter):
        return True
    return not (contest.has_the_edge(t, fighter) and contest.has_the_edge(t, target))


def answers(t: Caribbean, fighter: Fighter, attacker: Fighter) -> bool:
    """Whether the ship has given its order as one of a crowd, or with the attacker as its one opponent."""
    orders = Orders(fighter)
    in_a_crowd = epic.is_a_free_for_all(t, fighter) and (orders.order is not Order.FLEE or orders.target is None)
    return orders.order is not Order.NONE and (in_a_crowd or orders.target is attacker)


@BOOK.law(
    crowded_only_in_epic_battles,
    on_steps=True,
    about=(epic.BOARD_WHILE_BOARDED, epic.ESCAPE, contest.FLEE),
    tries=_ROLLING,
    opening=f"{second_round()}\nAnne boards\nMarie flees\nAnne rolls 2 skulls",
)
def boarding_excludes(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """No ship at sea is boarded in a round in which it boards or escapes, so no chain of boardings can form."""
    return step.move is not contest.settle_contest or all(
        not wins_its_way(t, Orders(each).target, each)
        for each in t.fighters
        if is_at_sea(each) and Orders(each).order is Order.BOARD and Orders(each).succeeded
    )


def wins_its_way(t: Caribbean, fighter: Fighter | None, boarder: Fighter) -> bool:
    if fighter is None or not is_at_sea(fighter) or not answers(t, fighter, boarder):
        return False
    return Orders(fighter).succeeded and Orders(fighter).order in (Order.BOARD, Order.FLEE)
