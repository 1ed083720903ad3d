"""What has changed hands in a trade, so that it can be taken back."""

from engine.core.pieces import Facet, Flag, Named, Number, Row
from engine.merchants.base.board.chart import NATIONS
from engine.merchants.base.pieces import Captain
from engine.merchants.base.voyage.hold import Good
from engine.merchants.base.voyage.ships import Weapon


class Item(Named):
    GOLD = "gold"
    SLAVES = "Slaves cards"
    GLORY_CARDS = "glory cards"
    RUMOR = "rumors"
    SPECIALISTS = "specialists"
    LOOKOUT = "Lookouts"
    CREW = "crew"


# A captain who is given more of these than he can hold keeps only some.
LIMITED = (Item.GLORY_CARDS, Item.RUMOR, Item.LOOKOUT)


class Ledger(Facet, of=Captain):
    """Kept by the captain who opened the trade. Each count is what he gave, less what he got."""

    ledger_opened = Flag()
    items_given = Row(tuple(Item), Number())
    cargo_given = Row(tuple(Good), Number())
    weapons_given = Row(tuple(Weapon), Number())
    favors_given = Row(NATIONS, Number())
    ships_swapped = Flag()
    own_discards = Row(LIMITED, Number())
    partners_discards = Row(LIMITED, Number())


def open_ledger(opener: Captain) -> None:
    ledger = Ledger(opener)
    ledger.ledger_opened = True
    ledger.ships_swapped = False
    for item in Item:
        ledger.items_given[item] = 0
    for good in Good:
        ledger.cargo_given[good] = 0
    for weapon in Weapon:
        ledger.weapons_given[weapon] = 0
    for nation in NATIONS:
        ledger.favors_given[nation] = 0
    for item in LIMITED:
        ledger.own_discards[item] = ledger.partners_discards[item] = 0


def outgoing(opener: Captain, giver: Captain, count: int) -> int:
    return count if giver is opener else -count


def enter(opener: Captain, giver: Captain, item: Item, count: int) -> None:
    Ledger(opener).items_given[item] += outgoing(opener, giver, count)


def enter_discards(opener: Captain, receiver: Captain, item: Item, count: int) -> None:
    if receiver is opener:
        Ledger(opener).own_discards[item] += count
    else:
        Ledger(opener).partners_discards[item] += count
