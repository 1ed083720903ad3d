"""Buying contraband, and delivering it to the port on its card."""

from engine.core.pieces import Facet, Number
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.ports import berthed_at
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.gold import Income, earn, pay
from engine.merchants.base.game import BASE, CONTRABAND_MODULE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.base.port.buying import take
from engine.merchants.base.port.offer import begin_buying
from engine.merchants.base.port.selling import begin_selling
from engine.merchants.base.voyage.hold import Good, unload
from engine.merchants.base.voyage.sailing import put_into_port

CONTRABAND = BASE.clause("contraband-trade", 3, pays=10, module=CONTRABAND_MODULE)
DESTINATION = BASE.clause("contraband-card", module=CONTRABAND_MODULE)
SMUGGLING_GLORY = BASE.clause("glory-contraband", 2, least=1, module=CONTRABAND_MODULE)


class Smuggler(Facet, of=Captain):
    deliveries = Number()


@GAME.move("{captain} buys {count} contraband", under=CONTRABAND)
def buy_contraband(t: Caribbean, captain: Captain, count: int) -> None:
    """Cards of the offer, taken as the contraband that they show."""
    begin_buying(t, captain)
    pay(t, captain, count * t.number(CONTRABAND))
    take(t, captain, Good.CONTRABAND, count)


@GAME.move("{captain} sells {count} contraband bound for {port}", under=CONTRABAND)
def deliver(t: Caribbean, captain: Captain, count: int, zone: Zone) -> None:
    """A delivery, which is part of selling. Name the port that is printed on the card."""
    begin_selling(t, captain)
    if not berthed_at(captain, zone):
        t.refuse(
            DESTINATION,
            f"That contraband sells only in the port of {zone}.",
            remedy=lambda up: put_into_port(up, captain, zone),
        )
    unload(t, captain, Good.CONTRABAND, count)
    earn(t, captain, count * t.number(CONTRABAND, "pays"), Income.CONTRABAND)
    before = Smuggler(captain).deliveries
    Smuggler(captain).deliveries = before + count
    points = (before + count) // t.figure(SMUGGLING_GLORY) - before // t.figure(SMUGGLING_GLORY)
    if points > 0 and t.under(SMUGGLING_GLORY):
        award_glory(t, captain, Source.CONTRABAND, points)


GAME.plain_fact(
    "{captain} has delivered {amount} contraband",
    about=Smuggler.deliveries,
    help="The contraband cards that this captain has sold.",
)
