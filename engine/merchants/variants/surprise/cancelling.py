"""Taking back a trade before the battle that its tokens have started."""

from engine.core.pieces import Facet, Flag, Number, Row, Someone
from engine.core.reading.hand_over import note_payment
from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.captain.glory import Hand, take_cards
from engine.merchants.base.captain.specialists import Specialists
from engine.merchants.base.combat import gunnery
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import Combat, Stage
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Battle, Captain, Caribbean, Fighter
from engine.merchants.base.port.rumors import Rumors
from engine.merchants.base.voyage.hold import Good, Hold, remind_of_surplus
from engine.merchants.base.voyage.ships import Track, Vessel, Weapon, left, man_with
from engine.merchants.variants.favors.holding import NationFavors, gain_favors, lose_favors
from engine.merchants.variants.surprise import SURPRISE
from engine.merchants.variants.trade.crews_and_ships import change_ships
from engine.merchants.variants.trade.ledger import Item, Ledger

SHOOTER_CANCELS = SURPRISE.clause("shooter-cancels-trades")
EITHER_CANCELS = SURPRISE.clause("either-cancels-trades")


class Inventory(Facet, of=Captain):
    """What the opener had before a trade that a saved game holds with no ledger."""

    gold_before = Number()
    cargo_before = Row(tuple(Good), Number())
    weapons_before = Row(tuple(Weapon), Flag())


class Betrayal(Facet, of=Battle):
    """The two traders. An escort may take the place of either in the battle."""

    opener = Someone[Captain]()
    partner = Someone[Captain]()
    # The only one who may cancel, if not both may.
    canceller = Someone[Captain]()


def allow_cancelling(t: Caribbean, opener: Captain, partner: Captain, canceller: Captain | None) -> None:
    betrayal = Betrayal(t.battle)
    betrayal.opener, betrayal.partner, betrayal.canceller = opener, partner, canceller
    who = "either trader" if canceller is None else canceller
    if t.under(EITHER_CANCELS) if canceller is None else t.under(SHOOTER_CANCELS):
        t.remind(f'Before any dice, {who} "cancels every trade", or "cancels the trade in" one thing, such as gold.')


@gunnery.LOCATED.listen
def close_the_ledger(t: Caribbean, fighter: Fighter) -> None:
    Betrayal(t.battle).opener = None


def traders(t: Caribbean, captain: Captain) -> tuple[Captain, Captain]:
    betrayal = Betrayal(t.battle)
    opener, partner = betrayal.opener, betrayal.partner
    if partner is None:
        partner = t.battle.defender if opener is t.battle.attacker else t.battle.attacker
    trader = captain is opener or captain is partner
    allowed = trader and (betrayal.canceller is None or betrayal.canceller is captain)
    clause = EITHER_CANCELS if betrayal.canceller is None else SHOOTER_CANCELS
    t.rely_on(clause)
    if opener is None or partner is None or not allowed or Combat(t.battle).stage is not Stage.OPENING:
        t.refuse(ROUND, "Only one whose token showed Shoot may cancel a trade, and only before the battle.")
    assert opener is not None
    assert partner is not None
    if not (opener.alive and partner.alive):
        t.refuse(ROUND, "One of the traders is dead.")
    if not Ledger(opener).ledger_opened:
        enter_the_inventory(opener)
    return opener, partner


def enter_the_inventory(opener: Captain) -> None:
    ledger, before = Ledger(opener), Inventory(opener)
    ledger.ledger_opened = True
    ledger.items_given[Item.GOLD] = before.gold_before - opener.gold
    for good in Good:
        ledger.cargo_given[good] = before.cargo_before[good] - Hold(opener).cargo[good]
    for weapon in Weapon:
        ledger.weapons_given[weapon] = int(before.weapons_before[weapon]) - int(Vessel(opener).weapons[weapon])


def owed(given: int, held: int, partner_holds: int) -> int:
    """What goes back to the opener, or from him if it is less than nothing. What has been used up is gone."""
    return 0 if given == 0 else min(given, partner_holds) if given > 0 else max(given, -held)


