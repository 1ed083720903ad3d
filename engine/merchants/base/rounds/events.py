"""The event deck, as a count of cards. Nothing is counted until the table builds it or gives its size."""

from collections.abc import Iterator

from engine.core.cells import UNKNOWN
from engine.core.hooks import Event
from engine.core.pieces import Cell, Facet, Flag, Number
from engine.core.sentences import form
from engine.core.table import Remedy
from engine.merchants.base.game import BASE, CARDS_MODULE, GAME
from engine.merchants.base.pieces import Caribbean, World
from engine.merchants.base.rounds.actions import EVENT_USED, ROUND_BEGINS, ROUND_ENDS, Clock

COUNTS = BASE.clause("event-counts", fixed=True, war=4, clemency=1, main=34, other=11, traitors=2)
PLAIN_COUNT = BASE.clause("event-counts-plain", 34, fixed=True)
DRAW = BASE.clause("event-draw")

# Every card is in the deck, and a listener may change that. It is told whether the traitor pirates are among them.
DECK_BUILT = Event[Caribbean, bool]("the event deck is built, {with_traitors}")
DECK_EMPTY = Event[Caribbean]("the round of the last event card is over")


class EventDeck(Facet, of=World):
    events_counted = Flag()
    events = Number(UNKNOWN, usual=range(1, 4))

    def cells(self) -> Iterator[Cell]:
        # So that `reset` forgets the count, and nothing else of the world.
        yield self.cell(EventDeck.events_counted)
        yield self.cell(EventDeck.events)


@GAME.move(
    form("the event deck is built", traitors=False),
    form("the event deck is built with the traitor pirates", traitors=True),
    under=COUNTS,
)
def build_event_deck(t: Caribbean, traitors: bool) -> None:
    """At set-up. The two NPC traitor pirates are left out unless they are named."""
    if Clock(t.world).running:
        t.refuse(
            COUNTS, 'The deck is built before the first round. To count it now, say "the event deck has 20 cards".'
        )
    if t.has(CARDS_MODULE):
        cards = sum(t.number(COUNTS, kind) for kind in ("war", "clemency", "main", "other"))
    else:
        cards = t.number(PLAIN_COUNT)
    deck_has(t, cards + (t.number(COUNTS, "traitors") if traitors else 0))
    DECK_BUILT.announce(t, traitors)


@ROUND_BEGINS.listen
def draw_an_event(t: Caribbean) -> None:
    deck = EventDeck(t.world)
    if deck.events_counted and t.under(DRAW):
        deck.events = max(0, deck.events - 1)
        if deck.events == 0:
            t.remind("That is the last event card.")


def require_new_event(t: Caribbean, last_round: int, done: str, *, remedy: Remedy | None = None) -> None:
    """For something that an event card does, and that was last done in `last_round`."""
    clock = Clock(t.world)
    if clock.running and last_round == clock.round:
        t.refuse(
            DRAW,
            f"A round has one event, and that of round {clock.round} has already {done}.",
            remedy=remedy or EVENT_USED(),
        )


@ROUND_ENDS.listen
def run_out(t: Caribbean) -> None:
    deck = EventDeck(t.world)
    if deck.events_counted and deck.events == 0 and t.under(DRAW):
        DECK_EMPTY.announce(t)


@GAME.fact("the event deck has {amount} card(s)", about=EventDeck.events)
def deck_has(t: Caribbean, count: int) -> None:
    """The cards still to be drawn. They are counted down from here on."""
    EventDeck(t.world).events = count
    EventDeck(t.world).events_counted = True
