"""The laws of Evil Stevie's Pirate Game."""

from engine.stevie import GAME
from engine.stevie.council import Hour, Seat, ring_the_bell, sit_down
from engine.stevie.crew import Payroll, dismiss, take_a_hit
from engine.stevie.fighting import Fighter, Weapon, attack
from engine.stevie.game import gain_gold
from engine.stevie.loot import take_a_rivals_ship, take_the_prize
from engine.stevie.meetings.chases import chase
from engine.stevie.meetings.sails import sight
from engine.stevie.outfitting import join, judge_costume, take_a_ship
from engine.stevie.pieces import Captain, Ledger, Stage
from engine.stevie.reputation import Renown, claim_the_crown, debauch, is_king
from engine.stevie.ships.fleet import OWNED, guns_of
from engine.stevie.ships.hold import loot_of
from engine.stevie.ships.prizes import change_ships
from engine.stevie.sutler import Account, Shop, bank, spend, withdraw
from engine.stevie.swaps import give_a_ship, give_gold, swap_ships
from engine.stevie.voyages import make_port, put_to_sea
from proofs.laws.law import LawBook, Step, no_crash

BOOK = LawBook(GAME, staples=(join, judge_costume, take_a_ship, put_to_sea), dealt={Shop.sold_out: object})

AT_SEA = """a game of Evil Stevie's Pirate Game
    Anne joins the campaign
    the Head Referee gives Anne 0 draws for the costume
    Anne takes the cutter
    Anne makes special 1 a loyal gunner
    Anne puts to sea
"""
IN_PORT = f"""{AT_SEA}
    Anne gains 500 gold
    Anne puts in at a friendly port
"""


def pairs(after: Ledger, before: Ledger) -> tuple[tuple[Captain, Captain], ...]:
    return tuple(zip(after.players, before.players, strict=False))


def wages_for(c: Captain) -> int:
    return 3 * c.crew if c.was_sunk or c.prizes < 1 else 6 * c.crew if c.prizes == 1 else 10 * c.crew


@BOOK.law(on_steps=True, tries=(make_port,), opening=AT_SEA)
def wages_by_the_head(before: Ledger, t: Ledger, step: Step) -> bool:
    """Whoever makes port owes each of the crew 3 if sunk or without a prize, 6 for one prize and 10 for more."""
    return all(
        Payroll(c).wages_due == wages_for(was)
        for c, was in pairs(t, before)
        if was.stage is Stage.AT_SEA and c.stage is Stage.IN_PORT
    )


@BOOK.law(on_steps=True, tries=(dismiss,), opening=IN_PORT)
def nobody_fired_unpaid(before: Ledger, t: Ledger, step: Step) -> bool:
    """Nobody is fired while wages are due."""
    return step.move is not dismiss or all(
        c.crew == was.crew or Payroll(was).wages_due <= 0 for c, was in pairs(t, before)
    )


@BOOK.law(on_steps=True, tries=(take_a_hit,), opening=AT_SEA)
def specials_fall_last(before: Ledger, t: Ledger, step: Step) -> bool:
    """No special crewman is lost to a hit while an ordinary seaman is aboard."""
    return step.move is not take_a_hit or all(
        was.seamen <= 0 or c.crew - c.seamen == was.crew - was.seamen for c, was in pairs(t, before)
    )


@BOOK.law(on_steps=True, tries=(attack,), opening=AT_SEA)
def best_bonus(before: Ledger, t: Ledger, step: Step) -> bool:
    """Nobody attacks at better than +2 with a cannon, or +4 with anything else."""
    return step.move is not attack or Fighter(step.arguments["captain"]).modifier <= (
        2 if step.arguments["weapon"] is Weapon.CANNON else 4
    )


@BOOK.law(on_steps=True, tries=(sight, chase), opening=AT_SEA)
def slower_never_catches(before: Ledger, t: Ledger, step: Step) -> bool:
    """A chase never ends in a battle if the pursuer is the slower ship."""
    if step.move is not chase:
        return True
    speed, theirs = step.arguments["speed"], step.arguments["theirs"]
    slower = theirs < speed if step.arguments["fleeing"] else speed < theirs
    return not slower or step.arguments["captain"].stage is not Stage.IN_BATTLE


