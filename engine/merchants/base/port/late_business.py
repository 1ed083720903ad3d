"""Port business that is entered in another order than the one in which it has to be done."""

from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Cell
from engine.merchants.base.board.ports import PortAction
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.offer import Buyer
from engine.merchants.base.voyage.hold import Good, Hold


def do_it_before(up: CatchUp[Caribbean], done: Cell, what: str) -> None:
    """`done` is the flag that says that the other business has been done."""
    up.meanwhile(lambda: done.put(False))
    up.note(f"this came before {what}")


def sell_first(up: CatchUp[Caribbean], captain: Captain) -> None:
    """Goods that were bought in this port action cannot have been sold before it."""
    sale = up.line.said.arguments
    good, buyer = sale.get("good", Good.CONTRABAND), Buyer(captain)
    just_bought = buyer.bought[good] if buyer.looking else 0
    if just_bought == 0 or sale.get("count", 1) <= Hold(captain).cargo[good] - just_bought:
        do_it_before(up, captain.cell(PortAction.has_done_business), f"the other business of {captain}")
