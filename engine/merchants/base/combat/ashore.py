"""A crew combat on land, as a raid may lead to. It has no ships in it, and the raid's own rules settle it."""

from engine.core.clauses import Clause
from engine.merchants.base.combat import ending, melee
from engine.merchants.base.combat.battle import EXIT_DEFERRED, OUTCOME, clear_stations, require_no_battle
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import Combat, Exit, Fate, Stage, at_odds, has_fallen
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.base.voyage.ships import Track, Vessel, left


def draw_blades(t: Caribbean, attacker: Captain, defender: Captain) -> None:
    require_no_battle(t)
    t.battle.attacker = attacker
    t.battle.defender = defender
    combat = Combat(t.battle)
    combat.ashore = combat.past_first_round = True
    combat.stage = Stage.ORDERS
    Fate(attacker).deck = Fate(defender).deck = defender


def are_fighting_ashore(t: Caribbean, captain: Captain, rival: Captain) -> bool:
    return Combat(t.battle).ashore and at_odds(t, captain, rival)


def cut_short(t: Caribbean, winner: Captain, loser: Captain) -> None:
    """The outcome of a fight that was begun with the dice."""
    EXIT_DEFERRED.claimed(t, loser, Exit.CUT_DOWN, winner)


def take_losses(t: Caribbean, captain: Captain, count: int, clause: Clause) -> None:
    """The winner's, in a fight entered by its outcome."""
    if count > 0:
        crew = left(t, captain, Track.CREW)
        if count > crew:
            t.refuse(clause, f"{captain} has {crew} crew.")
        Vessel(captain).damage[Track.CREW] += min(count, crew)


@ending.OUTCOME_ENTERED.listen
def keep_to_the_land(t: Caribbean, fighter: Fighter) -> None:
    if Combat(t.battle).ashore and Fate(fighter).exit in (Exit.ESCAPED, Exit.SUNK):
        t.refuse(OUTCOME, "This crew combat is fought on land, where nobody sinks or sails away.")


@ending.HAS_OWN_ENDING.claim
def settle_it_here(t: Caribbean) -> bool:
    return Combat(t.battle).ashore


@melee.LEAVING_DECK.listen
def have_no_sea_to_go_back_to(t: Caribbean, fighter: Fighter) -> None:
    if Combat(t.battle).ashore:
        Combat(t.battle).broken_off = True


def is_over(t: Caribbean) -> bool:
    return Combat(t.battle).ashore and Combat(t.battle).stage is Stage.OVER


def is_unburied(t: Caribbean, captain: Captain) -> bool:
    return is_over(t) and has_fallen(captain) and not Fate(captain).laid_to_rest and captain.alive


def killer_of(t: Caribbean, captain: Captain) -> Captain | None:
    """One who has outlived the fight."""
    killer = None
    for other in t.players:
        credited = Fate(captain).killer is other or not Combat(t.battle).crowded
        if other is not captain and other.in_battle and other.alive and not has_fallen(other) and credited:
            killer = other
    return killer


@step(Rank.CLOSING, "the fight in the port is over", is_over, Stage.OVER)
def end_the_fight(t: Caribbean) -> None:
    """The raid goes on."""
    clear_stations(t)
