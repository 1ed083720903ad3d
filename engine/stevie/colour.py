"""What the table likes to have on record, though no rule turns on it."""

from engine.core.parameters import OneOf, Verbatim
from engine.core.pieces import Facet, Flag, Named, Text, Which
from engine.core.sentences import form
from engine.stevie.game import GAME
from engine.stevie.pieces import Captain, Ledger, World


class Quarter(Named):
    NORTH = "north"
    NORTHEAST = "northeast"
    EAST = "east"
    SOUTHEAST = "southeast"
    SOUTH = "south"
    SOUTHWEST = "southwest"
    WEST = "west"
    NORTHWEST = "northwest"


GAME.add_parameters(OneOf.of("quarter", Quarter), Verbatim("title", lambda table: (), most_words=6, label="name"))


class Evening(Facet, of=World):
    wind = Which[Quarter](lambda table: tuple(Quarter))
    over = Flag()


class Names(Facet, of=Captain):
    ship_name = Text()
    figure_name = Text()


def _is_named(t: Ledger, captain: Captain, title: str, ship: bool) -> bool:
    return title.rstrip(".") == (Names(captain).ship_name if ship else Names(captain).figure_name)


@GAME.fact(
    form("{captain} names/named/calls/called/christens the/her/his ship {title}", ship=True),
    form("{captain} names/named/calls/called the/her/his captain {title}", ship=False),
    holds=_is_named,
    outside_proofs=True,
)
def name(t: Ledger, captain: Captain, title: str, ship: bool) -> None:
    """For the captain's sheet. Sentences go on using the player's name."""
    title = title.rstrip(".")
    if ship:
        Names(captain).ship_name = title
    else:
        Names(captain).figure_name = title


@GAME.fact("the wind is from the {quarter}", form("there is no wind", quarter=None), about=Evening.wind)
def has_wind(t: Ledger, quarter: Quarter | None) -> None:
    """For the screen. Speeds are measured on the floor."""
    Evening(t.world).wind = quarter


GAME.plain_fact(
    form("the game is over", over=True),
    form("the game is not over", over=False),
    about=Evening.over,
    help="The text names no winner, since players set their own goals.",
)
