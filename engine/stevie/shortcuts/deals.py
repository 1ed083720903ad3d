"""Business in port and between players, in one line. A sum that the rules fix is checked."""

from collections.abc import Callable
from typing import Any

from engine.core.cells import UNKNOWN
from engine.core.judging.shortcuts import ask, make
from engine.core.parameters import Count
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.core.table import Remedy
from engine.stevie.crew import ONE_PRIZE, TWO_PRIZES, Payroll, dismiss, has_seamen, pay_the_crew, wage
from engine.stevie.game import COMMON_SENSE, GAME, USUAL, is_catching_up, link_prices, require_gold, require_stage
from engine.stevie.loot import trade_slip
from engine.stevie.outfitting import Extra, PointList, buy_extra, spend_points
from engine.stevie.pieces import Captain, Ledger, Stage
from engine.stevie.reputation import debauch, price_of_fame
from engine.stevie.ships.fleet import OWNED, Berth, Part, hits_to
from engine.stevie.ships.hold import SLOTS, Hold
from engine.stevie.ships.repairs import full_rigging, price_of, repair, take_hits
from engine.stevie.shortcuts.remedies import Up, reckon_the_wages, suppose_prizes_in_port
from engine.stevie.sutler import NO_LOOT, Account, buy, figure_the_deposit, hire, sell, spend, withdraw
from engine.stevie.swaps import give_a_ship, give_arms, give_chests, give_gold, give_map_pieces
from engine.stevie.voyages import require_welcome
from engine.stevie.wares import Item

GAME.add_parameters(Count("interest", least=0))


def _require_sum(t: Ledger, due: int, named: int, remedy: Remedy | None = None) -> None:
    if due != named:
        t.refuse(COMMON_SENSE, f"By the rules that comes to {due} gold, and not {named}.", remedy=remedy)


