"""A round's contest, when a ship may be aimed at by several or by none."""

from engine.merchants.base.captain.legends import Legend, is_played_as
from engine.merchants.base.combat import boarding, contest, orders
from engine.merchants.base.combat.boarding import deck_to_board
from engine.merchants.base.combat.contest import EDGE, maneuverability
from engine.merchants.base.combat.stations import Combat, Order, Orders, beats, in_melee, is_at_sea, others_in_reach
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.variants.epic import EPIC

NAVAL_CHOICES = EPIC.clause("naval-choices")
EVERYONE_ROLLS = EPIC.clause("everyone-rolls", fixed="With no roll there would be no round.")
THREE_SHIPS = EPIC.clause("three-ships-only")
OUTSAIL_TARGET = EPIC.clause("outmaneuver-target")
TARGET_IN_MELEE = EPIC.clause("target-in-melee")
OUTSAIL_ATTACKERS = EPIC.clause("outmaneuver-attackers")
COMPARED_TO_ZERO = EPIC.clause("compared-to-zero")
SHOOT = EPIC.clause("shoot")
SHOOT_INTO_MELEE = EPIC.clause("shoot-into-melee", 1)
BOARD = EPIC.clause("board")
BOARD_WHILE_BOARDED = EPIC.clause("board-while-boarded")
JOIN_MELEE = EPIC.clause("join-melee", 1)
CANNONS_FIRST = EPIC.clause("cannons-before-boarding", fixed="There is no deck left to board on a sunken ship.")
UNTARGETED = EPIC.clause("untargeted-actions")
ESCAPE = EPIC.clause("escape")
SKULL_BLOCKS = EPIC.clause("skull-blocks-escape")
CARINE_JANS = EPIC.clause("carine-jans", 2)
UNOPPOSED_ESCAPE = EPIC.clause("unopposed-escape", 1)
UNOPPOSED_MANEUVER = EPIC.clause("unopposed-maneuver", 1)
EPIC.example("sloop-example", of=OUTSAIL_ATTACKERS)
EPIC.example("flute-example", of=COMPARED_TO_ZERO)

MANEUVER_AGAINST_SKULLS = EPIC.dispute(
    "maneuver-against-skulls",
    (UNTARGETED, SKULL_BLOCKS, UNOPPOSED_MANEUVER),
    "Does an attacker's skull spoil a Maneuver, as it spoils an escape?",
    {"beat-all": "No: it is enough to beat every ship that aims at you.", "no-skulls": "Yes."},
    "The sentence about skulls speaks only of escaping, and the next one names both actions when it means both.",
)


def is_a_free_for_all(t: Caribbean, fighter: Fighter) -> bool:
    return Combat(t.battle).crowded and others_in_reach(t, fighter) > 1


def aims_at(other: Fighter, fighter: Fighter) -> bool:
    orders = Orders(other)
    return orders.target is fighter and orders.order in (Order.SHOOT, Order.BOARD) and is_at_sea(other)


def is_aimed_at(t: Caribbean, fighter: Fighter) -> bool:
    return any(aims_at(other, fighter) for other in t.fighters)


@orders.AIMLESS.claim
def name_no_target(t: Caribbean, fighter: Fighter) -> bool:
    return is_a_free_for_all(t, fighter) or (t.playing(EPIC) and not t.under(THREE_SHIPS))


@orders.ORDERS_ARE_SIMULTANEOUS.claim
def choose_together(t: Caribbean) -> bool:
    return Combat(t.battle).crowded


@orders.ORDERED.listen
def choose_among_many(t: Caribbean, fighter: Fighter) -> None:
    if Combat(t.battle).crowded:
        t.rely_on(NAVAL_CHOICES)


@contest.ROLLED.listen
def all_roll(t: Caribbean, fighter: Fighter) -> None:
    if Combat(t.battle).crowded:
        t.cite(EVERYONE_ROLLS)


