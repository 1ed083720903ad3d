"""Meeting a ship: the chase, the battle, and what a sinking does to a Reputation."""

from engine.core.hooks import Event
from engine.core.parameters import Count, OneOf
from engine.core.pieces import Choice, Facet, Flag, Named, Number, Someone
from engine.core.sentences import form
from engine.stevie import voyages
from engine.stevie.game import COMMON_SENSE, GAME, RULES, require_playing, require_stage
from engine.stevie.pieces import Captain, Ledger, Stage
from engine.stevie.repairs import lose_the_ship
from engine.stevie.reputation import change_reputation
from engine.stevie.voyages import NO_JOINING, Voyage, require_at_large

ROLL = RULES.clause("encounters.roll")
SURRENDER = RULES.clause("encounters.surrender")
TO_BATTLE = RULES.clause("encounters.to-battle")
TRIGGERS = RULES.clause("turns.battle-triggers")
ENEMY_CONTROL = RULES.clause("referees.enemy-control")
RESUME = RULES.clause("turns.resume-after-combat")
FLEE_OR_PURSUE = RULES.clause("chase.flee-or-pursue")
DAYLIGHT = RULES.clause("chase.daylight")
HOURS = RULES.clause("chase.hours-to-catch", 10)
RANGE = RULES.clause("chase.opening-range", 20)
BY_NIGHT = RULES.clause("chase.escape-by-night")
SAFE_PORT = RULES.clause("chase.safe-port")
SINKING_ARMED = RULES.clause("reputation.sinking-armed")
UNDERGUNNED = RULES.clause("reputation.sinking-undergunned")
HEROIC = RULES.clause("reputation.heroic-deeds")
SHIP_SUNK = RULES.clause("reputation.ship-sunk", 2)
BOTH_SUNK = RULES.clause("reputation.both-sunk")
EXPERT = RULES.clause("captain.becoming-expert", 2)
RULES.example("chase.twelve-against-eight", of=HOURS)

DUSK = RULES.dispute(
    "chase.dusk-tie",
    (DAYLIGHT, HOURS),
    "Is the prey caught when the hours that it takes are just those of the daylight?",
    {"caught-at-dusk": "Yes.", "escapes-at-dusk": "No: it takes daylight to spare."},
    "The roll counts hours of clear daylight, so a chase of six hours fits in six.",
)
SLOWER = RULES.dispute(
    "chase.slower-pursuer",
    (HOURS,),
    "What if the pursuer is no faster than the prey?",
    {
        "signed-gap": "Equal speeds take 10 hours, and a slower pursuer never catches up.",
        "must-be-faster": "Only a faster pursuer catches up.",
        "unsigned-gap": "The plain difference is used, whichever is faster.",
    },
    "It follows the text wherever that makes sense, and no ship is caught sooner for being faster.",
)
PRIZE_WORTH = RULES.dispute(
    "reputation.prize-worth",
    (SINKING_ARMED, UNDERGUNNED, BOTH_SUNK, HEROIC),
    "How much Reputation does a capture or a sinking earn, since that passage is not to hand?",
    {
        "referee-sets": "What the referee awards, knowing the Class that the ship counts as.",
        "equal-to-class": "That Class.",
        "one-point": "One point.",
    },
    "The award is shown to depend on Class, but no figure is given.",
)

GAME.add_parameters(
    Count("speed", least=0, most=99), Count("theirs", least=0, most=99), Count("guns", least=0, most=99)
)

PARTING = Event[Ledger, Captain]("the ship that {captain} had met is out of reach for good")


class Sail(Named):
    NONE = "nothing in sight"
    SIGHTED = "a sail in sight"
    LOST = "lost a sail in the dark"
    BEATEN = "a beaten ship alongside"


GAME.add_parameters(OneOf.of("sail", Sail, label="state"))


class Encounter(Facet, of=Captain):
    sail = Choice(Sail, Sail.NONE)
    prey_class = Number()
    navy = Flag()
    opponent = Someone[Captain]()
    enemy_played_by = Someone[Captain]()
    opening_range = Number()
    hours_chased = Number()
    # The Class that the latest deed counts as.
    deed_class = Number()
    # The ship last defeated, and the captain's own at that time.
    defeated_class = Number()
    defeated_with = Number()
    at_his_mercy = Someone[Captain]()


