"""A move with what it came to: "Anne buys a brig for 15 gold". A sum that the rules do not give refuses it."""

from collections.abc import Callable
from inspect import Parameter, signature
from typing import Any

from engine.core.cells import UnknownNumber
from engine.core.judging.shortcuts import make
from engine.core.sentences import PRICE, form
from engine.merchants.base.captain.gold import PAY
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import mods, selling, ship_trade, shipyard
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.hold import Good
from engine.merchants.seas import loyalty
from engine.merchants.seas.locations import visits
from engine.merchants.shortcuts import details, goods


def make_at_a_price(t: Caribbean, move: Callable[..., None], price: int, **arguments: Any) -> None:
    """It may be the price itself, or what is left to pay after a trade-in. "Anyway" makes it the sum that is paid."""
    captain: Captain = arguments["captain"]
    before, noted = _purse(t, captain), len(t.hearing.prices)
    make(t, move, **arguments)
    paid, change = t.hearing.prices[noted:], _purse(t, captain) - before
    if price not in (sum(paid), abs(change)):
        t.refuse(PAY, f"By the rules that comes to {sum(paid) or abs(change)} gold, and not {price}.")
        captain.gold += sum(paid) - price if paid else price - change
        if paid and captain.gold < 0:
            captain.gold = 0


def _purse(t: Caribbean, captain: Captain) -> int:
    """Where the gold is unknown, only how it has changed."""
    gold: int | UnknownNumber = captain.gold
    return t.hearing.shifts.get(gold.cell, 0) if isinstance(gold, UnknownNumber) else gold


def _priced(move: Callable[..., None], *only: str) -> Callable[..., None]:
    def at_a_price(t: Caribbean, price: int, **arguments: Any) -> None:
        """The same as with no sum, but refused if the rules give another."""
        make_at_a_price(t, move, price, **arguments)

    plain, (table, *others) = GAME.sentence_of(move), signature(move).parameters.values()
    parameters = [table, Parameter(PRICE, Parameter.POSITIONAL_OR_KEYWORD), *others]
    at_a_price.__name__, vars(at_a_price)["__signature__"] = (
        f"{plain.name}_for",
        signature(move).replace(parameters=parameters),
    )
    forms = [each for each in plain.forms if each.expression in only or not only]
    phrasings = (form(f"{each.expression} for {{price}} gold", **each.implied) for each in forms)
    GAME.shortcut(*phrasings, of=plain.stands_for or (move,))(at_a_price)
    for each, priced in zip(forms, GAME.sentence_of(at_a_price).forms, strict=True):
        each.priced, priced.adds_a_price = priced, True
    return at_a_price


@GAME.shortcut("{captain} sells {count} {good} at {price} gold each", of=(selling.sell,))
def sell_at(t: Caribbean, captain: Captain, count: int, good: Good, price: int) -> None:
    """The same as with no sum, but refused if the rules give another."""
    make_at_a_price(t, selling.sell, count * price, captain=captain, count=count, good=good)


_Moves = tuple[Callable[..., None], ...]
_SALES: _Moves = (selling.sell, goods.sell_goods, goods.sell_everything, goods.deliver_here)
_PURCHASES: _Moves = (ship_trade.buy_ship, mods.buy_mod, shipyard.repair_everything, details.repair_track)
IN_PORT: _Moves = (sell_at, *map(_priced, (*_SALES, *_PURCHASES)))
OFF_A_PORT = (_priced(sailing.enter_port, "{captain} pays to enter port"),)
_priced(visits.buy_pardon)
_priced(loyalty.pay_the_crew)
