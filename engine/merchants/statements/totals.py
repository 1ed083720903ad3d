"""Totals, "has no" and "has some". What a total leaves open becomes unknown, and is asked for when it matters."""

from collections.abc import Iterable, Iterator

from engine.core.cells import UNKNOWN, Stored
from engine.core.doubt import Doubt, doubted, set_doubted
from engine.core.pieces import Cell
from engine.core.reading.joining import none_at_all
from engine.core.sentences import form
from engine.merchants.base.board.chart import NATIONS, PORTS, Nation, Zone
from engine.merchants.base.captain.bounties import has_bounties
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids.merchant_raids import MerchantToken
from engine.merchants.base.voyage.hold import Good, Hold
from engine.merchants.base.voyage.ships import Stat, Track, Vessel, left, rated
from engine.merchants.seas.favors import PlainFavors
from engine.merchants.variants.favors.holding import NationFavors
from engine.merchants.variants.investment.investing import Investor
from engine.merchants.variants.piracy.status import PirateRecord, has_pirate_bounties
from engine.merchants.variants.slavery import SLAVERY


def _state_total(cells: Iterable[Cell], total: int) -> None:
    """Parts that already make the total stand, and so does all but the one part that can make up the rest."""
    cells = list(cells)
    open_cells = [cell for cell in cells if cell.unknown]
    rest = total - sum(int(cell.stored or 0) for cell in cells if not cell.unknown)
    if total == 0:
        open_cells, rest = cells, 0
    elif rest < 0 or (rest > 0 and not open_cells):
        open_cells, rest = cells, total
    for cell in open_cells:
        cell.put(rest if rest == 0 or len(open_cells) == 1 else UNKNOWN)


def _state_some(cell: Cell) -> None:
    """One at least. The count is in doubt, so it is asked for only if a result turns on it."""
    cell.put(1)
    table = cell.piece.table
    set_doubted(table, {*doubted(table), cell.name})


def _has_some(cell: Cell) -> bool:
    return cell.stored not in (0, UNKNOWN)


def _cards(t: Caribbean, captain: Captain) -> list[Cell]:
    cells = [captain.cell(Hold.cargo, good) for good in Good if t.has(GAME.components.get(good))]
    return [*cells, captain.cell(Hold.slaves)] if t.playing(SLAVERY) else cells


def _has_cards(t: Caribbean, captain: Captain, count: int) -> bool:
    return Hold(captain).load == count


@GAME.fact("{captain} carries {amount} cargo card(s)", form("{captain} has no cargo", count=0), holds=_has_cards)
def carries_in_all(t: Caribbean, captain: Captain, count: int) -> None:
    """Of all kinds together."""
    _state_total(_cards(t, captain), count)


def _is_full(t: Caribbean, captain: Captain) -> bool:
    return Hold(captain).load >= left(t, captain, Track.CARGO)


@GAME.fact("the hold of {captain} is full", holds=_is_full)
def has_a_full_hold(t: Caribbean, captain: Captain) -> None:
    """As many cards as the ship can take to sea."""
    cells = _cards(t, captain)
    if any(cell.unknown for cell in cells) or not _is_full(t, captain):
        _state_total(cells, left(t, captain, Track.CARGO))


def _carries_some(t: Caribbean, captain: Captain, good: Good) -> bool:
    return Hold(captain).cargo[good] > 0


@GAME.fact("{captain} carries some {cargo}", holds=_carries_some)
def carries_some(t: Caribbean, captain: Captain, good: Good) -> None:
    """How many is asked for when a result turns on it."""
    if not _has_some(cell := captain.cell(Hold.cargo, good)):
        _state_some(cell)


class BountyCount(Doubt):
    def alternatives(self, cell: Cell) -> Iterator[dict[str, Stored]]:
        # Only a captain who is said to be wanted has the count in doubt.
        assert isinstance(cell.stored, int)
        return iter([{cell.name: cell.stored + 1}] if cell.stored else [])


BOUNTY_COUNT = BountyCount(GAME, "bounty count", "captain", Captain.bounties)


