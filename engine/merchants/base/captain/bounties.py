"""Bounties, pirate status, pardons and rewards."""

from contextlib import suppress
from enum import Enum, auto

from engine.core.cells import UNKNOWN, Unsettled
from engine.core.hooks import Event, Exemption, Gain
from engine.core.markers import narration
from engine.core.sentences import form
from engine.merchants.base.board.chart import COUNTRY, NATIONS, Nation
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean

MAKES_PIRATE = BASE.clause("bounty-pirate")
CAP = BASE.clause("bounty-cap", 5, least=1)
PARDON = BASE.clause("bounty-pardon")
REWARD = BASE.clause("bounty-reward")
REWARD_AMOUNT = BASE.clause("bounty-reward-amount", 5, fixed=True)


class Cause(Enum):
    """Identical tokens behave differently by how they were got. Only a deed or a naval defeat earns one."""

    DEED = auto()
    CARD = auto()
    START = auto()
    PORT_CHANGE = auto()
    NAVAL_DEFEAT = auto()


EARNING = (Cause.DEED, Cause.NAVAL_DEFEAT)


BOUNTY_MAKES_NO_PIRATE = Exemption[Caribbean, Captain, Cause]("{captain} is no pirate for a {cause} bounty")
# An attack or raid on a non-pirate, before its bounty. The nation is neutral if it will bring none.
PREYING = Event[Caribbean, Captain, Nation]("{captain} preys on a non-pirate of {nation}")
BOUNTY_GAINED = Gain[Caribbean, Captain, int, Nation, Cause]("{captain} gains {count} {nation} bounties for {cause}")
BOUNTY_GIVEN = Event[Caribbean, Captain, Cause]("{captain} gets a bounty for {cause}")
DEED_DONE = Event[Caribbean, Captain]("{captain} finishes an attack or raid")
# A deed was settled on the board, and only its bounty has been entered.
DEED_REPORTED = Event[Caribbean, Captain]("{captain} reports a bounty")
PARDONED = Event[Caribbean, Captain]("{captain} is pardoned")
STATED_HONEST = Event[Caribbean, Captain]("{captain} is said to be no pirate")
STILL_A_PIRATE = Exemption[Caribbean, Captain]("{captain} stays a pirate with no bounty left")
EARNING_MATTERS = Exemption[Caribbean]("a rule asks which bounties were earned")
REWARD_COUNTED = Event[Caribbean, Captain, Captain]("{captain} collects the reward for {pirate}")


def give_bounty(t: Caribbean, captain: Captain, nation: Nation, cause: Cause, count: int = 1) -> None:
    if nation is not Nation.NEUTRAL:
        BOUNTY_GAINED.give(post_bounty, t, captain, count, nation, cause)


def post_bounty(t: Caribbean, captain: Captain, count: int, nation: Nation, cause: Cause) -> None:
    if t.house.watching and count == 0:
        return
    held = captain.bounties[nation]
    capped = held + count > t.figure(CAP) and t.under(CAP)
    captain.bounties[nation] = max(held, t.number(CAP)) if capped else held + count
    if cause in EARNING:
        captain.earned[nation] += count
        if capped:
            captain.earned[nation] = min(captain.earned[nation], captain.bounties[nation])
    if not BOUNTY_MAKES_NO_PIRATE.claimed(t, captain, cause) and t.under(MAKES_PIRATE):
        captain.pirate = True
    BOUNTY_GIVEN.announce(t, captain, cause)


def collect_reward(t: Caribbean, winner: Captain, pirate: Captain) -> None:
    """The winner picks the paying nation, and more gold is never worse, so nobody is asked."""
    REWARD_COUNTED.announce(t, winner, pirate)
    if t.under(REWARD):
        flags = max(pirate.bounties[nation] if would_pay(t, nation, winner) else 0 for nation in NATIONS)
        if flags > 0:
            earn(t, winner, flags * t.number(REWARD_AMOUNT), Income.REWARD)


def has_earned_any(captain: Captain) -> bool:
    return any(captain.earned[nation] > 0 for nation in NATIONS)


def would_pay(t: Caribbean, nation: Nation, captain: Captain) -> bool:
    return not t.war.sets_against(nation, captain) and not captain.wanted_by(nation)


@GAME.effect("{captain} earns {count} {nation} bounty/bounties")
def earn_bounty(t: Caribbean, captain: Captain, count: int, nation: Nation) -> None:
    """A bounty for the captain's own deed, such as a merchant raid settled on the board."""
    require_alive(t, captain)
    give_bounty(t, captain, nation, Cause.DEED, count)
    DEED_REPORTED.announce(t, captain)


@GAME.effect("{captain} gains {count} {nation} bounty/bounties")
def gain_bounty(t: Caribbean, captain: Captain, count: int, nation: Nation) -> None:
    """A bounty that was not earned, as from a frame or a false accusation."""
    require_alive(t, captain)
    give_bounty(t, captain, nation, Cause.CARD, count)