@GAME.move(
    form("{captain} sights a Class {class} merchant", navy=False),
    form("{captain} sights a Class {class} Navy ship", navy=True),
    under=ROLL,
)
def sight(t: Ledger, captain: Captain, ship_class: int, navy: bool) -> None:
    """What the referee's own roll for an encounter has turned up."""
    require_at_large(t, captain)
    part(t, captain)
    encounter = Encounter(captain)
    encounter.sail = Sail.SIGHTED
    encounter.prey_class = ship_class
    encounter.navy = navy


@voyages.MAKING_PORT.listen
def part(t: Ledger, captain: Captain) -> None:
    Encounter(captain).sail = Sail.NONE
    Encounter(captain).at_his_mercy = None
    PARTING.announce(t, captain)


def require_sail(t: Ledger, captain: Captain, sail: Sail, stage: Stage = Stage.AT_SEA) -> Encounter:
    require_stage(t, captain, stage)
    if Encounter(captain).sail is not sail:
        t.refuse(COMMON_SENSE, f"{captain} has {Encounter(captain).sail}.")
    return Encounter(captain)


@GAME.move("the victim gives in to {captain}", under=SURRENDER)
def give_in(t: Ledger, captain: Captain) -> None:
    """The referee's judgement, when the pirate is plainly stronger."""
    require_sail(t, captain, Sail.SIGHTED).sail = Sail.BEATEN
    note_the_defeat(captain, Encounter(captain).prey_class)


def note_the_defeat(captain: Captain, ship_class: int) -> None:
    Encounter(captain).defeated_class = ship_class
    Encounter(captain).defeated_with = captain.ship_class


@GAME.move("the ship shows fight against {captain}", under=TO_BATTLE)
def show_fight(t: Ledger, captain: Captain) -> None:
    """A victim that resists, or a Navy ship that has caught up."""
    require_sail(t, captain, Sail.SIGHTED)
    join_battle(t, captain)


def join_battle(t: Ledger, captain: Captain) -> None:
    t.require(TRIGGERS)
    t.cite(TRIGGERS)
    captain.stage = Stage.IN_BATTLE
    t.remind(f"Brief a Combat Referee. {captain} takes the ship to the floor.")


@GAME.move("{captain} attacks {rival}", under=TRIGGERS)
def attack_a_pirate(t: Ledger, captain: Captain, rival: Captain) -> None:
    """One player's ship against another's."""
    require_both_at_large(t, captain, rival)
    join_battle_with(t, captain, rival)


def require_both_at_large(t: Ledger, captain: Captain, rival: Captain) -> None:
    if rival.stage is Stage.IN_BATTLE:
        t.refuse(NO_JOINING, f"{rival} is in a battle.")
    require_at_large(t, captain)
    require_stage(t, rival, Stage.AT_SEA, Stage.IN_BATTLE)
    if captain is rival:
        t.refuse(COMMON_SENSE, "It takes two.")


def join_battle_with(t: Ledger, captain: Captain, rival: Captain) -> None:
    for one, other in ((captain, rival), (rival, captain)):
        part(t, one)
        join_battle(t, one)
        Encounter(one).opponent = other


@GAME.move("{rival} plays the enemy of {captain}", under=ENEMY_CONTROL)
def play_the_enemy(t: Ledger, rival: Captain, captain: Captain) -> None:
    """An idle player takes the ship that a Combat Referee would otherwise run."""
    require_sail(t, captain, Sail.SIGHTED, Stage.IN_BATTLE)
    if rival.stage is Stage.IN_BATTLE:
        t.withhold(ENEMY_CONTROL, f"{rival} is in a battle.")
    Encounter(captain).enemy_played_by = rival


def hours_to_catch(t: Ledger, pursuer: int, prey: int) -> int:
    """More than any daylight, if it never does."""
    gap = pursuer - prey
    if gap <= 0 and t.reading(SLOWER) == "must-be-faster":
        return t.number(HOURS) + 1 - gap
    return max(0, t.number(HOURS) - (-gap if gap < 0 and t.reading(SLOWER) == "unsigned-gap" else gap))


