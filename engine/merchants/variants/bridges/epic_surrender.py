"""Surrender to several enemies."""

from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.combat import ending
from engine.merchants.base.combat.losses import leave_battle
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import AtStation, Combat, Exit, Stage, at_odds, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Station
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic.hostility import Hostility, for_each_fighter
from engine.merchants.variants.surrender import SURRENDER
from engine.merchants.variants.surrender.to_a_player import OFFER, forfeit, require_a_lull
from engine.merchants.variants.surrender.to_an_npc import INFLUENCE_ROLL, require_mercy

TO_MANY = EPIC.clause("surrender-to-many")
WAITS = EPIC.clause("surrendered-waits")


class SurrenderAnswers(AtStation, of=Station):
    """Before this round."""

    accepted_by = for_each_fighter()
    turned_down_by = for_each_fighter()


@GAME.move("{fighter} accepts the surrender of {captain}", under=OFFER)
def accept_surrender(t: Caribbean, fighter: Fighter, captain: Captain) -> None:
    """One enemy's answer, in a crowded battle. For an NPC it takes the usual Influence roll."""
    parley, ship = SurrenderAnswers(captain), fighter.as_npc
    enemies = is_fighting(captain) and is_fighting(fighter) and at_odds(t, fighter, captain)
    if not Combat(t.battle).crowded or Combat(t.battle).ashore or not enemies:
        t.refuse(ROUND, f"{captain} and {fighter} are not enemies in a battle of more than two ships.")
    require_a_lull(t)
    if parley.accepted_by[fighter] or parley.turned_down_by[fighter]:
        t.refuse(ROUND, f"{fighter} has answered for this round.")
    if Hostility(captain).aggressor:
        t.refuse(OFFER, f"It was {captain} who made the attack.")
    if ship is not None:
        require_mercy(t, captain, ship)
        if t.under(INFLUENCE_ROLL) and not passes(t, captain, Skill.INFLUENCE):
            parley.turned_down_by[fighter] = True
            return
    parley.accepted_by[fighter] = True
    owing = any(
        is_fighting(other) and at_odds(t, captain, other) and not parley.accepted_by[other] for other in t.fighters
    )
    if t.under(TO_MANY) and owing:
        t.remind(f"Every other enemy of {captain} has to accept too, before the round.")
        return
    for rival in t.players:
        if parley.accepted_by[rival]:
            forfeit(t, captain, rival)
    leave_battle(t, captain, Exit.SURRENDERED if t.under(WAITS) else Exit.ESCAPED)
    Combat(t.battle).stage = Stage.ORDERS


@ending.ROUND_ENDING.listen
def forget_the_answers(t: Caribbean, fighter: Fighter) -> None:
    if Combat(t.battle).crowded and t.playing(SURRENDER):
        for other in t.fighters:
            SurrenderAnswers(fighter).accepted_by[other] = SurrenderAnswers(fighter).turned_down_by[other] = False
