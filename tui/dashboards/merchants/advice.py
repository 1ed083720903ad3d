"""The chance of each order in a duel. The simulator runs in a process of its own, so the table stays small."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from engine.core.cells import Cells, Stored, Unsettled
from engine.core.errors import InputError
from engine.core.house_rules import House
from engine.merchants import GAME
from engine.merchants.base.pieces import Caribbean
from engine.merchants.tactics import is_to_choose


def advice(t: Caribbean) -> Callable[[], str] | None:
    ships = [each for each in t.fighters if each.in_battle] if t.battle.raging and not t.has_abilities() else []
    with suppress(Unsettled):
        if len(ships) == 2 and any(is_to_choose(t, each) for each in ships):
            return partial(chances_in_words, dict(t.cells.values), t.house)
    return None


def chances_in_words(values: dict[str, Stored], house: House) -> str:
    from proofs.simulate.duels import chances_of_orders
    from proofs.translate.translator import Untranslatable

    try:
        chances = chances_of_orders(Caribbean(GAME, house, Cells(values)))
    except InputError as error:
        return f"No odds for the orders yet. {error.hint}" if "Not known yet" in error.hint else ""
    except Untranslatable:
        return ""
    name = next(iter(chances), "").rpartition(" ")[0]
    each = (f"{order.rpartition(' ')[2]} {100 * c.wins:.0f}/{100 * c.loses:.0f}" for order, c in chances.items())
    return f"Percent won/lost if {name} {', '.join(each)}." if chances else ""
