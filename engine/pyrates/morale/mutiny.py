"""Mutinous Dog points, rum, treasure and the Black Spot."""

from engine.core.sentences import form
from engine.pyrates.game import A_NUMBER, ACTIONS, GAME, MUTINY, REPUTATIONS, worth
from engine.pyrates.measures import halved_die
from engine.pyrates.morale.leaders import begin_reign, give_captain_the_lead, unseat_captain, vacate
from engine.pyrates.morale.losses import ACCIDENT, LOSSES, remove, suffer_politics, survivors, wound
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.initiative import acts, play_card, takes_initiative
from engine.pyrates.turn.obeying import require_orderly
from engine.pyrates.words import Base, Fate, Leader, Mark, Mutiny, Reputation, Trait

MORE_DOGS = MUTINY.clause("more-dogs")
RUM = MUTINY.clause("rum", 1)
RUM_WOUNDS = MUTINY.clause("rum-wounds")
RINGLEADER = MUTINY.clause("ringleader")
THROW = MUTINY.clause("captains-throw", 3, fixed=A_NUMBER, least=1)
OVERBOARD = MUTINY.clause("overboard")
ADRIFT = MUTINY.clause("adrift")
MAROONED = MUTINY.clause("marooned")
EXECUTED = MUTINY.clause("executed")
BANISHED = MUTINY.clause("banished")
IN_IRONS = MUTINY.clause("in-irons")
COMMANDS = MUTINY.clause("ringleader-commands")
PUNISHED = MUTINY.clause("ringleader-punished")
RESHUFFLE = MUTINY.clause("reshuffle")
DISHONOUR = MUTINY.clause("dishonourable-officers")
PANACHE = MUTINY.clause("panache", 2)
SERVE_RUM = ACTIONS.clause("rum")
SHARE_TREASURE = ACTIONS.clause("share-treasure")
BLACK_SPOT = ACTIONS.clause("black-spot")
HARSH_THROW = REPUTATIONS.clause("disciplinarian-mutiny")
SOFT_THROW = REPUTATIONS.clause("beloved-mutiny")

TIMING = MUTINY.dispute(
    "spot-timing",
    (MORE_DOGS, BLACK_SPOT, RINGLEADER),
    "What does it take to present the Black Spot, once a crew has more points than figures?",
    {
        "card-and-initiative": "The card, played as its holder's initiative action.",
        "card-any-moment": "The card, played at any moment.",
        "no-card-needed": "Only the initiative: any opponent may call for it.",
    },
    "The text has somebody play the card, and lists delivering it among the actions.",
)

LOSER = MUTINY.dispute(
    "loser-as-loss",
    (PUNISHED, LOSSES, ACCIDENT),
    "Is the loser of a mutiny a figure lost, for dog points and for morale?",
    {
        "no-loss": "No: he leaves the unit, and nothing more comes of it.",
        "politics": "Yes: he is lost to politics, which is one kind of accident.",
    },
    "The Black Spot's own passage says what follows it, down to the dog points, and names no morale test.",
)

_FATES = {
    Fate.OVERBOARD: OVERBOARD,
    Fate.ON_A_RAFT: ADRIFT,
    Fate.MAROONED: MAROONED,
    Fate.EXECUTED: EXECUTED,
    Fate.BANISHED: BANISHED,
    Fate.IN_IRONS: IN_IRONS,
}


@GAME.effect("{captain} gains {count} dog point(s)")
def gain_dogs(t: Sea, captain: Captain, count: int) -> None:
    """For a card, the scenario, or a chapter that the text lacks."""
    captain.dogs += count


@GAME.effect("{captain} loses {count} dog point(s)")
def lose_dogs(t: Sea, captain: Captain, count: int) -> None:
    """For a card, the scenario, or a share of treasure."""
    captain.dogs = max(0, captain.dogs - count)


@GAME.effect("an officer of {captain} upsets the crew by {count} point(s)", under=DISHONOUR)
def disgrace(t: Sea, captain: Captain, count: int) -> None:
    """By cowardice or dishonour. The table judges how much."""
    captain.dogs += count


@GAME.effect("{captain} redeems {count} point(s) by panache", under=PANACHE)
def redeem(t: Sea, captain: Captain, count: int) -> None:
    """For a brave, generous or dashing deed by the Captain or an officer."""
    if count > t.number(PANACHE):
        t.withhold(PANACHE, f"One deed is usually worth {t.number(PANACHE)} at most.")
    lose_dogs(t, captain, count)


@GAME.move("{unit} breaks out the rum", under=RUM)
def serve_rum(t: Sea, unit: Unit) -> None:
    """It cheers the whole crew, and the drinkers get hurt."""
    require_orderly(t, unit)
    if acts(t, unit, SERVE_RUM):
        unit.owner.dogs = max(0, unit.owner.dogs - worth(t, RUM))
        if t.under(RUM_WOUNDS):
            wound(t, unit, halved_die(t, unit.owner, "wounds from the rum"))


