"""Buying, earning and spending favors."""

from engine.core.hooks import Exemption, Gain
from engine.core.pieces import Facet, Flag, Number, Row
from engine.merchants.base.board import ports
from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.board.ports import Activity, port_of
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.combat import battle
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Port
from engine.merchants.base.port.late_business import do_it_before
from engine.merchants.base.voyage import sailing
from engine.merchants.seas.favors import LOST_AT_DEATH, gain_plain_favors
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.investment import investing

BY_NATION = FAVORS.clause("by-nation", firm=True)
CAP = FAVORS.clause("cap", 5)
BUY_LOCAL = FAVORS.clause("buy-local", 2)
BUY_LAST = FAVORS.clause("buy-last")
BUY_OWN_ANYWHERE = FAVORS.clause("buy-own-anywhere", 2)
OWN_PORT_PRICE = FAVORS.clause("own-port-price", 1)
FOR_A_PORT = FAVORS.clause("investment", 2)
DEFEAT_WANTED = FAVORS.clause("defeat-wanted", 1)
WAR_DEFEAT = FAVORS.clause("war-defeat", 1)
SPEND_LOCAL = FAVORS.clause("spend-local")
NEUTRAL_ZONE = FAVORS.clause("neutral-zone")

NEUTRAL_PORT_SHOP = FAVORS.dispute(
    "neutral-port-shop",
    (BUY_LOCAL,),
    "Which favors does a neutral port sell?",
    {
        "own-only": "Only those of the captain's own nation.",
        "any-nation": "Those of all four nations, since all are local there.",
    },
    "That all favors are local in a neutral zone is said of spending, not of buying.",
)
WAR_STACKING = FAVORS.dispute(
    "war-stacking",
    (WAR_DEFEAT,),
    "Does a nation that wants the beaten captain and is at war with his nation give one favor or two?",
    {"two": "Two: one for the bounty and one for the war.", "one": "One: a nation pays once a battle."},
    "The war favor is given as well as the other, and only Epic Battles sets a limit of one a nation.",
)


FAVORS_GAINED = Gain[Caribbean, Captain, int, Nation]("{captain} gains {count} {nation} favors")
ONE_A_NATION = Exemption[Caribbean]("a nation gives only one favor for a victory")


class NationFavors(Facet, of=Captain):
    favors = Row(NATIONS, Number(kept=True, vague=True))
    has_bought = Flag()


@GAME.move("{captain} buys {count} {nation} favor(s)", under=BY_NATION)
def buy_favors(t: Caribbean, captain: Captain, count: int, nation: Nation) -> None:
    """The last activity of a port action."""
    courtier = NationFavors(captain)
    held = courtier.favors[nation]
    if held + count > t.figure(CAP):
        t.refuse(CAP, f"{captain} has {held}, and {count} more would pass the limit of {t.figure(CAP)}.")
    pay(t, captain, count * price(t, captain, port_of(t, captain, Activity.FAVORS), nation))
    FAVORS_GAINED.give(hand_over_favors, t, captain, count, nation)
    courtier.has_bought = True


def hand_over_favors(t: Caribbean, captain: Captain, count: int, nation: Nation) -> None:
    """All that were paid for, also if the referee has waived the cap."""
    NationFavors(captain).favors[nation] += count


def price(t: Caribbean, captain: Captain, port: Port, nation: Nation) -> int:
    if nation is port.nation and nation is captain.nation and t.under(OWN_PORT_PRICE):
        return t.number(OWN_PORT_PRICE)
    if nation is port.nation and t.under(BUY_LOCAL):
        return t.number(BUY_LOCAL)
    if nation is captain.nation and t.under(BUY_OWN_ANYWHERE):
        return t.number(BUY_OWN_ANYWHERE)
    all_local = port.nation is Nation.NEUTRAL and t.reading(NEUTRAL_PORT_SHOP) == "any-nation"
    if not (all_local and t.under(BUY_LOCAL)):
        t.withhold(BUY_LOCAL, f"{port} is {port.nation}, and sells no {nation} favors to {captain}.")
    return t.number(BUY_LOCAL)


