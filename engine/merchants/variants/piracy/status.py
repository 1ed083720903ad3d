"""Who turns pirate, and who turns traitor."""

from engine.core.cells import UNKNOWN
from engine.core.hooks import Exemption
from engine.core.pieces import Facet, Flag, Number
from engine.core.sentences import form
from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.captain import bounties
from engine.merchants.base.captain.bounties import Cause
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.combat import battle
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.piracy import PIRACY

ATTACK_IS_PIRACY = PIRACY.clause("attack-is-piracy")
BOUNTY_IS_PIRACY = PIRACY.clause("bounty-is-piracy")
PORT_CHANGE_EXEMPT = PIRACY.clause("port-change-exempt")
NAVAL_DEFEAT_EXEMPT = PIRACY.clause("naval-defeat-exempt")
BECOMES_PIRATE = PIRACY.clause("becomes-pirate")
PRIOR_BOUNTY = PIRACY.clause("prior-bounty")
CLEAN_RECORD = PIRACY.clause("clean-record")
STARTING_PIRATES = PIRACY.clause("starting-pirates")
BOUNTIES_ALIKE = PIRACY.clause("bounties-alike")
CLEAR_ALL = PIRACY.clause("clear-all-bounties")
BREAK_TREATY = PIRACY.clause("break-treaty")
ATTACK_HAVEN = PIRACY.clause("attack-haven")
NO_REWARD = PIRACY.clause("traitor-no-reward")
NO_PARDON = PIRACY.clause("traitor-no-pardon")

EXEMPT = {Cause.PORT_CHANGE: PORT_CHANGE_EXEMPT, Cause.NAVAL_DEFEAT: NAVAL_DEFEAT_EXEMPT}

DEED_EXCUSED = Exemption[Caribbean]("the attack under way makes nobody a pirate")

TREATY_MEMBERS = PIRACY.dispute(
    "treaty-members",
    (BREAK_TREATY, ATTACK_HAVEN),
    "Is a traitor still inside the pirate treaty?",
    {
        "loyal-pirates": "No: attacking a traitor breaks nothing.",
        "all-pirates": "Yes: attacking a traitor makes another traitor.",
        "havens-bind-all": "No, but anyone at all who raids a pirate haven turns traitor.",
    },
    "Ordinary NPC pirates hunt traitors first of all, and do not turn traitor by it.",
)
FRAMED = PIRACY.dispute(
    "framed-captain",
    (BOUNTY_IS_PIRACY,),
    "Does a bounty from a frame or a false accusation make a pirate?",
    {
        "stays-honest": "No: the captain is wanted, but not a pirate.",
        "turns-pirate": "Yes: it is not one of the two exceptions.",
    },
    "Piracy is something that a captain commits, and the text lists these bounties as not earned.",
)
REDEMPTION = PIRACY.dispute(
    "traitor-redemption",
    (NO_PARDON,),
    "Does a traitor stop being a pirate once every national bounty is gone?",
    {
        "pirate-for-life": "No: the pirate bounty is a bounty too, and no pardon lifts it.",
        "national-only": "Yes, though he is still a traitor.",
    },
    "The text asks for all bounties to go, and makes no distinction between a pirate's bounties.",
)


class PirateRecord(Facet, of=Captain):
    pirate_bounties = Number(vague=True)
    deed_pending = Flag()
    scored_four_nations = Flag()

    @property
    def traitor(self) -> bool:
        return self.pirate_bounties > 0


@bounties.BOUNTY_MAKES_NO_PIRATE.claim
def replace_base_rule(t: Caribbean, captain: Captain, cause: Cause) -> bool:
    return t.playing(PIRACY)


@bounties.BOUNTY_GIVEN.listen
def weigh_bounty(t: Caribbean, captain: Captain, cause: Cause) -> None:
    if not t.playing(PIRACY):
        return
    if cause is Cause.START:
        turns = t.under(STARTING_PIRATES)
    elif cause is Cause.CARD:
        turns = t.reading(FRAMED) == "turns-pirate"
    else:
        exempt = cause in EXEMPT and t.under(EXEMPT[cause])
        exempt = exempt or DEED_EXCUSED.claimed(t)
        turns = not exempt and t.under(BOUNTY_IS_PIRACY) and t.under(BECOMES_PIRATE)
    if turns:
        captain.pirate = True