@GAME.move(
    form("{captain} gives chase at speed {speed} against {theirs}", fleeing=False),
    form("{captain} is chased at speed {speed} against {theirs}", fleeing=True),
    form("{captain} chases {rival} at speed {speed} against {theirs}", fleeing=False),
    under=FLEE_OR_PURSUE,
)
def chase(t: Ledger, captain: Captain, speed: int, theirs: int, fleeing: bool, rival: Captain | None = None) -> None:
    """The captain's speed comes first. Both are for the course that the fleeing ship picks."""
    if rival is None:
        require_sail(t, captain, Sail.SIGHTED)
    else:
        require_both_at_large(t, captain, rival)
    encounter, hours = Encounter(captain), 0
    if t.under(HOURS):
        hours = hours_to_catch(t, theirs, speed) if fleeing else hours_to_catch(t, speed, theirs)
    encounter.hours_chased = hours
    daylight = t.total(captain, 1, "the hours of daylight", 10) if t.under(DAYLIGHT) else 10
    if hours < daylight or (hours == daylight and t.reading(DUSK) == "caught-at-dusk"):
        if rival is None:
            join_battle(t, captain)
        else:
            join_battle_with(t, captain, rival)
        encounter.opening_range = t.number(RANGE) if t.under(RANGE) else 0
        t.remind(f"The ships start {encounter.opening_range} inches apart.")
    elif rival is None:
        encounter.sail = Sail.LOST
    else:
        t.remind(f"{rival} gets away in the dark. Roleplay whether {captain} finds the ship again at dawn.")


@GAME.move("{captain} parts from the sail", under=FLEE_OR_PURSUE)
def part_company(t: Ledger, captain: Captain) -> None:
    """One ship runs, and the other does not follow."""
    require_stage(t, captain, Stage.AT_SEA)
    if Encounter(captain).sail is Sail.NONE:
        t.refuse(COMMON_SENSE, f"{captain} has {Sail.NONE}.")
    part(t, captain)


@GAME.move("dawn finds the two ships of {captain} in sight", under=BY_NIGHT)
def outguess(t: Ledger, captain: Captain) -> None:
    """The referee's verdict, if the pursuer has outguessed the prey."""
    require_sail(t, captain, Sail.LOST).sail = Sail.SIGHTED


@GAME.move("the prey of {captain} reaches a safe port", under=SAFE_PORT)
def reach_safety(t: Ledger, captain: Captain) -> None:
    """The referee's verdict, where land is near."""
    require_sail(t, captain, Sail.SIGHTED)
    part(t, captain)


@GAME.move(
    form("{captain} wins the battle", won=True),
    form("{captain} breaks off the battle", won=False),
    under=RESUME,
)
def end_battle(t: Ledger, captain: Captain, won: bool) -> None:
    """With both ships afloat."""
    require_stage(t, captain, Stage.IN_BATTLE)
    encounter = Encounter(captain)
    if won and encounter.sail is Sail.SIGHTED:
        encounter.sail = Sail.BEATEN
        note_the_defeat(captain, encounter.prey_class)
    else:
        part(t, captain)
    for rival in t.players:
        if won and is_fighting(rival, captain):
            encounter.at_his_mercy = rival
            note_the_defeat(captain, rival.ship_class)
            t.remind(f'If the ship is looted or taken, say "{captain} plunders {rival}".')
    leave_battle(t, captain)


@GAME.move("{captain} plunders {rival}", under=COMMON_SENSE)
def plunder(t: Ledger, captain: Captain, rival: Captain) -> None:
    """A player's ship that has just been beaten counts as a prize. Say next what changes hands."""
    require_stage(t, captain, Stage.AT_SEA)
    if Encounter(captain).at_his_mercy is not rival:
        t.refuse(COMMON_SENSE, f"{captain} has not just beaten {rival}.")
    captain.prizes += 1
    earn_for(t, captain, Encounter(captain).defeated_class)
    part(t, captain)
    t.remind(f'Say what changes hands, as in "{rival} gives 50 gold to {captain}".')


def is_fighting(rival: Captain, captain: Captain) -> bool:
    return rival is not captain and rival.stage is Stage.IN_BATTLE and Encounter(rival).opponent is captain


