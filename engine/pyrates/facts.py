"""The facts: one for each kind of cell, and the checks that follow from them."""

from engine.core.parameters import Count, OneOf
from engine.core.pieces import Attribute
from engine.core.sentences import form
from engine.pyrates.game import GAME, SETUP, worth
from engine.pyrates.pieces import Captain, Clock, Sea, Unit
from engine.pyrates.setup import THREE_CARDS
from engine.pyrates.words import Base, Leader, Mark, Phase, Suit, Wind

GAME.add_parameters(Count("shift", -9, 9), OneOf("suits", {suit: (suit.word,) for suit in Suit}, fills="suit"))


def _flag(cell: Attribute, help: str, yes: str, no: str, aside: bool = False) -> None:
    GAME.plain_fact(form(yes, so=True), form(no, so=False), about=cell, help=help, aside=aside)


def _someone(cell: Attribute, help: str, phrasing: str, aside: bool = False) -> None:
    nobody = form(phrasing.replace("{captain}", "nobody"), captain=None)
    GAME.plain_fact(phrasing, nobody, about=cell, help=help, aside=aside)


@GAME.fact("{captain} joins the game", introduces=True, holds=lambda t, captain: captain.seated)
def join_the_game(t: Sea, captain: Captain) -> None:
    """Seats a player with a ship, a full hand of cards and a crew that has yet to be counted."""
    if not captain.seated:
        captain.take_a_seat()
        captain.cards = worth(t, THREE_CARDS)


@GAME.fact(
    "{captain} commands a crew of {count}",
    introduces=True,
    holds=lambda t, captain, count: captain.crew.figures == count,
)
def command_crew(t: Sea, captain: Captain, count: int) -> None:
    """Seats a player with a ship and that many figures under the Captain, with no spare officer and no card."""
    captain.seated, captain.base = True, captain.base if captain.seated else Base.SHIP
    captain.crew.figures = captain.crew.strength = count
    captain.crew.leader = Leader.CAPTAIN


@GAME.fact(
    "{captain} commands a crew of {count} with {officers} officer(s)",
    introduces=True,
    holds=lambda t, captain, count, officers: (captain.crew.figures, captain.crew.officers) == (count, officers),
)
def command_with_officers(t: Sea, captain: Captain, count: int, officers: int) -> None:
    """The same, with spare officers."""
    command_crew(t, captain, count)
    captain.crew.officers = officers


@GAME.fact(
    "every player has {amount} chance card(s)", holds=lambda t, amount: all(c.cards == amount for c in t.players)
)
def deal(t: Sea, amount: int) -> None:
    """For a deal to players who joined with no cards counted."""
    for captain in t.players:
        captain.cards = amount


@GAME.fact(
    form("{captain} has {amount} other ship(s)", base=Base.SHIP),
    form("{captain} has {amount} other stronghold(s)", base=Base.STRONGHOLD),
    about=Captain.prizes,
)
def own_more(t: Sea, captain: Captain, base: Base, amount: int) -> None:
    """Besides the crew's own, whether or not a party mans them."""
    captain.prizes[base] = amount


@GAME.fact("{suits} belong to {captain}", form("{suits} belong to nobody", captain=None), about=Clock.suits)
def own_suit(t: Sea, suit: Suit, captain: Captain | None) -> None:
    """In the initiative deck. Once one suit is dealt out, seat order no longer decides any."""
    t.clock.suits[suit] = captain


def _is_made_up(t: Sea, unit: Unit, count: int, leader: Leader) -> bool:
    return unit.figures == count and unit.leader is leader


@GAME.fact("{unit} is {count} figure(s) led by {leader}", holds=_is_made_up)
def make_up(t: Sea, unit: Unit, count: int, leader: Leader) -> None:
    """Puts a unit on the table at its full strength. If the Captain is to lead it, a deputy takes his old unit."""
    unit.figures = unit.strength = count
    for other in unit.owner.units:
        if leader is Leader.CAPTAIN and other.leader is Leader.CAPTAIN:
            other.leader = Leader.OFFICER if other.is_party else Leader.ACTING
        if leader is Leader.CAPTAIN:
            other.marks[Mark.ESCORTING] = False
    unit.leader = leader


@GAME.fact("{captain} has the initiative", form("nobody has the initiative", captain=None), about=Clock.holder)
def hold_initiative(t: Sea, captain: Captain | None) -> None:
    """Naming a player also puts the game in its Action phase."""
    t.clock.holder = captain
    if captain is not None:
        t.clock.phase, t.clock.turn = Phase.ACTION, max(1, t.clock.turn)


