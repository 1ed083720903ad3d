"""Placing ships and bases."""

from engine.core.hooks import Event
from engine.core.judging.catching_up import CatchUp
from engine.core.parameters import Count, OneOf
from engine.core.pieces import Facet, Flag, Named, Number, Row, Which
from engine.core.sentences import form
from engine.piratewars import gaps
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.pieces import (
    BASES,
    Captain,
    Floor,
    Place,
    Size,
    Spot,
    World,
    player_of,
)
from engine.piratewars.turns import transfer

IN_THE_OPEN = RULES.clause("setup.in-the-open")
ORDER = RULES.clause("setup.placement-order")
ONE_PIECE = RULES.clause("setup.one-piece-each")
SHIP_CREWS = RULES.clause("setup.ship-crews")
BASE_CREWS = RULES.clause("setup.base-crews")
ON_DECK = RULES.clause("figures.on-deck", 2)
BASE_SIZES = RULES.clause("tournament.base-sizes")
RULES.example("figures.crew-of-thirty", of=ON_DECK)

GARRISONS = RULES.dispute(
    "setup.garrison-source",
    (SHIP_CREWS, BASE_CREWS),
    "Are the figures who man a base at set-up taken from the ship's crew?",
    {"from-the-crew": "Yes: a player has only those on the ship's sheet.", "extra-figures": "No: they are extra."},
    "The text sets no limit to a garrison, and only the sheet would supply one.",
)


class Ship(Named):
    RUNNER = "Renegade Runner"
    CLIPPER = "Caribbean Clipper"
    RED_BEARD = "Red Beard's Runner"
    BARRACUDA = "Black Seas Barracuda"
    SCHOONER = "Skull's Eye Schooner"


class Model(Named):
    ELDORADO = "Eldorado Fortress"
    ROCK_ISLAND = "Rock Island Refuge"
    SABRE_ISLAND = "Sabre Island"
    AMBUSH = "Pirates Ambush"


SMALL_SHIPS = (Ship.RUNNER, Ship.CLIPPER)
LARGE_MODELS = (Model.ELDORADO, Model.ROCK_ISLAND)
SHEETS = {
    ship: RULES.clause(f"base.{ship.word.replace('_', '-')}", fixed=True, firm=True, least=1, module=None, **numbers)
    for ship, numbers in {
        Ship.RUNNER: {"hull": 3, "sails": 3, "crew": 11},
        Ship.CLIPPER: {"hull": 4, "sails": 4, "crew": 22, "cannon": 4},
        Ship.RED_BEARD: {"hull": 5, "sails": 7, "crew": 27, "cannon": 3},
        Ship.BARRACUDA: {"hull": 6, "sails": 7, "crew": 33},
        Ship.SCHOONER: {"hull": 6, "sails": 8, "crew": 34, "cannon": 4},
    }.items()
}
_INITIALS = {Ship.RUNNER: ("RR",), Ship.RED_BEARD: ("RBR",), Ship.BARRACUDA: ("BSB",), Ship.SCHOONER: ("SES",)}

GAME.add_parameters(
    OneOf("ship", {ship: (str(ship), *_INITIALS.get(ship, ())) for ship in Ship}),
    OneOf.of("model", Model),
    Count("hull", least=1, most=99),
    Count("sails", least=1, most=99),
)

# A listener may refuse either.
PLACING_SHIP = Event[Floor, Captain]("{captain} is about to place a ship")
PLACING_BASE = Event[Floor, Captain, Size]("{captain} is about to place a {size} base")


class Screen(Facet, of=World):
    screened = Flag()


class Placement(Facet, of=Captain):
    # 0 for a player whose place in the order has not been rolled for.
    rank = Number()
    placed = Number()
    finished = Flag()
    # The ship's sheet gives no number of cannon.
    guns_uncounted = Flag()
    # Catching up supplied the ship, and her own sheet has yet to be given.
    stand_in = Flag()
    # The number under which each named set was placed.
    site_of = Row[Model, "Spot | None"](tuple(Model), Which[Spot](lambda table: BASES))


