"""The sheet that confirms or corrects the whole board. A stash is a secret, so it is not on it."""

from collections.abc import Iterator, Mapping
from functools import partial

from engine.core.doubt import Doubt
from engine.core.errors import InputError
from engine.core.pieces import Piece
from engine.core.prompt.abbreviations import meant
from engine.merchants.base.board.chart import PORTS, Zone
from engine.merchants.base.board.demand import DEMAND, Demand
from engine.merchants.base.doubts import GOLD, POSITION
from engine.merchants.base.pieces import Captain, Caribbean, NpcShip
from engine.merchants.base.voyage.hold import CARGO, GOODS, Hold
from tui.dashboards.dashboard import Blank, Sheet, known
from tui.dashboards.merchants.sheets import PLACES, placing, tallies

_GOODS, _ZONES = [str(good) for good in GOODS], [str(zone) for zone in Zone]
_DEMANDS = "Demands"


def sheet(t: Caribbean) -> Sheet:
    blanks = [blank for captain in t.players if captain.alive for blank in _of_a_captain(captain)]
    blanks += (_blank(_label(ship), "its zone", _zone(ship), _ZONES) for ship in t.npcs.values() if ship.in_play)
    blanks.append(Blank(_DEMANDS, "hav rum, nas wood", start=", ".join(_demands(t))))
    note = "Type over what differs. Ctrl+S confirms the rest. An empty field stays as it is."
    starts = {blank.label: blank.start for blank in blanks}
    return Sheet("The board as it stands", note, blanks, lambda t, said: list(_lines(t, said, starts)), False)


def _blank(label: str, hint: str, start: str, choices: list[str] | None = None) -> Blank:
    return Blank(label, hint, choices or (), start="" if "?" in start else start)


def _label(ship: NpcShip) -> str:
    return str(ship).removeprefix("the ")


def _zone(ship: NpcShip) -> str:
    return known(lambda: ship.zone)


def _place(captain: Captain) -> str:
    how = "" if captain.zone is Zone.CARIBBEAN_SEA else "in " if captain.in_port else "off "
    return f"{how}{captain.zone}"


def _of_a_captain(captain: Captain) -> Iterator[Blank]:
    held = {good: known(partial(str, Hold(captain).cargo[good])) for good in GOODS}
    goods = " ".join(f"{good}{count}" for good, count in held.items() if count != "0") or "0"
    yield _blank(f"{captain}: where", "in hav, off hav", known(partial(_place, captain)), PLACES)
    yield _blank(f"{captain}: gold", "aboard", known(lambda: captain.gold))
    yield _blank(f"{captain}: goods", "rum2 wood1, or 0", goods)


def _demands(t: Caribbean) -> list[str]:
    return [f"{zone} {Demand(t.ports[zone]).demand}" for zone in PORTS if t.ports[zone].knows(Demand.demand)]


def _lines(t: Caribbean, said: Mapping[str, str], starts: Mapping[str, str]) -> Iterator[str]:
    def settle(label: str, doubt: Doubt, piece: Piece, *facts: str) -> Iterator[str]:
        changed = said[label] not in ("", starts[label])
        yield from facts if changed else [doubt.confirmation(piece)] * (doubt.hangs_over(piece) and bool(said[label]))

    for c in (captain for captain in t.players if captain.alive):
        goods = tallies(said[f"{c}: goods"], _GOODS)
        yield from settle(f"{c}: where", POSITION, c, placing(c.name, said[f"{c}: where"]))
        yield from settle(f"{c}: gold", GOLD, c, f"{c} has {said[f'{c}: gold']} gold")
        carried = (f"{c} carries {count} {good}" for good, count in goods.items() if _differs(c, good, count))
        yield from settle(f"{c}: goods", CARGO, c, *carried, CARGO.confirmation(c))
    for ship in (ship for ship in t.npcs.values() if ship.in_play):
        yield from settle(_label(ship), POSITION, ship, f"{ship} is at sea in {said[_label(ship)]}")
    for port, good in map(_demand, filter(str.strip, said[_DEMANDS].split(","))):
        if f"{port} {good}" not in _demands(t) or DEMAND.hangs_over(t.ports[port]):
            yield f"{port} demands {good}"


def _differs(captain: Captain, name: str, count: int) -> bool:
    return known(partial(str, Hold(captain).cargo[GOODS[_GOODS.index(name)]])) != str(count)


def _demand(words: str) -> tuple[Zone, str]:
    port, _, good = words.strip().rpartition(" ")
    ports, goods = meant(port, [str(zone) for zone in PORTS]), meant(good, _GOODS)
    if len(ports) != 1 or len(goods) != 1:
        raise InputError(f'"{words.strip()}" does not say which port and which good.', 'Write "hav rum, nas wood".')
    return Zone(ports[0]), goods[0]
