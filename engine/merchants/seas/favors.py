"""The plain favors of Seas of Glory, which belong to no nation."""

from engine.core.hooks import Event, Exemption, Gain
from engine.core.pieces import Facet, Flag, Number
from engine.merchants.base.board import ports
from engine.merchants.base.board.ports import Activity, port_of
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.captain.readiness import require_alive, require_free
from engine.merchants.base.game import BASE, FAVORS_MODULE, GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import missions
from engine.merchants.base.port.late_business import do_it_before
from engine.merchants.base.raids.raids import redraw
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.sailing import ADMITTED_THOUGH_WANTED, HOME_OPEN, Way, enter_port
from engine.merchants.base.voyage.storms import Storms
from engine.merchants.seas.weather.storm_token import under_the_token

BUY = BASE.clause("favor-buy", 2, most=5, module=FAVORS_MODULE)
FOR_MISSIONS = BASE.clause("favor-missions", claim=1, complete=1, module=FAVORS_MODULE)
USE = BASE.clause("favor-use", firm=True, module=FAVORS_MODULE)
OPENS_A_PORT = BASE.clause("favor-port", 1, module=FAVORS_MODULE)
AGAINST_A_STORM = BASE.clause("storm-favor", module=FAVORS_MODULE)
LOST_AT_DEATH = BASE.clause("death-favors", module=FAVORS_MODULE)

PLAIN_FAVORS_GAINED = Gain[Caribbean, Captain, int]("{captain} gains {count} favors")
PLAIN_FAVORS_REPLACED = Exemption[Caribbean]("there are no plain favors")
FAVOR_AGAINST_STORM = Event[Caribbean, Captain]("{captain} is about to spend a favor against a storm")
PAID_TO_THE_PORT = Exemption[Caribbean, Captain, int]("{captain} pays {count} favors of the port's nation to enter")


class PlainFavors(Facet, of=Captain):
    plain_favors = Number(kept=True)
    has_bought_plain = Flag()
    # Only while a favor is taking the ship into port.
    vouched_for = Flag()


def require_plain(t: Caribbean) -> None:
    if not t.has(FAVORS_MODULE):
        t.withhold(USE, f"This game is played without {FAVORS_MODULE}.")
    if PLAIN_FAVORS_REPLACED.claimed(t):
        t.withhold(USE, "At this table every favor is owed by a nation. Say which.")


@GAME.move("{captain} buys {count} favor(s)", under=BUY)
def buy_plain_favors(t: Caribbean, captain: Captain, count: int) -> None:
    """The last activity of a port action, at a table whose favors have no nation."""
    require_plain(t)
    client = PlainFavors(captain)
    most = t.figure(BUY, "most")
    if client.plain_favors + count > most:
        t.refuse(BUY, f"{captain} has {client.plain_favors}, and {count} more would pass the limit of {most}.")
    port_of(t, captain, Activity.FAVORS)
    pay(t, captain, count * t.number(BUY))
    PLAIN_FAVORS_GAINED.give(hand_over_plain_favors, t, captain, count)
    client.has_bought_plain = True


def hand_over_plain_favors(t: Caribbean, captain: Captain, count: int) -> None:
    """All that were paid for, also if the referee has waived the limit."""
    PlainFavors(captain).plain_favors += count


@ports.PORT_ACTIVITY.listen
def buy_last(t: Caribbean, captain: Captain) -> None:
    if PlainFavors(captain).has_bought_plain:
        reason = f"{captain} has bought favors, and they come last in a port action."
        t.refuse(
            BUY, reason, remedy=lambda up: do_it_before(up, captain.cell(PlainFavors.has_bought_plain), "the favors")
        )


@sailing.PORT_ACTION_OVER.listen
def reopen_port(t: Caribbean, captain: Captain) -> None:
    PlainFavors(captain).has_bought_plain = False


@GAME.move("{captain} spends {count} favor(s)", under=USE)
def spend_plain_favors(t: Caribbean, captain: Captain, count: int) -> None:
    """Pays for a reroll or a redraw that is made on the board, at a table whose favors have no nation."""
    require_plain(t)
    require_alive(t, captain)
    t.require(USE)
    if count > PlainFavors(captain).plain_favors:
        t.withhold(USE, f"{captain} has {PlainFavors(captain).plain_favors}.")
    PlainFavors(captain).plain_favors -= count