@GAME.effect("{captain} is pardoned by {country}", under=PARDON)
def pardon(t: Caribbean, captain: Captain, nation: Nation) -> None:
    """Clears all of one nation's bounties."""
    require_alive(t, captain)
    if not captain.wanted_by(nation):
        t.remind(f"{captain} had no bounty from {COUNTRY[nation]}.")
    captain.bounties[nation] = 0
    captain.earned[nation] = 0
    PARDONED.announce(t, captain)
    if captain.pirate and not captain.wanted and not STILL_A_PIRATE.claimed(t, captain):
        captain.pirate = False


@GAME.fact("{captain} has {amount} {nation} bounty/bounties", about=Captain.bounties)
def has_bounties(t: Caribbean, captain: Captain, nation: Nation, count: int) -> None:
    """One nation's bounties, none of them earned. Pirate status follows, as far as the rules in play equate the two.

    How many of them a player who joined late has earned stays unknown, until it decides something.
    """
    held = captain.cell(Captain.bounties, nation).stored
    captain.bounties[nation] = count
    untold = captain.joined_late and not captain.knows(Captain.earned, nation) and EARNING_MATTERS.claimed(t)
    if count == 0 or not untold:
        captain.earned[nation] = 0
    if count > 0:
        settle_unnamed(captain)
    if count > 0 and always_makes_a_pirate(t, captain, tuple(Cause)):
        captain.pirate = True
    elif count == 0 and held != 0:
        review_status(t, captain, removed=held != UNKNOWN)


def settle_unnamed(captain: Captain) -> None:
    """Pirate status is accounted for, so the bounties that were unknown only for its sake are none again."""
    if captain.bounties_unnamed:
        captain.bounties_unnamed = False
        for nation in NATIONS:
            if not captain.knows(Captain.bounties, nation):
                captain.bounties[nation] = 0


def always_makes_a_pirate(t: Caribbean, captain: Captain, causes: tuple[Cause, ...]) -> bool:
    """Whether the rules in play equate piracy with a bounty that has any of these causes."""
    return t.in_force(MAKES_PIRATE) and not any(BOUNTY_MAKES_NO_PIRATE.claimed(t, captain, c) for c in causes)


def review_status(t: Caribbean, captain: Captain, removed: bool) -> None:
    """After a fact has `removed` some bounties, or said that unknown ones are none. Every pirate holds one."""
    status = captain.cell(Captain.pirate)
    held = tuple(captain.cell(Captain.bounties, nation).stored for nation in NATIONS)
    if status.stored is False or any(count not in (0, UNKNOWN) for count in held):
        return
    if is_undecided(t, captain):
        if removed:
            status.put(UNKNOWN)
    elif is_cleared(t, captain):
        captain.pirate = False


def is_cleared(t: Caribbean, captain: Captain) -> bool:
    return not STILL_A_PIRATE.claimed(t, captain) and not captain.wanted


@narration
def is_undecided(t: Caribbean, captain: Captain) -> bool:
    with suppress(Unsettled):
        is_cleared(t, captain)
        return False
    return True


@GAME.fact("{captain} has earned {amount} {nation} bounty/bounties", about=Captain.earned, aside=True)
def has_earned(t: Caribbean, captain: Captain, nation: Nation, count: int) -> None:
    """How many of one nation's bounties are for the captain's own deeds. It raises the total if need be."""
    captain.earned[nation] = count
    if count > 0 and (captain.cell(Captain.bounties, nation).unknown or captain.bounties[nation] < count):
        captain.bounties[nation] = count
    if count > 0:
        settle_unnamed(captain)
    if count > 0 and always_makes_a_pirate(t, captain, EARNING):
        captain.pirate = True


@GAME.fact(
    form("{captain} is a pirate", pirate=True),
    form("{captain} is not a pirate", pirate=False),
    about=Captain.pirate,
)
def is_pirate(t: Caribbean, captain: Captain, pirate: bool) -> None:
    """Pirate status. Where any bounty makes a pirate, a captain who is none has no bounty.

    A pirate has one, so if none is on record they are unknown until one is given.
    """
    captain.pirate = pirate
    if pirate:
        clean = all(captain.cell(Captain.bounties, nation).stored == 0 for nation in NATIONS)
        if clean and always_makes_a_pirate(t, captain, tuple(Cause)):
            captain.bounties_unnamed = True
            for nation in NATIONS:
                captain.cell(Captain.bounties, nation).put(UNKNOWN)
        return
    settle_unnamed(captain)
    STATED_HONEST.announce(t, captain)
    if always_makes_a_pirate(t, captain, tuple(Cause)):
        for nation in NATIONS:
            has_bounties(t, captain, nation, 0)
