"""A battle's start and its end, and what a sinking does to a Reputation."""

from engine.core.hooks import Gap
from engine.core.sentences import form
from engine.stevie.game import COMMON_SENSE, GAME, RULES, refuse_as_done, require_playing, require_stage
from engine.stevie.meetings.sails import (
    BOTH_SUNK,
    SINKING_ARMED,
    UNDERGUNNED,
    Encounter,
    Sail,
    beat_the_sail,
    count_a_prize,
    drop_the_sail,
    earn_for,
    has_allies,
    note_the_defeat,
    part,
    require_a_ship,
    require_sail,
    shares_the_credit,
    start_afresh,
)
from engine.stevie.pieces import Captain, Ledger, Stage, are_allies, lead, on_one_side
from engine.stevie.reputation import change_reputation
from engine.stevie.ships.fleet import Berth, vacate
from engine.stevie.voyages import NO_JOINING, Voyage, require_at_large

TO_BATTLE = RULES.clause("encounters.to-battle")
TRIGGERS = RULES.clause("turns.battle-triggers")
ENEMY_CONTROL = RULES.clause("referees.enemy-control")
RESUME = RULES.clause("turns.resume-after-combat")
SHIP_SUNK = RULES.clause("reputation.ship-sunk", 2)
EXPERT = RULES.clause("captain.becoming-expert", 2)

NOT_FIGHTING = Gap[Captain, Captain]()
ENGAGED = Gap[Captain, Captain]()
NO_FEAT = Gap[Captain]()
NOT_BEATEN = Gap[Captain, Captain]()
NOT_ENGAGED = Gap[Captain, int]()


@GAME.move("the ship shows fight against {captain}", "{captain} attacks the enemy", under=TO_BATTLE)
def show_fight(t: Ledger, captain: Captain) -> None:
    """A victim or an island that resists, or a Navy ship that has caught up. Any allies are in the battle too."""
    require_sail(t, captain, Sail.SIGHTED)
    join_battle(t, captain)


def join_battle(t: Ledger, captain: Captain) -> None:
    t.require(TRIGGERS)
    t.cite(TRIGGERS)
    for each in t.players:
        if each is captain or (are_allies(each, captain) and each.stage is Stage.AT_SEA):
            each.stage = Stage.IN_BATTLE
            t.remind(f"Brief a Combat Referee. {each} takes the ship to the floor.")


@GAME.move("{captain} attacks {rival}", under=TRIGGERS)
def attack_a_pirate(t: Ledger, captain: Captain, rival: Captain) -> None:
    """One player's ship against another's, each with any allies."""
    require_both_at_large(t, captain, rival)
    join_battle_with(t, captain, rival)


def require_both_at_large(t: Ledger, captain: Captain, rival: Captain) -> None:
    if rival.stage is Stage.IN_BATTLE:
        t.refuse(NO_JOINING, f"{rival} is in a battle.", remedy=ENGAGED(captain, rival))
    require_at_large(t, captain)
    require_stage(t, rival, Stage.AT_SEA, Stage.IN_BATTLE)
    if captain is rival:
        t.refuse(COMMON_SENSE, "It takes two.")


def join_battle_with(t: Ledger, captain: Captain, rival: Captain) -> None:
    if are_allies(captain, rival):
        Encounter(captain).engaged = True
        t.remind(f"The referee may dock {captain} Reputation for betraying a comrade.")
    for one in (captain, rival):
        start_afresh(t, one)
        join_battle(t, one)
    for one, other in ((captain, rival), (rival, captain)):
        for each in t.players:
            if on_one_side(each, one):
                Encounter(each).opponent = lead(t, other)


@GAME.move("{rival} plays the enemy of {captain}", under=ENEMY_CONTROL)
def play_the_enemy(t: Ledger, rival: Captain, captain: Captain) -> None:
    """An idle player takes the ship that a Combat Referee would otherwise run."""
    require_sail(t, captain, Sail.SIGHTED, Stage.IN_BATTLE)
    if rival.stage is Stage.IN_BATTLE:
        t.withhold(ENEMY_CONTROL, f"{rival} is in a battle.")
    Encounter(captain).enemy_played_by = rival