def strike_out(opener: Captain, item: Item, held: int, partner_holds: int) -> int:
    back = owed(Ledger(opener).items_given[item], held, partner_holds)
    Ledger(opener).items_given[item] = 0
    return back


def restored(opener: Captain, item: Item, held: int, partner_holds: int) -> tuple[int, int]:
    """What each ends with, of something that he may have had to discard to make room."""
    ledger = Ledger(opener)
    held += max(0, ledger.own_discards[item])
    partner_holds += max(0, ledger.partners_discards[item])
    ledger.own_discards[item] = ledger.partners_discards[item] = 0
    back = strike_out(opener, item, held, partner_holds)
    return held + back, partner_holds - back


def was_traded(opener: Captain, item: Item) -> bool:
    ledger = Ledger(opener)
    return ledger.items_given[item] != 0 or ledger.own_discards[item] > 0 or ledger.partners_discards[item] > 0


def return_gold(opener: Captain, partner: Captain) -> None:
    back = strike_out(opener, Item.GOLD, opener.gold, partner.gold)
    note_payment(opener.table, partner, opener, back)
    opener.gold += back
    partner.gold -= back


def return_cargo(opener: Captain, partner: Captain, good: Good) -> None:
    back = owed(Ledger(opener).cargo_given[good], Hold(opener).cargo[good], Hold(partner).cargo[good])
    Ledger(opener).cargo_given[good] = 0
    Hold(opener).cargo[good] += back
    Hold(partner).cargo[good] -= back


def return_slaves(opener: Captain, partner: Captain) -> None:
    back = strike_out(opener, Item.SLAVES, Hold(opener).slaves, Hold(partner).slaves)
    Hold(opener).slaves += back
    Hold(partner).slaves -= back


def return_weapon(opener: Captain, partner: Captain, weapon: Weapon) -> None:
    given = Ledger(opener).weapons_given[weapon]
    giver, receiver = (opener, partner) if given > 0 else (partner, opener)
    if given != 0 and Vessel(receiver).weapons[weapon]:
        Vessel(receiver).weapons[weapon] = False
        Vessel(giver).weapons[weapon] = True
    Ledger(opener).weapons_given[weapon] = 0


def return_glory_cards(t: Caribbean, opener: Captain, partner: Captain) -> None:
    if was_traded(opener, Item.GLORY_CARDS):
        hands = restored(opener, Item.GLORY_CARDS, Hand(opener).glory_cards, Hand(partner).glory_cards)
        Hand(opener).glory_cards = Hand(partner).glory_cards = 0
        take_cards(t, opener, hands[0])
        take_cards(t, partner, hands[1])


def return_rumors(opener: Captain, partner: Captain) -> None:
    if was_traded(opener, Item.RUMOR):
        rumors = restored(opener, Item.RUMOR, int(Rumors(opener).has_rumor), int(Rumors(partner).has_rumor))
        Rumors(opener).has_rumor, Rumors(partner).has_rumor = rumors[0] > 0, rumors[1] > 0


def return_specialists(opener: Captain, partner: Captain) -> None:
    one, other = Specialists(opener), Specialists(partner)
    if Ledger(opener).items_given[Item.SPECIALISTS] == 0 and not was_traded(opener, Item.LOOKOUT):
        return
    back = strike_out(opener, Item.SPECIALISTS, one.specialists, other.specialists)
    one.specialists += back
    other.specialists -= back
    lookouts = restored(opener, Item.LOOKOUT, int(one.lookout), int(other.lookout))
    one.lookout = lookouts[0] > 0 and one.specialists > 0
    other.lookout = lookouts[1] > 0 and other.specialists > 0


def return_favors(t: Caribbean, opener: Captain, partner: Captain, nation: Nation) -> None:
    given = Ledger(opener).favors_given[nation]
    giver, receiver = (opener, partner) if given > 0 else (partner, opener)
    if given != 0:
        count = min(abs(given), NationFavors(receiver).favors[nation])
        lose_favors(t, receiver, count, nation)
        gain_favors(t, giver, count, nation)
    Ledger(opener).favors_given[nation] = 0


