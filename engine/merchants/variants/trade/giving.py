"""What changes hands in a trade. Each sentence is one side's part of the bargain."""

from engine.core.parameters import OneOf
from engine.core.reading.hand_over import note_payment
from engine.core.sentences import form
from engine.merchants.base.captain.glory import Hand, take_cards
from engine.merchants.base.captain.specialists import Specialists, gain_specialist, lose_specialist
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.rumors import Rumors, keep_rumor
from engine.merchants.base.voyage.hold import Good, Hold, require_no_losses, require_room, stow, unload
from engine.merchants.base.voyage.ships import Vessel, Weapon
from engine.merchants.variants.slavery import SLAVERY
from engine.merchants.variants.trade import TRADE
from engine.merchants.variants.trade.ledger import Item, Ledger, enter, enter_discards, outgoing
from engine.merchants.variants.trade.meeting import TERMS, deal

TRADABLE = TRADE.clause("tradable-items")
SLAVE_SPECIALIST = TRADE.clause("slave-specialist", fixed="The table does not know the icons on the cards.")

GAME.add_parameters(OneOf.of("cargo_in_return", Good, fills="wanted", label="cargo"))


def require_held(t: Caribbean, captain: Captain, count: int, held: int) -> None:
    if count > held:
        t.withhold(TERMS, f"{captain} has {held} to give.")


def hand_over(t: Caribbean, captain: Captain, rival: Captain, item: Item, count: int, held: int) -> Captain:
    """Gives the captain who keeps the ledger."""
    opener = deal(t, captain, rival)
    require_held(t, captain, count, held)
    enter(opener, captain, item, count)
    return opener


def deal_in_cargo(t: Caribbean, captain: Captain, rival: Captain) -> Captain:
    opener = deal(t, captain, rival)
    # Those who have just swapped ships may still share out the cargo.
    if not Ledger(opener).ships_swapped:
        require_no_losses(t, captain)
    return opener


def unload_cargo(t: Caribbean, captain: Captain, rival: Captain, count: int, good: Good) -> None:
    opener = deal_in_cargo(t, captain, rival)
    require_held(t, captain, count, Hold(captain).cargo[good])
    unload(t, captain, good, count)
    Ledger(opener).cargo_given[good] += outgoing(opener, captain, count)


def unload_slaves(t: Caribbean, captain: Captain, rival: Captain, count: int) -> None:
    if not t.playing(SLAVERY):
        t.refuse(SLAVE_SPECIALIST, f"This game is played without {SLAVERY}.")
    opener = deal_in_cargo(t, captain, rival)
    require_held(t, captain, count, Hold(captain).slaves)
    Hold(captain).slaves -= count
    enter(opener, captain, Item.SLAVES, count)
    t.remind(f"A specialist icon on such a card gives {rival} nothing.")


@GAME.move("{captain} gives {count} gold to {rival}", under=TRADABLE)
def give_gold(t: Caribbean, captain: Captain, count: int, rival: Captain) -> None:
    """In a trade. Only gold aboard can be given."""
    hand_over(t, captain, rival, Item.GOLD, count, captain.gold)
    captain.gold -= count
    note_payment(t, captain, rival, count)
    rival.gold += count


@GAME.move("{captain} gives {count} {cargo} to {rival}", under=TRADABLE)
def give_cargo(t: Caribbean, captain: Captain, count: int, good: Good, rival: Captain) -> None:
    """In a trade, if the other hold has room."""
    unload_cargo(t, captain, rival, count, good)
    stow(t, rival, good, count)


@GAME.move("{captain} swaps {cargo} for {cargo_in_return} with {rival}", under=TRADABLE)
def swap_cargo(t: Caribbean, captain: Captain, good: Good, wanted: Good, rival: Captain) -> None:
    """In a trade, one card for one, which even two full holds can do."""
    unload_cargo(t, captain, rival, 1, good)
    opener = deal_in_cargo(t, rival, captain)
    unload(t, rival, wanted, 1)
    Ledger(opener).cargo_given[wanted] += outgoing(opener, rival, 1)
    Hold(captain).cargo[wanted] += 1
    Hold(rival).cargo[good] += 1


@GAME.move("{captain} gives the rumor to {rival}", under=TRADABLE)
def give_rumor(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """In a trade. A swap of one rumor for another need not be entered."""
    opener = hand_over(t, captain, rival, Item.RUMOR, 1, int(Rumors(captain).has_rumor))
    enter_discards(opener, rival, Item.RUMOR, int(Rumors(rival).has_rumor))
    Rumors(captain).has_rumor = False
    keep_rumor(t, rival)


@GAME.move("{captain} gives {count} glory card(s) to {rival}", under=TRADABLE)
def give_glory_cards(t: Caribbean, captain: Captain, count: int, rival: Captain) -> None:
    """In a trade. A swap of card for card need not be entered."""
    opener = hand_over(t, captain, rival, Item.GLORY_CARDS, count, Hand(captain).glory_cards)
    Hand(captain).glory_cards -= count
    together = Hand(rival).glory_cards + count
    take_cards(t, rival, count)
    enter_discards(opener, rival, Item.GLORY_CARDS, together - Hand(rival).glory_cards)


@GAME.move(
    form("{captain} gives a specialist to {rival}", lookout=False),
    form("{captain} gives the Lookout to {rival}", lookout=True),
    under=TRADABLE,
)
def give_specialist(t: Caribbean, captain: Captain, rival: Captain, lookout: bool) -> None:
    """In a trade, a specialist in play. Unless named, the Lookout is the last to go."""
    company = Specialists(captain)
    opener = hand_over(t, captain, rival, Item.SPECIALISTS, 1, int(company.lookout) if lookout else company.specialists)
    lookout_goes = company.lookout and (lookout or company.specialists == 1)
    if lookout_goes:
        enter(opener, captain, Item.LOOKOUT, 1)
        enter_discards(opener, rival, Item.LOOKOUT, int(Specialists(rival).lookout))
    lose_specialist(t, captain, lookout_goes)
    gain_specialist(t, rival, lookout_goes)


@GAME.move("{captain} gives {weapon} to {rival}", under=TRADABLE)
def give_weapon(t: Caribbean, captain: Captain, weapon: Weapon, rival: Captain) -> None:
    """In a trade. A ship carries one of each kind."""
    opener = deal(t, captain, rival)
    require_held(t, captain, 1, int(Vessel(captain).weapons[weapon]))
    Ledger(opener).weapons_given[weapon] += outgoing(opener, captain, 1)
    if Vessel(rival).weapons[weapon]:
        t.withhold(TRADABLE, f"{rival} already has {weapon}.")
    Vessel(captain).weapons[weapon] = False
    Vessel(rival).weapons[weapon] = True


@GAME.move("{captain} gives {count} Slaves card(s) to {rival}", under=SLAVE_SPECIALIST)
def give_slaves(t: Caribbean, captain: Captain, count: int, rival: Captain) -> None:
    """In a trade, with the slavery expansion."""
    unload_slaves(t, captain, rival, count)
    require_room(t, rival, count)
    Hold(rival).slaves += count


@GAME.move("{captain} swaps a Slaves card for {cargo} with {rival}", under=SLAVE_SPECIALIST)
def swap_slaves(t: Caribbean, captain: Captain, good: Good, rival: Captain) -> None:
    """In a trade, with the slavery expansion: one card for one, which even two full holds can do."""
    unload_slaves(t, captain, rival, 1)
    unload_cargo(t, rival, captain, 1, good)
    Hold(captain).cargo[good] += 1
    Hold(rival).slaves += 1
