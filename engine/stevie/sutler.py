"""The Sutler's shop and bank. Every price is the referee's own."""

from engine.core.cells import UNKNOWN
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Number, Row
from engine.core.reading.hand_over import note_payment
from engine.core.sentences import form
from engine.stevie.council import book
from engine.stevie.crew import sign_on
from engine.stevie.game import COMMON_SENSE, GAME, RULES, pay, require_playing, require_stage
from engine.stevie.loot import SLOTS, Hold, give_up_the_prize
from engine.stevie.pieces import Captain, Ledger, Stage, World
from engine.stevie.repairs import lose_the_ship, swap_damage
from engine.stevie.voyages import require_welcome

SELL = RULES.clause("loot.sell")
SHORT_OF_CHESTS = RULES.clause("loot.short-of-chests")
BUY = RULES.clause("market.buy")
BUY_BACK = RULES.clause("market.buy-back")
NO_BARTER = RULES.clause("market.no-barter")
PRICES = RULES.clause("market.prices")
HIRE = RULES.clause("market.hire")
SWAPS = RULES.clause("market.player-swaps")
NO_CHESTS = RULES.clause("market.no-chests")
NO_AMMUNITION = RULES.clause("market.no-ammunition")
RECRUIT_ARMS = RULES.clause("wages.recruit-arms")
DEPOSIT = RULES.clause("bank.deposit")
INTEREST = RULES.clause("bank.interest-or-loss")


class Item(Named):
    CUTLASS = "cutlass"
    PISTOL = "pistol"
    MUSKET = "musket"
    CANNON = "cannon"
    CLASS_1 = "Class 1 ship"
    CLASS_2 = "Class 2 ship"
    CLASS_3 = "Class 3 ship"
    CLASS_4 = "Class 4 ship"
    CLASS_5 = "Class 5 ship"
    CLASS_6 = "Class 6 ship"
    CLASS_7 = "Class 7 ship"
    CLASS_8 = "Class 8 ship"
    RECRUIT = "recruit"
    CHEST = "chest"
    BARREL = "barrel"
    AMMUNITION = "keg of ammunition"


CLASS_OF = {item: n for n, item in enumerate(tuple(Item)[4:12], 1)}
_ALSO = {
    Item.CLASS_1: ("cutter",),
    Item.CLASS_2: ("brig",),
    Item.RECRUIT: ("crewman", "seaman"),
    Item.AMMUNITION: ("ammunition",),
}
ITEM_NAMES = {
    item: (
        str(item),
        f"{item}{'es' if item is Item.CUTLASS else 's'}",
        str(item).removesuffix(" ship"),
        *_ALSO.get(item, ()),
    )
    for item in Item
}

GAME.add_parameters(OneOf("item", ITEM_NAMES))


class Shop(Facet, of=World):
    asks = Row(tuple(Item), Number(UNKNOWN, usual=range(1, 40)))
    pays = Row(tuple(Item), Number(UNKNOWN, usual=range(1, 30)))
    sold_out = Row(tuple(Item), Flag())


class Account(Facet, of=Captain):
    deposit = Number()


def held(captain: Captain, item: Item) -> int:
    if item in CLASS_OF:
        return (captain.ship_class == CLASS_OF[item]) + (Hold(captain).prize_class == CLASS_OF[item])
    if item in (Item.CUTLASS, Item.PISTOL):
        return captain.cutlasses if item is Item.CUTLASS else captain.pistols
    return captain.muskets if item is Item.MUSKET else captain.cannon if item is Item.CANNON else 0


def stock(captain: Captain, item: Item, change: int) -> None:
    captain.cutlasses += change if item is Item.CUTLASS else 0
    captain.pistols += change if item is Item.PISTOL else 0
    captain.muskets += change if item is Item.MUSKET else 0
    captain.cannon += change if item is Item.CANNON else 0


@GAME.move("{captain} buys {count} {item}", under=BUY)
def buy(t: Ledger, captain: Captain, count: int, item: Item) -> None:
    """In port. A captain sells the old ship before buying another."""
    require_stage(t, captain, Stage.IN_PORT)
    if item in (Item.CHEST, Item.BARREL):
        t.refuse(NO_CHESTS, "They stand for loot.")
    if item is Item.AMMUNITION:
        t.refuse(NO_AMMUNITION, "Nobody runs out.")
    if item is Item.RECRUIT:
        t.refuse(COMMON_SENSE, f'Men are hired. Say "{captain} hires {count} seamen".')
    if item in CLASS_OF and (count > 1 or captain.ship_class > 0):
        t.refuse(COMMON_SENSE, "A captain sails one ship, and sells the old one first.")
    if Shop(t.world).sold_out[item]:
        t.refuse(BUY, "The Sutler has none to hand.")
    spend(t, captain, count * Shop(t.world).asks[item])
    stock(captain, item, count)
    if item in CLASS_OF:
        captain.ship_class = CLASS_OF[item]


@GAME.move("{captain} spends {count} gold with the Sutler", under=BUY)
def spend(t: Ledger, captain: Captain, count: int) -> None:
    """On anything that the ledger does not count, such as an oar."""
    require_stage(t, captain, Stage.IN_PORT)
    pay(t, captain, count)
    book(t, spent=count)


@GAME.move("{captain} sells {count} {item}", under=BUY_BACK)
def sell(t: Ledger, captain: Captain, count: int, item: Item) -> None:
    """In port. Of two ships of one Class, the prize goes first."""
    require_stage(t, captain, Stage.IN_PORT)
    if count > held(captain, item) or (item in CLASS_OF and count > 1):
        t.refuse(COMMON_SENSE, f"{captain} has {held(captain, item)}, and ships are sold one at a time.")
    stock(captain, item, -count)
    if item in CLASS_OF and Hold(captain).prize_class == CLASS_OF[item]:
        give_up_the_prize(captain)
    elif item in CLASS_OF:
        lose_the_ship(captain)
    pay_out(t, captain, count * Shop(t.world).pays[item])


