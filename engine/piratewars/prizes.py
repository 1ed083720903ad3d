"""Taking treasure, ships, fortresses and hostages, and what each is worth."""

from engine.core.cells import UNKNOWN
from engine.core.clauses import Clause
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Named, Number, Row, Someone
from engine.core.sentences import form
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.harbors import Harbor
from engine.piratewars.launches import CARRY, Load, stock
from engine.piratewars.peter_pan import Peter
from engine.piratewars.pieces import BASES, Captain, Floor, Place, Size, World
from engine.piratewars.sailing import SINKING, require_ship
from engine.piratewars.set_up import require_base
from engine.piratewars.turns import employ, sweep

MANNED = RULES.clause("fortresses.must-be-manned")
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


GAME.add_parameters(OneOf.of("hostage", Hostage), OneOf.of("loot", (Load.CHEST, Load.BARREL), fills="load"))


class Prices(Facet, of=World):
    officer_price = Number(UNKNOWN, usual=range(3))
    base_price = Number(UNKNOWN, usual=range(3))


class Captures(Facet, of=Captain):
    hostages = Row(tuple(Hostage), Number())
    base_held_by = Row(BASES, Someone[Captain]())
    sunk_by = Someone[Captain]()
    # What every capture was worth as it was made, for a table that scores them then.
    banked = Number()


def worth(t: Floor, clause: Clause, count: int = 1) -> int:
    return count * t.number(clause) if count > 0 and t.under(clause) else 0


def ship_worth(t: Floor, captain: Captain, sunk: bool) -> int:
    return sum(worth(t, (SINK if sunk else CAPTURE)[size]) for size in SINK if captain.size is size)


def base_worth(t: Floor, owner: Captain, place: Place) -> int:
    if owner.fortified[place]:
        return worth(t, FORTRESS)
    return Prices(t.world).base_price if t.reading(UNPRICED) == "referee-prices" else 0


def hostage_worth(t: Floor, hostage: Hostage, count: int) -> int:
    if hostage is not Hostage.OFFICER:
        return worth(t, GOVERNOR, count) if hostage is Hostage.GOVERNOR else worth(t, DAUGHTER, count)
    return count * Prices(t.world).officer_price if count > 0 and t.reading(UNPRICED) == "referee-prices" else 0


def loot_worth(t: Floor, load: Load, count: int) -> int:
    return worth(t, CHEST, count) if load is Load.CHEST else worth(t, BARREL, count) if load is Load.BARREL else 0


def points_of(t: Floor, captain: Captain) -> int:
    points = worth(t, PETER, int(Peter(t.world).eliminated_by is captain))
    points += sum(ship_worth(t, other, True) for other in t.players if Captures(other).sunk_by is captain)
    held = sum(ship_worth(t, other, False) for other in t.players if other.prize_of is captain)
    held += sum(hostage_worth(t, hostage, Captures(captain).hostages[hostage]) for hostage in Hostage)
    for other in t.players:
        held += sum(base_worth(t, other, base) for base in BASES if Captures(other).base_held_by[base] is captain)
    for load in (Load.CHEST, Load.BARREL):
        held += loot_worth(t, load, sum(stock(captain, load)[place] for place in Place))
    banked = Captures(captain).banked
    return points + (banked if banked != held and t.reading(WHEN_IT_COUNTS) == "on-capture" else held)


@GAME.effect("{captain} finds a {loot} at {place}")
def find_loot(t: Floor, captain: Captain, load: Load, place: Place) -> None:
    """One that nobody owned, on the deck, the shore or a base."""
    if place not in (Place.DECK, Place.SHORE, *BASES):
        t.refuse(COMMON_SENSE, "It is found on the deck, the shore or a base, and carried from there.")
    require_base(t, captain, place)
    if place is Place.DECK:
        require_ship(t, captain)
    stock(captain, load)[place] += 1
    Captures(captain).banked += loot_worth(t, load, 1)


