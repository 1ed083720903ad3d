"""What a short line leaves unsaid: which launch, which base, whose ship, and where the figures were."""

from collections.abc import Sequence
from typing import Any, TypeVar

from engine.core.judging.shortcuts import ask
from engine.core.parameters import Count, OneOf
from engine.core.pieces import Named
from engine.core.questions import BLANK
from engine.core.table import Table
from engine.piratewars import gaps
from engine.piratewars.game import COMMON_SENSE, GAME, PlaceOrDeck, spellings
from engine.piratewars.harbors import Harbor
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
from engine.piratewars.sailing import has_hooked
from engine.piratewars.set_up import LARGE_MODELS, SHEETS, Model, Placement, Ship

T = TypeVar("T")

# A shortcut plays a move for each thing that it counts.
MOST = 99


class Some(Named):
    LAUNCH = "the launch"
    BASE = "the base"


Roughly = Spot | Some | Model

GAME.add_parameters(
    Count("few", least=1, most=MOST, fills="count"),
    Count("several", least=2, most=MOST, fills="count"),
    Count("barrels", least=1, most=MOST),
    Count("loads", least=1, most=MOST),
    Count("dead", least=1, most=MOST),
    Count("boats", least=2, most=len(LAUNCHES)),
    Count("face", least=1, most=6),
    PlaceOrDeck("here", (*Place, *Some, *Model), fills="place"),
    PlaceOrDeck("there", (*Place, *Some, *Model), fills="goal"),
    PlaceOrDeck("guns", (Place.SHORE, *BASES, Some.BASE, *Model), fills="place"),
    OneOf("some_place", spellings((*Some, *Model)), fills="place", label="place"),
    OneOf("some_goal", spellings(Some), fills="goal", label="place"),
)


def one_of(t: Floor, options: Sequence[T], what: str, line: str) -> T:
    """`line` says the move in full, with a blank for the option."""
    if not options:
        t.refuse(COMMON_SENSE, f"There is no such {what}.")
    if options[1:]:
        ask(f"Which {what}?", *(line.replace(BLANK, str(each)) for each in options))
    return options[0]


def any_of(t: Floor, options: Sequence[T], what: str, line: str) -> T:
    """Where no score turns on the choice, catching up takes the first and says so."""
    if options[1:] and t.hearing.catching_up:
        t.remind(f"The table took that to be {options[0]}.")
        return options[0]
    return one_of(t, options, what, line)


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
    if isinstance(place, Model):
        held = [base for holder, base in sites_of(t, place) if holder is player_of(captain)]
        return held[0] if held else Place.SHORE
    if isinstance(place, Some):
        return _the_base(t, captain, line)
    return Place.DECK if place is captain else place


def _the_base(t: Floor, captain: Captain, line: str) -> Spot:
    """The one where the ship lies, if she is in harbor."""
    bases = bases_of(captain)
    if not bases:
        t.refuse(COMMON_SENSE, "There is no such base.", remedy=gaps.BASE(player_of(captain)))
    harbor = Harbor(captain).in_harbor_at
    return harbor if harbor and harbor in bases else any_of(t, bases, "base", line)


def sites_of(t: Floor, model: Model) -> list[tuple[Captain, Spot]]:
    """Who holds that set now, and as which base. If none was placed by its name, any of its size with no name."""
    placed = [(each, site) for each in t.players if (site := Placement(each).site_of[model])]
    size = Size.LARGE if model in LARGE_MODELS else Size.SMALL
    nameless: list[tuple[Captain, Spot]] = [
        (each, base)
        for each in t.players
        for base in bases_of(each)
        if each.bases[base] is size and all(Placement(each).site_of[other] is not base for other in Model)
    ]
    held = [(each.base_held_by[site], each.base_now[site], each, site) for each, site in placed]
    return [(captor, now) if captor and now else (each, site) for captor, now, each, site in held] or nameless


def home(t: Floor, captain: Captain) -> Spot:
    """Where figures are if a line does not say: on deck, or for a player with no ship where most of them are."""
    if captain.afloat and holder_of(captain) is player_of(captain):
        return Place.DECK
    return max(spots(t), key=lambda spot: -1 if spot is Place.BELOW else captain.figures[spot])


def words_for(place: Roughly) -> str:
    return str(place) if isinstance(place, Some | Model) else named(place)


def others(t: Floor, captain: Captain) -> list[Captain]:
    return [each for each in t.players if player_of(each) is not player_of(captain)]


def foes_of(t: Floor, captain: Captain) -> list[Captain]:
    """Those in a boarding fight with this player, or else grappled, or else all."""
    rivals = others(t, captain)
    free = [each for each in rivals if each.afloat and each.prize_of is None]
    boarding = [each for each in free if captain.figures[each] > 0 or each.figures[captain] > 0]
    hooked = [each for each in free if has_hooked(captain, each) or has_hooked(each, captain)]
    return boarding or hooked or free or rivals


def is_named(t: Table[Any], seat: Captain, ship: Ship) -> bool:
    """No two sheets have the same HF and SF."""
    sheet = t.figure(SHEETS[ship], "hull"), t.figure(SHEETS[ship], "sails")
    known = seat.knows(Captain.full_hull) and seat.knows(Captain.full_sails) and not Placement(seat).stand_in
    return known and (seat.full_hull, seat.full_sails) == sheet


def seats_with(t: Floor, ship: Ship) -> list[Captain]:
    """Failing any, those whose ship has not been named."""
    seats = [each for each in t.players if is_named(t, each, ship)]
    unnamed = [each for each in t.players if each.size is Size.NONE or Placement(each).stand_in]
    return [each for each in seats if each.afloat] or seats or unnamed


def owner_of(t: Floor, ship: Ship, captain: Captain | None, line: str) -> Captain:
    """For a ship that `captain` does something to."""
    return one_of(t, [each for each in seats_with(t, ship) if each is not captain], "ship", line)
