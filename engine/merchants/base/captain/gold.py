"""Gold aboard."""

from engine.core.hooks import Event, Gain
from engine.core.judging.catching_up import CatchUp
from engine.core.markers import narration
from engine.core.pieces import Named
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.doubts import GOLD
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean

PAY = BASE.clause("pay")


class Income(Named):
    SALE = "a sale"
    CONTRABAND = "contraband"
    RAID = "a raid"
    PLUNDER = "plunder"
    REWARD = "a reward"
    DIVIDEND = "an investment"
    CARD = "a card"


GOLD_GAINED = Gain[Caribbean, Captain, int, Income]("{captain} gains {count} gold from {income}")
SHORT_OF_GOLD = Event[Caribbean, Captain, int]("{captain} is {count} gold short of a price")
# The referee has changed the gold aboard by a fact or an effect, so the table has not seen the cause.
GOLD_STATED = Event[Caribbean, Captain]("the gold of {captain} is changed by hand")
GOLD_TURNS_UP = Event[Caribbean, Captain, int]("{captain} is said to have {count} gold more than was entered")


@narration
def note_price(t: Caribbean, price: int) -> None:
    t.hearing.prices.append(price)


def earn(t: Caribbean, captain: Captain, count: int, income: Income) -> None:
    """Not for a gift, a trade-in or the captain's own stash."""
    GOLD_GAINED.give(take_aboard, t, captain, count, income)


def take_aboard(t: Caribbean, captain: Captain, count: int, income: Income) -> None:
    captain.gold += count


def pay(t: Caribbean, captain: Captain, price: int) -> None:
    note_price(t, price)
    if captain.gold < price:
        SHORT_OF_GOLD.announce(t, captain, price - captain.gold)
    pay_aboard(t, captain, price)


def pay_aboard(t: Caribbean, captain: Captain, price: int) -> None:
    if captain.gold < price:
        short = price - captain.gold
        reason = f"That costs {price} gold, and {captain} has {captain.gold}."
        t.refuse(PAY, reason, remedy=lambda up: find_gold(up, captain, short))
    captain.gold = max(0, captain.gold - price)


def find_gold(up: CatchUp[Caribbean], captain: Captain, short: int) -> None:
    """The gold must have been there. How much more there was, nobody has said."""

    def top_up() -> None:
        captain.gold += short
        GOLD.cast_on(captain)

    up.write(top_up)
    # Even that the gold fell short would hint at a secret sum.
    if not up.line.said.sentence.secret:
        up.note(f"{captain} had at least {captain.gold} gold", key=(GOLD, captain))


@GAME.effect("{captain} gains {count} gold")
def gain_gold(t: Caribbean, captain: Captain, count: int) -> None:
    """Gold from a card or a sale."""
    require_alive(t, captain)
    earn(t, captain, count, Income.CARD)
    GOLD_STATED.announce(t, captain)


@GAME.effect("{captain} pays {count} gold")
def pay_gold(t: Caribbean, captain: Captain, count: int) -> None:
    """A price, which is refused if the captain is short."""
    require_alive(t, captain)
    aboard = captain.gold
    pay(t, captain, count)
    note_missing(t, captain, aboard)


@GAME.effect("{captain} loses {count} gold")
def lose_gold(t: Caribbean, captain: Captain, count: int) -> None:
    """A loss, which takes what there is."""
    require_alive(t, captain)
    aboard = captain.gold
    captain.gold = max(0, aboard - count)
    note_missing(t, captain, aboard)


def note_missing(t: Caribbean, captain: Captain, aboard: int) -> None:
    captain.gold_missing += aboard - captain.gold
    GOLD_STATED.announce(t, captain)


@GAME.fact("{captain} has {amount} gold", about=Captain.gold)
def has_gold(t: Caribbean, captain: Captain, count: int) -> None:
    """The gold aboard."""
    if not captain.knows(Captain.gold):
        captain.forget(Captain.gold_missing)
    elif count < captain.gold:
        # The correction may come after the ship has left home.
        captain.forget(Captain.stash_given)
        captain.gold_missing += captain.gold - count
    elif count > captain.gold:
        GOLD_TURNS_UP.announce(t, captain, count - captain.gold)
        GOLD_STATED.announce(t, captain)
    captain.gold = count
