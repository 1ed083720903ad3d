"""Reputation: what raises it, what lowers it, and what it is good for."""

from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Number
from engine.core.reading.hand_over import note_payment
from engine.core.sentences import form
from engine.stevie.game import COMMON_SENSE, GAME, LIMIT, RULES, pay, require_playing, require_stage
from engine.stevie.pieces import Captain, Ledger, Stage

DEBAUCH = RULES.clause("reputation.debauch", 100, least=1)
MINIMUM = RULES.clause("reputation.debauch-minimum", 100)
BIGGEST_SHIP = RULES.clause("reputation.biggest-ship", 1)
KING = RULES.clause("reputation.pirate-king")
AWARD = RULES.clause("reputation.referee-award")
DISGRACE = RULES.clause("reputation.disgrace")
LAST_WORD = RULES.clause("referees.last-word")
WEIGHED = (
    RULES.clause("reputation.recruiting"),
    RULES.clause("reputation.safer-banking"),
    RULES.clause("reputation.npc-reactions"),
)

DEBAUCH_SIZE = RULES.dispute(
    "reputation.debauch-size",
    (DEBAUCH, MINIMUM),
    "Can a captain buy more than one point of Reputation in one stay in port?",
    {
        "one-per-debauch": "Yes, by another debauch at the new price.",
        "one-per-visit": "No.",
        "multiples": "Yes: one debauch gives a point for each multiple of the price.",
    },
    "A point is tied to a single debauch at the present price, and their number is not limited.",
)
VIRTUAL_POINT = RULES.dispute(
    "reputation.virtual-point",
    (BIGGEST_SHIP, DEBAUCH, KING),
    "Where does the point for the biggest ship count?",
    {
        "standing-only": "For the seating, the crown and reactions, but not for the price of a debauch.",
        "everywhere": "It raises the price of a debauch too.",
        "reactions-only": "Only for recruiting, banking and reactions.",
    },
    "The point is called virtual, and a debauch is priced on the figure that it then raises.",
)

_MOST_MULTIPLES = 20


class Matter(Named):
    RECRUITING = "recruiting"
    BANKING = "the bank"
    REACTION = "a reaction"


GAME.add_parameters(OneOf.of("matter", Matter))


class Renown(Facet, of=Captain):
    has_caroused = Flag()
    weighed_at = Number()
    crowned = Flag()


def change_reputation(t: Ledger, captain: Captain, change: int) -> None:
    if change != 0:
        captain.reputation += change
        t.world.changes_of_reputation += 1
        captain.reputation_since = t.world.changes_of_reputation


def is_in_play(captain: Captain) -> bool:
    return captain.stage in (Stage.OUTFITTING, Stage.IN_PORT, Stage.AT_SEA, Stage.IN_BATTLE)


def virtual_point(t: Ledger, captain: Captain) -> int:
    rivalled = any(
        other is not captain and is_in_play(other) and other.ship_class >= captain.ship_class for other in t.players
    )
    biggest = is_in_play(captain) and captain.ship_class > 0 and not rivalled
    return t.number(BIGGEST_SHIP) if biggest and t.under(BIGGEST_SHIP) else 0


def standing(t: Ledger, captain: Captain) -> int:
    """The Reputation that counts for a seat and for the crown."""
    extra = virtual_point(t, captain)
    return captain.reputation + (extra if extra > 0 and t.reading(VIRTUAL_POINT) != "reactions-only" else 0)


def is_king(t: Ledger, captain: Captain) -> bool:
    mine = standing(t, captain)
    return is_in_play(captain) and all(
        other is captain or not is_in_play(other) or standing(t, other) < mine for other in t.players
    )


def price_of_fame(t: Ledger, captain: Captain) -> int:
    extra = virtual_point(t, captain)
    level = captain.reputation + (extra if extra > 0 and t.reading(VIRTUAL_POINT) == "everywhere" else 0)
    price = max(0, level) * t.number(DEBAUCH)
    if price < t.figure(MINIMUM) and t.under(MINIMUM):
        price = t.number(MINIMUM)
    return price


