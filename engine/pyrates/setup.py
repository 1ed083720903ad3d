"""Before the first turn."""

from engine.core.sentences import form
from engine.pyrates import gaps
from engine.pyrates.game import A_NUMBER, CHANCE, GAME, INITIATIVE, OFFICERS, SETUP, require_grant, worth
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.words import Base, Doing, Folk, Leader, Matter, Phase, Trait, Wind

BASE = SETUP.clause("base")
CAPTAIN = SETUP.clause("captain")
FUND = SETUP.clause("starting-fund")
SHOW_OFFICERS = SETUP.clause("show-officers")
OBJECTIVES = SETUP.clause("objectives")
UMPIRE = SETUP.clause("umpire")
LAYOUT = SETUP.clause("table")
RECRUIT = SETUP.clause("recruit-and-resupply")
DISAPPOINTED = SETUP.clause("disappointed-crew")
THREE_CARDS = SETUP.clause("three-cards", 3)
DECK = SETUP.clause("initiative-deck", 52, fixed=A_NUMBER, least=1)
WIND = SETUP.clause("wind")
FIVE_OR_MORE = INITIATIVE.clause("five-or-more")
OLDEST_FIRST = CHANCE.clause("oldest-first")
ONE_PER_TWELVE = OFFICERS.clause("one-per-twelve", 12, least=1)
NON_PYRATES = OFFICERS.clause("non-pyrates")

_LEFT_TO_THE_TABLE = {
    Matter.OBJECTIVES: OBJECTIVES,
    Matter.UMPIRE: UMPIRE,
    Matter.LAYOUT: LAYOUT,
    Matter.SHARED_DECK: FIVE_OR_MORE,
    Matter.BY_AGE: OLDEST_FIRST,
    Matter.CAMPAIGN: DISAPPOINTED,
}


@GAME.move(
    "{captain} starts with {base} and {count} figure(s) , including {officers} officer(s)",
    form("{captain} starts with {base} and {count} figure(s)", officers=0, counted=False),
    under=CAPTAIN,
    introduces=True,
)
def start(t: Sea, captain: Captain, base: Base, count: int, officers: int, counted: bool = True) -> None:
    """Takes the next seat to the left. The figures include the Captain and the officers, who are asked for later
    if they are not counted."""
    if captain.seated and captain.crew.knows(Unit.figures):
        t.withhold(CAPTAIN, f"{captain} has started already.", remedy=gaps.STARTED(captain))
    if base is Base.NONE:
        t.refuse(BASE, "A player begins with a ship or a stronghold.")
    if officers >= count:
        t.withhold(CAPTAIN, "The figures have to include the Captain and every officer.")
    if counted and count - 1 - officers >= (officers + 1) * t.figure(ONE_PER_TWELVE):
        t.refuse(ONE_PER_TWELVE, f"That is too few officers for {count} figures.")
    captain.seated, captain.base, captain.cards = True, base, worth(t, THREE_CARDS)
    crew = captain.crew
    crew.figures, crew.strength, crew.officers, crew.leader = count, count, officers, Leader.CAPTAIN
    captain.lose_sight_of_the_base()
    if not counted:
        crew.forget(Unit.officers)


def require_seated(t: Sea, captain: Captain) -> None:
    if not captain.seated:
        t.withhold(CAPTAIN, f"{captain} has not started yet.")


@GAME.effect("{captain} plays {folk}", under=NON_PYRATES)
def play_folk(t: Sea, captain: Captain, folk: Folk) -> None:
    """Soldiers and merchants neither depose their leaders nor earn dog points by their losses."""
    captain.folk = folk


@GAME.effect("the table agrees on {matter}")
def agree(t: Sea, matter: Matter) -> None:
    """Records something that the text leaves to the players."""
    require_grant(t, _LEFT_TO_THE_TABLE[matter])
    t.clock.agreed[matter] = True


@GAME.move("{captain} points out the officers", under=SHOW_OFFICERS)
def show_officers(t: Sea, captain: Captain) -> None:
    """The Captain and any specialists too."""
    captain.traits[Trait.SHOWN] = True


