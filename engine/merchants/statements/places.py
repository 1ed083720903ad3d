"""A ship's place with half of it left out. That half stays as it was, or unknown."""

from engine.core.cells import UNKNOWN
from engine.core.errors import InputError
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.stash import is_home
from engine.merchants.base.voyage.sailing import is_at
from engine.merchants.statements.denials import is_elsewhere


def _is_berthed(t: Caribbean, captain: Captain, in_port: bool) -> bool:
    return captain.in_port == in_port


@GAME.fact(form("{captain} is in port", in_port=True), form("{captain} is at sea", in_port=False), holds=_is_berthed)
def is_berthed(t: Caribbean, captain: Captain, in_port: bool) -> None:
    """In the sea-zone that is on record. If none is, it is asked for when a ruling needs it."""
    zone = captain.cell(Captain.zone)
    if zone.unknown:
        captain.in_port = in_port
    elif in_port and captain.zone is Zone.CARIBBEAN_SEA:
        raise InputError("The Caribbean Sea has no port.", f'Name it, as in "{captain} is in port at Havana".')
    elif not captain.knows(Captain.in_port):
        captain.in_port = in_port
    elif captain.in_port != in_port:
        is_at(t, captain, captain.zone, in_port)


def _is_in_zone(t: Caribbean, captain: Captain, zone: Zone) -> bool:
    return captain.zone is zone


@GAME.fact("{captain} is at {zone}", holds=_is_in_zone)
def is_in_zone(t: Caribbean, captain: Captain, zone: Zone) -> None:
    """In that port or off it. If the place is a new one, which of the two is asked for when a ruling needs it."""
    if captain.cell(Captain.zone).stored == zone.word:
        captain.zone = zone
        return
    stated = None if captain.knows(Captain.zone) else captain.cell(Captain.in_port).stored
    is_at(t, captain, zone, in_port=False)
    if zone is not Zone.CARIBBEAN_SEA:
        captain.cell(Captain.in_port).put(UNKNOWN if stated is None else stated)


def _is_home(t: Caribbean, captain: Captain, home: bool) -> bool:
    return is_home(captain) == home


@GAME.fact(
    form("{captain} is in the home port", home=True),
    form("{captain} is not in the home port", home=False),
    holds=_is_home,
)
def is_at_home(t: Caribbean, captain: Captain, home: bool) -> None:
    """If the table shows a captain at home who is not, the position is asked for when it matters."""
    if not home:
        if captain.knows(Captain.home) and captain.cell(Captain.in_port).stored is True:
            is_elsewhere(t, captain, captain.home)
    elif captain.knows(Captain.home):
        is_at(t, captain, captain.home, in_port=True)
    else:
        captain.home = captain.zone
        is_at(t, captain, captain.zone, in_port=True)


def _shares_a_zone(t: Caribbean, captain: Captain, rival: Captain, same: bool) -> bool:
    return (captain.zone is rival.zone) == same


@GAME.fact(
    form("{captain} is in the same sea-zone as {rival}", same=True),
    form("{captain} is not in the same sea-zone as {rival}", same=False),
    holds=_shares_a_zone,
)
def shares_a_zone(t: Caribbean, captain: Captain, rival: Captain, same: bool) -> None:
    """In its port or off it. It is the first captain who is moved, unless only that one's place is known."""
    if not same:
        if rival.knows(Captain.zone):
            is_elsewhere(t, captain, rival.zone)
    elif rival.knows(Captain.zone):
        is_in_zone(t, captain, rival.zone)
    else:
        is_in_zone(t, rival, captain.zone)
