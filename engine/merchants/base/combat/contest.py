"""A round's dice: who rolls how many and why, and who wins."""

from collections.abc import Iterator

from engine.core.abilities import extra_dice
from engine.core.hooks import Adjustment, Event, Exemption
from engine.core.judging.schedule import offer_before
from engine.core.pieces import Flag, Number
from engine.core.sentences import form
from engine.core.text import counted
from engine.merchants.base.captain import skills
from engine.merchants.base.captain.skills import Skill
from engine.merchants.base.combat import stations
from engine.merchants.base.combat.gunnery import open_fire, use_weapon
from engine.merchants.base.combat.hits import Volley
from engine.merchants.base.combat.orders import DISMASTED, has_declared, is_empty
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Order, Orders, Stage, in_melee, is_at_sea
from engine.merchants.base.game import BASE, GAME, MODS_MODULE
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.base.voyage.ships import Mod, Stat, Track, Vessel, Weapon, left, rated

EDGE = BASE.clause("combat-maneuverability", 2, dice=1)
PIPS = BASE.clause("dice-contest")
WINNER_SHOOTS = BASE.clause("combat-shoot")
LOSER_SHOOTS = BASE.clause("combat-shoot-loser")
CANNON_CAP = BASE.clause("damage-cannons")
FLEE = BASE.clause("combat-flee")
CARVED_HULL = BASE.clause("mod-carved-hull", 1, module=MODS_MODULE)
HOOKS = BASE.clause("weapon-hooks")

EXTRA_MANEUVERABILITY = Adjustment[Caribbean, Fighter]("the extra maneuverability of {fighter}")
OUTSAILED_BY_ANOTHER = Exemption[Caribbean, Fighter]("{fighter} gets no die for outsailing the target")
TARGET_LEFT_OUT = Exemption[Caribbean, Fighter]("{fighter} does not compare maneuverability with the target")
FEWER_DICE = Adjustment[Caribbean, Fighter, int]("the Seamanship dice that {fighter} loses out of {count}")
CONTEST_WAITS = Exemption[Caribbean]("the Seamanship contest has to wait")
ROLLED = Event[Caribbean, Fighter]("{fighter} rolls for the Seamanship contest")
TIE_MATTERS = Exemption[Caribbean, Fighter, Fighter]("a tie between {fighter} and {foe} has to be broken")
# With no target, or one in crew combat.
SUCCEEDS_UNOPPOSED = Exemption[Caribbean, Fighter]("{fighter} succeeds with nobody to beat")
THWARTED = Exemption[Caribbean, Fighter]("{fighter} is thwarted by a third ship")
FLEES_DESPITE_SKULLS = Exemption[Caribbean, Fighter]("{fighter} may flee though the foe rolled skulls")
HOLDS_FIRE = Exemption[Caribbean, Fighter]("{fighter} fires no cannons this round")


class ContestBonuses(AtStation, of=Station):
    # What cards have done to the next roll.
    extra_dice = Number()
    extra_maneuverability = Number()
    used_hooks = Flag()
    tried_to_board = Flag()


def maneuverability(t: Caribbean, fighter: Fighter) -> int:
    extra = ContestBonuses(fighter).extra_maneuverability + EXTRA_MANEUVERABILITY.total(t, fighter)
    return rated(t, fighter, Stat.MANEUVERABILITY) + extra


def has_the_edge(t: Caribbean, fighter: Fighter) -> bool:
    target = stations.only_other(t, fighter) if Orders(fighter).order is Order.NONE else Orders(fighter).target
    theirs = 0 if target is None or TARGET_LEFT_OUT.claimed(t, fighter) else maneuverability(t, target)
    ahead = maneuverability(t, fighter) - theirs >= t.figure(EDGE)
    return ahead and not OUTSAILED_BY_ANOTHER.claimed(t, fighter) and t.under(EDGE)


