"""The crew: who has which ability, their arms, and their wages."""

from engine.core.errors import InputError
from engine.core.hooks import Event, Gap
from engine.core.pieces import Facet, Number
from engine.core.sentences import form
from engine.stevie.game import (
    COMMON_SENSE,
    GAME,
    LIMIT,
    RULES,
    SHORT_OF_GOLD,
    pay,
    refuse_as_done,
    require_playing,
    require_stage,
)
from engine.stevie.pieces import NATIONALITIES, SPECIALS, Ability, Captain, Hand, Ledger, Stage

CAPTAIN_NAVIGATES = RULES.clause("captain.navigator")
HIT_LAST = RULES.clause("crew.specials-hit-last")
PAY_FIRST = RULES.clause("wages.pay-before-firing")
NO_PRIZES = RULES.clause("wages.no-prizes", 3)
SHIP_SUNK = RULES.clause("wages.ship-sunk", 3)
ONE_PRIZE = RULES.clause("wages.one-prize", 6)
TWO_PRIZES = RULES.clause("wages.two-prizes", 10)
UNPAID = RULES.clause("wages.unpaid-men-leave")
KEEPS_ARMS = RULES.clause("wages.leaver-keeps-arms")

SUNK_WITH_PRIZES = RULES.dispute(
    "wages.sunk-with-prizes",
    (SHIP_SUNK, ONE_PRIZE, TWO_PRIZES),
    "What does a captain pay who took prizes, and then had his own ship sunk?",
    {
        "sunk-pays-three": "The lowest wage, whatever he took.",
        "prizes-count": "The usual wage for his prizes.",
        "three-unless-prize-kept": "The lowest, unless he sails home in a prize.",
    },
    "Sinking is offered beside having no prizes, and would add nothing unless it overrode the higher wages.",
)

STRUCK_OFF = Event[Ledger, Captain, Hand]("{captain} no longer has {special} aboard")
NO_SPECIAL = Gap[Captain, Ability]()
FEW_SEAMEN = Gap[Captain, int]()


class Payroll(Facet, of=Captain):
    wages_due = Number()


def is_aboard(captain: Captain, hand: Hand) -> bool:
    return captain.signed[hand] if hand in SPECIALS else hand is Hand.CAPTAIN or captain.seamen > 0


def require_hand(t: Ledger, captain: Captain, hand: Hand) -> None:
    require_playing(t, captain)
    if not is_aboard(captain, hand):
        t.refuse(COMMON_SENSE, f"{captain} does not have {hand}.")


def is_a(t: Ledger, captain: Captain, hand: Hand, ability: Ability) -> bool:
    if ability in NATIONALITIES:
        return captain.nationality[hand] is ability
    if ability is Ability.NAVIGATOR:
        return captain.navigators[hand] or (hand is Hand.CAPTAIN and t.under(CAPTAIN_NAVIGATES))
    if ability is Ability.EXPERT:
        return hand is Hand.CAPTAIN and captain.expert
    return captain.henchmen[hand] if ability is Ability.LOYAL else captain.old_salts[hand]


def has_a(t: Ledger, captain: Captain, ability: Ability) -> bool:
    return any(is_aboard(captain, hand) and is_a(t, captain, hand, ability) for hand in Hand)


def endow(captain: Captain, hand: Hand, ability: Ability) -> None:
    if ability in NATIONALITIES:
        # The prover must see that what is written is a nationality, whatever the ability.
        for each in NATIONALITIES:
            if each is ability:
                captain.nationality[hand] = each
    elif ability is Ability.NAVIGATOR:
        captain.navigators[hand] = True
    elif ability is Ability.LOYAL:
        captain.henchmen[hand] = True
    elif ability is Ability.OLD_SALT:
        captain.old_salts[hand] = True
    else:
        captain.expert = True


def sign_on(captain: Captain, count: int, hooked: bool, armed: bool) -> None:
    captain.seamen += count
    captain.hooks += count if hooked else 0
    captain.pistols += count if armed else 0
    captain.cutlasses += count if armed and not hooked else 0


def free_card(t: Ledger, captain: Captain) -> Hand:
    for hand in SPECIALS:
        if not captain.signed[hand]:
            return hand
    t.refuse(LIMIT, f"The ledger keeps {len(SPECIALS)} special crewmen for a captain.")
    return Hand.SPECIAL_10