@battle.ATTACKING.listen
def weigh_attack(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if t.playing(PIRACY) and in_treaty(t, rival) and in_treaty(t, captain) and t.under(BREAK_TREATY):
        turn_traitor(t, captain)


def turn_traitor(t: Caribbean, captain: Captain) -> None:
    PirateRecord(captain).pirate_bounties += 1
    captain.pirate = True
    t.remind(f"{captain} is a traitor: NPC pirates hunt this ship first.")


@bounties.PREYING.listen
def weigh_preying(t: Caribbean, captain: Captain, bounty_from: Nation) -> None:
    if t.under(ATTACK_IS_PIRACY) and not captain.pirate and not DEED_EXCUSED.claimed(t):
        if captain.wanted or PirateRecord(captain).traitor:
            captain.pirate = t.under(PRIOR_BOUNTY)
        elif bounty_from is Nation.NEUTRAL:
            captain.pirate = not t.under(CLEAN_RECORD)


def in_treaty(t: Caribbean, captain: Captain) -> bool:
    return captain.pirate and (not PirateRecord(captain).traitor or t.reading(TREATY_MEMBERS) == "all-pirates")


@bounties.PARDONED.listen
def weigh_pardon(t: Caribbean, captain: Captain) -> None:
    if t.playing(PIRACY) and captain.pirate:
        t.cite(CLEAR_ALL)
        if t.is_off(CLEAR_ALL) and not PirateRecord(captain).traitor and not bounties.has_earned_any(captain):
            captain.pirate = False
        if PirateRecord(captain).traitor and not t.under(NO_PARDON):
            PirateRecord(captain).pirate_bounties = 0


@bounties.STILL_A_PIRATE.claim
def traitors_stay_pirates(t: Caribbean, captain: Captain) -> bool:
    return t.playing(PIRACY) and PirateRecord(captain).traitor and t.reading(REDEMPTION) == "pirate-for-life"


@bounties.REWARD_COUNTED.listen
def weigh_reward(t: Caribbean, winner: Captain, pirate: Captain) -> None:
    if t.playing(PIRACY):
        explain_unearned_bounties(t, pirate)
        if PirateRecord(pirate).traitor:
            t.cite(NO_REWARD)
        if t.is_off(NO_REWARD) and t.in_force(bounties.REWARD):
            earn(t, winner, PirateRecord(pirate).pirate_bounties * t.number(bounties.REWARD_AMOUNT), Income.REWARD)


@sailing.ADMITTED_THOUGH_WANTED.claim
def overlook_unearned_bounties(t: Caribbean, captain: Captain) -> bool:
    return t.is_off(BOUNTIES_ALIKE) and t.playing(PIRACY) and captain.earned[captain.waters.nation] == 0


@sailing.TURNED_AWAY.listen
def explain_unearned_bounties(t: Caribbean, captain: Captain) -> None:
    if not t.playing(PIRACY) or not captain.pirate:
        return
    if any(captain.knows(Captain.earned, n) and captain.bounties[n] > captain.earned[n] for n in NATIONS):
        t.cite(BOUNTIES_ALIKE)


def _is_traitor(t: Caribbean, captain: Captain, traitor: bool) -> bool:
    return PirateRecord(captain).traitor == traitor


@GAME.fact(
    form("{captain} is a traitor", traitor=True),
    form("{captain} is not a traitor", traitor=False),
    holds=_is_traitor,
)
def is_traitor(t: Caribbean, captain: Captain, traitor: bool) -> None:
    """A traitor is a pirate who holds a pirate bounty."""
    if captain.cell(PirateRecord.pirate_bounties).unknown or PirateRecord(captain).traitor != traitor:
        has_pirate_bounties(t, captain, int(traitor))
    if traitor:
        captain.pirate = True


@GAME.fact("{captain} has {amount} pirate bounty/bounties", about=PirateRecord.pirate_bounties)
def has_pirate_bounties(t: Caribbean, captain: Captain, count: int) -> None:
    """Bounties for breaking the pirate treaty. Whoever holds one is a pirate."""
    held = captain.cell(PirateRecord.pirate_bounties).stored
    PirateRecord(captain).pirate_bounties = count
    if count > 0:
        captain.pirate = True
    elif held != 0:
        bounties.review_status(t, captain, removed=held != UNKNOWN)


@bounties.STATED_HONEST.listen
def clear_pirate_bounties(t: Caribbean, captain: Captain) -> None:
    if t.reading(REDEMPTION) != "national-only":
        PirateRecord(captain).pirate_bounties = 0
