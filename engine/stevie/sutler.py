"""The Sutler's shop and bank. Every price is the referee's own."""

from engine.core.cells import UNKNOWN
from engine.core.hooks import Gap
from engine.core.pieces import Facet, Flag, Number, Row
from engine.core.sentences import form
from engine.stevie.council import book
from engine.stevie.crew import endow, free_card, sign_on
from engine.stevie.game import COMMON_SENSE, GAME, RULES, USUAL, link_prices, pay, require_stage
from engine.stevie.outfitting import NOT_BOUGHT
from engine.stevie.pieces import Ability, Captain, Ledger, Stage, World
from engine.stevie.ships.fleet import (
    OWNED,
    PRIZES,
    SOUND,
    Berth,
    Fleet,
    cattle_in,
    class_of,
    lose_the_hull,
    owns,
    set_cattle,
)
from engine.stevie.ships.hold import (
    SLOTS,
    Hold,
    barrels_in,
    dearest,
    draw_off,
    gain_chests,
    loot_of,
    own_slips,
    part_of,
    throw_away,
)
from engine.stevie.ships.prizes import master_for_a_new_ship, receive, require_ship
from engine.stevie.voyages import require_welcome
from engine.stevie.wares import HULLS, MODELS, RATED, SHIPS, Item, give_up_arms, rating_of, stock

SELL = RULES.clause("loot.sell")
SHORT_OF_CHESTS = RULES.clause("loot.short-of-chests")
BUY = RULES.clause("market.buy")
BUY_BACK = RULES.clause("market.buy-back")
NO_BARTER = RULES.clause("market.no-barter")
PRICES = RULES.clause("market.prices")
HIRE = RULES.clause("market.hire")
NO_CHESTS = RULES.clause("market.no-chests")
NO_AMMUNITION = RULES.clause("market.no-ammunition")
RECRUIT_ARMS = RULES.clause("wages.recruit-arms")
DEPOSIT = RULES.clause("bank.deposit")
INTEREST = RULES.clause("bank.interest-or-loss")

NO_LOOT = Gap[Captain]()
NO_SUCH_SHIP = Gap[Captain, Item]()
SMALL_DEPOSIT = Gap[Captain, int]()


class Shop(Facet, of=World):
    asks = Row(tuple(Item), Number(UNKNOWN, usual=range(1, 40)))
    pays = Row(tuple(Item), Number(UNKNOWN, usual=range(1, 30)))
    sold_out = Row(tuple(Item), Flag())
    # Until a cutter or a brig has a price of its own, it goes at that of its Class.
    asks_apart = Row(tuple(RATED), Flag())
    pays_apart = Row(tuple(RATED), Flag())


class Account(Facet, of=Captain):
    deposit = Number()


def asking_price(t: Ledger, item: Item) -> int:
    shop = Shop(t.world)
    return shop.asks[RATED[item]] if item in RATED and not shop.asks_apart[item] else shop.asks[item]


def buying_price(t: Ledger, item: Item) -> int:
    shop = Shop(t.world)
    return shop.pays[RATED[item]] if item in RATED and not shop.pays_apart[item] else shop.pays[item]


@GAME.move("{captain} buys {count} {item}", "{captain} buys {count} {item} for {price} gold", under=BUY)
def buy(t: Ledger, captain: Captain, count: int, item: Item, price: int = USUAL) -> None:
    """In port. A price that is named is for the lot. A captain who has a ship takes the new one in tow, as a prize."""
    if item in SHIPS and count > 1:
        t.refuse(COMMON_SENSE, "Ships are bought one at a time.")
    require_stage(t, captain, Stage.IN_PORT)
    if item in (Item.CHEST, Item.BARREL):
        t.refuse(NO_CHESTS, "They stand for loot.")
    if item is Item.AMMUNITION:
        t.refuse(NO_AMMUNITION, "Nobody runs out.")
    if item is Item.RECRUIT:
        t.refuse(COMMON_SENSE, f'Men are hired. Say "{captain} hires {count} seamen".')
    if Shop(t.world).sold_out[item]:
        t.refuse(BUY, "The Sutler has none to hand.")
    spend(t, captain, count * asking_price(t, item) if price == USUAL else price)
    stock(captain, item, count)
    if item in SHIPS:
        model = None
        for each in MODELS:
            model = each if each is item else model
        receive(t, captain, (rating_of(t, item), model, 0, 0, SOUND), master_for_a_new_ship(captain))


