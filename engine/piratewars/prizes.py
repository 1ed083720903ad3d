"""Taking treasure, ships and hostages, and what each prize is worth."""

from engine.core.cells import UNKNOWN
from engine.core.clauses import Clause
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Named, Number, Row, Someone
from engine.core.sentences import form
from engine.piratewars import gaps
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.harbors import Harbor
from engine.piratewars.holdings.loads import LOOT, PLUNDERED, Load, move_load, require_load, stock
from engine.piratewars.launches import lose_the_load
from engine.piratewars.peter_pan import Peter
from engine.piratewars.pieces import (
    ABOARD,
    BASES,
    PLACES,
    Captain,
    Floor,
    Place,
    Size,
    Spot,
    World,
    holder_of,
    player_of,
    store_of,
)
from engine.piratewars.sailing import SINKING, require_ship
from engine.piratewars.set_up import require_base
from engine.piratewars.turns import sweep

SUNK_IN_HARBOR = RULES.clause("repair.sunk-in-harbor")
BARREL = RULES.clause("scoring.rum-barrel", 1)
CHEST = RULES.clause("scoring.treasure-chest", 1)
SINK = {Size.LARGE: RULES.clause("scoring.sink-large", 2), Size.SMALL: RULES.clause("scoring.sink-small", 1)}
CAPTURE = {Size.LARGE: RULES.clause("scoring.capture-large", 4), Size.SMALL: RULES.clause("scoring.capture-small", 2)}
FORTRESS = RULES.clause("scoring.fortress", 4)
GOVERNOR = RULES.clause("scoring.governor", 2)
DAUGHTER = RULES.clause("scoring.daughter-or-marquis", 1)
PETER = RULES.clause("peter-pan.victory-point", 1)

WHEN_IT_COUNTS = RULES.dispute(
    "scoring.when-it-counts",
    (CHEST, CAPTURE[Size.LARGE], SINK[Size.LARGE], FORTRESS, GOVERNOR),
    "Are points won at the moment of capture, or for what is still held at the end?",
    {
        "held-at-end": "A sinking scores at once, and all else for whoever holds it last.",
        "on-capture": "Each capture scores for good, even if the prize is then lost.",
    },
    "Guarding stored treasure is stressed, and would be pointless if it had already scored.",
)
UNPRICED = RULES.dispute(
    "scoring.unpriced-captures",
    (FORTRESS, GOVERNOR, PETER),
    "Do captains, first mates and plain bases score, since they are named as aims but not priced?",
    {"listed-only": "No.", "referee-prices": "Yes, at prices that the referee announces."},
    "The list is the only place where prices are given.",
)


class Hostage(Named):
    GOVERNOR = "governor"
    DAUGHTER = "governor's daughter"
    MARQUIS = "marquis"
    OFFICER = "ship's officer"


GAME.add_parameters(OneOf.of("hostage", Hostage))


class Prices(Facet, of=World):
    officer_price = Number(UNKNOWN, usual=range(3))
    base_price = Number(UNKNOWN, usual=range(3))


class Captures(Facet, of=Captain):
    hostages = Row(tuple(Hostage), Number())
    sunk_by = Someone[Captain]()
    # What every capture was worth as it was made, for a table that scores them then.
    banked = Number()


def worth(t: Floor, clause: Clause, count: int = 1) -> int:
    return count * t.number(clause) if count > 0 and t.under(clause) else 0


def ship_worth(t: Floor, captain: Captain, sunk: bool) -> int:
    return sum(worth(t, (SINK if sunk else CAPTURE)[size]) for size in SINK if captain.size is size)


def base_worth(t: Floor, owner: Captain, place: Spot) -> int:
    if owner.fortified[place]:
        return worth(t, FORTRESS)
    return Prices(t.world).base_price if t.reading(UNPRICED) == "referee-prices" else 0


