"""Sighting a ship or an island, alone or with allies, and the credit for beating her."""

from engine.core.hooks import Event, Gap
from engine.core.parameters import Count, OneOf
from engine.core.pieces import Choice, Facet, Flag, Named, Number, Someone
from engine.core.sentences import form
from engine.stevie import voyages
from engine.stevie.game import COMMON_SENSE, GAME, RULES, is_catching_up, require_stage
from engine.stevie.pieces import Captain, Ledger, Stage, are_allies, lead, on_one_side
from engine.stevie.reputation import change_reputation
from engine.stevie.ships import repairs
from engine.stevie.ships.fleet import Berth, Fleet, put_ship, ship_at, vacate
from engine.stevie.voyages import NO_JOINING, require_at_large
from engine.stevie.wares import Item, is_unrated, rating_of

ROLL = RULES.clause("encounters.roll")
SURRENDER = RULES.clause("encounters.surrender")
SINKING_ARMED = RULES.clause("reputation.sinking-armed")
UNDERGUNNED = RULES.clause("reputation.sinking-undergunned")
HEROIC = RULES.clause("reputation.heroic-deeds")
BOTH_SUNK = RULES.clause("reputation.both-sunk")
ALLIES = RULES.clause("base.allies")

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
SHARED_PRIZE = RULES.dispute(
    "wages.shared-prize",
    (ALLIES,),
    "When allies take or sink a ship together, for whose wages and Reputation does she count?",
    {"every-ally": "For each of them.", "first-aboard": "Only for the one who first loots, keeps or sinks her."},
    "Wages go by the ships that a captain captured or looted, and each ally had a hand in the capture.",
)

# A Class that the line does not name.
NOT_GIVEN = -1

GAME.add_parameters(Count("guns", least=0, most=99))

PARTING = Event[Ledger, Captain]("the ship that {captain} had met is out of reach for good")
HANDING_ON = Event[Ledger, Captain, Captain]("{captain} leaves the ship that they had met to {rival}")


class Sail(Named):
    NONE = "nothing in sight"
    SIGHTED = "a sail in sight"
    LOST = "lost a sail in the dark"
    BEATEN = "a beaten ship alongside"
    LOOTED = "a looted ship alongside"


GAME.add_parameters(OneOf.of("sail", Sail, label="state"))

NOT_MET = Gap[Captain, Sail]()
NOT_LOOTED = Gap[Captain]()


class Encounter(Facet, of=Captain):
    # Allies share these, in the cells of the one whom they follow.
    sail = Choice(Sail, Sail.NONE)
    navy = Flag()
    island = Flag()
    counted = Flag()

    # The alliance has had its encounter, so it ends with the captain's next one.
    engaged = Flag()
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
    # The captain's own ship has counted as a prize since it was last beaten.
    plundered = Flag()


def has_allies(t: Ledger, captain: Captain) -> bool:
    return captain.ally_of is not None or any(other.ally_of is captain for other in t.players)


def drop_the_sail(t: Ledger, captain: Captain) -> None:
    encounter = Encounter(captain)
    encounter.sail = Sail.NONE
    encounter.island = encounter.counted = False
    vacate(captain, Berth.ENEMY)
    PARTING.announce(t, captain)


def leave_the_allies(t: Ledger, captain: Captain) -> None:
    for heir in t.players:
        if heir.ally_of is captain:
            hand_on(t, captain, heir)
    captain.ally_of = None
    Encounter(captain).engaged = False


def hand_on(t: Ledger, captain: Captain, heir: Captain) -> None:
    for each in t.players:
        if each.ally_of is captain:
            each.ally_of = None if each is heir else heir
        if Encounter(each).opponent is captain:
            Encounter(each).opponent = heir
        if Encounter(each).at_his_mercy is captain:
            Encounter(each).at_his_mercy = heir
    old, new = Encounter(captain), Encounter(heir)
    new.sail, new.navy, new.island, new.counted = old.sail, old.navy, old.island, old.counted
    put_ship(heir, Berth.ENEMY, ship_at(captain, Berth.ENEMY))
    HANDING_ON.announce(t, captain, heir)


@voyages.MAKING_PORT.listen
def part(t: Ledger, captain: Captain) -> None:
    leave_the_allies(t, captain)
    Encounter(captain).at_his_mercy = None
    drop_the_sail(t, captain)


