"""Building the event deck with the bonus events."""

from engine.core.pieces import Facet, Number
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean, World
from engine.merchants.base.rounds.events import COUNTS, DECK_BUILT, EventDeck
from engine.merchants.variants.events import EVENTS
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.npc_bounties import opening_npcs
from engine.merchants.variants.slavery import SLAVERY

REMOVED = EVENTS.clause("removed-cards")
TWO_PILES = EVENTS.clause("two-piles")
BONUS = EVENTS.clause("bonus-cards", 14)
SLAVERY_BONUS = EVENTS.clause("slavery-bonus-cards", 16)
TRIM = EVENTS.clause("trim-secondary", 18)
TRIM_WITHOUT_TRAITORS = EVENTS.clause("trim-without-traitors", 16)
FINAL_DECK = EVENTS.example("final-deck", of=TRIM)
DECK_WITHOUT_TRAITORS = EVENTS.example("deck-without-traitors", of=TRIM_WITHOUT_TRAITORS)

OPENING_NPCS = EVENTS.dispute(
    "opening-npcs",
    (TWO_PILES, FINAL_DECK, DECK_WITHOUT_TRAITORS),
    "Piracy 2.0 starts with three NPCs on the board. Does that leave the event deck three cards short?",
    {
        "build-then-draw": "Yes: it is built in full, and their cards are taken out of it.",
        "top-up": "No: three more secondary events are kept in their place.",
    },
    "The sizes of the two piles are given with no word of Piracy 2.0, and an NPC's captain is an event card.",
)


class BoxedEvents(Facet, of=World):
    boxed_events = Number()


@DECK_BUILT.listen
def build(t: Caribbean, traitors: bool) -> None:
    if t.playing(EVENTS):
        add_bonus_events(t, traitors)
    placed = opening_npcs(t)
    if placed > 0:
        EventDeck(t.world).events = max(0, EventDeck(t.world).events - placed)
        t.remind(f"The cards of the {placed} NPCs that start on the board come out of the deck.")


def add_bonus_events(t: Caribbean, traitors: bool) -> None:
    deck = EventDeck(t.world)
    removed = 0
    if t.under(REMOVED):
        removed = t.number(COUNTS, "war") + t.number(COUNTS, "clemency")
        t.remind("Take out War and Peace, every copy, and Clemency.")
    if not t.under(TWO_PILES):
        deck.events += bonus_events(t) - removed
        BoxedEvents(t.world).boxed_events = removed
        t.remind(f"Shuffle {bonus_events(t)} bonus events into the deck.")
        return
    secondary = t.number(COUNTS, "other")
    main = deck.events - removed - secondary
    bonus = bonus_events(t)
    kept = secondary_kept(t, traitors, secondary + bonus)
    t.cite(FINAL_DECK if traitors else DECK_WITHOUT_TRAITORS)
    t.remind(f"Set the NPCs and storms apart. Shuffle {bonus} bonus events into the other {secondary}.")
    t.remind(f"Keep {kept} of those unseen, and shuffle them with the {main} set apart.")
    deck.events = main + kept
    BoxedEvents(t.world).boxed_events = removed + secondary + bonus - kept


def bonus_events(t: Caribbean) -> int:
    if t.playing(SLAVERY) and t.under(SLAVERY_BONUS):
        return t.number(SLAVERY_BONUS)
    return t.number(BONUS) if t.under(BONUS) else 0


def secondary_kept(t: Caribbean, traitors: bool, pile: int) -> int:
    if not traitors and t.under(TRIM_WITHOUT_TRAITORS):
        limit = t.number(TRIM_WITHOUT_TRAITORS)
    elif t.under(TRIM):
        limit = t.number(TRIM)
    else:
        return pile
    topped_up = t.playing(PIRACY) and t.reading(OPENING_NPCS) == "top-up"
    return min(pile, limit + (opening_npcs(t) if topped_up else 0))


GAME.plain_fact(
    "the box holds {amount} event card(s)",
    about=BoxedEvents.boxed_events,
    help="The events that were put out of the game as the deck was built.",
)