@GAME.move("{captain} spends {count} gold with the Sutler", under=BUY)
def spend(t: Ledger, captain: Captain, count: int) -> None:
    """On anything that the ledger does not count, such as an oar."""
    require_stage(t, captain, Stage.IN_PORT)
    pay(t, captain, count)
    book(t, spent=count)


@GAME.move(
    "{captain} sells {count} {item}",
    "{captain} sells {count} {item} for {price} gold",
    "{captain} sells {owned}",
    "{captain} sells {owned} for {price} gold",
    "{captain} sells the prize",
    "{captain} sells the prize for {price} gold",
    under=BUY_BACK,
)
def sell(
    t: Ledger,
    captain: Captain,
    count: int = 1,
    item: Item | None = None,
    berth: Berth | None = None,
    price: int = USUAL,
) -> None:
    """In port. Of two ships of one Class, the prize goes first. Her cannon and cattle are sold apart."""
    if item in SHIPS and count > 1:
        t.refuse(COMMON_SENSE, "Ships are sold one at a time.")
    require_stage(t, captain, Stage.IN_PORT)
    if item is None:
        berth = require_ship(t, captain, berth)
        gold = buying_price(t, sold_as(t, captain, berth)) if price == USUAL else price
        lose_the_hull(captain, berth)
    else:
        if item not in SHIPS:
            give_up_arms(t, captain, count, item)
        else:
            lose_the_hull(captain, berth_of_a(t, captain, item))
        gold = count * buying_price(t, item) if price == USUAL else price
    pay_out(t, captain, gold)


def sold_as(t: Ledger, captain: Captain, berth: Berth) -> Item:
    for item in MODELS:
        if Fleet(captain).models[berth] is item:
            return item
    for item in HULLS:
        if class_of(captain, berth) == HULLS[item]:
            return item
    t.refuse(COMMON_SENSE, "The Sutler has no list price for an open boat, so name one.")
    return Item.CLASS_1


def berth_of_a(t: Ledger, captain: Captain, item: Item) -> Berth:
    for berth in (*PRIZES, Berth.SHIP):
        model = Fleet(captain).models[berth]
        fits = item in HULLS or model is None or model is item
        if owns(captain, berth) and fits and class_of(captain, berth) == rating_of(t, item):
            return berth
    t.refuse(COMMON_SENSE, f"{captain} has none.", remedy=NO_SUCH_SHIP(captain, item))
    return Berth.SHIP


def pay_out(t: Ledger, captain: Captain, gold: int) -> None:
    book(t, paid_out=gold)
    if t.under(NO_BARTER):
        captain.gold += gold
    else:
        t.remind(f"{captain} takes goods worth {gold} gold.")


@GAME.move("{captain} sells the loot", "{captain} sells the loot for {price} gold", under=SELL)
def sell_the_loot(t: Ledger, captain: Captain, price: int = USUAL) -> None:
    """In port: every slip, with the chests and barrels. A price that is named takes the place of the slips' worth."""
    require_stage(t, captain, Stage.IN_PORT)
    if loot_of(captain) <= 0 and price == USUAL:
        t.refuse(COMMON_SENSE, f"The ledger has no slip of {captain}, so name the price.")
    if loot_of(captain) <= 0 and Hold(captain).chests <= 0:
        t.refuse(COMMON_SENSE, f"{captain} has none.", remedy=NO_LOOT(captain))
    if price != USUAL and price < loot_of(captain):
        t.remind(f"That is for all the slips, which said {loot_of(captain)} gold. A slip can also be sold alone.")
    pay_out(t, captain, worth_to_the_sutler(t, captain) if price == USUAL else price)
    Hold(captain).chests = 0
    throw_away(own_slips(captain))
    for berth in OWNED:
        set_cattle(captain, berth, 0)


def worth_to_the_sutler(t: Ledger, captain: Captain) -> int:
    hold = Hold(captain)
    if barrels_in(own_slips(captain)) <= hold.chests or not t.under(SHORT_OF_CHESTS):
        return loot_of(captain)
    kept, part = dearest(own_slips(captain), hold.chests)
    whole = sum(hold.slips[slot] for slot, n in zip(SLOTS, kept, strict=True) if n >= hold.slip_barrels[slot])
    return whole + part + sum(cattle_in(captain, berth) for berth in OWNED)


@GAME.move("{captain} sells the slip worth {count} gold", under=SELL)
def sell_a_slip(t: Ledger, captain: Captain, count: int) -> None:
    """In port, with as many of its chests or barrels as there are."""
    require_stage(t, captain, Stage.IN_PORT)
    value, size = draw_off(t, own_slips(captain), count, 0)
    chests = min(size, Hold(captain).chests)
    Hold(captain).chests -= chests
    pay_out(t, captain, part_of(value, chests, size) if chests < size and t.under(SHORT_OF_CHESTS) else value)