@GAME.move("{captain} redraws the raid with a favor", under=USE)
def redraw_for_a_favor(t: Caribbean, captain: Captain) -> None:
    """New cargo cards for a raid, at a table whose favors have no nation."""
    redraw(t, captain)
    spend_plain_favors(t, captain, 1)


@GAME.effect("{captain} gains {count} favor(s)", under=USE)
def gain_plain_favors(t: Caribbean, captain: Captain, count: int) -> None:
    """Favors of no nation from a card. Any beyond the limit are lost."""
    require_plain(t)
    require_alive(t, captain)
    PLAIN_FAVORS_GAINED.give(add_plain_favors, t, captain, count)


def add_plain_favors(t: Caribbean, captain: Captain, count: int) -> None:
    held = PlainFavors(captain).plain_favors
    if held + count > t.figure(BUY, "most") and t.under(BUY):
        count = max(0, t.figure(BUY, "most") - held)
    PlainFavors(captain).plain_favors = held + count


@GAME.move("{captain} uses a favor to enter port", under=OPENS_A_PORT)
def enter_by_favor(t: Caribbean, captain: Captain) -> None:
    """Into a port that a bounty has shut. Where favors have a nation, it takes the port's."""
    require_free(t, captain)
    shut = captain.wanted_by(captain.waters.nation) and not ADMITTED_THOUGH_WANTED.claimed(t, captain)
    if not shut or (captain.home is captain.zone and t.under(HOME_OPEN)):
        t.withhold(OPENS_A_PORT, f"No bounty keeps {captain} out: just enter.")
    if not PAID_TO_THE_PORT.claimed(t, captain, t.number(OPENS_A_PORT)):
        spend_plain_favors(t, captain, t.number(OPENS_A_PORT))
    PlainFavors(captain).vouched_for = True
    enter_port(t, captain, Way.OPENLY)
    PlainFavors(captain).vouched_for = False


@ADMITTED_THOUGH_WANTED.claim
def admit_the_vouched_for(t: Caribbean, captain: Captain) -> bool:
    return PlainFavors(captain).vouched_for


@GAME.move("{captain} spends a favor against the storm", under=AGAINST_A_STORM)
def spend_favor_against_storm(t: Caribbean, captain: Captain) -> None:
    """Say it before giving the dice or the hits. What the favor buys is settled on the board."""
    require_alive(t, captain)
    FAVOR_AGAINST_STORM.announce(t, captain)
    if not (Storms(t.world).stormy and not captain.in_port) and not under_the_token(t, captain):
        t.refuse(AGAINST_A_STORM, f"No storm threatens {captain}.")
    if PlainFavors(captain).plain_favors > 0:
        PlainFavors(captain).plain_favors -= 1
    else:
        t.remind(f"The table had no favor on record for {captain}, and takes your word for it.")
    t.remind("Enter the dice or the hits as they stand after the favor.")


@missions.CLAIMED.listen
def reward_claiming(t: Caribbean, captain: Captain) -> None:
    if not PLAIN_FAVORS_REPLACED.claimed(t) and t.under(FOR_MISSIONS):
        gain_plain_favors(t, captain, t.number(FOR_MISSIONS, "claim"))


@missions.COMPLETED.listen
def reward_completing(t: Caribbean, captain: Captain) -> None:
    if not PLAIN_FAVORS_REPLACED.claimed(t) and t.under(FOR_MISSIONS):
        gain_plain_favors(t, captain, t.number(FOR_MISSIONS, "complete"))


@captains.DYING.listen
def lose_all(t: Caribbean, captain: Captain) -> None:
    may_have_some = not captain.knows(PlainFavors.plain_favors) or PlainFavors(captain).plain_favors > 0
    if may_have_some and t.under(LOST_AT_DEATH):
        PlainFavors(captain).plain_favors = 0


GAME.plain_fact("{captain} has {amount} plain favor(s)", about=PlainFavors.plain_favors, help="Favors of no nation.")