@GAME.move("{captain} joins the game", under=COMMON_SENSE, introduces=True)
def join(t: Floor, captain: Captain) -> None:
    """A new player, with nothing on the floor yet."""


def require_set_up(t: Floor) -> None:
    if t.world.turn > 0:
        t.refuse(COMMON_SENSE, "Set-up is over.", remedy=_belongs_to_set_up)


def _belongs_to_set_up(up: CatchUp[Floor]) -> None:
    up.meanwhile(lambda: up.table.world.cell(World.turn).put(0))
    up.note("this was done at set-up")


@GAME.move("{captain} wins the next place in the order", under=ORDER)
def take_rank(t: Floor, captain: Captain) -> None:
    """Said for each player, from the best initiative roll down. The base game's roll is made on the floor."""
    require_set_up(t)
    if Placement(captain).rank > 0:
        t.refuse(COMMON_SENSE, f"{captain} has a place.")
    Placement(captain).rank = 1 + sum(Placement(other).rank > 0 for other in t.players)


@GAME.move("{captain} has nothing more to place", under=ONE_PIECE)
def finish_placing(t: Floor, captain: Captain) -> None:
    """The others go on without waiting for this player."""
    require_set_up(t)
    Placement(captain).finished = True


def take_a_placing(t: Floor, captain: Captain) -> None:
    require_set_up(t)
    if Screen(t.world).screened:
        t.refuse(IN_THE_OPEN, "A screen is up.")
    mine = Placement(captain)
    for other in t.players:
        theirs = Placement(other)
        waiting = other is not captain and mine.rank > 0 and theirs.rank > 0 and not theirs.finished
        if waiting and theirs.placed < mine.placed:
            t.refuse(
                ONE_PIECE,
                f"{other} has yet to place a piece this time round.",
                remedy=lambda up: _out_of_order(up, captain),
            )
        if waiting and theirs.placed == mine.placed and theirs.rank < mine.rank:
            t.refuse(ORDER, f"{other} places first.", remedy=lambda up: _out_of_order(up, captain))
    mine.placed += 1


def _out_of_order(up: CatchUp[Floor], captain: Captain) -> None:
    up.meanwhile(lambda: captain.cell(Placement.rank).put(0))
    up.note("the others placed their pieces in turn")


@GAME.move("{captain} places the {ship}", under=COMMON_SENSE)
def place_ship(t: Floor, captain: Captain, ship: Ship) -> None:
    """One whose sheet is known."""
    for each in Ship:
        if each is ship:
            sheet = SHEETS[each]
            cannon = t.number(sheet, "cannon") if "cannon" in sheet.numbers else 0
            size = Size.SMALL if each in SMALL_SHIPS else Size.LARGE
            launch(t, captain, size, t.number(sheet, "hull"), t.number(sheet, "sails"), t.number(sheet, "crew"), cannon)


@GAME.move("{captain} places a {size} ship of {hull} HF, {sails} SF and {count} crew", under=COMMON_SENSE)
def place_other_ship(t: Floor, captain: Captain, size: Size, hull: int, sails: int, count: int) -> None:
    """Any other, from its own sheet."""
    launch(t, captain, size, hull, sails, count, 0)


def launch(t: Floor, captain: Captain, size: Size, hull: int, sails: int, crew: int, cannon: int) -> None:
    take_a_placing(t, player_of(captain))
    PLACING_SHIP.announce(t, captain)
    captain.size = size
    captain.full_hull = captain.hull = hull
    captain.full_sails = captain.sails = sails
    captain.cannon[Place.DECK] = cannon
    Placement(captain).guns_uncounted = cannon == 0
    if cannon == 0:
        t.remind(f'Give its guns, as in "{captain} has 4 cannon at the deck".')
        t.remind(f'Bring up hands for them, as in "{captain} shows 12 figures on deck".')
    if t.under(SHIP_CREWS):
        shown = min(crew, sails + cannon + t.number(ON_DECK)) if t.under(ON_DECK) else crew
        captain.listed_crew += crew
        captain.figures[Place.DECK] += shown
        captain.figures[Place.BELOW] += crew - shown


