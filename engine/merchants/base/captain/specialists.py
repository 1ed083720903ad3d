"""Specialists. They are counted, and only the Lookout is known by name."""

from engine.core.hooks import Gap
from engine.core.pieces import Facet, Flag, Number
from engine.core.sentences import form
from engine.merchants.base.board.ports import port_activity
from engine.merchants.base.captain.glory import UNSEEN_CARD, Hand
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.voyage.ships import Track, Vessel, left

HIRE = BASE.clause("specialist-hire")
INACTIVE = BASE.clause("specialist-inactive")
UNSEEN_SPECIALIST = Gap[Captain]()


class Specialists(Facet, of=Captain):
    # The Lookout is one of the specialists.
    specialists = Number()
    lookout = Flag()


def has_functional_lookout(t: Caribbean, captain: Captain) -> bool:
    return Specialists(captain).lookout and not idle(t, captain)


def idle(t: Caribbean, captain: Captain) -> bool:
    return Vessel(captain).damage[Track.CREW] > 0 and left(t, captain, Track.CREW) == 0 and t.under(INACTIVE)


@GAME.move(
    form("{captain} hires a specialist for {amount} gold", lookout=False),
    form("{captain} hires a Lookout for {amount} gold", lookout=True),
    under=HIRE,
)
def hire_specialist(t: Caribbean, captain: Captain, count: int, lookout: bool) -> None:
    """A port activity: the card goes from the hand into play, at the price printed on it."""
    port_activity(t, captain)
    hand = Hand(captain)
    if hand.glory_cards < 1:
        t.refuse(HIRE, f"{captain} has no glory card to hire.", remedy=UNSEEN_CARD(captain))
    pay(t, captain, count)
    hand.glory_cards = max(0, hand.glory_cards - 1)
    gain_specialist(t, captain, lookout)


@GAME.effect(
    form("{captain} gains a specialist", lookout=False),
    form("{captain} gains a Lookout", lookout=True),
)
def gain_specialist(t: Caribbean, captain: Captain, lookout: bool = False) -> None:
    """A specialist who does not come from the hand, and costs nothing."""
    require_alive(t, captain)
    Specialists(captain).specialists += 1
    if lookout:
        Specialists(captain).lookout = True


@GAME.effect(
    form("{captain} loses a specialist", lookout=False),
    form("{captain} loses the Lookout", lookout=True),
)
def lose_specialist(t: Caribbean, captain: Captain, lookout: bool = False) -> None:
    """A loss, which takes what there is. Unless named, the Lookout is the last to go."""
    company = Specialists(captain)
    if lookout and not company.lookout:
        return
    company.specialists = max(0, company.specialists - 1)
    if lookout or company.specialists == 0:
        company.lookout = False


@GAME.move("{captain} uses a specialist", under=HIRE)
def use_specialist(t: Caribbean, captain: Captain) -> None:
    """Rules on whether a specialist can work. What the card does is said next."""
    require_alive(t, captain)
    if Specialists(captain).specialists < 1:
        t.refuse(HIRE, f"{captain} has no specialist in play.", remedy=UNSEEN_SPECIALIST(captain))
    if idle(t, captain):
        t.refuse(INACTIVE, f"{captain} has no crew left.")
    t.remind("Say what the specialist's card does.")


@GAME.fact("{captain} has {amount} specialist(s)", about=Specialists.specialists)
def has_specialists(t: Caribbean, captain: Captain, count: int) -> None:
    """The specialists in play, with any Lookout."""
    Specialists(captain).specialists = count
    if count == 0:
        Specialists(captain).lookout = False


@GAME.fact(
    form("{captain} has a Lookout", lookout=True),
    form("{captain} has no Lookout", lookout=False),
    about=Specialists.lookout,
)
def has_lookout(t: Caribbean, captain: Captain, lookout: bool) -> None:
    """Whether one of the specialists is the Lookout."""
    Specialists(captain).lookout = lookout
    if lookout and captain.knows(Specialists.specialists) and Specialists(captain).specialists == 0:
        Specialists(captain).specialists = 1


@GAME.check(
    form("{captain} has a functional Lookout", functional=True),
    form("{captain} has no functional Lookout", functional=False),
)
def lookout_is_functional(t: Caribbean, captain: Captain, functional: bool) -> bool:
    """A Lookout who is aboard and able to work."""
    return has_functional_lookout(t, captain) == functional