@GAME.check("{unit} is broken")
def is_broken(t: Sea, unit: Unit) -> bool:
    """Its morale has failed, whatever came of that."""
    return unit.broken


GAME.plain_fact("{unit} has {amount} figure(s)", about=Unit.figures, help="With its leader, officers and wounded.")
GAME.plain_fact(
    "{unit} began with {amount} figure(s)", about=Unit.strength, help="What its morale threshold is reckoned from."
)
GAME.plain_fact(
    "{unit} has {amount} figure(s) away", about=Unit.strays, help="Stragglers, and figures on a duty of their own."
)
GAME.plain_fact("{unit} has {amount} wounded", about=Unit.wounded, help="They count among its figures.")
GAME.plain_fact("{unit} has {amount} resting", about=Unit.resting, help="The wounded who will recover this turn.")
GAME.plain_fact("{unit} has {amount} spare officer(s)", about=Unit.officers, help="Its officers other than its leader.")
GAME.plain_fact("{unit} has {amount} musician(s)", about=Unit.musicians, help="Count only those who are not engaged.")
GAME.plain_fact("{unit} is led by {leader}", about=Unit.leader, help="Who leads it.")
GAME.plain_fact("{unit} is {nerve}", about=Unit.nerve, help="This moves its morale threshold.")
GAME.plain_fact("{unit} is {resolve}", about=Unit.resolve, help="How it took a Savage challenge.")
GAME.plain_fact(
    "{unit} has a morale modifier of {shift}", about=Unit.modifier, help="What cards and the scenario add to its die."
)
GAME.plain_fact("{unit} is {plight}", about=Unit.plight, help="Anything but steady is broken morale.")
GAME.plain_fact("{unit} has {amount} morale test(s) due", about=Unit.tests, help="A bare roll takes the next.")
GAME.plain_fact(
    "{unit} has {amount} step(s) to go", about=Unit.steps, help="The initiatives that an unlisted action still needs."
)
GAME.plain_fact(
    "{unit} is facing {rival}",
    form("{unit} is facing nobody", rival=None),
    about=Unit.foe,
    help="Whose reputation it has to reckon with.",
)
GAME.plain_fact("{unit} has {amount} {weapon}", about=Unit.arms, help="Those that it can fire in one turn.")
GAME.plain_fact("{unit} has fired {amount} {weapon}", about=Unit.fired, help="In this turn.")
GAME.plain_fact("{unit} is manning {base}", about=Unit.mans, help="For a party that is the crew of a further base.")
GAME.plain_fact("{unit} has {amount} MA left", about=Unit.allowance, help="For the ship that a party mans.")
GAME.plain_fact("{unit} has {amount} figure(s) with an ally", about=Unit.lent, help="They joined its party in a rally.")
_flag(
    Unit.marks,
    "It lasts until it is unsaid, but what only the tabletop shows is asked afresh each turn.",
    "{unit} is {mark}",
    "{unit} is not {mark}",
)
_flag(
    Unit.in_view,
    "Its player's name alone then means this unit, in a fight.",
    "{unit} is in the limelight",
    "{unit} is out of the limelight",
    aside=True,
)
_flag(Unit.deeds, "The clock clears these.", "{unit} has {deed} this turn", "{unit} has not {deed} this turn")

