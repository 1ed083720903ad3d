"""Contests between players who want the same thing in the same phase. None is needed unless both want it."""

from engine.core.clauses import Clause
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Row, Someone
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.skills import EXTRA_DICE, Skill, rating, roll_skill
from engine.merchants.base.combat.contest import PIPS
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import Raid, Target
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.laying import SECRET_TOKEN
from engine.merchants.variants.turns.phases import ACTION_ENDS, PASSING, TOKENS_NOT_READY, in_step, require_phase
from engine.merchants.variants.turns.tokens import ActionTokens, Token

MOD_CONTEST = TURNS.clause("mod-contest")
MISSION_CONTEST = TURNS.clause("mission-contest")
RAID_ORDER = TURNS.clause("raid-order")


class Contested(Named):
    MOD = "the mod"
    MISSION = "the mission"
    FIRST_RAID = "the first raid"


PRIZES: tuple[Contested, ...] = tuple(Contested)

GAME.add_parameters(OneOf.of("contest_prize", PRIZES, fills="prize", label="prize"))

CLAUSE_FOR = {Contested.MOD: MOD_CONTEST, Contested.MISSION: MISSION_CONTEST, Contested.FIRST_RAID: RAID_ORDER}


class Contestant(Facet, of=Captain):
    """Two who are level each yield to the other."""

    yields_to = Row[Contested, Captain | None](PRIZES, Someone[Captain]())
    has_taken = Row(PRIZES, Flag())
    has_declined = Row(PRIZES, Flag())
    # The last contest had no winner, even on the other dice.
    has_drawn = Row(PRIZES, Flag())


def trades_here(captain: Captain, rival: Captain) -> bool:
    """Whether the rival has a port action to come or under way, in the captain's port."""
    planner = ActionTokens(rival)
    acting = planner.ready_token is Token.PORT or planner.token_in_use is Token.PORT
    return rival is not captain and acting and captain.in_port and rival.in_port and rival.zone is captain.zone


def grant(t: Caribbean, prize: Contested) -> Clause:
    clause = CLAUSE_FOR[prize]
    if not in_step(t) or not t.under(clause):
        t.withhold(clause, "There is no such contest now.")
    return clause


@GAME.move("{captain} and {rival} contest {contest_prize}", under=SECRET_TOKEN)
def contest(t: Caribbean, captain: Captain, rival: Captain, prize: Contested) -> None:
    """Influence for a port's mod or mission, and Seamanship for the first raid. With three, the winner goes on."""
    require_rivals(t, captain, rival, prize)
    skill = Skill.SEAMANSHIP if prize is Contested.FIRST_RAID else Skill.INFLUENCE
    skulls, blanks, pips = roll_for(t, captain, skill)
    rival_skulls, rival_blanks, rival_pips = roll_for(t, rival, skill)
    # Dice that were given only as a count of skulls show no total.
    shown = (pips > 0 or blanks == 0) and (rival_pips > 0 or rival_blanks == 0)
    lead = skulls - rival_skulls
    if lead == 0 and skulls > 0 and shown and t.under(PIPS):
        lead = pips - rival_pips
    if lead != 0:
        settle(t, captain if lead > 0 else rival, rival if lead > 0 else captain, prize)
        return
    Contestant(captain).yields_to[prize] = rival
    Contestant(rival).yields_to[prize] = captain
    drawn = skulls == 0 or shown or t.is_off(PIPS)
    Contestant(captain).has_drawn[prize] = Contestant(rival).has_drawn[prize] = drawn
    if drawn:
        t.remind(f"Nobody has won. Contest {prize} again.")
    else:
        t.remind(f'They are level on skulls. Say who "wins {prize} on the other dice", or else contest it again.')


def roll_for(t: Caribbean, captain: Captain, skill: Skill) -> tuple[int, int, int]:
    """The skulls, the other dice, and their total if the faces were given."""
    skulls = roll_skill(t, captain, skill)
    blanks = rating(captain, skill) + EXTRA_DICE.total(t, captain, skill) - skulls
    return skulls, blanks, t.shown_pips(captain, blanks)


