"""A surrender whose line leaves out the foe or the terms, and one that is refused."""

from engine.core.judging.shortcuts import ask, make
from engine.core.questions import BLANK
from engine.core.table import Refusal
from engine.merchants.base.combat.stations import Combat, at_odds
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.shortcuts.battles import foes_of, open_battle
from engine.merchants.shortcuts.rolls import make_with_result
from engine.merchants.variants.bridges.epic_surrender import SurrenderAnswers, accept_surrender
from engine.merchants.variants.epic.hostility import Hostility
from engine.merchants.variants.surrender.to_a_player import ACCEPTANCE, OFFER, require_a_lull, surrender
from engine.merchants.variants.surrender.to_an_npc import surrender_to_npc

_SURRENDERS = (surrender, surrender_to_npc, accept_surrender)


def _ask_for_terms(captain: Captain, rival: Fighter) -> None:
    terms = ("everything", f"{BLANK} gold", "nothing")
    ask("On what terms?", *(f"{captain} surrenders to {rival}, who takes {each}" for each in terms))


def _require_the_right_to_offer(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    if not at_odds(t, captain, foe):
        raise Refusal(OFFER, f"{captain} and {foe} are not fighting each other.")
    require_a_lull(t)
    if Hostility(captain).aggressor if Combat(t.battle).crowded else t.battle.defender is not captain:
        t.refuse(OFFER, f"It was {captain} who made the attack.")


@GAME.shortcut("{captain} surrenders to {rival}", of=_SURRENDERS)
def surrender_on_some_terms(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """An accepted surrender. In a duel it asks for the terms."""
    if captain.in_battle:
        _require_the_right_to_offer(t, captain, rival)
    if Combat(t.battle).crowded:
        make(t, accept_surrender, fighter=rival, captain=captain)
    else:
        _ask_for_terms(captain, rival)


@GAME.shortcut("{captain} surrenders", of=_SURRENDERS)
def surrender_to_the_foe(t: Caribbean, captain: Captain) -> None:
    """To the one enemy in the battle."""
    foe, *others = foes_of(t, captain)
    if others or Combat(t.battle).crowded:
        ask("Who accepts?", *(f"{each} accepts the surrender of {captain}" for each in (foe, *others)))
    if foe.as_captain:
        surrender_on_some_terms(t, captain, foe.as_captain)
    elif foe.as_npc:
        make(t, surrender_to_npc, captain=captain, npc=foe.as_npc.npc)


def _who_offers(t: Caribbean, fighter: Fighter, verb: str) -> Captain:
    captains = [foe.as_captain for foe in foes_of(t, fighter) if foe.as_captain]
    if not captains:
        raise Refusal(OFFER, "Only a player surrenders.")
    if captains[1:]:
        ask("Whose?", *(f"{fighter} {verb} the surrender of {each}" for each in captains))
    return captains[0]


def _answer_for_an_npc(t: Caribbean, fighter: Fighter, captain: Captain, accepted: bool) -> None:
    assert fighter.as_npc
    if Combat(t.battle).crowded:
        make_with_result(t, captain, accepted, accept_surrender, fighter=fighter, captain=captain)
    else:
        open_battle(t, fighter, captain)
        make_with_result(t, captain, accepted, surrender_to_npc, captain=captain, npc=fighter.as_npc.npc)


@GAME.shortcut("{fighter} accepts the surrender", of=_SURRENDERS)
def accept(t: Caribbean, fighter: Fighter) -> None:
    """Of the one player against whom the battle is fought. For an NPC, the Influence roll has passed."""
    captain = _who_offers(t, fighter, "accepts")
    if fighter.as_captain:
        surrender_on_some_terms(t, captain, fighter.as_captain)
    else:
        _answer_for_an_npc(t, fighter, captain, accepted=True)


@GAME.shortcut("{fighter} refuses the surrender of {captain}", "{fighter} refuses the surrender", of=_SURRENDERS)
def turn_down(t: Caribbean, fighter: Fighter, captain: Captain | None = None) -> None:
    """The battle goes on. For an NPC, the Influence roll has failed."""
    captain = captain or _who_offers(t, fighter, "refuses")
    if fighter.as_npc:
        _answer_for_an_npc(t, fighter, captain, accepted=False)
        return
    open_battle(t, fighter, captain)
    _require_the_right_to_offer(t, captain, fighter)
    if SurrenderAnswers(captain).accepted_by[fighter]:
        raise Refusal(ACCEPTANCE, f"{fighter} has accepted it for this round.")
    t.cite(ACCEPTANCE)
    t.remind(f"The battle goes on. {captain} may offer again before a later round.")