@voyages.BEARING_AWAY.listen
def remember_the_loot(t: Ledger, captain: Captain) -> None:
    """A referee who skips a line has more likely skipped the looting than let a beaten ship go."""
    if is_catching_up(t) and Encounter(lead(t, captain)).sail is Sail.BEATEN:
        t.refuse(COMMON_SENSE, f"{captain} has {Sail.BEATEN}.", remedy=NOT_LOOTED(captain))


def start_afresh(t: Ledger, captain: Captain) -> None:
    """Allies who have yet to meet anybody stay together."""
    remember_the_loot(t, captain)
    if Encounter(captain).engaged:
        leave_the_allies(t, captain)
    drop_the_sail(t, captain)
    for each in t.players:
        if on_one_side(each, captain):
            Encounter(each).engaged = has_allies(t, captain)
            Encounter(each).at_his_mercy = None


@GAME.move(
    form("{captain} sights a Class {class} merchant", navy=False),
    form("{captain} sights a Class {class} Navy ship", navy=True),
    form("{captain} sights a Class {class} merchant with {guns} gun(s)", navy=False),
    form("{captain} sights a merchant", navy=False),
    form("{captain} sights a Navy ship", navy=True),
    form("{captain} sights a merchant {model}", navy=False),
    form("{captain} sights a Navy {model}", navy=True),
    form("{captain} sights an island", navy=False, island=True),
    under=ROLL,
)
def sight(
    t: Ledger,
    captain: Captain,
    navy: bool,
    ship_class: int = NOT_GIVEN,
    guns: int = 0,
    item: Item | None = None,
    island: bool = False,
) -> None:
    """What the referee's own roll has turned up. A Class that is left out is asked for when it matters."""
    require_at_large(t, captain)
    start_afresh(t, captain)
    keeper = lead(t, captain)
    encounter, fleet = Encounter(keeper), Fleet(keeper)
    encounter.sail, encounter.navy, encounter.island = Sail.SIGHTED, navy, island
    fleet.guns[Berth.ENEMY], fleet.models[Berth.ENEMY] = guns, item
    if item is not None and not is_unrated(t, item):
        fleet.prey_class = rating_of(t, item)
    elif ship_class != NOT_GIVEN:
        fleet.prey_class = ship_class
    elif not island:
        keeper.forget(Fleet.prey_class)


def require_sail(t: Ledger, captain: Captain, sail: Sail, stage: Stage = Stage.AT_SEA) -> Captain:
    """Gives the captain whose cells hold her. A ship that has been looted is still a beaten one."""
    if captain.stage is not stage:
        t.refuse(COMMON_SENSE, f"{captain} is {captain.stage}.", remedy=NOT_MET(captain, sail))
    keeper = lead(t, captain)
    met = Encounter(keeper).sail
    if met is not sail and not (met is Sail.LOOTED and sail is Sail.BEATEN):
        t.refuse(COMMON_SENSE, f"{captain} has {met}.", remedy=NOT_MET(captain, sail))
    return keeper


def require_a_ship(t: Ledger, keeper: Captain) -> None:
    if Encounter(keeper).island:
        t.refuse(COMMON_SENSE, "It is an island.")


@repairs.ENEMY_NEEDED.listen
def require_an_enemy(t: Ledger, captain: Captain) -> None:
    if Encounter(captain).opponent is not None:
        t.refuse(COMMON_SENSE, f"The enemy is {Encounter(captain).opponent}, so use that name.")
    if Encounter(lead(t, captain)).sail is Sail.NONE:
        t.refuse(COMMON_SENSE, f"{captain} has {Sail.NONE}.", remedy=NOT_MET(captain, Sail.SIGHTED))


@GAME.move("{captain} joins forces with {rival}", under=ALLIES)
def join_forces(t: Ledger, captain: Captain, rival: Captain) -> None:
    """For the sail that either has in sight, or else for their next encounter. They fight and loot as one side."""
    if rival.stage is Stage.IN_BATTLE:
        t.refuse(NO_JOINING, f"{rival} is in a battle.")
    require_at_large(t, captain)
    require_stage(t, rival, Stage.AT_SEA, Stage.IN_BATTLE)
    if captain is rival:
        t.refuse(COMMON_SENSE, "It takes two.")
    if has_a_sail(t, captain) and not has_a_sail(t, rival) and rival.stage is Stage.AT_SEA:
        captain, rival = rival, captain
    if not has_a_sail(t, rival) and Encounter(rival).engaged and rival.stage is Stage.AT_SEA:
        part(t, rival)
    if not are_allies(captain, rival):
        part(t, captain)
        follow(t, captain, lead(t, rival))


