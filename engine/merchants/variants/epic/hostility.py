"""Who is against whom in a crowded battle."""

from typing import cast

from engine.core.hooks import Event
from engine.core.pieces import Flag, Row
from engine.core.sentences import form
from engine.merchants.base.board.chart import Nation
from engine.merchants.base.combat import ending, orders, stations
from engine.merchants.base.combat.battle import attacker_of, defender_of
from engine.merchants.base.combat.ending import clear_orders
from engine.merchants.base.combat.hits import require_calm
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import BEFORE_THE_ROLLS, Combat, Order, Orders, Stage, at_odds, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.hunting import hunts
from engine.merchants.base.npcs.npc_scouting import are_foes, smells_contraband
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Station
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.escort.assault import incur_penalty, require_fair_game
from engine.merchants.variants.team.teams import Team, named_team

MANY_SHIPS = EPIC.clause("many-ships")
BATTLE_ENDS = EPIC.clause("battle-ends")
NPC_HOSTILITY = EPIC.clause("npc-hostility")
PLAYER_HOSTILITY = EPIC.clause("player-hostility")
NAVY_REMEMBERS = EPIC.clause("navy-remembers")

QUARRELLING = Event[Caribbean, Captain]("{captain} is about to start the fighting again")
RESUMED = Event[Caribbean]("the fighting starts again")


def for_each_fighter() -> Row[Fighter, bool]:
    return Row(lambda table: cast(Caribbean, table).fighters, Flag())


class Hostility(stations.AtStation, of=Station):
    hostile_to = for_each_fighter()
    # He has answered for attacking them, so does not again.
    has_attacked = for_each_fighter()
    aggressor = Flag()
    angered_the_navies = Flag()
    # The captain whom an NPC has come to help.
    sworn_to = stations.any_fighter()


@stations.HOSTILE.claim
def is_hostile(t: Caribbean, one: Fighter, other: Fighter) -> bool:
    return Hostility(one).hostile_to[other]


def is_turkish(fighter: Fighter) -> bool:
    captain = fighter.as_captain
    return captain is not None and named_team(captain) is Team.OTTOMAN


def is_innocent(fighter: Fighter) -> bool:
    return not fighter.pirate and not is_turkish(fighter)


def set_upon(t: Caribbean, fighter: Fighter, victim: Fighter) -> None:
    """A player who is attacked may fight back until he chooses peace. An NPC goes by its scouting list."""
    Hostility(fighter).hostile_to[victim] = True
    Hostility(fighter).has_attacked[victim] = True
    if victim.as_captain is not None:
        Hostility(victim).hostile_to[fighter] = True
    if is_innocent(victim) and victim.nation is Nation.NEUTRAL and t.under(NAVY_REMEMBERS):
        Hostility(fighter).angered_the_navies = True


def crowd(t: Caribbean) -> None:
    if not t.under(MANY_SHIPS):
        t.withhold(MANY_SHIPS, "A battle is between two ships.")
    if not Combat(t.battle).crowded:
        Combat(t.battle).crowded = True
        Hostility(attacker_of(t)).aggressor = True
        set_upon(t, attacker_of(t), defender_of(t))


def assail(t: Caribbean, fighter: Fighter, victim: Fighter) -> None:
    """An attack within a battle. It costs nothing against somebody who is already an enemy."""
    captain = fighter.as_captain
    fresh = not Hostility(fighter).has_attacked[victim] and not Hostility(victim).hostile_to[fighter]
    set_upon(t, fighter, victim)
    if captain is not None and fresh:
        require_fair_game(t, captain, victim)
        incur_penalty(t, captain, victim)


def resume(t: Caribbean) -> None:
    if Combat(t.battle).stage is Stage.OVER:
        Combat(t.battle).stage = Stage.ORDERS
        Combat(t.battle).past_first_round = True
        t.remind("The battle begins again.")
        RESUMED.announce(t)


def require_a_lull(t: Caribbean, fighter: Fighter) -> None:
    if not is_fighting(fighter) or not Combat(t.battle).crowded or Combat(t.battle).ashore:
        t.refuse(ROUND, f"{fighter} is not fighting in a battle of more than two ships.")
    if Combat(t.battle).stage not in (*BEFORE_THE_ROLLS, Stage.OVER):
        t.refuse(ROUND, "That is said between rounds.")
    require_calm(t)


