"""The game's registry, and the words that fill the blanks in its sentences."""

from engine.core.clauses import Variant
from engine.core.game import Game
from engine.core.parameters import Count, OneOf, PlayerName
from engine.piratewars.pieces import BASES, LAUNCHES, Floor, Place, Size

_PLACES = {place: (str(place), str(place).removeprefix("the ")) for place in Place}

GAME = Game(
    "piratewars",
    ("Pirate Wars",),
    Floor,
    [
        PlayerName("captain"),
        PlayerName("rival"),
        Count("count", least=1),
        Count("amount", least=0, fills="count"),
        Count("dots", least=1),
        Count("target", least=1, most=12),
        OneOf("place", _PLACES),
        OneOf("goal", _PLACES, label="place"),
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
