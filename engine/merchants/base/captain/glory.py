"""Glory. Every point is booked under its source, which is what the laws count."""

from engine.core.hooks import Event, Gain, Gap
from engine.core.markers import narration
from engine.core.pieces import Facet, Number
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Source

CARDS = BASE.clause("glory-cards", firm=True)
HAND_LIMIT = BASE.clause("glory-hand-limit", 4)

GLORY_GAINED = Gain[Caribbean, Captain, int, Source, Captain | None](
    "{captain} gains {count} glory from {source}, off {rival}"
)
LOSS_UNPAID = Event[Caribbean, Captain, int]("{captain} has {count} glory too few to lose")
UNSEEN_CARD = Gap[Captain]()


class Hand(Facet, of=Captain):
    """How many glory cards, never which. A new captain is dealt one."""

    glory_cards = Number(1)


def award_glory(t: Caribbean, captain: Captain, source: Source, points: int = 1) -> None:
    GLORY_GAINED.give(score, t, captain, points, source, None)


def award_glory_off(t: Caribbean, captain: Captain, rival: Captain, points: int = 1) -> None:
    """Points that stay tied to a living rival, who may win them back."""
    GLORY_GAINED.give(score, t, captain, points, Source.BATTLE, rival)


def score(t: Caribbean, captain: Captain, points: int, source: Source, rival: Captain | None) -> None:
    if rival is None:
        book_glory(captain, source, points)
    else:
        captain.glory += points
        captain.glory_off[rival] += points
    draw_for_points(t, captain, points)


def book_glory(captain: Captain, source: Source, points: int) -> None:
    captain.glory += points
    captain.glory_from[source] += points


def draw_for_points(t: Caribbean, captain: Captain, points: int) -> None:
    if points > 0 and t.under(CARDS):
        t.remind(f"{captain} draws a glory card for each point gained.")
        take_cards(t, captain, points)


def take_cards(t: Caribbean, captain: Captain, count: int) -> None:
    hand = Hand(captain)
    hand.glory_cards += count
    if not hand.knows(Hand.glory_cards):
        remind_of_the_limit(t, captain)
    elif hand.glory_cards > t.figure(HAND_LIMIT) and t.under(HAND_LIMIT):
        hand.glory_cards = t.number(HAND_LIMIT)
        remind_of_the_limit(t, captain)


def remind_of_the_limit(t: Caribbean, captain: Captain) -> None:
    if t.under(HAND_LIMIT):
        t.remind(f"{captain} keeps at most {t.figure(HAND_LIMIT)} glory cards.")


@narration
def write_off_if_unknown(captain: Captain, rival: Captain) -> None:
    if not captain.knows(Captain.glory_off, rival):
        captain.glory_off[rival] = 0


def untie_glory(captain: Captain, rival: Captain) -> None:
    """The points stay on the track, but no longer count against that rival."""
    write_off_if_unknown(captain, rival)
    captain.glory_from[Source.OTHER] += captain.glory_off[rival]
    captain.glory_off[rival] = 0


@GAME.effect("{captain} gains {count} glory")
def gain_glory(t: Caribbean, captain: Captain, count: int) -> None:
    """Glory from a card."""
    award_glory(t, captain, Source.OTHER, count)


@GAME.effect("{captain} loses {count} glory")
def lose_glory(t: Caribbean, captain: Captain, count: int) -> None:
    """A loss, which stops at zero."""
    lost = min(count, captain.glory)
    book_glory(captain, Source.OTHER, -lost)
    LOSS_UNPAID.announce(t, captain, count - lost)


GAME.plain_fact("{captain} has {amount} glory", about=Captain.glory, help="The points on the glory track.")
GAME.plain_fact(
    "{captain} has {amount} glory from {source}",
    about=Captain.glory_from,
    aside=True,
    help="How many of the points on the track came from one source. Setting it leaves the track as it is.",
)