@contest.TARGET_LEFT_OUT.claim
def leave_the_target_out(t: Caribbean, fighter: Fighter) -> bool:
    target = Orders(fighter).target
    if target is None or not is_a_free_for_all(t, fighter):
        return False
    return t.under(TARGET_IN_MELEE) if in_melee(target) else not t.under(OUTSAIL_TARGET)


@contest.OUTSAILED_BY_ANOTHER.claim
def compare_with_all(t: Caribbean, fighter: Fighter) -> bool:
    target = Orders(fighter).target
    if not Combat(t.battle).crowded:
        return False
    if not is_aimed_at(t, fighter):
        return (target is None or in_melee(target)) and not t.under(COMPARED_TO_ZERO)
    best = max((maneuverability(t, other) for other in t.fighters if aims_at(other, fighter)), default=0)
    return maneuverability(t, fighter) - best < t.figure(EDGE) and t.under(OUTSAIL_ATTACKERS)


@contest.SUCCEEDS_UNOPPOSED.claim
def roll_for_a_skull(t: Caribbean, fighter: Fighter) -> bool:
    order, skulls = Orders(fighter).order, Orders(fighter).skulls
    if order is Order.SHOOT:
        return t.under(SHOOT_INTO_MELEE) and skulls >= t.number(SHOOT_INTO_MELEE)
    if order is Order.BOARD:
        return t.under(JOIN_MELEE) and skulls >= t.number(JOIN_MELEE)
    if order not in (Order.FLEE, Order.MANEUVER):
        return False
    if is_aimed_at(t, fighter):
        return skulls > 0
    clause = UNOPPOSED_ESCAPE if order is Order.FLEE else UNOPPOSED_MANEUVER
    return not t.under(clause) or skulls >= t.number(clause)


def beats_attackers(t: Caribbean, fighter: Fighter, only_boarders: bool) -> bool:
    return all(
        beats(fighter, other)
        for other in t.fighters
        if aims_at(other, fighter) and (Orders(other).order is Order.BOARD or not only_boarders)
    )


def skulls_against(t: Caribbean, fighter: Fighter) -> int:
    return sum(Orders(other).skulls for other in t.fighters if aims_at(other, fighter))


def slips_past(t: Caribbean, fighter: Fighter, skulls: int) -> bool:
    return is_played_as(fighter, Legend.CARINE_JANS) and t.under(CARINE_JANS) and skulls < t.number(CARINE_JANS)


@contest.THWARTED.claim
def answer_to_every_attacker(t: Caribbean, fighter: Fighter) -> bool:
    order = Orders(fighter).order
    if not is_a_free_for_all(t, fighter):
        return False
    if order is Order.SHOOT:
        return not t.under(SHOOT) and not beats_attackers(t, fighter, False)
    if order is Order.BOARD:
        return not t.under(BOARD) or (not beats_attackers(t, fighter, True) and t.under(BOARD_WHILE_BOARDED))
    if not is_aimed_at(t, fighter):
        return False
    against = skulls_against(t, fighter)
    if not t.under(UNTARGETED) and Orders(fighter).skulls <= against:
        return True
    if not beats_attackers(t, fighter, False) and (order is Order.MANEUVER or t.under(ESCAPE)):
        return True
    spoilt = against > 0 and (order is Order.FLEE or t.reading(MANEUVER_AGAINST_SKULLS) == "no-skulls")
    return spoilt and not slips_past(t, fighter, against) and t.under(SKULL_BLOCKS)


@contest.FLEES_DESPITE_SKULLS.claim
def slip_past_one_foe(t: Caribbean, fighter: Fighter) -> bool:
    target = Orders(fighter).target
    return target is not None and beats(fighter, target) and slips_past(t, fighter, Orders(target).skulls)


@boarding.COMES_TO_NOTHING.claim
def find_it_sunk(t: Caribbean, fighter: Fighter) -> bool:
    return Combat(t.battle).crowded and deck_to_board(fighter) is None and t.under(CANNONS_FIRST)
