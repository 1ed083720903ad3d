"""Investing in a port and claiming it, and the bounty that this brings."""

from engine.core.hooks import Event, Exemption
from engine.core.pieces import Choice, Facet, Number, Row, Someone
from engine.core.sentences import form
from engine.merchants.base.board import demand, zone_texts
from engine.merchants.base.board.chart import PORTS, Nation, Zone
from engine.merchants.base.board.demand import change_fortune
from engine.merchants.base.board.ports import change_flag, port_activity
from engine.merchants.base.captain import bounties, captains
from engine.merchants.base.captain.bounties import Cause, give_bounty
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.doubts import POSITION
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fortune, Port, Source
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.investment import INVESTMENT

INVEST = INVESTMENT.clause("invest", 10)
GLORY = INVESTMENT.clause("glory", 2, least=1)
REINVEST = INVESTMENT.clause("reinvest")
REINVEST_NO_GLORY = INVESTMENT.clause("reinvest-no-glory")
CHANGE_NATION = INVESTMENT.clause("change-nation")
BOUNTY = INVESTMENT.clause("bounty", 1, least=1)
NOT_PIRACY = INVESTMENT.clause("not-piracy")
PORTS_STAY_OPEN = INVESTMENT.clause("ports-stay-open")
ZONE_TEXT = INVESTMENT.clause("zone-text")
PORT_ROYAL_EXAMPLE = INVESTMENT.clause("port-royal-example")
CLEAR_ALL = INVESTMENT.clause("clear-all-bounties")
ENDS = INVESTMENT.clause("ends-with-prosperity")
ST_MAARTEN_EXAMPLE = INVESTMENT.clause("st-maarten-example")

CUBE_LIFETIME = INVESTMENT.dispute(
    "cube-lifetime",
    (GLORY, ENDS),
    "Do a player's investment cubes stay when the captain dies, or the port falls into poverty?",
    {
        "cube-stays": "Yes: they still count towards glory, and pay whenever the port is prosperous.",
        "cube-removed": "No: glory already scored is kept, but an unpaired investment is lost.",
    },
    "Nothing removes an investment cube, and where a death does remove a cube the text says so.",
)

EXAMPLES = {Zone.PORT_ROYAL: PORT_ROYAL_EXAMPLE, Zone.ST_MAARTEN: ST_MAARTEN_EXAMPLE}

PORT_CLAIMED = Event[Caribbean, Captain]("{captain} claims a port")
# Asked once the new cube is by the port.
CLAIMED_WITHOUT_A_ROLL = Exemption[Caribbean, Captain, Port]("{captain} claims {port} without a roll")


class Investor(Facet, of=Captain):
    cubes = Row(PORTS, Number(kept=True))
    newest_port = Choice(Zone, Zone.CARIBBEAN_SEA)
    # Cubes that had scored when poverty removed them, so that their partners do not score again.
    scored_and_lost = Number()

    @property
    def ports(self) -> int:
        return sum(self.cubes[zone] > 0 for zone in PORTS)


class LatestInvestor(Facet, of=Port):
    latest_investor = Someone[Captain]()


def has_unpaired(t: Caribbean, captain: Captain) -> bool:
    investor = Investor(captain)
    if t.is_off(REINVEST_NO_GLORY):
        return sum(investor.cubes[zone] for zone in PORTS) % t.number(GLORY) != 0
    lost = investor.scored_and_lost
    if lost > 0 and t.reading(CUBE_LIFETIME) == "cube-removed":
        return (investor.ports + lost) % t.number(GLORY) != 0
    return investor.ports % t.number(GLORY) != 0


