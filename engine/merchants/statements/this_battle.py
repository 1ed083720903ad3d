"""What has happened so far in this battle. Each fact needs a battle, and sets what play would have set with it."""

from engine.core.errors import InputError
from engine.core.sentences import form
from engine.merchants.base.combat.boarding import has_won_a_boarding
from engine.merchants.base.combat.contest import ContestBonuses
from engine.merchants.base.combat.fire import Fire
from engine.merchants.base.combat.guns import LongGuns
from engine.merchants.base.combat.hits import Blow, UnderFire
from engine.merchants.base.combat.stations import Combat, Exit, Fate, Order, Orders, Stage, is_fighting, only_other
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.variants.surprise import SURPRISE
from engine.merchants.variants.surprise.broadside import Ambush
from engine.merchants.variants.surrender.to_an_npc import SurrenderRoll


def _require_fighting(fighter: Fighter) -> None:
    if not is_fighting(fighter):
        raise InputError(
            f"{fighter} is not fighting a battle.", 'First say who attacked, as in "Anne is attacking Piet".'
        )


def _foe_of(t: Caribbean, fighter: Fighter) -> Fighter:
    _require_fighting(fighter)
    foe = Orders(fighter).target or only_other(t, fighter)
    if foe is None:
        raise InputError("There are more than two ships.", f'Give the order, as in "{fighter} boards Marie".')
    return foe


def _has_chosen(t: Caribbean, fighter: Fighter, order: Order) -> bool:
    return is_fighting(fighter) and Orders(fighter).order is order


@GAME.fact(
    form("{fighter} has chosen to shoot", order=Order.SHOOT),
    form("{fighter} has chosen to board", order=Order.BOARD),
    form("{fighter} has chosen to flee", order=Order.FLEE),
    holds=_has_chosen,
)
def has_chosen(t: Caribbean, fighter: Fighter, order: Order) -> None:
    """The action for this round of the battle."""
    Orders(fighter).target, Orders(fighter).order = _foe_of(t, fighter), order
    if Combat(t.battle).stage is Stage.OPENING:
        Combat(t.battle).stage = Stage.ORDERS


def _has_won_a_boarding(t: Caribbean, fighter: Fighter) -> bool:
    return is_fighting(fighter) and has_won_a_boarding(t, fighter)


@GAME.fact("{fighter} has won the roll to board", holds=_has_won_a_boarding)
def has_won_the_roll_to_board(t: Caribbean, fighter: Fighter) -> None:
    """The round's cannon hits are over, and the boarding has yet to begin."""
    has_chosen(t, fighter, Order.BOARD)
    Orders(fighter).has_rolled = Orders(fighter).succeeded = ContestBonuses(fighter).tried_to_board = True
    Combat(t.battle).stage = Stage.BOARDING


def _has_used_hooks(t: Caribbean, fighter: Fighter, used: bool) -> bool:
    return (is_fighting(fighter) and ContestBonuses(fighter).used_hooks) == used


@GAME.fact(
    form("{fighter} has used grappling hooks this round", used=True),
    form("{fighter} has not used grappling hooks this round", used=False),
    holds=_has_used_hooks,
)
def has_used_hooks(t: Caribbean, fighter: Fighter, used: bool) -> None:
    """In this round of the battle."""
    if used:
        _require_fighting(fighter)
    ContestBonuses(fighter).used_hooks = used


def _has_fired_long_guns(t: Caribbean, fighter: Fighter, fired: bool) -> bool:
    return (is_fighting(fighter) and LongGuns(fighter).fired_long_guns) == fired


@GAME.fact(
    form("{fighter} has fired the long guns", fired=True),
    form("{fighter} has not fired the long guns", fired=False),
    holds=_has_fired_long_guns,
)
def has_fired_long_guns(t: Caribbean, fighter: Fighter, fired: bool) -> None:
    """In this battle."""
    if fired:
        _require_fighting(fighter)
    LongGuns(fighter).fired_long_guns = fired


def _has_a_hit_from(t: Caribbean, fighter: Fighter, blow: Blow) -> bool:
    return is_fighting(fighter) and UnderFire(fighter).to_place > 0 and UnderFire(fighter).blow is blow


@GAME.fact(
    form("{fighter} has a fire hit to place", blow=Blow.FIRE),
    form("{fighter} has a double shot hit to place", blow=Blow.DOUBLE_SHOT),
    form("{fighter} has a skull hit to place", blow=Blow.SKULL),
    holds=_has_a_hit_from,
)
def has_a_hit_from(t: Caribbean, fighter: Fighter, blow: Blow) -> None:
    """Where a hit may go turns on where it came from."""
    _require_fighting(fighter)
    UnderFire(fighter).to_place = max(1, UnderFire(fighter).to_place)
    UnderFire(fighter).blow = blow
    if blow is Blow.FIRE:
        Fire(fighter).burning = Fire(fighter).burned_this_round = True


def _has_surprised(t: Caribbean, captain: Captain, surprised: bool) -> bool:
    return (is_fighting(captain) and Ambush(t.battle).ambusher is captain) == surprised


@GAME.fact(
    form("{captain} has made a surprise attack", surprised=True),
    form("{captain} has made no surprise attack", surprised=False),
    holds=_has_surprised,
)
def has_surprised(t: Caribbean, captain: Captain, surprised: bool) -> None:
    """It began this battle, and its free hits are over."""
    if surprised:
        if not t.playing(SURPRISE):
            raise InputError(f"This game is played without {SURPRISE}.", "It has no surprise attacks.")
        if t.battle.attacker is not captain:
            raise InputError(f"{captain} is attacking nobody.", f'First say whom, as in "{captain} is attacking Piet".')
        Ambush(t.battle).ambusher = captain
    elif Ambush(t.battle).ambusher is captain:
        Ambush(t.battle).ambusher = None


def _was_turned_down(t: Caribbean, captain: Captain, refused: bool) -> bool:
    return (t.battle.defender is captain and SurrenderRoll(t.battle).turned_down) == refused


@GAME.fact(
    form("the surrender of {captain} has been turned down", refused=True),
    form("the surrender of {captain} has not been turned down", refused=False),
    holds=_was_turned_down,
)
def was_turned_down(t: Caribbean, captain: Captain, refused: bool) -> None:
    """In this battle."""
    if t.battle.defender is captain:
        SurrenderRoll(t.battle).turned_down = refused
    elif refused:
        raise InputError(f"Nobody is attacking {captain}.", f'First say who is, as in "Piet is attacking {captain}".')


@GAME.check("{captain} has surrendered")
def has_surrendered(t: Caribbean, captain: Captain) -> bool:
    """In a crowded battle that is not over yet. A duel ends with the surrender."""
    return captain.in_battle and Fate(captain).exit is Exit.SURRENDERED
