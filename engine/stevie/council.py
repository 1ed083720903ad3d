"""The seating, and the Council of Tortuga's cut."""

from engine.core.pieces import Facet, Flag, Number
from engine.core.sentences import form
from engine.stevie.game import COMMON_SENSE, GAME, RULES
from engine.stevie.pieces import Captain, Ledger, Stage, World
from engine.stevie.reputation import standing

TALLY = RULES.clause("council.hourly-tally")
SEATING = RULES.clause("council.hourly-seating")
TIES = RULES.clause("council.seating-ties")
NEWCOMER = RULES.clause("council.newcomer-at-foot")
TOP_FOUR = RULES.clause("council.top-four", 4)
SHARE = RULES.clause("council.quarter-share", 25)

WHAT_IS_SHARED = RULES.dispute(
    "council.what-is-shared",
    (TALLY, SHARE),
    "Is the Council's cut taken of all the Sutler's dealings, or only of what is paid to him?",
    {
        "payments-in": "Only of gold that is spent with him.",
        "all-gold-received": "Of that, and of gold that is banked.",
        "all-transactions": "Of those, and of what he pays out for goods.",
    },
    "The rule itself speaks of what is paid to him, and a deposit still belongs to the player.",
)
ODD_SHARES = RULES.dispute(
    "council.odd-shares",
    (TOP_FOUR, SHARE),
    "How is the cut divided when it does not come out even, or fewer than four are seated?",
    {
        "equal-round-down": "Those who sit share all of it equally, and the Sutler keeps the odd coins.",
        "odd-coins-to-head": "The same, but the odd coins go to the highest seats.",
        "fixed-sixteenths": "Each seat has its quarter of the cut, and an empty seat's is not paid.",
    },
    "The members are said to split the sum, and no seat is given a larger claim.",
)


class Hour(Facet, of=World):
    common_table = Flag()
    spent = Number()
    banked = Number()
    paid_out = Number()
    bells = Number()


class Seat(Facet, of=Captain):
    # 1 is the head of the table, and 0 is no seat.
    seat = Number()


def book(t: Ledger, spent: int = 0, banked: int = 0, paid_out: int = 0) -> None:
    hour = Hour(t.world)
    if hour.common_table and t.under(TALLY):
        hour.spent += spent
        hour.banked += banked
        hour.paid_out += paid_out


def seat_newcomer(t: Ledger, captain: Captain) -> None:
    t.world.changes_of_reputation += 1
    captain.reputation_since = t.world.changes_of_reputation
    if Seat(captain).seat == 0:
        Seat(captain).seat = 1 + max(Seat(other).seat for other in t.players)
    t.cite(NEWCOMER)
    if t.is_off(NEWCOMER):
        reseat(t)


def give_up_the_seat(t: Ledger, captain: Captain) -> None:
    """Those below move up, so that the Council is still the four nearest to the head."""
    seat, Seat(captain).seat = Seat(captain).seat, 0
    for other in t.players:
        Seat(other).seat -= int(0 < seat < Seat(other).seat)


def take_a_seat(t: Ledger, captain: Captain, seat: int) -> None:
    for other in t.players:
        Seat(other).seat += int(Seat(other).seat >= seat)
    Seat(captain).seat = seat


def is_present(captain: Captain) -> bool:
    return captain.stage not in (Stage.DEAD, Stage.AWAY)


def is_councilor(t: Ledger, captain: Captain) -> bool:
    sitting = Hour(t.world).common_table and is_present(captain)
    return sitting and t.under(TOP_FOUR) and 0 < Seat(captain).seat <= t.number(TOP_FOUR)


def reseat(t: Ledger) -> None:
    ranks = tuple(standing(t, captain) for captain in t.players)
    seated = tuple(Seat(captain).seat > 0 and is_present(captain) for captain in t.players)
    rows = tuple(zip((each.number for each in t.players), t.players, ranks, seated, strict=True))
    for n, captain, mine, here in rows:
        ahead = sum(
            theirs > mine or (theirs == mine and wins_tie(t, other, captain, m < n))
            for m, other, theirs, there in rows
            if there and m != n
        )
        Seat(captain).seat = 1 + ahead if here else 0


def wins_tie(t: Ledger, one: Captain, other: Captain, joined_first: bool) -> bool:
    if one.reputation_since == other.reputation_since or not t.under(TIES):
        return joined_first
    return one.reputation_since < other.reputation_since


def takings(t: Ledger) -> int:
    hour = Hour(t.world)
    banked = hour.banked if hour.banked > 0 and t.reading(WHAT_IS_SHARED) != "payments-in" else 0
    paid_out = hour.paid_out if hour.paid_out > 0 and t.reading(WHAT_IS_SHARED) == "all-transactions" else 0
    return hour.spent + banked + paid_out


def pay_the_council(t: Ledger) -> None:
    cut = takings(t) * t.number(SHARE) // 100
    sitting = sum(is_councilor(t, captain) for captain in t.players)
    if cut <= 0 or sitting == 0:
        return
    # The prover divides only by a constant.
    each = sum(cut // captain.number for captain in t.players if captain.number == sitting)
    if sitting < t.figure(TOP_FOUR) and t.reading(ODD_SHARES) == "fixed-sixteenths":
        each = cut // max(1, t.figure(TOP_FOUR))
    odd = cut - sum(each for captain in t.players if is_councilor(t, captain))
    odd_coins_go_round = 0 < odd < sitting and t.reading(ODD_SHARES) == "odd-coins-to-head"
    for captain in t.players:
        if is_councilor(t, captain):
            captain.gold += each + int(odd_coins_go_round and Seat(captain).seat <= odd)


@GAME.move("the captains sit down at a table", under=SEATING)
def sit_down(t: Ledger) -> None:
    """From now on there is a seating, and so a Council."""
    if Hour(t.world).common_table:
        t.refuse(COMMON_SENSE, "They have.")
    Hour(t.world).common_table = True


@GAME.move("the bell rings", under=SEATING)
def ring_the_bell(t: Ledger) -> None:
    """Once an hour. The outgoing Council is paid, and then the seats change."""
    hour = Hour(t.world)
    if not hour.common_table:
        t.withhold(
            SEATING, 'There is no table. Say "the captains sit down at a table".', remedy=lambda up: up.play(sit_down)
        )
    if t.under(SHARE):
        pay_the_council(t)
    hour.spent = hour.banked = hour.paid_out = 0
    hour.bells += 1
    reseat(t)


GAME.plain_fact("{captain} has seat {amount}", about=Seat.seat, help="Seat 1 is the head of the table.")
GAME.plain_fact(
    "the Sutler has taken {amount} gold this hour",
    about=Hour.spent,
    help="What has been spent with him since the bell.",
)


@GAME.check(
    form("{captain} is on the Council", sitting=True),
    form("{captain} is not on the Council", sitting=False),
)
def is_on_the_council(t: Ledger, captain: Captain, sitting: bool) -> bool:
    """By the present seating."""
    return is_councilor(t, captain) == sitting