def return_ships_and_crew(t: Caribbean, opener: Captain, partner: Captain) -> None:
    """Teammates lay no tokens, so these have changed hands only by a house rule or the referee's word."""
    if Ledger(opener).ships_swapped:
        Ledger(opener).ships_swapped = False
        change_ships(t, opener, partner)
    if Ledger(opener).items_given[Item.CREW] != 0:
        crew, partners_crew = left(t, opener, Track.CREW), left(t, partner, Track.CREW)
        back = strike_out(opener, Item.CREW, crew, partners_crew)
        man_with(t, opener, crew + back)
        man_with(t, partner, partners_crew - back)


def remind_of_overloads(t: Caribbean, opener: Captain, partner: Captain) -> None:
    remind_of_surplus(t, opener)
    remind_of_surplus(t, partner)


@GAME.move("{captain} cancels the trade in gold", under=ROUND)
def cancel_gold(t: Caribbean, captain: Captain) -> None:
    """Any gold that changed hands goes back."""
    opener, partner = traders(t, captain)
    return_gold(opener, partner)


@GAME.move("{captain} cancels the trade in {cargo}", under=ROUND)
def cancel_cargo(t: Caribbean, captain: Captain, good: Good) -> None:
    """Any cards of that kind that changed hands go back."""
    opener, partner = traders(t, captain)
    return_cargo(opener, partner, good)
    remind_of_overloads(t, opener, partner)


@GAME.move("{captain} cancels the trade in Slaves cards", under=ROUND)
def cancel_slaves(t: Caribbean, captain: Captain) -> None:
    """Any that changed hands go back."""
    opener, partner = traders(t, captain)
    return_slaves(opener, partner)
    remind_of_overloads(t, opener, partner)


@GAME.move("{captain} cancels the trade in {weapon}", under=ROUND)
def cancel_weapon(t: Caribbean, captain: Captain, weapon: Weapon) -> None:
    """The weapon goes back, if it changed hands."""
    opener, partner = traders(t, captain)
    return_weapon(opener, partner, weapon)


@GAME.move("{captain} cancels the trade in glory cards", under=ROUND)
def cancel_glory_cards(t: Caribbean, captain: Captain) -> None:
    """Any that changed hands go back, and so does any that was discarded to make room."""
    opener, partner = traders(t, captain)
    return_glory_cards(t, opener, partner)


@GAME.move("{captain} cancels the trade in rumors", under=ROUND)
def cancel_rumors(t: Caribbean, captain: Captain) -> None:
    """One that changed hands goes back, and so does one that was discarded to make room."""
    opener, partner = traders(t, captain)
    return_rumors(opener, partner)


@GAME.move("{captain} cancels the trade in specialists", under=ROUND)
def cancel_specialists(t: Caribbean, captain: Captain) -> None:
    """Any who changed ships go back, the Lookout among them."""
    opener, partner = traders(t, captain)
    return_specialists(opener, partner)


@GAME.move("{captain} cancels the trade in {nation} favors", under=ROUND)
def cancel_favors(t: Caribbean, captain: Captain, nation: Nation) -> None:
    """Any of that nation's that changed hands go back."""
    opener, partner = traders(t, captain)
    return_favors(t, opener, partner, nation)


@GAME.move("{captain} cancels every trade", under=ROUND)
def cancel_all(t: Caribbean, captain: Captain) -> None:
    """Everything that changed hands goes back."""
    opener, partner = traders(t, captain)
    return_ships_and_crew(t, opener, partner)
    return_gold(opener, partner)
    for good in Good:
        return_cargo(opener, partner, good)
    return_slaves(opener, partner)
    for weapon in Weapon:
        return_weapon(opener, partner, weapon)
    return_glory_cards(t, opener, partner)
    return_rumors(opener, partner)
    return_specialists(opener, partner)
    for nation in NATIONS:
        return_favors(t, opener, partner, nation)
    remind_of_overloads(t, opener, partner)