GAME.plain_fact("{captain} has {base}", about=Captain.base, help="Where the crew is, and what its parties run for.")
GAME.plain_fact("{captain} leads {folk}", about=Captain.folk, help="What kind of people they are.")
GAME.plain_fact("{captain} has {amount} dog point(s)", about=Captain.dogs, help="Mutinous Dog points.")
GAME.plain_fact("{captain} has {amount} chance card(s)", about=Captain.cards, help="Only the number is kept.")
GAME.plain_fact("{captain} has {amount} enticement(s)", about=Captain.enticements, help="The game's money.")
GAME.plain_fact("{captain} is {amount} years old", about=Captain.age, help="The player's age, for drawing cards.")
GAME.plain_fact("{captain} has {amount} MA left", about=Captain.allowance, help="The ship's Movement Allowance.")
GAME.plain_fact("{captain} is {point}", about=Captain.point, help="The ship's point of sail.")
GAME.plain_fact("{captain} has {amount} figure(s) aloft", about=Captain.aloft, help="Those whose help counts already.")
GAME.plain_fact("{captain} has {amount} figure(s) climbing", about=Captain.climbing, help="They are aloft next turn.")
GAME.plain_fact(
    "{captain} has {amount} figure(s) lowering a boat", about=Captain.lowering, help="It is down next turn."
)
GAME.plain_fact("the Captain of {captain} {mutiny}", about=Captain.mutiny, help="How the last Black Spot came out.")
GAME.plain_fact(
    "the loser in the crew of {captain} is {fate}",
    about=Captain.fate,
    help="The ousted Captain, or the beaten Ringleader.",
)
GAME.plain_fact("{captain} is {talks} {rival}", about=Captain.talks, help="One side of a Parley.")
GAME.plain_fact("{captain} is {bond} {rival}", about=Captain.bonds, help="One side of what their Parleys have led to.")
GAME.plain_fact(
    "the Parley of {captain} with {rival} runs to turn {amount}",
    about=Captain.until,
    help="The last turn of their latest Parley.",
    aside=True,
)
GAME.plain_fact(
    "the latest opponent of {captain} is {rival}",
    form("the latest opponent of {captain} is nobody", rival=None),
    about=Captain.opponent,
    help="Whom a line that names no enemy is about.",
    aside=True,
)
_flag(Captain.reputations, "The Captain's name.", "{captain} is {reputation}", "{captain} is not {reputation}")
_flag(Captain.traits, "Something true of the whole command.", "{captain} is {trait}", "{captain} is not {trait}")
_flag(
    Captain.doings,
    "The clock clears these.",
    "{captain} has {doing} this turn",
    "{captain} has not {doing} this turn",
    aside=True,
)

GAME.plain_fact("it is turn {amount}", about=Clock.turn, help="The turn marker.")
GAME.plain_fact("the last turn is {amount}", about=Clock.last_turn, help="0 if no end is agreed.")
GAME.plain_fact("the game is at {phase}", about=Clock.phase, help="The step of the turn.")
GAME.plain_fact(
    "the initiative deck has {amount} card(s)", about=Clock.deck, help="The cards not yet turned.", aside=True
)
GAME.plain_fact(
    "the discard pile has {amount} card(s)",
    about=Clock.discards,
    help="Chance cards played or thrown away.",
    aside=True,
)
GAME.plain_fact(
    "the wind is from {wind}",
    form("the wind is not set", wind=Wind.UNSET),
    about=Clock.wind,
    help="As set for this game.",
)
GAME.plain_fact("the wind has strength {amount}", about=Clock.force, help="In the table's own measure.")
GAME.plain_fact("the scale is {amount} percent", about=Clock.scale, help="How the text's distances are stretched.")
GAME.plain_fact(
    "the throw was {amount}",
    about=Clock.thrown,
    help="The last morale die or Black Spot throw, as it fell.",
    aside=True,
)
GAME.plain_fact(
    "the result is {amount}", about=Clock.result, help="The last roll, measure, MQ or charge bonus asked for."
)
_someone(Clock.grappler, "A boarding may follow at once.", "{captain} has just grappled", aside=True)
_someone(Clock.springer, "The next action does not hand on the initiative.", "{captain} has an extra action")
_someone(Clock.target, "For the next attack that names no player.", "the target belongs to {captain}", aside=True)
_someone(Clock.winner, "As the scenario has it.", "{captain} has won")
_someone(Clock.favoured, "The side with fewer dog points.", "the drawn melee leans to {captain}")
_flag(Clock.success, "Whether the last stated chance came up.", "the chance has come up", "the chance has not come up")
_flag(
    Clock.cut_short, "Under one reading of dissent.", "the turn is cut short", "the turn is not cut short", aside=True
)
_flag(
    Clock.two_wounds_kill,
    "The text is silent, so the referee says.",
    "two unsaved wounds kill",
    "two unsaved wounds only wound",
)
_flag(
    Clock.agreed,
    "What the table has settled.",
    "the table has agreed on {matter}",
    "the table has not agreed on {matter}",
)
_flag(
    Clock.afoot, "What It Just Happens has to deal with each turn.", "the table has {chore}", "the table has no {chore}"
)
_flag(
    Clock.to_do, "In this It Just Happens.", "the referee has yet to see to {chore}", "the referee is done with {chore}"
)


Sea.number_limit = SETUP.clause("number-limit", fixed="No sentence can say a number beyond it.")