def _explain_the_wages(up: Up, captain: Captain, price: int, each: bool) -> None:
    """A higher wage shows prizes that were not entered, and another number of wages shows men."""
    t, specials = up.table, captain.crew - captain.seamen
    usual, heads = wage(t, captain), 1 if each else captain.crew
    for prizes, clause in ((1, ONE_PRIZE), (2, TWO_PRIZES)):
        if captain.prizes < prizes and not captain.was_sunk and t.figure(clause) * heads == price:
            suppose_prizes_in_port(up, captain, prizes)
            return
    if not each and usual and price % usual == 0 and price // usual > specials:
        up.assume(has_seamen, captain=captain, count=price // usual - specials)
        reckon_the_wages(up, captain)


@GAME.shortcut(
    form("{captain} pays the crew {price} gold", each=False),
    form("{captain} pays the crew {price} gold each", each=True),
    of=(pay_the_crew,),
)
def pay_a_sum(t: Ledger, captain: Captain, price: int, each: bool) -> None:
    """Refused if the rules give another sum, which may show that a prize was not entered."""
    require_stage(t, captain, Stage.IN_PORT)
    if Payroll(captain).wages_due > 0:
        _require_sum(
            t,
            wage(t, captain) if each else Payroll(captain).wages_due,
            price,
            lambda up: _explain_the_wages(up, captain, price, each),
        )
    make(t, pay_the_crew, captain=captain)


@GAME.shortcut("{captain} repairs the {part} for {price} gold", of=(repair,))
def repair_for(t: Ledger, captain: Captain, part: Part, price: int) -> None:
    """As many hits as that pays for."""
    require_welcome(t, captain)
    each = price_of(t, captain, Berth.SHIP, part, 1)
    if part is Part.RIGGING or not each or not price:
        _require_sum(t, each, price, None if each else lambda up: _suppose_dismasted(up, captain, part))
        make(t, repair, captain=captain, part=part)
    elif price % each:
        t.refuse(COMMON_SENSE, f"Each hit costs {each} gold.")
    else:
        make(t, repair, captain=captain, part=part, count=price // each)


def _suppose_dismasted(up: Up, captain: Captain, part: Part) -> None:
    if part is Part.RIGGING:
        up.play(take_hits, captain=captain, count=full_rigging(up.table, captain, Berth.SHIP), part=part)


link_prices(repair, repair_for)


@GAME.shortcut("{captain} repairs everything", "{captain} repairs everything for {price} gold", of=(repair, spend))
def repair_everything(t: Ledger, captain: Captain, price: int = USUAL) -> None:
    """The ship and every prize. At a table that catches up, a larger sum is for damage that was not entered."""
    require_welcome(t, captain)
    damaged = [(berth, part) for berth in OWNED for part in Part if hits_to(captain, berth, part) > 0]
    bill = sum(price_of(t, captain, berth, part, hits_to(captain, berth, part)) for berth, part in damaged)
    if price > bill and is_catching_up(t):
        make(t, spend, captain=captain, count=price - bill)
        t.remind(f"The damage that was entered comes to {bill} gold.")
        if not damaged:
            return
    elif price != USUAL:
        _require_sum(t, bill, price)
    require_gold(t, captain, bill)
    for berth, part in damaged or [(Berth.SHIP, Part.HULL)]:
        make(t, repair, captain=captain, part=part, berth=berth)


link_prices(repair_everything)


@GAME.shortcut("{captain} fires {count} seaman/seamen after paying them", of=(dismiss, pay_the_crew))
def pay_and_fire(t: Ledger, captain: Captain, count: int) -> None:
    """Any wages that are due are paid first."""
    require_stage(t, captain, Stage.IN_PORT)
    if Payroll(captain).wages_due > 0:
        make(t, pay_the_crew, captain=captain)
    make(t, dismiss, captain=captain, count=count)


@GAME.shortcut("{captain} signs on {count} extra seaman/seamen for {points} point(s)", of=(buy_extra,))
def buy_men(t: Ledger, captain: Captain, count: int, points: int) -> None:
    """The points are for them all, whatever price is posted."""
    spend_points(t, captain, points)
    price = t.world.cell(PointList.extra_points, Extra.SEAMAN)
    posted = UNKNOWN if price.unknown else PointList(t.world).extra_points[Extra.SEAMAN]
    price.put(0)
    make(t, buy_extra, captain=captain, extra=Extra.SEAMAN, count=count)
    price.put(posted)


@GAME.shortcut("{captain} buys {count} {item} at {price} gold each", of=(buy,))
def buy_at(t: Ledger, captain: Captain, count: int, item: Item, price: int) -> None:
    """Whatever the list says."""
    make(t, buy, captain=captain, count=count, item=item, price=count * price)


@GAME.shortcut("{captain} sells {count} {item} at {price} gold each", of=(sell,))
def sell_at(t: Ledger, captain: Captain, count: int, item: Item, price: int) -> None:
    """Whatever the list says."""
    make(t, sell, captain=captain, count=count, item=item, price=count * price)


@GAME.shortcut("{captain} hires {count} seaman/seamen at {price} gold each", of=(hire,))
def hire_at(t: Ledger, captain: Captain, count: int, price: int) -> None:
    """Whatever the list says."""
    make(t, hire, captain=captain, count=count, hooked=False, price=count * price)


@GAME.shortcut("{captain} buys {count} musket(s) with points", of=(buy_extra,))
def buy_muskets(t: Ledger, captain: Captain, count: int) -> None:
    """They come in pairs."""
    if count % 2:
        t.refuse(COMMON_SENSE, "They are priced by the pair.")
    make(t, buy_extra, captain=captain, extra=Extra.MUSKETS, count=count // 2)


@GAME.shortcut("{captain} holds a debauch", of=(debauch,))
def hold_a_debauch(t: Ledger, captain: Captain) -> None:
    """For just what a point of Reputation costs."""
    require_stage(t, captain, Stage.IN_PORT)
    make(t, debauch, captain=captain, count=max(1, price_of_fame(t, captain)))


@GAME.shortcut("{captain} withdraws {count} gold, with {interest} gold interest", of=(withdraw, figure_the_deposit))
def withdraw_with_interest(t: Ledger, captain: Captain, count: int, interest: int) -> None:
    """The interest is the Sutler's own figure."""
    make(t, figure_the_deposit, captain=captain, count=Account(captain).deposit + interest)
    make(t, withdraw, captain=captain, count=count + interest)


@GAME.shortcut(
    "{captain} withdraws the deposit",
    "{captain} withdraws the deposit, with {interest} gold interest",
    "{captain} withdraws the deposit, less {count} gold",
    of=(withdraw, figure_the_deposit),
)
def close_the_account(t: Ledger, captain: Captain, interest: int = 0, count: int = 0) -> None:
    """All of it, with the Sutler's own figure for its interest or its loss."""
    require_stage(t, captain, Stage.IN_PORT)
    if Account(captain).deposit <= 0:
        ask("The ledger has no deposit. How much is it?", f"{captain} withdraws {BLANK} gold")
    worth = max(0, Account(captain).deposit + interest - count)
    make(t, figure_the_deposit, captain=captain, count=worth)
    if worth:
        make(t, withdraw, captain=captain, count=worth)


@GAME.shortcut("the deposit of {captain} earns {interest} gold", of=(figure_the_deposit,))
def earn_interest(t: Ledger, captain: Captain, interest: int) -> None:
    """The Sutler's own figure."""
    make(t, figure_the_deposit, captain=captain, count=Account(captain).deposit + interest)


@GAME.shortcut("{captain} sells {count} chest(s) to {rival} for {price} gold", of=(give_chests, give_gold))
def sell_chests_to(t: Ledger, captain: Captain, count: int, rival: Captain, price: int) -> None:
    """Both sides of the bargain."""
    _for_gold(t, give_chests, captain, rival, price, count=count)


@GAME.shortcut("{captain} gives all the loot to {rival}", of=(trade_slip, give_chests))
def give_the_loot(t: Ledger, captain: Captain, rival: Captain) -> None:
    """Every chest and barrel, with the slips for the dearest goods. Cattle go only with their ship."""
    hold = Hold(captain)
    if hold.chests <= 0:
        t.refuse(COMMON_SENSE, f"{captain} has no chest.", remedy=NO_LOOT(captain))
    for slot in sorted(SLOTS, key=lambda slot: -hold.slips[slot] / hold.slip_barrels[slot]):
        if hold.slips[slot] > 0 and hold.chests > 0:
            make(t, trade_slip, captain=captain, count=hold.slips[slot], rival=rival, barrels=hold.slip_barrels[slot])
    if hold.chests > 0:
        make(t, give_chests, captain=captain, count=hold.chests, rival=rival)


def _for_gold(t: Ledger, move: Callable[..., None], captain: Captain, rival: Captain, price: int, **what: Any) -> None:
    make(t, move, captain=captain, rival=rival, **what)
    if price:
        make(t, give_gold, captain=rival, count=price, rival=captain)


@GAME.shortcut("{captain} sells {count} {arm} to {rival} for {price} gold", of=(give_arms, give_gold))
def sell_arms(t: Ledger, captain: Captain, count: int, item: Item, rival: Captain, price: int) -> None:
    """Both sides of the bargain."""
    _for_gold(t, give_arms, captain, rival, price, count=count, item=item)


@GAME.shortcut(
    "{captain} sells {owned} to {rival} for {price} gold",
    "{captain} sells the prize to {rival} for {price} gold",
    of=(give_a_ship, give_gold),
)
def sell_a_ship(t: Ledger, captain: Captain, rival: Captain, price: int, berth: Berth | None = None) -> None:
    """Both sides of the bargain."""
    _for_gold(t, give_a_ship, captain, rival, price, berth=berth)


@GAME.shortcut("{captain} sells {count} map piece(s) to {rival} for {price} gold", of=(give_map_pieces, give_gold))
def sell_map_pieces(t: Ledger, captain: Captain, count: int, rival: Captain, price: int) -> None:
    """Both sides of the bargain."""
    _for_gold(t, give_map_pieces, captain, rival, price, count=count)


@GAME.shortcut("{captain} sells the loot to {rival} for {price} gold", of=(trade_slip, give_chests, give_gold))
def sell_the_loot_to(t: Ledger, captain: Captain, rival: Captain, price: int) -> None:
    """Both sides of the bargain."""
    give_the_loot(t, captain, rival)
    if price:
        make(t, give_gold, captain=rival, count=price, rival=captain)