@GAME.move("{captain} takes a fund of {count} enticement(s)", under=FUND)
def take_fund(t: Sea, captain: Captain, count: int) -> None:
    """The text gives no sum, so the referee names it."""
    if t.in_turns or t.clock.agreed[Matter.CAMPAIGN]:
        t.withhold(FUND, "The fund comes only before a player's first game.")
    captain.enticements += count


@GAME.move("{captain} recruits {count} figure(s) for {amount} enticement(s)", under=RECRUIT)
def recruit(t: Sea, captain: Captain, count: int, amount: int) -> None:
    """The text gives no prices, so the referee names them."""
    require_seated(t, captain)
    if t.in_turns:
        t.withhold(RECRUIT, "Recruiting is over once the first turn begins.")
    _spend(t, captain, amount)
    captain.crew.figures += count
    captain.crew.strength += count


@GAME.move("{captain} resupplies for {amount} enticement(s)", under=RECRUIT)
def resupply(t: Sea, captain: Captain, amount: int) -> None:
    """Provisions the ship or stronghold for this adventure."""
    _spend(t, captain, amount)
    captain.traits[Trait.UNPROVISIONED] = False


def _spend(t: Sea, captain: Captain, amount: int) -> None:
    if amount > captain.enticements:
        t.withhold(
            RECRUIT, f"{captain} has only {captain.enticements} to spend.", remedy=gaps.NO_FUNDS(captain, amount)
        )
    captain.enticements = max(0, captain.enticements - amount)


@GAME.effect("{captain} pays {rival} {count} enticement(s)")
def pay(t: Sea, captain: Captain, rival: Captain, count: int) -> None:
    """A price, a ransom or a bribe."""
    _spend(t, captain, count)
    rival.enticements += count


@GAME.effect("{captain} gains {count} enticement(s)")
def gain_enticements(t: Sea, captain: Captain, count: int) -> None:
    """What loot is worth is in a chapter that the text lacks."""
    captain.enticements += count


@GAME.effect("{count} disappointed figure(s) leaves/leave {captain}", under=DISAPPOINTED)
def desert(t: Sea, captain: Captain, count: int) -> None:
    """Between the games of a campaign."""
    crew = captain.crew
    if t.in_turns or not t.clock.agreed[Matter.CAMPAIGN]:
        t.withhold(DISAPPOINTED, "Hands leave only before a later game of a campaign.")
    if count >= crew.figures - crew.officers:
        t.withhold(DISAPPOINTED, f"{crew} has too few ordinary hands.")
    crew.figures -= count
    crew.strength -= count


@GAME.effect("the wind is set from {wind} at strength {amount}", under=WIND)
def set_wind(t: Sea, wind: Wind, amount: int) -> None:
    """The chapter that rolls for it is not in the text."""
    t.clock.wind, t.clock.force = wind, amount


@GAME.move("the first turn begins", under=DECK)
def begin(t: Sea) -> None:
    """From here on the initiative and the steps of the turn bind."""
    clock = t.clock
    if t.in_turns or sum(captain.seated for captain in t.players) < 2:
        t.withhold(DECK, "That is said once, when two or more players have started.")
    if clock.wind is Wind.UNSET and any(captain.base is Base.SHIP for captain in t.players):
        t.refuse(
            WIND,
            'There are ships, so say first something like "the wind is set from the east at strength 2".',
            remedy=gaps.NO_WIND(),
        )
    for matter in (Matter.OBJECTIVES, Matter.UMPIRE, Matter.LAYOUT):
        if not clock.agreed[matter]:
            t.remind(f"Agree on {matter}, if you have not.")
    for captain in t.players:
        if not (captain.knows(Captain.traits, Trait.SHOWN) and captain.traits[Trait.SHOWN]):
            t.remind("Point out each Captain, officer and specialist.")
        captain.doings[Doing.BEREAVED] = False
    t.remind("Morale counts a Cook, a musician, a mascot, colours and short provisions only if you have said so.")
    t.remind("Shuffle and cut the initiative deck, then turn its top card.")
    clock.deck, clock.turn, clock.phase = t.number(DECK), 1, Phase.DRAW
