"""What a short line leaves unsaid: which launch, which base, whose ship, and where the figures were."""

from collections.abc import Sequence
from typing import TypeVar

from engine.core.judging.shortcuts import ask
from engine.core.parameters import Count, OneOf
from engine.core.pieces import Named
from engine.core.questions import BLANK
from engine.piratewars.game import COMMON_SENSE, GAME, PlaceOrDeck, spellings
from engine.piratewars.pieces import (
    BASES,
    LAUNCHES,
    Boat,
    Captain,
    Floor,
    Place,
    Size,
    Spot,
    holder_of,
    named,
    player_of,
    spots,
)
from engine.piratewars.set_up import SHEETS, Ship

T = TypeVar("T")

# A shortcut plays a move for each thing that it counts.
MOST = 99


class Some(Named):
    LAUNCH = "the launch"
    BASE = "the base"


Roughly = Spot | Some

GAME.add_parameters(
    Count("few", least=1, most=MOST, fills="count"),
    Count("several", least=2, most=MOST, fills="count"),
    Count("barrels", least=1, most=MOST),
    Count("face", least=1, most=6),
    PlaceOrDeck("here", (*Place, *Some), fills="place"),
    PlaceOrDeck("there", (*Place, *Some), fills="goal"),
    PlaceOrDeck("guns", (Place.SHORE, *BASES, Some.BASE), fills="place"),
    OneOf("some_place", spellings(Some), fills="place", label="place"),
    OneOf("some_goal", spellings(Some), fills="goal", label="place"),
)


def one_of(t: Floor, options: Sequence[T], what: str, line: str) -> T:
    """`line` says the move in full, with a blank for the option."""
    if not options:
        t.refuse(COMMON_SENSE, f"There is no such {what}.")
    if options[1:]:
        ask(f"Which {what}?", *(line.replace(BLANK, str(each)) for each in options))
    return options[0]


def bases_of(captain: Captain) -> list[Place]:
    player = player_of(captain)
    return [base for base in BASES if player.bases[base] is not Size.NONE and player.base_held_by[base] is None]


def launches_out(captain: Captain, *states: Boat) -> list[Place]:
    """Those in the first of these states that has any. With none in the water, catching up can lower the next."""
    for state in (*states, Boat.ALONGSIDE, Boat.AT_SEA, Boat.BEACHED):
        if found := [launch for launch in LAUNCHES if captain.launches[launch] is state]:
            return found
    return [launch for launch in LAUNCHES if captain.launches[launch] is Boat.STOWED][:1]


def exactly(t: Floor, captain: Captain, place: Roughly, line: str) -> Spot:
    if place is Some.LAUNCH:
        out = [each for each in LAUNCHES if captain.launches[each] not in (Boat.STOWED, Boat.LOST)]
        return one_of(t, out or launches_out(captain), "launch", line)
    return one_of(t, bases_of(captain), "base", line) if isinstance(place, Some) else place


def home(t: Floor, captain: Captain) -> Spot:
    """Where figures are if a line does not say: on deck, or for a player with no ship where most of them are."""
    if captain.afloat and holder_of(captain) is player_of(captain):
        return Place.DECK
    return max(spots(t), key=lambda spot: -1 if spot is Place.BELOW else captain.figures[spot])


def words_for(place: Roughly) -> str:
    return str(place) if isinstance(place, Some) else named(place)


def others(t: Floor, captain: Captain) -> list[Captain]:
    return [each for each in t.players if player_of(each) is not player_of(captain)]


def seats_with(t: Floor, ship: Ship) -> list[Captain]:
    """No two sheets have the same HF and SF."""
    sheet = t.figure(SHEETS[ship], "hull"), t.figure(SHEETS[ship], "sails")
    return [each for each in t.players if each.afloat and (each.full_hull, each.full_sails) == sheet]