def hostage_worth(t: Floor, hostage: Hostage, count: int) -> int:
    if hostage is not Hostage.OFFICER:
        return worth(t, GOVERNOR, count) if hostage is Hostage.GOVERNOR else worth(t, DAUGHTER, count)
    return count * Prices(t.world).officer_price if count > 0 and t.reading(UNPRICED) == "referee-prices" else 0


def loot_worth(t: Floor, load: Load, count: int) -> int:
    return worth(t, CHEST, count) if load is Load.CHEST else worth(t, BARREL, count) if load is Load.BARREL else 0


def loot_holder(keeper: Captain, place: Spot) -> Captain:
    """What is in a ship or a base belongs to whoever holds that."""
    if place in ABOARD:
        return holder_of(keeper)
    return player_of((keeper.base_held_by[place] if place in BASES else None) or keeper)


def loot_held(t: Floor, captain: Captain, load: Load) -> int:
    return sum(
        stock(each, load)[place] for each in t.players for place in PLACES if loot_holder(each, place) is captain
    )


def is_of(seat: Captain | None, player: Captain) -> bool:
    return seat is not None and player_of(seat) is player


def holdings_of(t: Floor, captain: Captain) -> tuple[int, int, int, int]:
    """The points for the treasure, ships, bases and hostages that a player holds."""
    fleet = tuple(each for each in t.players if player_of(each) is captain)
    return (
        sum(loot_worth(t, load, loot_held(t, captain, load)) for load in LOOT),
        sum(ship_worth(t, other, False) for other in t.players if is_of(other.prize_of, captain)),
        sum(base_worth(t, each, base) for each in t.players for base in BASES if each.base_held_by[base] is captain),
        sum(hostage_worth(t, hostage, Captures(each).hostages[hostage]) for each in fleet for hostage in Hostage),
    )


def deeds_of(t: Floor, captain: Captain) -> tuple[int, int]:
    """The points for sinkings, and for Peter Pan."""
    return (
        sum(ship_worth(t, other, True) for other in t.players if is_of(Captures(other).sunk_by, captain)),
        worth(t, PETER, int(is_of(Peter(t.world).eliminated_by, captain))),
    )


def points_of(t: Floor, captain: Captain) -> int:
    """A further ship scores for its player, and has no points of its own."""
    points, held = sum(deeds_of(t, captain)), sum(holdings_of(t, captain))
    banked = sum(Captures(each).banked for each in t.players if player_of(each) is captain)
    return points + (banked if banked != held and t.reading(WHEN_IT_COUNTS) == "on-capture" else held)


@PLUNDERED.listen
def bank(t: Floor, captain: Captain, load: Load) -> None:
    Captures(captain).banked += loot_worth(t, load, 1)


@GAME.effect("{captain} finds a {loot} at {site}")
def find_loot(t: Floor, captain: Captain, load: Load, place: Spot) -> None:
    """One that nobody owned, on the deck, the shore or a base."""
    if place not in (*ABOARD, Place.SHORE, *BASES):
        t.refuse(COMMON_SENSE, "It is found on a ship, the shore or a base, and carried from there.")
    require_base(t, captain, place)
    if place in ABOARD:
        require_ship(t, captain)
    keeper, place = store_of(t, captain, place)
    stock(keeper, load)[place] += 1
    bank(t, captain, load)


@GAME.effect("{captain} wins a {load} from {rival} at the shore")
def win_a_load(t: Floor, captain: Captain, load: Load, rival: Captain) -> None:
    """One that was left on an island, or whose carriers have lost a fight."""
    if player_of(captain) is player_of(rival):
        t.refuse(COMMON_SENSE, "It is won from an opponent.")
    require_load(t, rival, Place.SHORE, load)
    move_load(load, rival, Place.SHORE, captain, Place.SHORE)
    bank(t, captain, load)