@ports.PORT_ACTIVITY.listen
def buy_last(t: Caribbean, captain: Captain) -> None:
    if NationFavors(captain).has_bought:
        reason = f"{captain} has bought favors, and they come last in a port action."
        t.refuse(
            BUY_LAST, reason, remedy=lambda up: do_it_before(up, captain.cell(NationFavors.has_bought), "the favors")
        )


@sailing.PORT_ACTION_OVER.listen
def reopen_port(t: Caribbean, captain: Captain) -> None:
    NationFavors(captain).has_bought = False


@GAME.move("{captain} spends {count} {nation} favor(s)", under=BY_NATION)
def spend_favors(t: Caribbean, captain: Captain, count: int, nation: Nation) -> None:
    """Pays for a reroll or a redraw that needs a local favor, and is made on the board."""
    require_alive(t, captain)
    local = captain.waters.nation
    if nation is not local and not (local is Nation.NEUTRAL and t.under(NEUTRAL_ZONE)):
        t.refuse(SPEND_LOCAL, f"{captain.zone} is {local}, so {nation} favors are not local.")
    hand_in(t, captain, count, nation)
    t.cite(SPEND_LOCAL)


def hand_in(t: Caribbean, captain: Captain, count: int, nation: Nation) -> None:
    """Spends favors, local or not."""
    held = NationFavors(captain).favors[nation]
    if count > held:
        t.withhold(BY_NATION, f"{captain} has {held} of that nation, and no other nation's will do.")
    NationFavors(captain).favors[nation] = held - count


@GAME.effect("{captain} gains {count} {nation} favor(s)", under=BY_NATION)
def gain_favors(t: Caribbean, captain: Captain, count: int, nation: Nation) -> None:
    """Favors from a card. Any beyond the limit are lost."""
    require_alive(t, captain)
    if t.is_off(BY_NATION):
        gain_plain_favors(t, captain, count)
    else:
        FAVORS_GAINED.give(add_favors, t, captain, count, nation)


def add_favors(t: Caribbean, captain: Captain, count: int, nation: Nation) -> None:
    held = NationFavors(captain).favors[nation]
    if held + count > t.figure(CAP) and t.under(CAP):
        count = max(0, t.number(CAP) - held)
    NationFavors(captain).favors[nation] = held + count


@GAME.effect("{captain} loses {count} {nation} favor(s)", under=BY_NATION)
def lose_favors(t: Caribbean, captain: Captain, count: int, nation: Nation) -> None:
    """A loss, which takes what there is."""
    NationFavors(captain).favors[nation] = max(0, NationFavors(captain).favors[nation] - count)


@investing.PORT_CLAIMED.listen
def reward_claim(t: Caribbean, captain: Captain) -> None:
    if captain.nation is not Nation.NEUTRAL and t.under(FOR_A_PORT):
        gain_favors(t, captain, t.number(FOR_A_PORT), captain.nation)


@battle.DEFEATED.listen
def reward_victory(t: Caribbean, winner: Captain, loser: Captain) -> None:
    if not t.playing(FAVORS):
        return
    for nation in NATIONS:
        paid = loser.wanted_by(nation) and t.under(DEFEAT_WANTED)
        if paid:
            gain_favors(t, winner, t.number(DEFEAT_WANTED), nation)
        at_war = t.war.sets_against(nation, loser)
        stacks = not (at_war and paid) or (t.reading(WAR_STACKING) == "two" and not ONE_A_NATION.claimed(t))
        if at_war and stacks and t.under(WAR_DEFEAT):
            gain_favors(t, winner, t.number(WAR_DEFEAT), nation)


@captains.DYING.listen
def lose_all(t: Caribbean, captain: Captain) -> None:
    favors = NationFavors(captain).favors
    may_have_some = not captain.knows(NationFavors.favors) or any(favors[nation] > 0 for nation in NATIONS)
    if t.playing(FAVORS) and may_have_some and t.under(LOST_AT_DEATH):
        for nation in NATIONS:
            favors[nation] = 0


GAME.plain_fact(
    "{captain} has {amount} {nation} favor(s)", about=NationFavors.favors, help="The favors that one nation owes."
)


@GAME.check("{captain} has {amount} favor(s) in all")
def has_favors_in_all(t: Caribbean, captain: Captain, count: int) -> bool:
    """The favors of all four nations together."""
    return sum(NationFavors(captain).favors[nation] for nation in NATIONS) == count