@GAME.move("{captain} takes a {load} from {base} of {rival}", under=COMMON_SENSE)
def rob_a_base(t: Floor, captain: Captain, load: Load, place: Place, rival: Captain) -> None:
    """With no fight, by figures on the shore. It is then at the shore, to be carried off."""
    if captain is rival or stock(rival, load)[place] <= 0 or captain.figures[Place.SHORE] <= 0:
        t.refuse(COMMON_SENSE, f"That needs a {load} at {place} of an opponent, and a figure of {captain} ashore.")
    if rival.figures[place] > 0 or not t.under(MANNED):
        t.withhold(MANNED, f"{place} is guarded.")
    if load in (Load.CHEST, Load.BARREL) and t.under(CARRY):
        employ(t, captain, Place.SHORE, t.number(CARRY))
    stock(rival, load)[place] -= 1
    stock(captain, load)[Place.SHORE] += 1
    Captures(captain).banked += loot_worth(t, load, 1)


@GAME.move("{captain} sinks the ship of {rival}", under=COMMON_SENSE)
def sink(t: Floor, captain: Captain, rival: Captain) -> None:
    """By the base game's combat. Its load is lost, and its figures are in the water."""
    require_ship(t, rival)
    if captain is rival:
        t.refuse(COMMON_SENSE, f'A player scores nothing for his own. Say "the ship of {rival} goes down".')
    if Harbor(rival).in_harbor_at is not None:
        t.require(SUNK_IN_HARBOR)
        t.cite(SUNK_IN_HARBOR)
    ship_worth(t, rival, True)
    go_down(t, rival)
    Captures(rival).sunk_by = captain


@GAME.effect("the ship of {captain} goes down")
def go_down(t: Floor, captain: Captain) -> None:
    """On a reef, or by her own powder. Nobody scores for it."""
    require_ship(t, captain)
    captain.sunk = True
    captain.hull = captain.speed = 0
    captain.prize_of = None
    Harbor(captain).in_harbor_at = None
    for place in (Place.DECK, Place.BELOW):
        sweep(captain, captain.figures[place], place, Place.WATER)
        captain.chests[place] = captain.barrels[place] = captain.cannon[place] = captain.supplies[place] = 0
    SINKING.announce(t, captain)


@GAME.move("{captain} captures the ship of {rival}", under=COMMON_SENSE)
def capture(t: Floor, captain: Captain, rival: Captain) -> None:
    """By the base game's boarding, with the treasure aboard. A player may win his own back."""
    require_ship(t, rival)
    holder = rival if rival.prize_of is None else rival.prize_of
    if holder is captain:
        t.refuse(COMMON_SENSE, f"{captain} holds it.")
    rival.prize_of = None if captain is rival else captain
    if captain is rival:
        return
    Captures(captain).banked += ship_worth(t, rival, False)
    for place in (Place.DECK, Place.BELOW):
        take_the_treasure(t, captain, rival, place, Place.DECK if captain.afloat else Place.SHORE)


def take_the_treasure(t: Floor, captain: Captain, rival: Captain, place: Place, goal: Place) -> None:
    for load in (Load.CHEST, Load.BARREL):
        count = stock(rival, load)[place]
        stock(rival, load)[place] = 0
        stock(captain, load)[goal] += count
        Captures(captain).banked += loot_worth(t, load, count)


@GAME.move("{captain} captures {base} of {rival}", under=COMMON_SENSE)
def capture_base(t: Floor, captain: Captain, place: Place, rival: Captain) -> None:
    """Once its garrison is gone, with the treasure in it. A player may win his own back."""
    require_base(t, rival, place)
    holder = Captures(rival).base_held_by[place]
    if (rival if holder is None else holder) is captain or (captain is not rival and rival.figures[place] > 0):
        t.refuse(COMMON_SENSE, f"{captain} holds it, or it still has a garrison.")
    Captures(rival).base_held_by[place] = None if captain is rival else captain
    if captain is not rival:
        Captures(captain).banked += base_worth(t, rival, place)
        take_the_treasure(t, captain, rival, place, Place.SHORE)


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