def has_a_sail(t: Ledger, captain: Captain) -> bool:
    return Encounter(lead(t, captain)).sail not in (Sail.NONE, Sail.LOOTED)


def follow(t: Ledger, captain: Captain, keeper: Captain) -> None:
    if Encounter(keeper).sail is Sail.LOOTED:
        drop_the_sail(t, keeper)
    captain.ally_of = keeper
    # Only if the referee has overruled the ban on joining a battle.
    if keeper.stage is Stage.IN_BATTLE:
        captain.stage, Encounter(captain).opponent = Stage.IN_BATTLE, Encounter(keeper).opponent
    engaged = Encounter(keeper).sail is not Sail.NONE or keeper.stage is Stage.IN_BATTLE
    Encounter(captain).engaged = Encounter(keeper).engaged = engaged


@GAME.move("{captain} parts company", under=ALLIES)
def leave_the_company(t: Ledger, captain: Captain) -> None:
    """The allies keep any sail that they have in sight."""
    require_stage(t, captain, Stage.AT_SEA)
    if not has_allies(t, captain):
        t.refuse(COMMON_SENSE, f"{captain} has no ally.")
    part(t, captain)


@GAME.move("the victim gives in to {captain}", under=SURRENDER)
def give_in(t: Ledger, captain: Captain) -> None:
    """The referee's judgement, when the pirate is plainly stronger."""
    beat_the_sail(t, require_sail(t, captain, Sail.SIGHTED))


def beat_the_sail(t: Ledger, keeper: Captain) -> None:
    Encounter(keeper).sail = Sail.BEATEN
    note_the_defeat(t, keeper, class_to_credit(t, keeper))


def class_to_credit(t: Ledger, keeper: Captain) -> int:
    """At the table it is 0 if it was never given, so long as the Reputation for her does not turn on it."""
    if is_catching_up(t) and not keeper.knows(Fleet.prey_class) and t.reading(PRIZE_WORTH) != "equal-to-class":
        return 0
    return Fleet(keeper).prey_class


def note_the_defeat(t: Ledger, captain: Captain, ship_class: int) -> None:
    for each in t.players:
        if on_one_side(each, captain):
            Encounter(each).defeated_class = ship_class
            Encounter(each).defeated_with = each.ship_class


def shares_the_credit(t: Ledger, other: Captain, captain: Captain) -> bool:
    return other is captain or (are_allies(other, captain) and t.reading(SHARED_PRIZE) == "every-ally")


def count_a_prize(t: Ledger, captain: Captain, ship_class: int) -> None:
    for each in t.players:
        if shares_the_credit(t, each, captain):
            each.prizes += 1
            earn_for(t, each, ship_class)


def earn_for(t: Ledger, captain: Captain, ship_class: int) -> None:
    Encounter(captain).deed_class = ship_class
    captain.heroic = captain.heroic or t.under(HEROIC)
    reading = t.reading(PRIZE_WORTH)
    if reading == "referee-sets" and is_catching_up(t) and ship_class == 0:
        t.remind(f'Say "the referee awards {captain} 1 Reputation", or more.')
    elif reading == "referee-sets":
        t.remind(f'It counts as Class {ship_class}. Say "the referee awards {captain} 1 Reputation", or more.')
    else:
        change_reputation(t, captain, ship_class if reading == "equal-to-class" else 1)


GAME.plain_fact(
    "{captain} has {sail}",
    about=Encounter.sail,
    help="How an encounter stands. Of allies, the one who is followed has it.",
)
GAME.plain_fact(
    "{captain} follows {rival}",
    form("{captain} follows nobody", rival=None),
    about=Captain.ally_of,
    help="Allies all follow one of their number.",
)
GAME.plain_fact(
    "the deed of {captain} counts as Class {amount}",
    about=Encounter.deed_class,
    aside=True,
    help="The latest capture or sinking.",
)