def _is_wanted_by(t: Caribbean, captain: Captain, nation: Nation, wanted: bool) -> bool:
    return (captain.bounties[nation] > 0) == wanted


@GAME.fact(
    form("{captain} is wanted by {country}", wanted=True),
    form("{captain} is not wanted by {country}", wanted=False),
    holds=_is_wanted_by,
)
def is_wanted_by(t: Caribbean, captain: Captain, nation: Nation, wanted: bool) -> None:
    """Whether that nation has a bounty on the captain. How many is asked for when a result turns on it."""
    cell = captain.cell(Captain.bounties, nation)
    if not wanted:
        has_bounties(t, captain, nation, 0)
    elif not _has_some(cell):
        has_bounties(t, captain, nation, 1)
        _state_some(cell)


def _bounties(t: Caribbean, captain: Captain) -> int:
    return sum(captain.bounties[nation] for nation in NATIONS) + PirateRecord(captain).pirate_bounties


def _has_no_bounties(t: Caribbean, captain: Captain) -> bool:
    return _bounties(t, captain) == 0


@GAME.fact("{captain} has no bounties/bounty", holds=_has_no_bounties)
def has_no_bounties(t: Caribbean, captain: Captain) -> None:
    """From any nation, or from the pirates. Such a captain is no pirate."""
    for nation in NATIONS:
        has_bounties(t, captain, nation, 0)
    has_pirate_bounties(t, captain, 0)
    captain.pirate = captain.bounties_unnamed = False


@GAME.check("{captain} has {amount} bounty/bounties in all")
def has_bounties_in_all(t: Caribbean, captain: Captain, count: int) -> bool:
    """With any pirate bounties."""
    return _bounties(t, captain) == count


def _has_damage_in_all(t: Caribbean, captain: Captain, count: int) -> bool:
    return sum(Vessel(captain).damage[track] for track in Track) == count


@GAME.fact("{captain} has {amount} damage in all", form("{captain} has no damage", count=0), holds=_has_damage_in_all)
def has_damage_in_all(t: Caribbean, captain: Captain, count: int) -> None:
    """On all five tracks together."""
    _state_total((captain.cell(Vessel.damage, track) for track in Track), count)


def _has_crew(t: Caribbean, captain: Captain, full: bool) -> bool:
    return Vessel(captain).damage[Track.CREW] == 0 if full else left(t, captain, Track.CREW) == 0


@GAME.fact(form("{captain} has a full crew", full=True), form("{captain} has no crew", full=False), holds=_has_crew)
def has_crew(t: Caribbean, captain: Captain, full: bool) -> None:
    """The two ends of the crew track."""
    Vessel(captain).damage[Track.CREW] = 0 if full else rated(t, captain, Stat.CREW)


@GAME.check("{captain} has {amount} investment(s) in all")
def has_investments_in_all(t: Caribbean, captain: Captain, count: int) -> bool:
    """Cubes in every port together."""
    return sum(Investor(captain).cubes[zone] for zone in PORTS) == count


none_at_all(GAME, "{captain} has no favors", NationFavors.favors, PlainFavors.plain_favors)
none_at_all(GAME, "{captain} has no investments", Investor.cubes)
none_at_all(GAME, "{captain} has no weapons", Vessel.weapons)
none_at_all(GAME, "{captain} has no mods", Vessel.mods, Vessel.flipped)


@GAME.check("the merchant track holds {amount} token(s)")
def track_holds(t: Caribbean, count: int) -> bool:
    """One for each sea-zone that has no merchant."""
    return sum(not MerchantToken(t.ports[zone]).has_merchant for zone in Zone) == count


def _has_merchants_everywhere(t: Caribbean) -> bool:
    return track_holds(t, 0)


@GAME.fact("there is a merchant in every sea-zone", holds=_has_merchants_everywhere)
def has_merchants_everywhere(t: Caribbean) -> None:
    """The merchants on the track have been dealt out again."""
    for zone in Zone:
        MerchantToken(t.ports[zone]).has_merchant = True