def dice_of(t: Caribbean, fighter: Fighter) -> int:
    """Leadership in crew combat, and otherwise Seamanship."""
    if not in_melee(fighter) and is_empty(t, fighter, Track.MASTS) and t.under(DISMASTED):
        t.explain("no masts")
        return t.number(DISMASTED)
    captain, skill = fighter.as_captain, Skill.LEADERSHIP if in_melee(fighter) else Skill.SEAMANSHIP
    dice = (fighter.leadership if in_melee(fighter) else fighter.seamanship) + ContestBonuses(fighter).extra_dice
    if ContestBonuses(fighter).extra_dice != 0:
        t.explain("a card")
    if captain is not None:
        dice += skills.EXTRA_DICE.total(t, captain, skill)
    elif t.has_abilities():
        dice += extra_dice(t, fighter, f"{skill}")
    if not in_melee(fighter):
        dice += dice_from_the_ships(t, fighter)
    dice = max(1, dice)
    return max(0, dice - FEWER_DICE.total(t, fighter, dice))


def dice_from_the_ships(t: Caribbean, fighter: Fighter) -> int:
    dice, target = 0, Orders(fighter).target
    if has_the_edge(t, fighter):
        dice = t.number(EDGE, "dice")
        t.explain(f"+{dice} for maneuverability")
    carved = target is not None and Orders(target).order is Order.FLEE and Vessel(target).mods[Mod.CARVED_HULL]
    if carved and t.under(CARVED_HULL):
        dice -= t.number(CARVED_HULL)
        t.explain(f"-{t.figure(CARVED_HULL)} for a carved hull")
    return dice


def all_have_declared(t: Caribbean) -> bool:
    return all(has_declared(fighter) for fighter in t.fighters if is_at_sea(fighter))


def has_yet_to_roll(t: Caribbean, fighter: Fighter) -> bool:
    stage = Combat(t.battle).stage
    if not stations.can_be_reached(fighter) or Orders(fighter).has_rolled:
        return False
    return stage is Stage.CONTEST or (
        stage in stations.BEFORE_THE_ROLLS and all_have_declared(t) and not CONTEST_WAITS.claimed(t)
    )


@step(Rank.ROLLING, "{fighter} rolls for the round", has_yet_to_roll, *stations.BEFORE_THE_ROLLS, Stage.CONTEST)
def roll_for_the_round(t: Caribbean, fighter: Fighter) -> None:
    """The first roll closes the round's orders."""
    orders, dice = Orders(fighter), dice_of(t, fighter)
    orders.skulls = t.roll(fighter, dice, f"{Skill.LEADERSHIP if in_melee(fighter) else Skill.SEAMANSHIP}")
    orders.blanks = dice - orders.skulls
    orders.pips = t.shown_pips(fighter, orders.blanks)
    orders.has_rolled = True
    if orders.order is Order.NONE:
        orders.order = Order.FIGHT
    ContestBonuses(fighter).extra_dice = 0
    ContestBonuses(fighter).tried_to_board = orders.order is Order.BOARD
    Combat(t.battle).stage = Stage.CONTEST
    ROLLED.announce(t, fighter)


def all_have_rolled(t: Caribbean) -> bool:
    rolling = Combat(t.battle).stage is Stage.CONTEST
    return rolling and all(Orders(fighter).has_rolled for fighter in t.fighters if stations.can_be_reached(fighter))


def are_level(one: Fighter, other: Fighter) -> bool:
    return one is not other and 0 < Orders(one).skulls == Orders(other).skulls


@TIE_MATTERS.claim
def contest_is_tied(t: Caribbean, one: Fighter, other: Fighter) -> bool:
    opposed = Orders(one).target is other and is_at_sea(one) and is_at_sea(other)
    return opposed and are_level(one, other) and all_have_rolled(t)


def is_tied(t: Caribbean, fighter: Fighter) -> bool:
    orders = Orders(fighter)
    if orders.pips > 0 or orders.blanks <= 0:
        return False
    return any(
        TIE_MATTERS.claimed(t, fighter, other) or TIE_MATTERS.claimed(t, other, fighter)
        for other in t.fighters
        if Orders(other).has_rolled
    )


@step(Rank.TIE, "{fighter} adds up the other dice", is_tied)
def count_pips(t: Caribbean, fighter: Fighter) -> None:
    """It is needed only on a tie, and only if the faces were not given."""
    Orders(fighter).pips = t.pips(fighter, Orders(fighter).blanks)