@GAME.effect("{captain} shares out the treasure")
def share_out(t: Sea, captain: Captain) -> None:
    """An initiative action. Every unit on the table counts as paid."""
    takes_initiative(t, captain, SHARE_TREASURE)
    captain.traits[Trait.TREASURE] = False
    for unit in captain.units:
        unit.marks[Mark.PAID] = not unit.gone
    t.remind(f'The text is silent on the points that this takes away. Say "{captain} loses" so many dog points.')


@GAME.move(
    form("{rival} delivers the Black Spot to {captain}", by_officer=False),
    form("{rival} delivers the Black Spot to {captain} through an officer", by_officer=True),
    under=RINGLEADER,
)
def deliver(t: Sea, rival: Captain, captain: Captain, by_officer: bool) -> None:
    """The Ringleader is an ordinary hand, or an officer: from the Captain's own unit if it has one."""
    if rival is captain or not captain.has_a_captain:
        t.withhold(RINGLEADER, "It goes to another player's Captain.")
    if captain.dogs <= survivors(t, captain):
        t.refuse(MORE_DOGS, f"{captain} has {captain.dogs} dog points and {survivors(t, captain)} figures.")
    t.cite(MORE_DOGS)
    seat = _with_the_captain(captain)
    plotters = seat if _has_ringleader(seat, by_officer) else _with_a_ringleader(captain, by_officer)
    if not _has_ringleader(plotters, by_officer):
        t.withhold(RINGLEADER, f"{captain} has no such figure.")
    if t.reading(TIMING) != "card-any-moment":
        takes_initiative(t, rival, BLACK_SPOT)
    if t.reading(TIMING) != "no-card-needed":
        play_card(t, rival, RINGLEADER)
    ousted = _throw(t, captain) <= captain.dogs
    captain.mutiny, captain.fate = Mutiny.OUSTED if ousted else Mutiny.UPHELD, Fate.NONE
    if ousted or t.under(PUNISHED):
        if by_officer and plotters.officers <= 0:
            vacate(t, plotters)
        plotters.officers = max(0, plotters.officers - by_officer)
        if ousted:
            unseat_captain(t, seat)
        loser = seat if ousted else plotters
        if meet_fate(t, loser) and t.reading(LOSER) == "politics":
            suffer_politics(t, loser)
    if ousted and t.under(COMMANDS):
        plotters.officers += int(not plotters.leaderless)
        give_captain_the_lead(plotters)
        begin_reign(t, captain, by_mutiny=True)
    if t.under(RESHUFFLE):
        t.clock.discards = 0
        t.remind("Shuffle the Black Spot and the other discards into the chance pack.")


@GAME.check("{captain} is open to the Black Spot")
def is_ripe(t: Sea, captain: Captain) -> bool:
    """The crew has more dog points than survivors."""
    return captain.dogs > survivors(t, captain) > 0


def _with_the_captain(captain: Captain) -> Unit:
    for unit in captain.parties:
        if unit.holds_the_captain:
            return unit
    return captain.crew


def _has_ringleader(unit: Unit, by_officer: bool) -> bool:
    officer = unit.officers > 0 or unit.leader in (Leader.OFFICER, Leader.ACTING)
    return unit.figures > int(unit.holds_the_captain) and (officer if by_officer else unit.hands > 0)


def _with_a_ringleader(captain: Captain, by_officer: bool) -> Unit:
    for unit in captain.units:
        if _has_ringleader(unit, by_officer):
            return unit
    return captain.crew


def _throw(t: Sea, captain: Captain) -> int:
    dice, purpose = t.number(THROW), f"the Black Spot, needing more than {captain.dogs}"
    harsh = captain.reputations[Reputation.DISCIPLINARIAN] and t.under(HARSH_THROW)
    soft = captain.reputations[Reputation.BELOVED] and t.under(SOFT_THROW)
    if not (harsh or soft):
        t.clock.thrown = t.total(captain, dice, purpose)
        return t.clock.thrown
    shown = t.faces(captain, dice, purpose)
    t.clock.thrown = total = sum(face * shown[face - 1] for face in range(1, 7))
    if soft:
        return total - min((face for face in range(1, 7) if shown[face - 1] > 0), default=0)
    highest = max((face for face in range(1, 7) if shown[face - 1] > 0), default=0)
    return total - highest + t.total(captain, 1, "a Disciplinarian's highest die, again")


def meet_fate(t: Sea, unit: Unit) -> bool:
    """The loser leaves the unit whatever the die says, unless a house rule spares him. Says whether he left."""
    captain = unit.owner
    die = t.total(captain, 1, "the loser's fate")
    afloat = unit.base is Base.SHIP or (unit.marks[Mark.BOARDING] and captain.base is Base.SHIP)
    if afloat and (unit.mans is Base.SHIP or not captain.traits[Trait.ASHORE]):
        fate = Fate.OVERBOARD if die <= 2 else Fate.ON_A_RAFT if die <= 4 else Fate.MAROONED
    else:
        fate = Fate.EXECUTED if die <= 2 else Fate.BANISHED if die <= 4 else Fate.IN_IRONS
    if not t.under(_FATES[fate]):
        return False
    captain.fate = Fate.IN_A_BOAT if fate is Fate.ON_A_RAFT and captain.has_a_boat else fate
    remove(t, unit, 1)
    return True
