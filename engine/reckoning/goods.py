"""Loading, unloading and spending goods."""

from engine.core.clauses import Clause
from engine.reckoning.blockade import require_no_blockade, require_the_pirate_fought
from engine.reckoning.control import controller, controls, island_at
from engine.reckoning.game import BASE, GAME, PIRATE
from engine.reckoning.gaps import IN_THE_HARBOR, NO_CONTROL, TOO_FEW, WRONG_ISLAND
from engine.reckoning.holds import REARRANGE, require_out_of_battle, require_room_aboard, take_from_the_holds
from engine.reckoning.islands import ONLY_LOADS
from engine.reckoning.pieces import Captain, Good, Island, Ocean, Place
from engine.reckoning.turns import act

TRANSFER = BASE.clause("transfer", firm=True)
TRADE = BASE.clause("trade", firm=True)
TWO_CARDS = BASE.clause("cards-a-turn", 2)
NO_PURCHASES = PIRATE.clause("no-merchant-purchases")


@GAME.move("{captain} loads {count} {good}", under=TRANSFER)
def load(t: Ocean, captain: Captain, count: int, good: Good) -> None:
    """From the harbor or the ship's island."""
    act(t, captain)
    if captain.place is Place.HARBOR:
        if count > captain.in_harbor[good]:
            t.withhold(
                TRANSFER,
                f"That takes {count}, and there is {captain.in_harbor[good]}.",
                remedy=TOO_FEW(captain.cell(Captain.in_harbor, good), count - captain.in_harbor[good]),
            )
        captain.in_harbor[good] -= count
    else:
        island = island_at(t, captain, TRANSFER)
        if not controls(t, captain, island):
            t.refuse(TRANSFER, f"{captain} does not control {island}.", remedy=NO_CONTROL(captain, island))
        require_no_blockade(t, captain)
        if captain.pirate:
            t.cite(ONLY_LOADS)
        if count > island.stock[good]:
            t.withhold(
                TRANSFER,
                f"That takes {count}, and there is {island.stock[good]}.",
                remedy=TOO_FEW(island.cell(Island.stock, good), count - island.stock[good]),
            )
        island.stock[good] -= count
    captain.aboard[good] += count
    require_room_aboard(t, captain)


@GAME.move("{captain} unloads {count} {good}", under=TRANSFER)
def unload(t: Ocean, captain: Captain, count: int, good: Good) -> None:
    """To the harbor or the ship's island."""
    act(t, captain)
    if captain.place is Place.HARBOR:
        captain.in_harbor[good] += count
    else:
        island = island_at(t, captain, TRANSFER)
        owner = controller(t, island)
        if owner is not None and owner is not captain:
            t.refuse(TRANSFER, f"{owner} controls {island}.", remedy=WRONG_ISLAND(captain))
        require_no_blockade(t, captain)
        island.stock[good] += count
    give_up(t, captain, count, good, TRANSFER)


@GAME.move("{captain} dumps {count} {good}", under=REARRANGE)
def dump(t: Ocean, captain: Captain, count: int, good: Good) -> None:
    """Overboard, in anybody's turn."""
    require_out_of_battle(t, captain)
    give_up(t, captain, count, good, REARRANGE)


def give_up(t: Ocean, captain: Captain, count: int, good: Good, clause: Clause) -> None:
    if count > captain.aboard[good]:
        t.withhold(
            clause,
            f"That takes {count}, and there is {captain.aboard[good]}.",
            remedy=TOO_FEW(captain.cell(Captain.aboard, good), count - captain.aboard[good]),
        )
    take_from_the_holds(captain, count, good)


@GAME.move("{captain} buys a Merchant advancement for {count} cargo", under=TRADE)
def buy_advancement(t: Ocean, captain: Captain, count: int) -> None:
    """The price is on the Merchant's card."""
    act(t, captain)
    if captain.pirate:
        t.refuse(NO_PURCHASES, f"{captain} is a Pirate.")
    pay_for_a_card(t, captain, count)


@GAME.move("{captain} buys an ordinary advancement for {count} cargo", under=TRADE)
def buy_ordinary_advancement(t: Ocean, captain: Captain, count: int) -> None:
    """One that is no Merchant's, which a Pirate may still buy."""
    act(t, captain)
    pay_for_a_card(t, captain, count)


def pay_for_a_card(t: Ocean, captain: Captain, count: int) -> None:
    if captain.place is Place.HARBOR:
        t.refuse(TRADE, "There are no Merchants or advancements in the harbor.", remedy=IN_THE_HARBOR(captain))
    require_the_pirate_fought(t, captain)
    take_a_card(t, captain)
    give_up(t, captain, count, Good.CARGO, TRADE)
    t.remind(f"{captain} takes the advancement.")


def take_a_card(t: Ocean, captain: Captain) -> None:
    if captain.cards_taken >= t.figure(TWO_CARDS):
        t.refuse(TWO_CARDS, f'{captain} has taken {captain.cards_taken}. If this is a new turn, say "the turn ends".')
    captain.cards_taken += 1


@GAME.effect("{captain} gains {count} {good}")
def gain_goods(t: Ocean, captain: Captain, count: int, good: Good) -> None:
    """Aboard the ship: from a card, a beaten Merchant or the tower."""
    captain.aboard[good] += count


@GAME.effect("{captain} gains {count} {good} in the harbor")
def gain_goods_ashore(t: Ocean, captain: Captain, count: int, good: Good) -> None:
    """From a card, wherever the ship is. Coins go in the chest."""
    captain.in_harbor[good] += count


@GAME.effect("{captain} loses {count} {good}")
def lose_goods(t: Ocean, captain: Captain, count: int, good: Good) -> None:
    """From the ship, as a card's price."""
    take_from_the_holds(captain, count, good)


@GAME.effect("{captain} loses {count} {good} in the harbor")
def lose_goods_ashore(t: Ocean, captain: Captain, count: int, good: Good) -> None:
    """As a card's price, wherever the ship is. Coins come from the chest."""
    captain.in_harbor[good] = max(0, captain.in_harbor[good] - count)
