"""The good that a port demands, and the events that change a port."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.core.doubt import Doubt
from engine.core.hooks import Event
from engine.core.pieces import Cell, Choice, Facet
from engine.core.sentences import form
from engine.core.table import Table
from engine.merchants.base.board.chart import Nation, Zone
from engine.merchants.base.board.ports import change_flag
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fortune, Port
from engine.merchants.base.voyage.hold import GOODS, Good

TOKENS = BASE.clause("setup-demand")
POVERTY = BASE.clause("event-poverty")

FORTUNE_CHANGED = Event[Caribbean, Port]("{port} becomes rich or poor")


class DemandToken(Choice[Good]):
    """One of the eight goods: no token shows contraband."""

    def options(self, table: Table[Any]) -> Sequence[Good]:
        return GOODS


class Demand(Facet, of=Port):
    demand = DemandToken(Good)

    def cells(self) -> Iterator[Cell]:
        # So that `reset` forgets the token, and nothing else of the port.
        yield self.cell(Demand.demand)


DEMAND = Doubt(GAME, "demand", "port", Demand.demand)


def has_a_demand(t: Caribbean, port: Port) -> bool:
    return not (port.fortune is Fortune.POOR and t.under(POVERTY))


def in_demand(t: Caribbean, captain: Captain, good: Good) -> bool:
    """Where the captain is trading. Only a port has a token."""
    if not captain.in_port or not has_a_demand(t, captain.waters):
        return False
    return Demand(captain.waters).demand is good and t.under(TOKENS)


def replace_token(t: Caribbean, port: Port) -> None:
    Demand(port).reset()
    t.remind(f"Draw a new demand token for {port}.")


def change_fortune(t: Caribbean, port: Port, fortune: Fortune) -> None:
    port.fortune = fortune
    FORTUNE_CHANGED.announce(t, port)


@GAME.effect(
    form("{port} falls into poverty", fortune=Fortune.POOR), form("{port} prospers", fortune=Fortune.PROSPEROUS)
)
def meet_fortune(t: Caribbean, zone: Zone, fortune: Fortune) -> None:
    """A Poverty or Prosperity event. Each replaces the other."""
    change_fortune(t, t.ports[zone], fortune)


@GAME.effect("{port} turns {flag}")
def turn_flag(t: Caribbean, zone: Zone, nation: Nation) -> None:
    """A card gives the port and its sea-zone to another nation."""
    change_flag(t, t.ports[zone], nation, None)


GAME.plain_fact(
    "{port} demands {good}",
    about=Demand.demand,
    help="The demand token. It is asked for when it first matters, and again once it has been replaced.",
)