@GAME.move("{captain} turns on {foe}", under=PLAYER_HOSTILITY)
def turn_on(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """Between the rounds of a crowded battle, or over its plunder. It counts as an attack."""
    require_a_lull(t, captain)
    if foe is captain or not is_fighting(foe) or Hostility(captain).hostile_to[foe]:
        t.refuse(ROUND, f"{foe} is not in the fight, or {captain} is hostile already.")
    if Combat(t.battle).stage is Stage.OVER:
        QUARRELLING.announce(t, captain)
    assail(t, captain, foe)
    if Orders(foe).order is Order.FIGHT:
        clear_orders(foe)
    resume(t)


@GAME.move("{captain} makes peace with {foe}", under=PLAYER_HOSTILITY)
def make_peace(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """Between the rounds of a crowded battle. The two are enemies for as long as either is hostile."""
    require_a_lull(t, captain)
    if not Hostility(captain).hostile_to[foe] or not is_fighting(foe):
        t.refuse(ROUND, f"{captain} is not fighting {foe}.")
    Hostility(captain).hostile_to[foe] = False
    if Orders(captain).target is foe:
        clear_orders(captain)
    if foe.as_captain is not None and Hostility(foe).hostile_to[captain]:
        t.remind(f'{foe} chooses: give an order to fight on, or say "{foe} makes peace with {captain}".')


def is_on_its_list(t: Caribbean, fighter: Fighter, foe: Fighter) -> bool:
    ship, captain, other = fighter.as_npc, foe.as_captain, foe.as_npc
    if ship is None:
        return False
    if ship.naval and Hostility(foe).angered_the_navies:
        return t.under(NAVY_REMEMBERS)
    if captain is not None:
        listed = hunts(t, ship, captain) or smells_contraband(t, ship, captain)
        return Hostility(fighter).sworn_to is not foe and listed and t.under(NPC_HOSTILITY)
    return other is not None and are_foes(t, ship, other) and t.under(NPC_HOSTILITY)


def has_yet_to_notice(t: Caribbean, fighter: Fighter, foe: Fighter) -> bool:
    if not Combat(t.battle).crowded or Combat(t.battle).stage not in BEFORE_THE_ROLLS or fighter is foe:
        return False
    if (
        fighter.as_npc is None
        or not is_fighting(fighter)
        or not is_fighting(foe)
        or Hostility(fighter).has_attacked[foe]
    ):
        return False
    return Hostility(fighter).hostile_to[foe] != is_on_its_list(t, fighter, foe)


@step(Rank.TAKING_STOCK, "{fighter} takes stock of {foe}", has_yet_to_notice, *BEFORE_THE_ROLLS, under=MANY_SHIPS)
def notice(t: Caribbean, fighter: Fighter, foe: Fighter) -> None:
    """An NPC is hostile to whoever it has attacked, and to whoever is on its scouting list for now."""
    Hostility(fighter).hostile_to[foe] = not Hostility(fighter).hostile_to[foe]
    if Orders(fighter).order is Order.FIGHT or (Orders(fighter).target is foe and not at_odds(t, fighter, foe)):
        clear_orders(fighter)


@orders.ORDERED.listen
def aim_at_an_enemy(t: Caribbean, fighter: Fighter) -> None:
    target = Orders(fighter).target
    aiming = Orders(fighter).order in (Order.SHOOT, Order.BOARD)
    if aiming and target is not None and not at_odds(t, fighter, target):
        if fighter.as_captain is None:
            t.refuse(NPC_HOSTILITY, f"{target} is not on the scouting list of {fighter}.")
        else:
            t.refuse(PLAYER_HOSTILITY, f'They are not enemies. First say "{fighter} turns on {target}".')


@ending.DRAGS_ON.claim
def fight_to_the_last(t: Caribbean) -> bool:
    if Combat(t.battle).crowded:
        t.cite(BATTLE_ENDS)
    return Combat(t.battle).crowded and t.is_off(BATTLE_ENDS) and sum(is_fighting(each) for each in t.fighters) > 1


@GAME.fact(
    form("{fighter} is hostile to {foe}", hostile=True),
    form("{fighter} is not hostile to {foe}", hostile=False),
    about=Hostility.hostile_to,
)
def has_hostility(t: Caribbean, fighter: Fighter, foe: Fighter, hostile: bool) -> None:
    """In a battle of more than two ships."""
    Hostility(fighter).hostile_to[foe] = hostile
    if fighter.as_npc is not None:
        Hostility(fighter).has_attacked[foe] = hostile
