"""The game's registry, and the words that fill the blanks in its sentences."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from engine.core.clauses import Variant
from engine.core.game import Game
from engine.core.parameters import Count, OneOf, PlayerName
from engine.core.table import Table
from engine.core.text import fold
from engine.piratewars.pieces import BASES, LAUNCHES, Captain, Floor, Place, Size, named

_DECK_OF = "deck of "

# Each gives what people call the ships on a table, with the seats that have them.
SHIP_NAMES: list[Callable[[Any], Iterable[tuple[str, Sequence[Captain]]]]] = []


def _ship_names(table: Table[Any]) -> Iterator[tuple[str, Sequence[Captain]]]:
    for names in SHIP_NAMES:
        yield from names(table)


class Seat(PlayerName):
    """A ship's name stands for her owner, once she is placed."""

    def loose_names(self, table: Table[Any]) -> Iterator[tuple[str, Sequence[Captain]]]:
        return _ship_names(table)


def spellings(places: Iterable[object]) -> dict[object, tuple[str, str]]:
    return {place: (str(place), str(place).removeprefix("the ")) for place in places}


class PlaceOrDeck(OneOf):
    """One of some places, or "the deck of" a seat, for which the value is that seat."""

    def __init__(self, name: str, places: Iterable[object], fills: str = "") -> None:
        super().__init__(name, spellings(places), fills, "place")
        self.most_words = 3 + PlayerName.most_words

    def read(self, text: str, table: Table[Any]) -> object | None:
        words = fold(text).removeprefix("the ")
        if words.startswith(_DECK_OF):
            return next((each for each in table.players if fold(each.name) == words.removeprefix(_DECK_OF)), None)
        return super().read(text, table)

    def spell(self, value: Any) -> str:
        return named(value) if isinstance(value, Captain) else super().spell(value)

    def choices(self, table: Table[Any]) -> Sequence[Any]:
        return (*self.values, *table.players)

    def loose_names(self, table: Table[Any]) -> Iterator[tuple[str, Sequence[Captain]]]:
        return _ship_names(table)


GAME = Game(
    "piratewars",
    ("Pirate Wars",),
    Floor,
    [
        Seat("captain"),
        Seat("rival"),
        Seat("owner"),
        Count("count", least=1),
        Count("amount", least=0, fills="count"),
        Count("dots", least=1),
        Count("target", least=1, most=12),
        PlaceOrDeck("place", Place),
        PlaceOrDeck("goal", Place),
        PlaceOrDeck("battery", (Place.SHORE, *BASES), fills="place"),
        OneOf("site", spellings(Place), fills="place", label="place"),
        OneOf("post", spellings(place for place in Place if place is not Place.DECK), fills="place", label="place"),
        OneOf.of("base", BASES, fills="place"),
        OneOf.of("launch", LAUNCHES, fills="place"),
        OneOf.of("size", (Size.SMALL, Size.LARGE)),
    ],
)
# The text is one set of rules, so its sections are parts of an id and not variants.
RULES = Variant("piratewars", "the variant rules", base=True)
GAME.chapters += (RULES,)

COMMON_SENSE = RULES.clause("base.pieces", fixed="It says only that what is not there cannot be used.")
Floor.number_limit = RULES.clause("base.number-limit", fixed="No sentence can say a number beyond it.")
REFEREE = "the referee"