@GAME.move("{captain} spends {count} gold on a debauch", under=DEBAUCH)
def debauch(t: Ledger, captain: Captain, count: int) -> None:
    """In port. Gold that falls short of the price is spent all the same."""
    require_stage(t, captain, Stage.IN_PORT)
    price = price_of_fame(t, captain)
    pay(t, captain, count)
    points = int(count >= price)
    if count >= 2 * price and t.reading(DEBAUCH_SIZE) == "multiples":
        points = sum(count >= (n + 1) * price for n in range(_MOST_MULTIPLES))
        if price > 0 and count >= (_MOST_MULTIPLES + 1) * price:
            t.refuse(LIMIT, f"The ledger counts {_MOST_MULTIPLES} points for one debauch.")
    if points > 0 and Renown(captain).has_caroused and t.reading(DEBAUCH_SIZE) == "one-per-visit":
        points = 0
    if count < price:
        t.remind(f"It would have taken {price} gold to earn a point.")
    Renown(captain).has_caroused = Renown(captain).has_caroused or points > 0
    change_reputation(t, captain, points)


@GAME.move("{captain} claims the crown", under=KING)
def claim_the_crown(t: Ledger, captain: Captain) -> None:
    """The style of King of the Pirates, which does nothing."""
    if not is_king(t, captain):
        t.withhold(KING, f"Somebody's Reputation is as high as that of {captain}.")
    for other in t.players:
        Renown(other).crowned = other is captain


@GAME.move("the referee awards {captain} {count} Reputation", under=AWARD)
def award(t: Ledger, captain: Captain, count: int) -> None:
    """For a prize, or anything else that deserves it."""
    require_playing(t, captain)
    change_reputation(t, captain, count)


@GAME.move("the referee docks {captain} {count} Reputation", under=DISGRACE)
def disgrace(t: Ledger, captain: Captain, count: int) -> None:
    """For flight, betrayal, murder or the like, if it was noticed."""
    require_playing(t, captain)
    change_reputation(t, captain, -count)


@GAME.move("the Head Referee rules that {rival} owes {captain} {count} gold", under=LAST_WORD)
def settle_dispute(t: Ledger, rival: Captain, captain: Captain, count: int) -> None:
    """It is paid at once, as far as the gold aboard goes. Any other ruling is entered as facts, or with "anyway"."""
    if captain is rival:
        t.refuse(COMMON_SENSE, "A dispute takes two.")
    paid = min(count, rival.gold)
    rival.gold -= paid
    note_payment(t, rival, captain, paid)
    captain.gold += paid


@GAME.move("the referee weighs the Reputation of {captain} for {matter}", under=COMMON_SENSE)
def weigh(t: Ledger, captain: Captain, matter: Matter) -> None:
    """Gives the figure to judge by. The odds that went with it are not in the text."""
    require_playing(t, captain)
    counts = any(each is matter and t.under(clause) for each, clause in zip(Matter, WEIGHED, strict=True))
    Renown(captain).weighed_at = captain.reputation + virtual_point(t, captain) if counts else 0
    t.remind(f"Judge it by Reputation {Renown(captain).weighed_at}: the higher, the better for {captain}.")


@GAME.fact("{captain} has Reputation {signed}", about=Captain.reputation)
def has_reputation(t: Ledger, captain: Captain, count: int) -> None:
    """Without the point for the biggest ship. Setting it starts the time for which it has been held."""
    if not captain.knows(Captain.reputation):
        captain.reputation = 0
    change_reputation(t, captain, count - captain.reputation)


GAME.plain_fact(
    "{captain} is judged at Reputation {signed}", about=Renown.weighed_at, aside=True, help="As last weighed."
)


@GAME.check(
    form("{captain} is King of the Pirates", king=True),
    form("{captain} is not King of the Pirates", king=False),
)
def is_crowned(t: Ledger, captain: Captain, king: bool) -> bool:
    """Has claimed the crown, and still has the highest Reputation alone."""
    return (Renown(captain).crowned and is_king(t, captain)) == king


@GAME.check("{captain} has the biggest ship")
def has_the_biggest_ship(t: Ledger, captain: Captain) -> bool:
    """Alone, of those in play."""
    return virtual_point(t, captain) > 0