def pay_out(t: Ledger, captain: Captain, gold: int) -> None:
    book(t, paid_out=gold)
    if t.under(NO_BARTER):
        captain.gold += gold
    else:
        t.remind(f"{captain} takes goods worth {gold} gold.")


@GAME.move("{captain} sells the loot", under=SELL)
def sell_the_loot(t: Ledger, captain: Captain) -> None:
    """In port: every slip, with the chests and barrels."""
    require_stage(t, captain, Stage.IN_PORT)
    hold = Hold(captain)
    values = tuple(zip(range(len(SLOTS)), tuple(hold.slips[slot] for slot in SLOTS), strict=True))
    if hold.cattle <= 0 and not any(value > 0 for _, value in values):
        t.refuse(COMMON_SENSE, f"{captain} has none.")
    short = sum(value > 0 for _, value in values) > hold.chests and t.under(SHORT_OF_CHESTS)
    gold = sum(
        value
        for n, value in values
        if value > 0
        and not (short and sum(other > value or (other == value and m < n) for m, other in values) >= hold.chests)
    )
    pay_out(t, captain, gold + hold.cattle)
    hold.chests = hold.cattle = 0
    for slot in SLOTS:
        hold.slips[slot] = 0


@GAME.move("the Sutler marks a/an {item} at {amount} gold", under=PRICES)
def mark(t: Ledger, item: Item, count: int) -> None:
    """A change of price, which he need not announce."""
    Shop(t.world).asks[item] = count


@GAME.move(
    form("{captain} hires {count} seaman/seamen", hooked=False),
    form("{captain} hires {count} hook-handed seaman/seamen", hooked=True),
    under=HIRE,
)
def hire(t: Ledger, captain: Captain, count: int, hooked: bool) -> None:
    """As many as the referee finds willing, at the price of a recruit."""
    require_welcome(t, captain)
    pay(t, captain, count * Shop(t.world).asks[Item.RECRUIT])
    sign_on(captain, count, hooked, t.under(RECRUIT_ARMS))


def require_two(t: Ledger, captain: Captain, rival: Captain) -> None:
    require_playing(t, captain)
    require_playing(t, rival)
    if captain is rival:
        t.refuse(COMMON_SENSE, "It takes two.")


@GAME.move("{captain} gives {count} gold to {rival}", under=SWAPS)
def give_gold(t: Ledger, captain: Captain, count: int, rival: Captain) -> None:
    """One side of a bargain."""
    require_two(t, captain, rival)
    pay(t, captain, count)
    note_payment(t, captain, rival, count)
    rival.gold += count


@GAME.move("{captain} gives {count} seaman/seamen to {rival}", under=SWAPS)
def give_men(t: Ledger, captain: Captain, count: int, rival: Captain) -> None:
    """With a pistol and a cutlass each, as far as there are any."""
    require_two(t, captain, rival)
    if count > captain.seamen - captain.hooks:
        t.refuse(COMMON_SENSE, f"{captain} has {captain.seamen - captain.hooks} with both hands.")
    captain.seamen -= count
    rival.seamen += count
    for item in (Item.PISTOL, Item.CUTLASS):
        arms = max(0, min(count, held(captain, item)))
        stock(captain, item, -arms)
        stock(rival, item, arms)


@GAME.move("{captain} swaps ships with {rival}", under=SWAPS)
def swap_ships(t: Ledger, captain: Captain, rival: Captain) -> None:
    """With their cannon and their damage."""
    require_two(t, captain, rival)
    captain.ship_class, rival.ship_class = rival.ship_class, captain.ship_class
    captain.cannon, rival.cannon = rival.cannon, captain.cannon
    swap_damage(captain, rival)


@GAME.move("{captain} banks {count} gold", under=DEPOSIT)
def bank(t: Ledger, captain: Captain, count: int) -> None:
    """With the Sutler."""
    require_stage(t, captain, Stage.IN_PORT)
    pay(t, captain, count)
    Account(captain).deposit += count
    book(t, banked=count)


@GAME.move("{captain} withdraws {count} gold", under=DEPOSIT)
def withdraw(t: Ledger, captain: Captain, count: int) -> None:
    """From the Sutler."""
    require_stage(t, captain, Stage.IN_PORT)
    if count > Account(captain).deposit:
        t.refuse(COMMON_SENSE, f"{captain} has {Account(captain).deposit} banked.")
    Account(captain).deposit -= count
    captain.gold += count


@GAME.move("the Sutler figures the deposit of {captain} at {amount} gold", under=INTEREST)
def figure_the_deposit(t: Ledger, captain: Captain, count: int) -> None:
    """With its interest or its loss, when the captain comes back."""
    require_stage(t, captain, Stage.IN_PORT)
    if Account(captain).deposit <= 0:
        t.refuse(COMMON_SENSE, f"{captain} has nothing banked.")
    Account(captain).deposit = count


GAME.plain_fact("the Sutler sells a/an {item} for {amount} gold", about=Shop.asks, help="The referee's own price.")
GAME.plain_fact(
    "the Sutler buys a/an {item} for {amount} gold",
    about=Shop.pays,
    help="The referee's own price, usually a little below the other.",
)
GAME.plain_fact(
    form("the Sutler has no {item} to hand", sold_out=True),
    form("the Sutler has a/an {item} to hand", sold_out=False),
    about=Shop.sold_out,
    help="He has everything until this is said.",
)
GAME.plain_fact("{captain} has {amount} gold banked", about=Account.deposit, help="With the Sutler.")