def strike_off(t: Ledger, captain: Captain, hand: Hand) -> None:
    """A special."""
    captain.signed[hand] = captain.navigators[hand] = captain.henchmen[hand] = captain.old_salts[hand] = False
    captain.nationality[hand] = None
    STRUCK_OFF.announce(t, captain, hand)


def let_go(t: Ledger, captain: Captain, seamen: int, specials: int = 0) -> None:
    """The hook-handed are the last to go. The specials have been struck off already."""
    hooked = max(0, seamen - (captain.seamen - captain.hooks))
    captain.seamen -= seamen
    captain.hooks -= hooked
    if t.under(KEEPS_ARMS):
        captain.pistols = max(0, captain.pistols - seamen - specials)
        captain.cutlasses = max(0, captain.cutlasses - (seamen - hooked) - specials)


def wage(t: Ledger, captain: Captain) -> int:
    if captain.was_sunk:
        reading = t.reading(SUNK_WITH_PRIZES) if captain.prizes > 0 else "sunk-pays-three"
        lowest = reading == "sunk-pays-three" or (reading != "prizes-count" and captain.ship_class == 0)
        if lowest and t.under(SHIP_SUNK):
            return t.number(SHIP_SUNK)
    if captain.prizes >= 2 and t.under(TWO_PRIZES):
        return t.number(TWO_PRIZES)
    if captain.prizes >= 1 and t.under(ONE_PRIZE):
        return t.number(ONE_PRIZE)
    return t.number(NO_PRIZES) if t.under(NO_PRIZES) else 0


def wage_bill(t: Ledger, captain: Captain) -> int:
    return wage(t, captain) * captain.crew


@GAME.move("{captain} pays the crew", under=COMMON_SENSE)
def pay_the_crew(t: Ledger, captain: Captain) -> None:
    """The wages that fell due on making port."""
    require_stage(t, captain, Stage.IN_PORT)
    if Payroll(captain).wages_due <= 0:
        refuse_as_done(t, f"{captain} owes no wages.")
    if Payroll(captain).wages_due > captain.gold:
        t.refuse(
            COMMON_SENSE,
            f"That costs {Payroll(captain).wages_due} gold, and {captain} has {captain.gold}. "
            f'Raise more, or say "{captain} pays only 2 of the crew" and the rest leave.',
            remedy=SHORT_OF_GOLD(captain, Payroll(captain).wages_due),
        )
    captain.gold -= Payroll(captain).wages_due
    Payroll(captain).wages_due = 0


@GAME.move("{captain} pays only {amount} of the crew", under=UNPAID)
def pay_some(t: Ledger, captain: Captain, count: int) -> None:
    """The specials first, in their order. The rest leave."""
    require_stage(t, captain, Stage.IN_PORT)
    due, specials = Payroll(captain).wages_due, captain.crew - captain.seamen
    if due <= 0 or count > captain.crew:
        t.refuse(COMMON_SENSE, f"{captain} owes {due} gold in wages, and has a crew of {captain.crew}.")
    pay(t, captain, min(due, count * wage(t, captain)))
    Payroll(captain).wages_due = 0
    places = count
    for hand in SPECIALS:
        if captain.signed[hand] and places <= 0:
            strike_off(t, captain, hand)
        places -= captain.signed[hand]
    let_go(t, captain, captain.seamen - places, max(0, specials - count))


def lose_the_unpaid(t: Ledger, captain: Captain) -> None:
    if Payroll(captain).wages_due > 0 and t.under(UNPAID):
        specials = captain.crew - captain.seamen
        for hand in SPECIALS:
            strike_off(t, captain, hand)
        let_go(t, captain, captain.seamen, specials)
        t.remind(f"The crew of {captain} was not paid, and has left.")
    Payroll(captain).wages_due = 0


@GAME.move("{captain} fires {count} seaman/seamen", "{captain} fires {special}", under=COMMON_SENSE)
def dismiss(t: Ledger, captain: Captain, count: int = 0, hand: Hand | None = None) -> None:
    """In port."""
    require_stage(t, captain, Stage.IN_PORT)
    if Payroll(captain).wages_due > 0:
        t.refuse(PAY_FIRST, f"{captain} owes {Payroll(captain).wages_due} gold in wages.")
    if count > captain.seamen:
        t.refuse(COMMON_SENSE, f"{captain} has {captain.seamen}.")
    if hand is not None:
        require_hand(t, captain, hand)
        strike_off(t, captain, hand)
    let_go(t, captain, count, int(hand is not None))


