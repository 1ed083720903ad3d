"""The game's registry, its chapters, and the words that fill the blanks in its sentences."""

from engine.core.game import Game
from engine.core.parameters import Count, OneOf, PlayerName, Verbatim
from engine.core.sentences import VENUE
from engine.reckoning.names import LONGEST_TITLE, Nameable
from engine.reckoning.pieces import EMPIRES, ISLES, SLOTS, Building, Good, Ocean, Place, Slot

GAME = Game(
    "reckoning",
    ("Dead Reckoning",),
    Ocean,
    [
        PlayerName("captain"),
        PlayerName("rival"),
        Count("count", least=1),
        Count("amount", least=0, fills="count"),
        Count("abilities", least=0),
        Count("cannons", least=0),
        Count("crowns", least=0),
        Count("against", least=0),
        Count("dealt", least=0),
        Count("taken", least=0),
        Count("length", least=1, most=len(SLOTS), fills="count"),
        Nameable.among("place", Place),
        Nameable.among("island", ISLES, fills="place"),
        Nameable.among("venue_place", Place, fills=VENUE, label="place"),
        Verbatim("title", lambda table: (), most_words=LONGEST_TITLE, label="name"),
        OneOf("ordinal", {number: (str(slot),) for number, slot in enumerate(Slot, 1)}),
        OneOf.of("slot", Slot),
        OneOf.of("building", Building),
        OneOf("good", {good: (str(good), f"{good}s") for good in Good}),
        OneOf("booty", {good: (str(good), f"{good}s") for good in (Good.CARGO, Good.COIN)}, fills="good"),
        Nameable.among("empire", EMPIRES),
    ],
)
BASE = GAME.base
MERCHANT = GAME.chapter("merchant", "Merchant Mode")
PIRATE = GAME.chapter("pirate", "Being a Pirate")
RAID = GAME.chapter("raid", "Raiding a Port")
MARQUE = GAME.variant("marque", "Letters of Marque")