@GAME.move("{captain} beats {rival} to {contest_prize}", under=SECRET_TOKEN)
def win_contest(t: Caribbean, captain: Captain, rival: Captain, prize: Contested) -> None:
    """The same contest, entered by its outcome."""
    require_rivals(t, captain, rival, prize)
    settle(t, captain, rival, prize)


def require_rivals(t: Caribbean, captain: Captain, rival: Captain, prize: Contested) -> None:
    clause = grant(t, prize)
    if prize is Contested.FIRST_RAID:
        ready = ActionTokens(captain).ready_token is Token.RAID and ActionTokens(rival).ready_token is Token.RAID
        if not ready or captain.zone is rival.zone:
            t.withhold(
                clause,
                f"{captain} and {rival} are not about to raid different places.",
                remedy=TOKENS_NOT_READY(captain, rival, Token.RAID),
            )
        require_phase(t, Token.RAID)
    elif not trades_here(captain, rival) or not trades_here(rival, captain):
        t.withhold(
            clause,
            f"{captain} and {rival} have no port actions in one port.",
            remedy=TOKENS_NOT_READY(captain, rival, Token.PORT),
        )
    if (Contestant(captain).yields_to[prize] is rival) != (Contestant(rival).yields_to[prize] is captain):
        t.refuse(clause, "That contest has been decided.")


def settle(t: Caribbean, winner: Captain, loser: Captain, prize: Contested) -> None:
    if Contestant(winner).yields_to[prize] is loser:
        Contestant(winner).yields_to[prize] = None
    Contestant(loser).yields_to[prize] = winner
    t.remind(f"{winner} has the first claim on {prize}.")


@GAME.move("{captain} wins {contest_prize} on the other dice", under=SECRET_TOKEN)
def win_on_the_other_dice(t: Caribbean, captain: Captain, prize: Contested) -> None:
    """A contest that was level on skulls goes to the higher sum of the other dice."""
    clause = grant(t, prize)
    for rival in t.players:
        if Contestant(captain).yields_to[prize] is rival and Contestant(rival).yields_to[prize] is captain:
            if Contestant(captain).has_drawn[prize]:
                t.withhold(PIPS, f"The other dice cannot settle that roll. Contest {prize} again.")
            settle(t, captain, rival, prize)
            return
    t.withhold(clause, f"{captain} is not level with anyone.")


@GAME.move("{captain} declines {contest_prize}", under=SECRET_TOKEN)
def decline(t: Caribbean, captain: Captain, prize: Contested) -> None:
    """Leaves it to the others."""
    grant(t, prize)
    step_aside(t, captain, prize)


def step_aside(t: Caribbean, captain: Captain, prize: Contested) -> None:
    Contestant(captain).has_declined[prize] = True
    for rival in t.players:
        if Contestant(rival).yields_to[prize] is captain and not Contestant(captain).has_taken[prize]:
            Contestant(rival).yields_to[prize] = None


@captains.DYING.listen
@PASSING.listen
def decline_all(t: Caribbean, captain: Captain) -> None:
    if in_step(t):
        for prize in PRIZES:
            step_aside(t, captain, prize)


@ACTION_ENDS.listen
def forget_the_contests(t: Caribbean) -> None:
    for captain in t.players:
        for prize in PRIZES:
            Contestant(captain).yields_to[prize] = None
            Contestant(captain).has_taken[prize] = False
            Contestant(captain).has_declined[prize] = False
            Contestant(captain).has_drawn[prize] = False


@raids.RAID_BEGUN.listen
def raid_in_order(t: Caribbean, captain: Captain) -> None:
    if Raid(t.world).raid_target is not Target.MERCHANT:
        for rival in t.players:
            if (
                Contestant(captain).yields_to[Contested.FIRST_RAID] is rival
                and ActionTokens(rival).ready_token is Token.RAID
            ):
                t.refuse(RAID_ORDER, f"{captain} has not beaten {rival} to the first raid.")


@GAME.check("{captain} has the first claim on {contest_prize}")
def has_first_claim(t: Caribbean, captain: Captain, prize: Contested) -> bool:
    """Has won a contest for it outright, and lost none."""
    beaten = any(Contestant(rival).yields_to[prize] is captain for rival in t.players)
    return beaten and Contestant(captain).yields_to[prize] is None