def is_fighting(rival: Captain, captain: Captain) -> bool:
    opponent = Encounter(rival).opponent
    against = opponent is captain or (opponent is not None and opponent is captain.ally_of)
    return rival is not captain and rival.stage is Stage.IN_BATTLE and against


def require_fighting(t: Ledger, captain: Captain, rival: Captain) -> None:
    if not is_fighting(rival, captain):
        t.refuse(COMMON_SENSE, f"{captain} is not fighting {rival}.", remedy=NOT_FIGHTING(captain, rival))


def stand_down(captain: Captain) -> None:
    captain.stage = Stage.AT_SEA
    Encounter(captain).opponent = Encounter(captain).enemy_played_by = None
    Encounter(captain).opening_range = 0
    Voyage(captain).fights_apart = False


def end_for_all(t: Ledger, captain: Captain) -> None:
    for each in t.players:
        if is_fighting(each, captain) or (on_one_side(each, captain) and each.stage is Stage.IN_BATTLE):
            stand_down(each)


def drop_out(t: Ledger, captain: Captain) -> None:
    """The battle goes on if an ally is still in it."""
    if any(are_allies(each, captain) and each.stage is Stage.IN_BATTLE for each in t.players):
        stand_down(captain)
    else:
        end_for_all(t, captain)
    part(t, captain)


@GAME.move(
    form("{captain} wins the battle", won=True),
    form("{captain} breaks off the battle", won=False),
    form("{captain} defeats {rival}", won=True),
    under=RESUME,
)
def end_battle(t: Ledger, captain: Captain, won: bool, rival: Captain | None = None) -> None:
    """With the ships afloat. A win ends it for both sides, but allies fight on without one who breaks off."""
    if rival is not None:
        require_fighting(t, captain, rival)
    require_stage(t, captain, Stage.IN_BATTLE)
    if not won:
        drop_out(t, captain)
        return
    keeper = lead(t, captain)
    if Encounter(keeper).sail is Sail.SIGHTED:
        beat_the_sail(t, keeper)
    biggest = 0
    for loser in t.players:
        if is_fighting(loser, captain):
            biggest = max(biggest, loser.ship_class)
            note_the_defeat(t, captain, biggest)
            have_at_mercy(t, captain, loser)
    end_for_all(t, captain)


def have_at_mercy(t: Ledger, captain: Captain, loser: Captain) -> None:
    Encounter(loser).plundered = False
    for each in t.players:
        if on_one_side(each, captain):
            Encounter(each).at_his_mercy = lead(t, loser)
    t.remind(f'Say "{captain} plunders {loser}" if she is looted, or "{captain} takes the ship of {loser}".')


def require_at_mercy(t: Ledger, captain: Captain, rival: Captain) -> None:
    beaten = Encounter(captain).at_his_mercy
    if captain is rival or beaten is None or not (beaten is rival or beaten is rival.ally_of):
        t.refuse(COMMON_SENSE, f"{captain} has not just beaten {rival}.", remedy=NOT_BEATEN(captain, rival))
    require_stage(t, captain, Stage.AT_SEA)


def count_the_rival(t: Ledger, captain: Captain, rival: Captain) -> None:
    if not Encounter(rival).plundered:
        count_a_prize(t, captain, rival.ship_class)
    Encounter(rival).plundered = True


@GAME.move("{captain} plunders {rival}", under=COMMON_SENSE)
def plunder(t: Ledger, captain: Captain, rival: Captain) -> None:
    """A player's ship that has just been beaten counts as a prize. Say next what changes hands."""
    require_at_mercy(t, captain, rival)
    if Encounter(rival).plundered and not has_allies(t, captain):
        t.refuse(COMMON_SENSE, f"{rival} has been plundered already.")
    count_the_rival(t, captain, rival)
    t.remind(f'Say what changes hands, as in "{rival} gives 50 gold to {captain}".')