@GAME.move(
    "{captain} loses a seaman to a hit",
    "{captain} loses {special} to a hit",
    "{captain} loses {count} seaman/seamen",
    under=COMMON_SENSE,
)
def take_a_hit(t: Ledger, captain: Captain, hand: Hand = Hand.SEAMAN, count: int = 1) -> None:
    """Hits of a combat on the floor."""
    require_hand(t, captain, hand)
    if hand in SPECIALS:
        if captain.seamen > 0:
            t.refuse(HIT_LAST, f"{captain} has {captain.seamen} ordinary seamen.")
        strike_off(t, captain, hand)
    else:
        if count > captain.seamen:
            t.refuse(
                COMMON_SENSE,
                f"{captain} has {captain.seamen} ordinary seamen. Name each special who falls too.",
                remedy=FEW_SEAMEN(captain, count),
            )
        captain.seamen -= count
        captain.hooks = min(captain.hooks, captain.seamen)


@GAME.effect("{count} seaman/seamen of {captain} quits/quit", "{special} of {captain} quits")
def quit_the_crew(t: Ledger, captain: Captain, count: int = 0, hand: Hand | None = None) -> None:
    """Or is lost in any way but to a hit. Their share of any wages that are due is saved."""
    require_playing(t, captain)
    if count > captain.seamen:
        t.refuse(COMMON_SENSE, f"{captain} has {captain.seamen}.")
    if hand is not None:
        require_hand(t, captain, hand)
        strike_off(t, captain, hand)
    let_go(t, captain, count, int(hand is not None))
    if Payroll(captain).wages_due > 0:
        Payroll(captain).wages_due = min(Payroll(captain).wages_due, wage_bill(t, captain))


@GAME.effect("{captain} gains {count} seaman/seamen")
def gain_men(t: Ledger, captain: Captain, count: int) -> None:
    """Prisoners or castaways who sign on. They bring no arms unless that is said."""
    require_playing(t, captain)
    sign_on(captain, count, False, False)


@GAME.fact("{captain} has {amount} seaman/seamen", about=Captain.seamen)
def has_seamen(t: Ledger, captain: Captain, count: int) -> None:
    """The ordinary ones."""
    captain.seamen = count
    captain.hooks = min(captain.hooks, count)


GAME.plain_fact("{captain} owes {amount} gold in wages", about=Payroll.wages_due, help="Due on making port.")


def _is_a(t: Ledger, hand: Hand, captain: Captain, ability: Ability) -> bool:
    return is_aboard(captain, hand) and is_a(t, captain, hand, ability)


@GAME.fact("{hand} of {captain} is a/an {ability}", holds=_is_a)
def has_ability(t: Ledger, hand: Hand, captain: Captain, ability: Ability) -> None:
    """Setting it signs a special on, if need be."""
    if hand is Hand.SEAMAN:
        raise InputError("A seaman with an ability is a special.", 'Say "special 1" or another that is free.')
    if hand in SPECIALS:
        captain.signed[hand] = True
    endow(captain, hand, ability)


@GAME.fact(
    form("{captain} has {special} aboard", aboard=True),
    form("{captain} does not have {special} aboard", aboard=False),
    about=Captain.signed,
)
def has_special(t: Ledger, captain: Captain, hand: Hand, aboard: bool) -> None:
    """A special crewman, with a card."""
    if not aboard:
        strike_off(t, captain, hand)
    captain.signed[hand] = aboard


GAME.plain_fact("{captain} has {amount} pistol(s)", about=Captain.pistols, help="With those that the crew carries.")
GAME.plain_fact("{captain} has {amount} cutlass(es)", about=Captain.cutlasses, help="With those that the crew carries.")
GAME.plain_fact("{captain} has {amount} musket(s)", about=Captain.muskets, help="Aboard.")
GAME.plain_fact("{captain} has {amount} cannon", about=Captain.cannon, help="Aboard.")
