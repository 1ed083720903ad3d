"""Surrender to another player."""

from engine.core.cells import Unsettled
from engine.core.markers import narration
from engine.core.pieces import Facet, Flag, Row
from engine.core.reading.hand_over import note_payment
from engine.core.sentences import form
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.bounties import collect_reward
from engine.merchants.base.captain.glory import LOSS_UNPAID, award_glory_off, book_glory, untie_glory
from engine.merchants.base.captain.gold import Income, earn, find_gold
from engine.merchants.base.combat import battle
from engine.merchants.base.combat.battle import defeat, end_battle, require_foes
from engine.merchants.base.combat.hits import hits_pending
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import BEFORE_THE_ROLLS, Combat, Fate
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.variants.surrender import SURRENDER
from engine.merchants.variants.surrender.spoils import has_more_to_give, strip

OFFER = SURRENDER.clause("offer")
ACCEPTANCE = SURRENDER.clause("acceptance")
KEEP_SHIP = SURRENDER.clause("keep-ship", fixed="It says that nothing else happens, and no text says what would.")
FULL_PLUNDER_GLORY = SURRENDER.clause("full-plunder-glory", 1)
BARGAIN_NO_GLORY = SURRENDER.clause("bargain-no-glory")
NO_SECOND_GLORY = SURRENDER.clause("no-second-glory")
GLORY_FORFEITED = SURRENDER.clause("glory-forfeited")
NO_REWARD = SURRENDER.clause("no-reward")

REPEAT_DEFEAT = SURRENDER.dispute(
    "repeat-defeat",
    (NO_SECOND_GLORY,),
    "After scoring from a captain's surrender, can the winner ever score off that captain again?",
    {
        "never": "No: not by a surrender or a kill, even if the first point was lost.",
        "kill-scores": "Not by a second surrender, but a kill scores as usual.",
        "one-at-a-time": "Only after losing the first point.",
    },
    "The ban is on defeating the same captain, a word that the text uses of death and surrender alike.",
)


class SurrenderGlory(Facet, of=Captain):
    has_scored_off = Row[Captain, bool](lambda table: table.players, Flag())


@GAME.move(
    form("{captain} surrenders to {rival}, who takes everything", everything=True),
    form("{captain} surrenders to {rival}, who takes {amount} gold", everything=False),
    form("{captain} surrenders to {rival}, who takes nothing", everything=False),
    under=OFFER,
)
def surrender(t: Caribbean, captain: Captain, rival: Captain, everything: bool, count: int = 0) -> None:
    """An accepted surrender. Naming a sum is a bargain, unless it leaves nothing that could be taken."""
    require_foes(t, rival, captain)
    require_a_duel(t, captain)
    if t.battle.defender is not captain:
        t.refuse(OFFER, f"It was {captain} who found {rival}.")
    t.cite(KEEP_SHIP)
    hand_over(t, captain, rival, everything, count)
    stripped = everything or (captain.gold == 0 and not has_more_to_give(t, captain, rival))
    defeat(t, rival, captain)
    forfeit(t, captain, rival)
    if stripped or not t.under(BARGAIN_NO_GLORY):
        score(t, rival, captain)
    if captain.pirate and not t.under(NO_REWARD):
        collect_reward(t, rival, captain)
    end_battle(t)


def require_a_lull(t: Caribbean) -> None:
    if Combat(t.battle).stage not in BEFORE_THE_ROLLS or hits_pending(t):
        t.refuse(OFFER, "Surrender is offered before a round, not in the middle of one.")


def require_a_duel(t: Caribbean, captain: Captain) -> None:
    require_a_lull(t)
    if Combat(t.battle).crowded or Combat(t.battle).ashore:
        t.refuse(ROUND, f'This is no duel at sea. In a crowd, each enemy "accepts the surrender of {captain}".')
    if any(Fate(fighter).ship_sunk for fighter in t.fighters):
        t.withhold(ROUND, "Each side keeps its ship in a surrender, and one of these has sunk.", silent=True)


def forfeit(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if captain.glory_off[rival] > 0 and t.under(GLORY_FORFEITED):
        lost = min(captain.glory_off[rival], captain.glory)
        LOSS_UNPAID.announce(t, captain, captain.glory_off[rival] - lost)
        untie_glory(captain, rival)
        book_glory(captain, Source.OTHER, -lost)


def hand_over(t: Caribbean, loser: Captain, winner: Captain, everything: bool, gold: int) -> None:
    if everything:
        note_payment(t, loser, winner, loser.gold)
        earn(t, winner, loser.gold, Income.PLUNDER)
        loser.gold = 0
        strip(t, loser, winner)
        t.remind(f"{winner} takes the gold and specialists, and all the cargo, weapons and cards that fit.")
        return
    if not t.under(ACCEPTANCE):
        t.withhold(ACCEPTANCE, "A house rule has switched bargaining off.")
    if gold > loser.gold:
        short = gold - loser.gold
        t.refuse(ACCEPTANCE, f"{loser} has only {loser.gold} gold.", remedy=lambda up: find_gold(up, loser, short))
    note_payment(t, loser, winner, min(gold, loser.gold))
    earn(t, winner, gold, Income.PLUNDER)
    loser.gold = max(0, loser.gold - gold)


def score(t: Caribbean, winner: Captain, loser: Captain) -> None:
    if not already_scored(t, winner, loser, killed=False) and t.under(FULL_PLUNDER_GLORY):
        SurrenderGlory(winner).has_scored_off[loser] = True
        award_glory_off(t, winner, loser, t.number(FULL_PLUNDER_GLORY))


@narration
def ask_of_a_late_joiner(winner: Captain, loser: Captain) -> None:
    """The answer also says whether the winner has scored off this rival."""
    if not winner.knows(Captain.glory_off, loser):
        raise Unsettled(winner.cell(Captain.glory_off, loser).name)


def already_scored(t: Caribbean, winner: Captain, loser: Captain, killed: bool) -> bool:
    ask_of_a_late_joiner(winner, loser)
    if not SurrenderGlory(winner).has_scored_off[loser]:
        return False
    reading = t.reading(REPEAT_DEFEAT)
    if (reading == "kill-scores" and killed) or (reading == "one-at-a-time" and winner.glory_off[loser] == 0):
        return False
    return t.under(NO_SECOND_GLORY)


@battle.NO_GLORY_FOR_DEFEATING.claim
def no_second_glory(t: Caribbean, winner: Captain, loser: Captain) -> bool:
    return already_scored(t, winner, loser, killed=True)


@captains.DYING.listen
def forget_the_dead(t: Caribbean, captain: Captain) -> None:
    for other in t.players:
        SurrenderGlory(other).has_scored_off[captain] = False


@GAME.fact("{captain} holds {amount} glory from a surrender by {rival}", about=Captain.glory_off, aside=True)
def holds_glory_off(t: Caribbean, captain: Captain, rival: Captain, count: int) -> None:
    """How many of the points on the track would be lost by surrendering to that rival."""
    captain.glory_off[rival] = count
    if count > 0:
        SurrenderGlory(captain).has_scored_off[rival] = True
