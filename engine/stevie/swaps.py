"""What players pass among themselves: gold, men, arms, loot and ships."""

from engine.core.reading.hand_over import note_payment
from engine.core.sentences import form
from engine.stevie.crew import free_card, require_hand, strike_off
from engine.stevie.game import COMMON_SENSE, GAME, RULES, pay, require_playing
from engine.stevie.pieces import Captain, Hand, Ledger
from engine.stevie.ships.fleet import Berth, put_ship, ship_at, vacate
from engine.stevie.ships.hold import Hold, gain_chests
from engine.stevie.ships.prizes import master_for_a_new_ship, receive, require_ship
from engine.stevie.specials import SpecialFinds, gain_map_pieces
from engine.stevie.wares import Item, give_up_arms, held, stock

SWAPS = RULES.clause("market.player-swaps")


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
    """With their pistols and cutlasses, as far as there are any. The hook-handed are the last to go."""
    require_two(t, captain, rival)
    if count > captain.seamen:
        t.refuse(COMMON_SENSE, f"{captain} has {captain.seamen}.")
    hooked = max(0, count - (captain.seamen - captain.hooks))
    captain.seamen -= count
    captain.hooks -= hooked
    rival.seamen += count
    rival.hooks += hooked
    pass_side_arms(captain, rival, count, count - hooked)


def pass_side_arms(captain: Captain, rival: Captain, pistols: int, cutlasses: int) -> None:
    for item, count in ((Item.PISTOL, pistols), (Item.CUTLASS, cutlasses)):
        arms = max(0, min(count, held(captain, item)))
        stock(captain, item, -arms)
        stock(rival, item, arms)


@GAME.move("{captain} gives {special} to {rival}", under=SWAPS)
def give_a_special(t: Ledger, captain: Captain, hand: Hand, rival: Captain) -> None:
    """With his card and his arms."""
    require_two(t, captain, rival)
    require_hand(t, captain, hand)
    card = free_card(t, rival)
    rival.signed[card], rival.nationality[card] = True, captain.nationality[hand]
    rival.navigators[card], rival.old_salts[card] = captain.navigators[hand], captain.old_salts[hand]
    if captain.henchmen[hand]:
        t.remind(
            f'The text does not say that his loyalty passes on. If it does, "{card} of {rival} is a Loyal Henchman".'
        )
    strike_off(t, captain, hand)
    pass_side_arms(captain, rival, 1, 1)
    t.remind(f"He is {card} of {rival}.")


@GAME.move("{captain} gives {count} {arm} to {rival}", under=SWAPS)
def give_arms(t: Ledger, captain: Captain, count: int, item: Item, rival: Captain) -> None:
    """Weapons or cannon."""
    require_two(t, captain, rival)
    give_up_arms(t, captain, count, item)
    stock(rival, item, count)


@GAME.move("{captain} gives {count} chest(s) to {rival}", under=SWAPS)
def give_chests(t: Ledger, captain: Captain, count: int, rival: Captain) -> None:
    """Chests or barrels alone. To pass a slip with them, trade the slip."""
    require_two(t, captain, rival)
    if count > Hold(captain).chests:
        t.refuse(
            COMMON_SENSE,
            f"{captain} has {Hold(captain).chests}.",
            remedy=lambda up: up.play(gain_chests, captain=captain, count=count - Hold(captain).chests),
        )
    Hold(captain).chests -= count
    Hold(rival).chests += count


@GAME.move("{captain} gives {count} map piece(s) to {rival}", under=SWAPS)
def give_map_pieces(t: Ledger, captain: Captain, count: int, rival: Captain) -> None:
    """Of a treasure map."""
    require_two(t, captain, rival)
    lacking = count - SpecialFinds(captain).map_pieces
    if lacking > 0:
        t.refuse(
            COMMON_SENSE,
            f"{captain} has {SpecialFinds(captain).map_pieces}.",
            remedy=lambda up: up.play(gain_map_pieces, captain=captain, count=lacking),
        )
    SpecialFinds(captain).map_pieces -= count
    SpecialFinds(rival).map_pieces += count


@GAME.move("{captain} gives {owned} to {rival}", form("{captain} gives the prize to {rival}", berth=None), under=SWAPS)
def give_a_ship(t: Ledger, captain: Captain, berth: Berth | None, rival: Captain) -> None:
    """With her guns, her cattle and her damage. She is a prize to a captain who has a ship."""
    require_two(t, captain, rival)
    berth = require_ship(t, captain, berth)
    ship = ship_at(captain, berth)
    vacate(captain, berth)
    receive(t, rival, ship, master_for_a_new_ship(rival))


@GAME.move("{captain} swaps ships with {rival}", under=SWAPS)
def swap_ships(t: Ledger, captain: Captain, rival: Captain) -> None:
    """With their guns, their cattle and their damage."""
    require_two(t, captain, rival)
    one, other = ship_at(captain, Berth.SHIP), ship_at(rival, Berth.SHIP)
    put_ship(captain, Berth.SHIP, other)
    put_ship(rival, Berth.SHIP, one)