def succeeds(t: Caribbean, fighter: Fighter) -> bool:
    orders = Orders(fighter)
    target = orders.target
    if target is None or in_melee(target):
        return SUCCEEDS_UNOPPOSED.claimed(t, fighter) and not THWARTED.claimed(t, fighter)
    if orders.order is Order.FLEE:
        unseen = Orders(target).skulls == 0 or FLEES_DESPITE_SKULLS.claimed(t, fighter)
        return t.under(FLEE) and orders.skulls > 0 and unseen
    wins = stations.beats(fighter, target) and (not are_level(fighter, target) or t.under(PIPS))
    return wins and not THWARTED.claimed(t, fighter)


def hits_scored(t: Caribbean, fighter: Fighter) -> int:
    cannons, skulls = left(t, fighter, Track.CANNONS), Orders(fighter).skulls
    if HOLDS_FIRE.claimed(t, fighter):
        return 0
    if Orders(fighter).succeeded and t.under(WINNER_SHOOTS):
        return cannons
    if skulls == 0 or not t.under(LOSER_SHOOTS):
        return 0
    return cannons if skulls > cannons and t.under(CANNON_CAP) else skulls


@step(Rank.NEXT_STAGE, "the contest is settled", all_have_rolled, Stage.CONTEST)
def settle_contest(t: Caribbean) -> None:
    """Every ship's hits are counted before any lands."""
    for fighter in t.fighters:
        if is_at_sea(fighter):
            Orders(fighter).succeeded = succeeds(t, fighter)
            if Orders(fighter).order is Order.SHOOT:
                open_fire(fighter, Orders(fighter).target, hits_scored(t, fighter), Volley.CANNONS)
    Combat(t.battle).stage = Stage.CANNONS


@GAME.move("{fighter} uses grappling hooks to reroll {count} die/dice", under=HOOKS)
def use_hooks(t: Caribbean, fighter: Fighter, count: int) -> None:
    """After choosing to board, and rolling. It rerolls dice that showed no skull."""
    orders = Orders(fighter)
    if Combat(t.battle).stage is not Stage.CONTEST or not orders.has_rolled:
        t.refuse(ROUND, f"{fighter} has not just rolled for the round.")
    if orders.order is not Order.BOARD:
        t.withhold(HOOKS, f"{fighter} did not choose to board.")
    if count > orders.blanks:
        t.refuse(ROUND, f"Only {orders.blanks} of the dice of {fighter} showed no skull.")
    use_weapon(t, fighter, Weapon.GRAPPLING_HOOKS)
    skulls = t.roll(fighter, count, "grappling hooks")
    shown = t.shown_pips(fighter, count - skulls)
    orders.pips = shown if count == orders.blanks else 0
    orders.skulls += skulls
    orders.blanks -= skulls
    ContestBonuses(fighter).used_hooks = True


@offer_before(settle_contest)
def offer_hooks(t: Caribbean) -> Iterator[str]:
    for fighter in filter(is_at_sea, t.fighters):
        orders, armed = Orders(fighter), Vessel(fighter).weapons[Weapon.GRAPPLING_HOOKS]
        if armed and orders.order is Order.BOARD and orders.blanks > 0 and t.in_force(HOOKS):
            yield f"{fighter} uses grappling hooks to reroll {counted(orders.blanks, 'die', 'dice')}"


@GAME.effect(
    form("{fighter} gains {count} die/dice for the next roll", sign=1),
    form("{fighter} loses {count} die/dice for the next roll", sign=-1),
)
def change_dice(t: Caribbean, fighter: Fighter, count: int, sign: int) -> None:
    """What a card does to the next skill roll. In a battle, that is the roll for the round."""
    if not stations.is_fighting(fighter):
        t.refuse(ROUND, f"{fighter} is not fighting a battle.")
    ContestBonuses(fighter).extra_dice += sign * count


@GAME.effect(
    form("{fighter} gains {count} maneuverability for the next roll", sign=1),
    form("{fighter} loses {count} maneuverability for the next roll", sign=-1),
)
def change_maneuverability(t: Caribbean, fighter: Fighter, count: int, sign: int) -> None:
    """What a card or a token does to a ship for one round of a battle."""
    if not stations.is_fighting(fighter):
        t.refuse(ROUND, f"{fighter} is not fighting a battle.")
    ContestBonuses(fighter).extra_maneuverability += sign * count


@GAME.check("{fighter} has {amount} die/dice to roll")
def has_dice(t: Caribbean, fighter: Fighter, count: int) -> bool:
    """For this round of the battle, with the orders given so far."""
    return dice_of(t, fighter) == count