@BOOK.law(on_steps=True, tries=(sit_down, spend, ring_the_bell), opening=IN_PORT)
def council_takes_a_quarter(before: Ledger, t: Ledger, step: Step) -> bool:
    """The bell pays out at most a quarter of what was spent with the Sutler, and only to the first four seats."""
    if step.move is not ring_the_bell:
        return True
    paid = sum(c.gold - was.gold for c, was in pairs(t, before))
    to_the_council = all(c.gold == was.gold or 1 <= Seat(was).seat <= 4 for c, was in pairs(t, before))
    return to_the_council and 4 * paid <= max(0, Hour(before.world).spent)


@BOOK.law(on_steps=True, tries=(gain_gold, debauch), opening=IN_PORT)
def price_of_fame(before: Ledger, t: Ledger, step: Step) -> bool:
    """A debauch earns one point at most, for at least 100 gold and at least 100 times the captain's Reputation."""
    return step.move is not debauch or all(
        c.reputation == was.reputation + 1 and was.gold - c.gold >= 100 * max(1, was.reputation)
        for c, was in pairs(t, before)
        if c.reputation != was.reputation
    )


@BOOK.law(on_steps=True, tries=(bank, withdraw), opening=IN_PORT)
def transfers_make_no_gold(before: Ledger, t: Ledger, step: Step) -> bool:
    """Banking, withdrawing and giving gold leave the captains with as much between them as they had."""
    moves_gold = step.move is bank or step.move is withdraw or step.move is give_gold
    return not moves_gold or (
        sum(c.gold + Account(c).deposit - was.gold - Account(was).deposit for c, was in pairs(t, before)) == 0
    )


def cannon(c: Captain) -> int:
    return sum(guns_of(c, berth) for berth in OWNED)


@BOOK.law(
    on_steps=True,
    tries=(give_a_ship,),
    opening=f"""{AT_SEA}
        Marie joins the campaign
        the Head Referee gives Marie 0 draws for the costume
        Marie takes the brig""",
)
def ships_keep_their_guns(before: Ledger, t: Ledger, step: Step) -> bool:
    """No cannon is made or lost when a captain's ship is given, swapped, taken or moved into."""
    handed = step.move is give_a_ship or step.move is swap_ships or step.move is take_a_rivals_ship
    return not (handed or step.move is change_ships) or sum(cannon(c) - cannon(was) for c, was in pairs(t, before)) == 0


@BOOK.claim(
    tries=(claim_the_crown,),
    opening=f"""{AT_SEA}
        the captains sit down at a table
        Marie joins the campaign
        the Head Referee gives Marie 0 draws for the costume
        Marie takes the brig""",
)
def king_heads_the_table(t: Ledger) -> bool:
    """The King of the Pirates always sits at the head of the table."""
    return not Hour(t.world).common_table or all(
        Seat(c).seat == 1 for c in t.players if Renown(c).crowned and is_king(t, c)
    )


def means(c: Captain) -> int:
    return c.gold + loot_of(c) - wages_for(c)


@BOOK.claim(
    on_steps=True,
    tries=(take_the_prize,),
    opening=f"""{AT_SEA}
        Anne sights a Class 1 merchant
        the victim gives in to Anne
        Anne loots the ship, with room for 1 chest
        Anne sights a Class 1 merchant
        the referee draws cargo worth 30 gold for Anne
        the victim gives in to Anne""",
)
def another_prize_pays(before: Ledger, t: Ledger, step: Step) -> bool:
    """Looting another ship never leaves a captain poorer, once the crew is paid."""
    looted = step.move is take_the_prize and step.arguments["hand"] is None
    return not looted or all(means(c) >= means(was) for c, was in pairs(t, before))


BOOK.law(on_steps=True)(no_crash)
