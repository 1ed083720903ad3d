"""What an investment brings in: cheaper goods, and a dividend on those that others buy."""

from engine.core.text import listed
from engine.merchants.base.board.chart import PORTS, Zone
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fortune, Port
from engine.merchants.base.port import buying
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.investment.investing import ENDS, Investor, LatestInvestor

DISCOUNT = INVESTMENT.clause("discount", 1)
MINIMUM = INVESTMENT.clause("minimum-price", 1)
DIVIDEND = INVESTMENT.clause("dividend", 1)
NOT_LOCATIONS = INVESTMENT.clause("not-locations")

STACKING = INVESTMENT.dispute(
    "stacking",
    (DISCOUNT, DIVIDEND),
    "What do several cubes by one port bring in?",
    {
        "per-investor": "Each investor has one discount and one dividend, however many cubes.",
        "per-cube": "Every cube has its own discount and dividend.",
        "latest-only": "The newest investor has one of each, and earlier investors have nothing.",
    },
    "The text gives the benefits to whoever invested, and says nothing of doubling them or of ending a rival's.",
)


def shares(t: Caribbean, investor: Captain, buyer: Captain) -> int:
    """How many times the investor benefits where the buyer is trading."""
    port = buyer.waters
    if not t.playing(INVESTMENT) or port.zone is Zone.CARIBBEAN_SEA:
        return 0
    cubes = Investor(investor).cubes[port.zone]
    if cubes <= 0 or (not buyer.in_port and t.under(NOT_LOCATIONS)):
        return 0
    if port.fortune is not Fortune.PROSPEROUS and t.under(ENDS):
        return 0
    if LatestInvestor(port).latest_investor not in (None, investor) and t.reading(STACKING) == "latest-only":
        return 0
    return cubes if cubes > 1 and t.reading(STACKING) == "per-cube" else 1


@buying.GOODS_PRICE.adjust
def discount(t: Caribbean, captain: Captain, price: int) -> int:
    held = shares(t, captain, captain)
    if held == 0 or not t.under(DISCOUNT):
        return 0
    off = held * t.number(DISCOUNT)
    if price - off < t.figure(MINIMUM) and t.under(MINIMUM):
        off = max(0, price - t.number(MINIMUM))
    return -off


@GAME.steps_skipped.listen
def recall_dividends(t: Caribbean, buyer: Captain | None) -> None:
    for investor in t.players if buyer and buyer.alive and t.in_force(DIVIDEND) else ():
        if investor is not buyer and investor.alive and investor.knows(Investor.cubes):
            held = (t.ports[zone] for zone in PORTS if Investor(investor).cubes[zone] > 0)
            ports = [port for port in held if not port.knows(Port.fortune) or port.fortune is Fortune.PROSPEROUS]
            if ports:
                each = t.figure(DIVIDEND)
                t.remind(f"{investor} is owed {each} gold a good, if others bought any in {listed(ports, 'or')}.")


@buying.GOODS_BOUGHT.listen
def pay_dividends(t: Caribbean, buyer: Captain, count: int) -> None:
    for investor in t.players:
        held = shares(t, investor, buyer) if investor.alive and investor is not buyer else 0
        if held > 0 and t.under(DIVIDEND):
            earn(t, investor, held * count * t.number(DIVIDEND), Income.DIVIDEND)