@GAME.move(
    form("{captain} sinks a Class {class} ship with {guns} gun(s)", sunk_too=False),
    form("{captain} sinks a Class {class} ship with {guns} gun(s), and is sunk too", sunk_too=True),
    under=RESUME,
)
def sink(t: Ledger, captain: Captain, ship_class: int, guns: int, sunk_too: bool) -> None:
    """It ends the battle. If the enemy is a player, it is his ship that goes down."""
    if captain.stage is not Stage.IN_BATTLE:
        t.refuse(COMMON_SENSE, f"{captain} is {captain.stage}.", remedy=NOT_ENGAGED(captain, ship_class))
    keeper = lead(t, captain)
    require_a_ship(t, keeper)
    if sum(is_fighting(rival, captain) for rival in t.players) > 1:
        t.refuse(COMMON_SENSE, f"{captain} is fighting several players, so name the one who is sunk.")
    earn_for_sinking(t, captain, ship_class, guns, Encounter(keeper).navy and Encounter(keeper).sail is Sail.SIGHTED)
    shamed = not (sunk_too and t.under(BOTH_SUNK))
    for rival in t.players:
        if is_fighting(rival, captain):
            if sunk_too:
                earn_for_sinking(t, rival, captain.ship_class, captain.cannon, False)
            founder(t, rival, shamed)
    end_for_all(t, captain)
    drop_the_sail(t, keeper)
    if sunk_too:
        part(t, captain)
        founder(t, captain, shamed)


def earn_for_sinking(t: Ledger, captain: Captain, ship_class: int, guns: int, navy: bool) -> None:
    note_the_defeat(t, captain, ship_class)
    fully_armed = navy or guns >= ship_class
    for each in t.players:
        if shares_the_credit(t, each, captain):
            if fully_armed and t.under(SINKING_ARMED):
                earn_for(t, each, ship_class)
            elif not fully_armed and guns > 0:
                earn_for(t, each, guns if t.under(UNDERGUNNED) else ship_class)


@GAME.move("{captain} is sunk", "{rival} sinks {captain}", under=COMMON_SENSE)
def be_sunk(t: Ledger, captain: Captain, rival: Captain | None = None) -> None:
    """The survivors make for port in the boats. The players who were fighting the ship have sunk her."""
    if rival is not None:
        require_fighting(t, rival, captain)
    require_stage(t, captain, Stage.AT_SEA, Stage.IN_BATTLE)
    if captain.ship_class <= 0:
        refuse_as_done(t, f"{captain} has no ship.")
    for each in t.players:
        if is_fighting(each, captain) and (each.ally_of is None if rival is None else each is rival):
            earn_for_sinking(t, each, captain.ship_class, captain.cannon, False)
    drop_out(t, captain)
    founder(t, captain, True)


def founder(t: Ledger, captain: Captain, shamed: bool) -> None:
    captain.was_sunk = True
    vacate(captain, Berth.SHIP)
    t.remind(f'Say what is left of the men, gold and loot, as in "{captain} has 0 chests".')
    if shamed and t.under(SHIP_SUNK):
        change_reputation(t, captain, -t.number(SHIP_SUNK))


@GAME.move(
    form("the referee names {captain} an Expert Captain", by_feat=False),
    form("the referee names {captain} an Expert Captain for a like feat", by_feat=True),
    under=EXPERT,
)
def name_an_expert(t: Ledger, captain: Captain, by_feat: bool) -> None:
    """For the ship last defeated, or for something else that the referee thinks as good."""
    require_playing(t, captain)
    beaten, own = Encounter(captain).defeated_class, Encounter(captain).defeated_with
    if not by_feat and beaten <= 0:
        t.refuse(EXPERT, f"{captain} has beaten no ship.", remedy=NO_FEAT(captain))
    elif not by_feat and beaten < t.number(EXPERT) * own:
        t.refuse(EXPERT, f"{captain} last beat a Class {beaten} ship, with one of Class {own}.")
    captain.expert = True


GAME.plain_fact(
    "the enemy of {captain} is played by {rival}",
    form("the enemy of {captain} is played by a Combat Referee", rival=None),
    about=Encounter.enemy_played_by,
    aside=True,
    help="In the present battle.",
)