@GAME.move("{captain} shows {count} figure(s) on deck", under=ON_DECK)
def show_figures(t: Floor, captain: Captain, count: int) -> None:
    """At set-up, as many as the player has to hand. The rest of those aboard are below."""
    require_set_up(t)
    aboard = captain.figures[Place.DECK] + captain.figures[Place.BELOW]
    captain.figures[Place.DECK] = min(count, aboard)
    captain.figures[Place.BELOW] = aboard - min(count, aboard)


@GAME.move(
    form("{captain} places a {size} base", fortified=False),
    form("{captain} places a {size} fortress", fortified=True),
    under=COMMON_SENSE,
)
def place_base(t: Floor, captain: Captain, size: Size, fortified: bool) -> None:
    """A player's bases are numbered in the order in which they are placed."""
    captain = player_of(captain)
    take_a_placing(t, captain)
    PLACING_BASE.announce(t, captain, size)
    spot = free_base(captain)
    if spot is None:
        t.refuse(COMMON_SENSE, f"The table keeps {len(BASES)} bases for a player.")
        return
    captain.bases[spot] = size
    captain.fortified[spot] = fortified


def free_base(captain: Captain) -> Spot | None:
    spot = None
    for base in BASES:
        if spot is None and captain.bases[base] is Size.NONE:
            spot = base
    return spot


@GAME.move("{captain} places {model}", under=BASE_SIZES)
def place_model(t: Floor, captain: Captain, model: Model) -> None:
    """One of the four sets by which the size of a base is judged."""
    size = Size.LARGE if model in LARGE_MODELS else Size.SMALL
    site = free_base(player_of(captain))
    place_base(t, captain, size, model is Model.ELDORADO)
    Placement(player_of(captain)).site_of[model] = site


def require_base(t: Floor, captain: Captain, place: Spot) -> None:
    player = player_of(captain)
    if place in BASES and player.bases[place] is Size.NONE:
        t.refuse(COMMON_SENSE, f"{player} has no {place}.", remedy=gaps.BASE(player))
    if place in BASES and player.base_held_by[place] is not None:
        t.refuse(COMMON_SENSE, f"{player.base_held_by[place]} has captured {place} of {player}.")


@GAME.move("{captain} mans {base} with {count} figure(s)", under=BASE_CREWS)
def man_base(t: Floor, captain: Captain, place: Spot, count: int) -> None:
    """At set-up, from those below first."""
    require_set_up(t)
    require_base(t, captain, place)
    if t.reading(GARRISONS) == "extra-figures":
        player = player_of(captain)
        player.figures[place] += count
        player.listed_crew += count
        player.landsmen += count
        return
    from_below = min(count, captain.figures[Place.BELOW])
    if count - from_below > captain.figures[Place.DECK]:
        t.refuse(COMMON_SENSE, f"{captain} has fewer than that aboard.", remedy=gaps.FIGURES(captain, Place.DECK, 1))
    transfer(t, captain, from_below, Place.BELOW, place)
    transfer(t, captain, count - from_below, Place.DECK, place)


GAME.plain_fact(
    form("a screen hides the set-up", screened=True),
    form("nothing hides the set-up", screened=False),
    about=Screen.screened,
    help="Whether players can see what the others place.",
)
GAME.plain_fact(
    "{captain} has a {size} ship",
    form("{captain} has no ship", size=Size.NONE),
    about=Captain.size,
    help="The size by which it scores.",
)


GAME.plain_fact(
    "{captain} has a {size} base as {base}",
    form("{captain} has nothing as {base}", size=Size.NONE),
    about=Captain.bases,
    help="A fortress is a base too.",
)