@GAME.move("{captain} sells {count} chest(s) of loot for {price} gold", under=SELL)
def sell_chests(t: Ledger, captain: Captain, count: int, price: int) -> None:
    """Or barrels. If the ledger has slips and some chests are left, the price says which slip it is."""
    require_stage(t, captain, Stage.IN_PORT)
    hold = Hold(captain)
    lacking = count - hold.chests
    if lacking > 0:
        t.refuse(
            COMMON_SENSE,
            f"{captain} has {hold.chests}.",
            remedy=lambda up: up.play(gain_chests, captain=captain, count=lacking),
        )
    if lacking >= 0:
        throw_away(own_slips(captain))
    elif barrels_in(own_slips(captain)) > 0:
        draw_off(t, own_slips(captain), price, 0)
    hold.chests -= count
    pay_out(t, captain, price)


@GAME.move("the Sutler marks a/an {item} at {amount} gold", under=PRICES)
def mark(t: Ledger, item: Item, count: int) -> None:
    """A change of price, which he need not announce."""
    has_price(t, item, count)


@GAME.move(
    form("{captain} hires {count} seaman/seamen", hooked=False),
    form("{captain} hires {count} hook-handed seaman/seamen", hooked=True),
    form("{captain} hires {count} seaman/seamen for {price} gold", hooked=False),
    form("{captain} hires {count} hook-handed seaman/seamen for {price} gold", hooked=True),
    under=HIRE,
)
def hire(t: Ledger, captain: Captain, count: int, hooked: bool, price: int = USUAL) -> None:
    """As many as the referee finds willing, at the price of a recruit unless one is named for them all."""
    require_welcome(t, captain)
    pay(t, captain, count * Shop(t.world).asks[Item.RECRUIT] if price == USUAL else price)
    sign_on(captain, count, hooked, t.under(RECRUIT_ARMS))


@GAME.move("{captain} hires a/an {ability} for {price} gold", under=HIRE)
def hire_a_special(t: Ledger, captain: Captain, ability: Ability, price: int) -> None:
    """If the referee has one on offer."""
    require_welcome(t, captain)
    if ability is Ability.EXPERT:
        t.refuse(NOT_BOUGHT, "It has to be earned.")
    pay(t, captain, price)
    hand = free_card(t, captain)
    captain.signed[hand] = True
    endow(captain, hand, ability)
    if t.under(RECRUIT_ARMS):
        captain.pistols += 1
        captain.cutlasses += 1
    t.remind(f"He is {hand}. Give him a card, and mark his figure to match.")


for _move in (buy, sell, sell_the_loot, hire):
    link_prices(_move)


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
        t.refuse(
            COMMON_SENSE, f"{captain} has {Account(captain).deposit} banked.", remedy=SMALL_DEPOSIT(captain, count)
        )
    Account(captain).deposit -= count
    captain.gold += count


@GAME.move("the Sutler figures the deposit of {captain} at {amount} gold", under=INTEREST)
def figure_the_deposit(t: Ledger, captain: Captain, count: int) -> None:
    """With its interest or its loss, when the captain comes back."""
    require_stage(t, captain, Stage.IN_PORT)
    if Account(captain).deposit <= 0:
        t.refuse(COMMON_SENSE, f"{captain} has nothing banked.", remedy=SMALL_DEPOSIT(captain, max(1, count)))
    Account(captain).deposit = count


@GAME.fact("the Sutler sells a/an {item} for {amount} gold", about=Shop.asks)
def has_price(t: Ledger, item: Item, count: int) -> None:
    """The referee's own price."""
    Shop(t.world).asks[item] = count
    if item in RATED:
        Shop(t.world).asks_apart[item] = True


@GAME.fact("the Sutler buys a/an {item} for {amount} gold", about=Shop.pays)
def has_buying_price(t: Ledger, item: Item, count: int) -> None:
    """The referee's own price, usually a little below the other."""
    Shop(t.world).pays[item] = count
    if item in RATED:
        Shop(t.world).pays_apart[item] = True


GAME.plain_fact(
    form("the Sutler has no {item} to hand", sold_out=True),
    form("the Sutler has a/an {item} to hand", sold_out=False),
    about=Shop.sold_out,
    help="He has everything until this is said.",
)
GAME.plain_fact("{captain} has {amount} gold banked", about=Account.deposit, help="With the Sutler.")