def leave_battle(t: Ledger, captain: Captain) -> None:
    for each in t.players:
        if (each is captain or Encounter(each).opponent is captain) and each.stage is Stage.IN_BATTLE:
            each.stage = Stage.AT_SEA
            Encounter(each).opponent = Encounter(each).enemy_played_by = None
            Encounter(each).opening_range = 0
            Voyage(each).fights_apart = False


def earn_for(t: Ledger, captain: Captain, ship_class: int) -> None:
    Encounter(captain).deed_class = ship_class
    captain.heroic = captain.heroic or t.under(HEROIC)
    reading = t.reading(PRIZE_WORTH)
    if reading == "referee-sets":
        t.remind(f'It counts as Class {ship_class}. Say "the referee awards {captain} 1 Reputation", or more.')
    else:
        change_reputation(t, captain, ship_class if reading == "equal-to-class" else 1)


@GAME.move(
    form("{captain} sinks a Class {class} ship with {guns} gun(s)", sunk_too=False),
    form("{captain} sinks a Class {class} ship with {guns} gun(s), and is sunk too", sunk_too=True),
    under=RESUME,
)
def sink(t: Ledger, captain: Captain, ship_class: int, guns: int, sunk_too: bool) -> None:
    """It ends the battle. If the enemy is a player, it is his ship that goes down."""
    require_stage(t, captain, Stage.IN_BATTLE)
    encounter = Encounter(captain)
    earn_for_sinking(t, captain, ship_class, guns, encounter.navy and encounter.sail is Sail.SIGHTED)
    shamed = not (sunk_too and t.under(BOTH_SUNK))
    for rival in t.players:
        if is_fighting(rival, captain):
            if sunk_too:
                earn_for_sinking(t, rival, captain.ship_class, captain.cannon, False)
            founder(t, rival, shamed)
    leave_battle(t, captain)
    part(t, captain)
    if sunk_too:
        founder(t, captain, shamed)


def earn_for_sinking(t: Ledger, captain: Captain, ship_class: int, guns: int, navy: bool) -> None:
    note_the_defeat(captain, ship_class)
    fully_armed = navy or guns >= ship_class
    if fully_armed and t.under(SINKING_ARMED):
        earn_for(t, captain, ship_class)
    elif not fully_armed and guns > 0:
        earn_for(t, captain, guns if t.under(UNDERGUNNED) else ship_class)


@GAME.move("{captain} is sunk", under=COMMON_SENSE)
def be_sunk(t: Ledger, captain: Captain) -> None:
    """The survivors make for port in the boats. A player who was fighting the ship has sunk her."""
    require_stage(t, captain, Stage.AT_SEA, Stage.IN_BATTLE)
    if captain.ship_class <= 0:
        t.refuse(COMMON_SENSE, f"{captain} has no ship.")
    for rival in t.players:
        if is_fighting(rival, captain):
            earn_for_sinking(t, rival, captain.ship_class, captain.cannon, False)
    leave_battle(t, captain)
    part(t, captain)
    founder(t, captain, True)


def founder(t: Ledger, captain: Captain, shamed: bool) -> None:
    captain.was_sunk = True
    captain.cannon = 0
    lose_the_ship(captain)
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
        t.refuse(EXPERT, f"{captain} has beaten no ship.")
    elif not by_feat and beaten < t.number(EXPERT) * own:
        t.refuse(EXPERT, f"{captain} last beat a Class {beaten} ship, with one of Class {own}.")
    captain.expert = True


GAME.plain_fact("{captain} has {sail}", about=Encounter.sail, help="How an encounter stands.")
GAME.plain_fact(
    "the chase of {captain} needs {amount} hour(s)", about=Encounter.hours_chased, help="Of the latest pursuit."
)
GAME.plain_fact(
    "the battle of {captain} opens at {amount} inch(es)",
    about=Encounter.opening_range,
    aside=True,
    help="The distance between the ships, after a chase.",
)
GAME.plain_fact(
    "the deed of {captain} counts as Class {amount}",
    about=Encounter.deed_class,
    aside=True,
    help="The latest capture or sinking.",
)
GAME.plain_fact(
    "the enemy of {captain} is played by {rival}",
    form("the enemy of {captain} is played by a Combat Referee", rival=None),
    about=Encounter.enemy_played_by,
    aside=True,
    help="In the present battle.",
)
