"""What is not so. If the table shows that it is so, what is so instead becomes unknown, and is asked for."""

from collections.abc import Callable

from engine.core.cells import UNKNOWN
from engine.core.pieces import Cell, Named
from engine.core.sentences import form
from engine.merchants.base.board.chart import Nation, Zone
from engine.merchants.base.board.demand import Demand, has_a_demand
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npcs import npc_is_in_play
from engine.merchants.base.pieces import NAVIES, NPC_PIRATES, Captain, Caribbean, Fortune, Npc, Port, Ship
from engine.merchants.base.voyage.hold import Good
from engine.merchants.base.voyage.sailing import PORT_ACTION_OVER
from engine.merchants.variants.investment.investing import Investor


def _deny(cell: Cell, value: Named) -> bool:
    """Whether the table showed it."""
    if shown := cell.stored == value.word:
        cell.put(UNKNOWN)
    return shown


def _denial(phrasing: str, holds: Callable[..., bool]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    def declare(state: Callable[..., None]) -> Callable[..., None]:
        state.__doc__ = (
            state.__doc__ or "If the table shows otherwise, what is so instead is asked for when it matters."
        )
        return GAME.fact(phrasing, holds=holds)(state)

    return declare


def _is_elsewhere(t: Caribbean, captain: Captain, zone: Zone) -> bool:
    return captain.zone is not zone


@_denial("{captain} is not at {zone}", _is_elsewhere)
def is_elsewhere(t: Caribbean, captain: Captain, zone: Zone) -> None:
    if _deny(captain.cell(Captain.zone), zone):
        captain.cell(Captain.in_port).put(UNKNOWN)
        PORT_ACTION_OVER.announce(t, captain)


def _sails_another(t: Caribbean, captain: Captain, ship: Ship) -> bool:
    return captain.ship is not ship


@_denial("{captain} does not sail a/an {ship}", _sails_another)
def sails_another(t: Caribbean, captain: Captain, ship: Ship) -> None:
    _deny(captain.cell(Captain.ship), ship)


def _is_foreign(t: Caribbean, captain: Captain, nation: Nation) -> bool:
    return captain.nation is not nation


@_denial("{captain} is not a/an {nation} captain", _is_foreign)
def is_foreign(t: Caribbean, captain: Captain, nation: Nation) -> None:
    _deny(captain.cell(Captain.nation), nation)


def _hails_from_elsewhere(t: Caribbean, captain: Captain, zone: Zone) -> bool:
    return captain.home is not zone


@_denial("{captain} does not hail from {port}", _hails_from_elsewhere)
def hails_from_elsewhere(t: Caribbean, captain: Captain, zone: Zone) -> None:
    _deny(captain.cell(Captain.home), zone)


def _flies_another_flag(t: Caribbean, zone: Zone, nation: Nation) -> bool:
    return t.ports[zone].nation is not nation


@_denial("{port} is not {flag}", _flies_another_flag)
def flies_another_flag(t: Caribbean, zone: Zone, nation: Nation) -> None:
    _deny(t.ports[zone].cell(Port.nation), nation)


def _demands_another(t: Caribbean, zone: Zone, good: Good) -> bool:
    return not has_a_demand(t, t.ports[zone]) or Demand(t.ports[zone]).demand is not good


@_denial("{port} does not demand {good}", _demands_another)
def demands_another(t: Caribbean, zone: Zone, good: Good) -> None:
    _deny(t.ports[zone].cell(Demand.demand), good)


def _lacks_the_fortune(t: Caribbean, zone: Zone, fortune: Fortune) -> bool:
    return t.ports[zone].fortune is not fortune


@GAME.fact(
    form("{port} is not prosperous", fortune=Fortune.PROSPEROUS),
    form("{port} is not poor", fortune=Fortune.POOR),
    holds=_lacks_the_fortune,
)
def lacks_the_fortune(t: Caribbean, zone: Zone, fortune: Fortune) -> None:
    """If the table shows that it is, it becomes an ordinary port."""
    if t.ports[zone].fortune is fortune:
        t.ports[zone].fortune = Fortune.ORDINARY


def _is_at_peace(t: Caribbean, nation: Nation) -> bool:
    return t.war.enemy_of(nation) is Nation.NEUTRAL


@GAME.fact("{country} is not at war", holds=_is_at_peace)
def is_at_peace(t: Caribbean, nation: Nation) -> None:
    """It ends that nation's war, if the table shows one."""
    if not _is_at_peace(t, nation):
        t.war.reset()


def _has_no_investor(t: Caribbean, zone: Zone) -> bool:
    return all(Investor(captain).cubes[zone] == 0 for captain in t.players)


@GAME.fact("nobody has invested in {port}", holds=_has_no_investor)
def has_no_investor(t: Caribbean, zone: Zone) -> None:
    """No player has a cube there."""
    for captain in t.players:
        Investor(captain).cubes[zone] = 0


def _are_absent(t: Caribbean, npcs: tuple[Npc, ...]) -> bool:
    return not any(t.npcs[npc].in_play for npc in npcs)


@GAME.fact(
    form("no NPC pirate is in play", npcs=NPC_PIRATES), form("no navy is in play", npcs=NAVIES), holds=_are_absent
)
def are_absent(t: Caribbean, npcs: tuple[Npc, ...]) -> None:
    """Any that the table shows leaves the board."""
    for npc in npcs:
        npc_is_in_play(t, npc, False)
