"""What changes hands in a move: coins, cards, tokens and cubes, as sums to hand over rather than new totals.

Each sum is worked out from what the move wrote, so no rule can forget one. A rule says only who paid whom.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from engine.core.cells import Changes, UnknownNumber
from engine.core.markers import narration
from engine.core.pieces import Attribute, Cell, Player
from engine.core.table import Payment, Table


@dataclass(frozen=True)
class Stock:
    """Things that a player's cell counts. Its words may use `{who}`, `{count}`, `{things}` and a row's `{key}`.

    It is told only `when` that holds of the cell and the move's changes. Only `money` passes in a `note_payment`.
    """

    one: str
    many: str
    gain: str = "{who} takes {count} {things}"
    loss: str = "{who} gives up {count} {things}"
    money: bool = False
    when: Callable[[Cell, Changes], bool] = lambda cell, changes: cell.piece.is_news(cell.attribute)


_STOCKS: dict[Attribute, Stock] = {}


def hand_over_as(attribute: Attribute, stock: Stock) -> None:
    _STOCKS[attribute] = stock


@narration
def note_payment(t: Table[Any], giver: object, taker: object, count: int) -> None:
    """This much of the money that the move shifts goes from one to the other, and not by way of the bank.

    Either may be a player, words for some other place, or None for a secret store, whose sums are never told.
    """
    t.hearing.payments.append(Payment(giver, taker, None if isinstance(count, UnknownNumber) else count))


def to_hand_over(table: Table[Any], changes: Changes) -> tuple[str, ...]:
    """For the move that has just been played. Payments come first, then what is left to settle with the bank."""
    payments = table.hearing.payments
    shifts = {name: new - old for name, (old, new) in changes.items() if type(old) is int and type(new) is int}
    shifts |= {name: shift for name, shift in table.hearing.shifts.items() if name not in changes}
    money = _money(table) if payments else None
    told = list(_payments(payments, _STOCKS[money])) if money else []
    for giver, taker, count in payments if money else ():
        for party, sign in ((giver, 1), (taker, -1)):
            if money and count and isinstance(party, Player):
                name = party.cell(money).name
                # A purse that became unknown, or ceased to be, has no difference to tell.
                if name in shifts or name not in changes:
                    shifts[name] = shifts.get(name, 0) + sign * count
    for name, shift in shifts.items():
        cell = table.cell(name) if shift and name.startswith("player.") else None
        if cell and (stock := _STOCKS.get(cell.attribute)) and stock.when(cell, changes):
            things = (stock.one if abs(shift) == 1 else stock.many).format(key=cell.key)
            words = stock.gain if shift > 0 else stock.loss
            told.append(words.format(who=cell.piece, count=abs(shift), things=things, key=cell.key))
    return tuple(told)


def _money(table: Table[Any]) -> Attribute | None:
    return next(
        (each for each in table.player_kind.attributes.values() if each in _STOCKS and _STOCKS[each].money), None
    )


def _payments(payments: list[Payment], money: Stock) -> Iterator[str]:
    for giver, taker, count in payments:
        if giver is None or taker is None or count == 0:
            continue
        if count is None:
            yield f"{taker} takes all the {money.many} of {giver}"
        elif isinstance(giver, Player):
            payer, payee = (giver, taker) if count > 0 else (taker, giver)
            yield f"{payer} pays {payee} {abs(count)} {money.many}"
        else:
            yield f"{taker} takes {count} {money.many} from {giver}"
