"""Buying, selling and discarding cargo, where the line gives a price in place of the offer, or no count."""

from collections.abc import Callable

from engine.core.judging.shortcuts import ask, make
from engine.core.parameters import Count
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.core.table import Refusal
from engine.core.text import listed
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.buying import asking_price, buy, rebate
from engine.merchants.base.port.offer import BUY, Buyer, begin_buying
from engine.merchants.base.port.selling import sell
from engine.merchants.base.voyage.hold import CARRIED, GOODS, Good, Hold, discard_cargo
from engine.merchants.seas.contraband import buy_contraband, deliver

GAME.add_parameters(Count("price", least=0))

# From this many cards of a good on, the price is the same.
_PLENTY = 3


@GAME.shortcut(
    "{captain} buys {count} {good}",
    form("{captain} buys {count} {good} for {price} gold", each=False),
    form("{captain} buys {count} {good} at {price} gold each", each=True),
    "{captain} buys {good}",
    of=(buy,),
)
def buy_goods(
    t: Caribbean, captain: Captain, good: Good, count: int | None = None, price: int | None = None, each: bool = False
) -> None:
    """How many were on offer is worked out from the price, or asked for if the price turns on it."""
    if count is None:
        ask("How many?", f"{captain} buys {BLANK} {good}")
    buyer = begin_buying(t, captain)
    shown, least = buyer.shown[good], buyer.bought[good] + count
    offers = {n: _cost(t, captain, n, count) for n in ([shown] if shown else range(least, max(least, _PLENTY) + 1))}
    fitting = [n for n, cost in offers.items() if price in (None, asking_price(t, captain, n) if each else cost)]
    if not fitting:
        costs = listed(map(str, sorted(set(offers.values()))), "or")
        raise Refusal(BUY, f'Here {count} {good} would cost {costs} gold in all. Say "{captain} buys {count} {good}".')
    if len({offers[n] for n in fitting}) > 1:
        ask(f"How many {good} were dealt?", f"{captain} buys {count} {good} of {BLANK} on offer")
    make(t, buy, captain=captain, count=count, good=good, on_offer=fitting[0])
    if fitting[1:] or fitting[0] >= _PLENTY:
        # There may have been more, so a later line may buy more.
        buyer.shown[good] = shown


def _cost(t: Caribbean, captain: Captain, on_offer: int, count: int) -> int:
    buyer, each = Buyer(captain), asking_price(t, captain, on_offer)
    free_price = buyer.free_price
    cost = count * each - rebate(t, captain, count, each)
    buyer.free_price = free_price
    return cost


@GAME.shortcut("{captain} buys contraband", of=(buy_contraband,))
def buy_some_contraband(t: Caribbean, captain: Captain) -> None:
    """It asks how many."""
    begin_buying(t, captain)
    ask("How many?", f"{captain} buys {BLANK} contraband")


def _how_many(captain: Captain, good: Good, every: bool, line: Callable[[str], str]) -> int:
    """With none on record it is asked too, since a purchase may have gone unentered."""
    held = Hold(captain).cargo[good]
    if held == 1 or (every and held > 0):
        return held
    ask("How many?", line(BLANK))


@GAME.shortcut(
    form("{captain} sells all the {good}", every=True), form("{captain} sells {good}", every=False), of=(sell,)
)
def sell_goods(t: Caribbean, captain: Captain, good: Good, every: bool) -> None:
    """Without "all", the count is asked for unless there is just one."""
    count = _how_many(captain, good, every, lambda n: f"{captain} sells {n} {good}")
    make(t, sell, captain=captain, count=count, good=good)


@GAME.shortcut("{captain} sells all the goods", of=(sell,))
def sell_everything(t: Caribbean, captain: Captain) -> None:
    """Every good aboard. Contraband is not a good."""
    held = {good: Hold(captain).cargo[good] for good in GOODS}
    if not any(held.values()):
        t.withhold(CARRIED, f'{captain} carries no goods. Name them, as in "{captain} sells 2 rum".')
    for good, count in held.items():
        if count > 0:
            make(t, sell, captain=captain, count=count, good=good)


@GAME.shortcut(
    form("{captain} delivers {count} contraband", every=False),
    form("{captain} delivers all the contraband", every=True),
    form("{captain} delivers contraband", every=False),
    of=(deliver,),
)
def deliver_here(t: Caribbean, captain: Captain, every: bool, count: int = 0) -> None:
    """Cards that are bound for the port where the captain is."""
    count = count or _how_many(captain, Good.CONTRABAND, every, lambda n: f"{captain} delivers {n} contraband")
    make(t, deliver, captain=captain, count=count, zone=captain.zone)


@GAME.shortcut(
    form("{captain} discards all the {cargo}", every=True),
    form("{captain} discards {cargo}", every=False),
    of=(discard_cargo,),
)
def discard(t: Caribbean, captain: Captain, good: Good, every: bool) -> None:
    """Without "all", the count is asked for unless there is just one."""
    count = _how_many(captain, good, every, lambda n: f"{captain} discards {n} {good}")
    make(t, discard_cargo, captain=captain, count=count, good=good)


@GAME.shortcut("{captain} empties the hold", of=(discard_cargo,))
def discard_everything(t: Caribbean, captain: Captain) -> None:
    """It discards every good, and any contraband."""
    held = {good: Hold(captain).cargo[good] for good in Good}
    if not any(held.values()):
        t.withhold(CARRIED, f"{captain} carries nothing.")
    for good, count in held.items():
        if count > 0:
            make(t, discard_cargo, captain=captain, count=count, good=good)