@GAME.move(
    form("{captain} invests", claim=False),
    form("{captain} invests and claims the port", claim=True),
    under=INVEST,
)
def invest(t: Caribbean, captain: Captain, claim: bool) -> None:
    """Makes the port prosperous. Claiming it adds an Influence roll to change its nation."""
    POSITION.make_sure_of(captain)
    port = port_activity(t, captain)
    investor = Investor(captain)
    again = investor.cubes[port.zone] > 0
    if again and not t.under(REINVEST):
        t.withhold(REINVEST, f"{captain} has already invested in {port}.")
    pay(t, captain, t.number(INVEST))
    change_fortune(t, port, Fortune.PROSPEROUS)
    LatestInvestor(port).latest_investor = captain
    investor.cubes[port.zone] += 1
    t.remind(f"{captain} puts a cube by {port}.")
    if again:
        t.cite(REINVEST_NO_GLORY)
    else:
        investor.newest_port = port.zone
    if (not again or t.is_off(REINVEST_NO_GLORY)) and not has_unpaired(t, captain) and t.under(GLORY):
        award_glory(t, captain, Source.INVESTMENT)
    if CLAIMED_WITHOUT_A_ROLL.claimed(t, captain, port):
        take_port(t, captain, port)
    elif claim:
        claim_port(t, captain, port)


def claim_port(t: Caribbean, captain: Captain, port: Port) -> None:
    t.rely_on(CHANGE_NATION)
    if port.nation is captain.nation:
        t.refuse(CHANGE_NATION, f"{port} is already {port.nation}: just invest.")
    if captain.nation is Nation.NEUTRAL:
        reason = 'The text does not say what a captain of no nation claims. "Anyway" makes the port neutral.'
        t.withhold(CHANGE_NATION, reason, silent=True)
    if passes(t, captain, Skill.INFLUENCE):
        take_port(t, captain, port)


def take_port(t: Caribbean, captain: Captain, port: Port) -> None:
    former = port.nation
    change_flag(t, port, captain.nation, captain)
    if former is not Nation.NEUTRAL and t.under(BOUNTY):
        give_bounty(t, captain, former, Cause.PORT_CHANGE, t.number(BOUNTY))
    PORT_CLAIMED.announce(t, captain)


@bounties.BOUNTY_MAKES_NO_PIRATE.claim
def spare_investors(t: Caribbean, captain: Captain, cause: Cause) -> bool:
    return cause is Cause.PORT_CHANGE and t.under(NOT_PIRACY)


@sailing.ADMITTED_THOUGH_WANTED.claim
def admit_non_pirates(t: Caribbean, captain: Captain) -> bool:
    return t.playing(INVESTMENT) and not captain.pirate and t.under(PORTS_STAY_OPEN)


@zone_texts.TEXT_FOLLOWS_FLAG.claim
def follow_the_flag(t: Caribbean, zone: Zone) -> bool:
    return t.under(ZONE_TEXT) and (zone not in EXAMPLES or t.under(EXAMPLES[zone]))


@sailing.LET_IN_DESPITE_WAR.claim
def always_admit_pirates(t: Caribbean, captain: Captain) -> bool:
    return captain.zone is Zone.PORT_ROYAL and captain.pirate and t.under(PORT_ROYAL_EXAMPLE)


@bounties.PARDONED.listen
def weigh_pardon(t: Caribbean, captain: Captain) -> None:
    if captain.pirate:
        t.cite(CLEAR_ALL)
        if t.is_off(CLEAR_ALL) and t.playing(INVESTMENT) and not bounties.has_earned_any(captain):
            captain.pirate = bounties.STILL_A_PIRATE.claimed(t, captain)


@captains.DYING.listen
def settle_cubes(t: Caribbean, captain: Captain) -> None:
    investor = Investor(captain)
    may_have_some = not captain.knows(Investor.cubes) or investor.ports > 0
    if may_have_some and t.reading(CUBE_LIFETIME) == "cube-removed":
        for zone in PORTS:
            investor.cubes[zone] = 0


@demand.FORTUNE_CHANGED.listen
def settle_poor_port(t: Caribbean, port: Port) -> None:
    if port.fortune is not Fortune.POOR or port.zone is Zone.CARIBBEAN_SEA:
        return
    for captain in t.players:
        investor = Investor(captain)
        if investor.cubes[port.zone] > 0 and t.reading(CUBE_LIFETIME) == "cube-removed":
            if investor.newest_port is not port.zone or not has_unpaired(t, captain):
                investor.scored_and_lost += 1
            investor.cubes[port.zone] = 0
            t.remind(f"Remove the investment cubes by {port}.")


GAME.plain_fact(
    "{captain} has {amount} investment(s) in {port}", about=Investor.cubes, help="The player's cubes by a port."
)
