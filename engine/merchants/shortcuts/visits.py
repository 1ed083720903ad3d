"""A port visit as a net sum."""

from engine.core.judging.shortcuts import make
from engine.core.parameters import Count
from engine.core.sentences import form
from engine.merchants.base.board.demand import DEMAND
from engine.merchants.base.board.ports import begin_port_action, port_of
from engine.merchants.base.captain.gold import gain_gold, pay_gold
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_scouting import aside
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.buying import GOODS_BOUGHT
from engine.merchants.base.port.selling import GLORY, sell
from engine.merchants.base.voyage.hold import CARGO, Good
from engine.merchants.variants.investment.returns import DIVIDEND, shares

GAME.add_parameters(Count("sold", least=1), Count("bought", least=1))

_DETAILS = (
    "",
    " , having sold {sold} {good}",
    " , having bought {bought} good(s)",
    " , having sold {sold} {good} and bought {bought} good(s)",
)


@GAME.shortcut(
    *(form("{captain} makes {amount} gold in port" + detail, sign=1) for detail in _DETAILS),
    *(form("{captain} spends {count} gold in port" + detail, sign=-1) for detail in _DETAILS),
    of=(begin_port_action,),
)
def trade_by_result(
    t: Caribbean, captain: Captain, count: int, sign: int, sold: int = 0, good: Good | None = None, bought: int = 0
) -> None:
    """A port action's trade, as the gold gained or lost in all. Glory needs the sale, and an investor the purchase."""
    port = port_of(t, captain)
    change = sign * count
    if good is None:
        DEMAND.cast_on(port)
        if t.in_force(GLORY):
            t.remind(f'A sale that scores has to be named, as in "..., having sold {t.figure(GLORY)} rum".')
    else:
        gold = captain.gold
        make(t, sell, captain=captain, count=sold, good=good)
        change -= captain.gold - gold if captain.knows(Captain.gold) else 0
    if change:
        make(t, gain_gold if change > 0 else pay_gold, captain=captain, count=abs(change))
    if bought:
        GOODS_BOUGHT.announce(t, captain, bought)
    else:
        _remind_of_investors(t, captain)
    CARGO.cast_on(captain)


def _remind_of_investors(t: Caribbean, captain: Captain) -> None:
    for investor in t.players:
        held = 0
        with aside(t):
            held = shares(t, investor, captain) if investor.alive and investor is not captain else 0
        if held and t.in_force(DIVIDEND):
            t.remind(f"{investor} is owed {held * t.figure(DIVIDEND)} gold for each good that {captain} bought.")
