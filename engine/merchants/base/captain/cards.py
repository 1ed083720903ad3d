"""Glory cards drawn and played, and the cards that change hands after a boarding."""

from engine.core.hooks import Event
from engine.merchants.base.captain.glory import CARDS, UNSEEN_CARD, Hand, take_cards
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.captain.specialists import Specialists
from engine.merchants.base.combat import battle
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.rumors import Rumors, keep_rumor

PLUNDER = BASE.clause("plunder-cards")

PLAYED_AGAINST = Event[Caribbean, Captain, Captain]("{captain} plays a glory card against {rival}")


@GAME.effect("{captain} draws {count} glory card(s)")
def draw_glory_cards(t: Caribbean, captain: Captain, count: int) -> None:
    """Cards that come without a glory point. Those that come with one are counted already."""
    require_alive(t, captain)
    take_cards(t, captain, count)


@GAME.move("{captain} plays/discards a glory card", "{captain} plays a glory card against {rival}", under=CARDS)
def play_glory_card(t: Caribbean, captain: Captain, rival: Captain | None = None) -> None:
    """One card leaves the hand. What it does is said next."""
    require_alive(t, captain)
    if Hand(captain).glory_cards < 1:
        t.refuse(CARDS, f"{captain} has no glory card.", remedy=UNSEEN_CARD(captain))
    if rival is not None:
        PLAYED_AGAINST.announce(t, captain, rival)
    Hand(captain).glory_cards -= 1


@battle.BOARDED.listen
def plunder_cards(t: Caribbean, winner: Captain, loser: Captain) -> None:
    """The winner picks what to keep, and more cards are never worse, so nobody is asked."""
    if not t.under(PLUNDER):
        return
    take_cards(t, winner, Hand(loser).glory_cards)
    Hand(loser).glory_cards = 0
    if Rumors(loser).has_rumor:
        keep_rumor(t, winner)
        Rumors(loser).has_rumor = False
    Specialists(winner).specialists += Specialists(loser).specialists
    Specialists(winner).lookout = Specialists(winner).lookout or Specialists(loser).lookout
    Specialists(loser).specialists = 0
    Specialists(loser).lookout = False


GAME.plain_fact(
    "{captain} has {amount} glory card(s)",
    about=Hand.glory_cards,
    aside=True,
    help="The size of the hand. Specialists in play are not part of it.",
)