@GAME.move("{captain} sinks the ship of {rival}", under=COMMON_SENSE)
def sink(t: Floor, captain: Captain, rival: Captain) -> None:
    """By the base game's combat. Its load is lost, and everyone aboard is in the water."""
    require_ship(t, rival)
    if player_of(captain) is player_of(rival) and rival.prize_of is None:
        t.refuse(COMMON_SENSE, f'A player scores nothing for his own. Say "the ship of {rival} goes down".')
    if Harbor(rival).in_harbor_at is not None:
        t.require(SUNK_IN_HARBOR)
        t.cite(SUNK_IN_HARBOR)
    ship_worth(t, rival, True)
    go_down(t, rival)
    Captures(rival).sunk_by = player_of(captain)


@GAME.effect("the ship of {captain} goes down")
def go_down(t: Floor, captain: Captain) -> None:
    """On a reef, or by her own powder. Nobody scores for it."""
    require_ship(t, captain)
    captain.sunk = True
    captain.hull = captain.speed = 0
    captain.prize_of = None
    Harbor(captain).in_harbor_at = None
    for place in ABOARD:
        sweep(captain, captain.figures[place], place, Place.WATER)
        lose_the_load(captain, place)
    for other in t.players:
        if other is not captain:
            sweep(other, other.figures[captain], captain, Place.WATER)
    SINKING.announce(t, captain)


@GAME.move("{captain} captures the ship of {rival}", under=COMMON_SENSE)
def capture(t: Floor, captain: Captain, rival: Captain) -> None:
    """By the base game's boarding. The treasure stays aboard, and is the captor's. A player may win his own back."""
    require_ship(t, rival)
    player = player_of(captain)
    if holder_of(rival) is player:
        t.refuse(COMMON_SENSE, f"{player} holds it.", remedy=gaps.ALREADY())
    Harbor(rival).in_harbor_at = None
    if player_of(rival) is player:
        rival.prize_of = None
        return
    rival.prize_of = player
    loot = sum(loot_worth(t, load, stock(rival, load)[Place.DECK] + stock(rival, load)[Place.BELOW]) for load in LOOT)
    Captures(player).banked += ship_worth(t, rival, False) + loot
    t.remind(f'{player} now works it, as in "{player} sails on aboard the ship of {rival}".')


@GAME.move(
    "{captain} takes a {hostage} hostage",
    "{captain} takes a {hostage} hostage from {rival}",
    under=COMMON_SENSE,
)
def take_hostage(t: Floor, captain: Captain, hostage: Hostage, rival: Captain | None = None) -> None:
    """From the floor, or from a player who held one."""
    if rival is not None:
        if rival is captain or Captures(rival).hostages[hostage] <= 0:
            t.refuse(COMMON_SENSE, f"No opponent called {rival} holds one.")
        Captures(rival).hostages[hostage] -= 1
    Captures(captain).hostages[hostage] += 1
    Captures(captain).banked += hostage_worth(t, hostage, 1)


@GAME.check("{captain} stands at {amount} point(s)")
def stands_at(t: Floor, captain: Captain, count: int) -> bool:
    """What the player would score if the round ended now."""
    return points_of(t, captain) == count


GAME.plain_fact(
    "{captain} holds {amount} {hostage} hostage(s)", about=Captures.hostages, help="Prisoners held for ransom."
)


GAME.plain_fact(
    "the ship of {captain} is the prize of {rival}",
    form("the ship of {captain} is no prize", rival=None),
    about=Captain.prize_of,
    help="Who has captured it.",
)


GAME.plain_fact(
    form("the ship of {captain} has sunk", sunk=True),
    form("the ship of {captain} has not sunk", sunk=False),
    about=Captain.sunk,
    help="Setting it scores for nobody.",
)
GAME.plain_fact(
    "a ship's officer is worth {amount} point(s)",
    about=Prices.officer_price,
    help="The referee's price for a captain or a first mate, at a table that scores them.",
)
GAME.plain_fact(
    "a plain base is worth {amount} point(s)",
    about=Prices.base_price,
    help="The referee's price for a base that is no fortress, at a table that scores them.",
)
