"""The turn's bookkeeping in one line."""

from typing import Any

from engine.core.judging.shortcuts import ask, make
from engine.core.parameters import Verbatim
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.core.table import Table
from engine.core.text import fold
from engine.pyrates import gaps
from engine.pyrates.game import GAME
from engine.pyrates.pieces import Captain, Sea
from engine.pyrates.setup import begin, set_wind
from engine.pyrates.turn.cards import play_any_card
from engine.pyrates.turn.initiative import pass_up, turn_card
from engine.pyrates.turn.upkeep import FOUR_STEPS, tick
from engine.pyrates.words import Phase, Suit, Wind

_COMPASS = list(Wind)[1:9]


class CardTitle(Verbatim):
    """The name of any chance card but those that have sentences of their own."""

    _TAKEN = ("chance", "spot", "born leader", "treachery", "seiz", "initiative")

    def read(self, text: str, table: Table[Any]) -> Any:
        return None if any(words in fold(text) for words in self._TAKEN) else text


GAME.add_parameters(CardTitle("title", lambda table: ("Fair Wind",), most_words=5, label="its name"))


@GAME.shortcut(
    form("{captain} plays the/a/her/his {title} card", rival=None),
    "{captain} plays the/a/her/his {title} card on {rival}",
    of=(play_any_card,),
)
def play_by_name(t: Sea, captain: Captain, title: str, rival: Captain | None) -> None:
    """Any chance card, with its name for the record."""
    make(t, play_any_card, captain=captain, rival=rival)


@GAME.shortcut(
    form("the top card is red", suits=(Suit.HEARTS, Suit.DIAMONDS)),
    form("the top card is black", suits=(Suit.CLUBS, Suit.SPADES)),
    of=(turn_card,),
)
def turn_a_colour(t: Sea, suits: tuple[Suit, Suit]) -> None:
    """Enough for two players."""
    one, other = (t.clock.suits[suit] for suit in suits)
    if one is not other or (one is None and sum(captain.seated for captain in t.players) > 2):
        ask("Which suit?", *(f"the top card is {suit}" for suit in suits))
    make(t, turn_card, suit=suits[0])


@GAME.fact(
    form("{captain} owns the red cards", suits=(Suit.HEARTS, Suit.DIAMONDS)),
    form("{captain} owns the black cards", suits=(Suit.CLUBS, Suit.SPADES)),
    holds=lambda t, captain, suits: all(t.clock.suits[suit] is captain for suit in suits),
)
def own_a_colour(t: Sea, captain: Captain, suits: tuple[Suit, Suit]) -> None:
    """In the initiative deck of a game for two."""
    for suit in suits:
        t.clock.suits[suit] = captain


@GAME.shortcut("the Action phase ends", of=(pass_up,))
def end_the_action(t: Sea) -> None:
    """Everybody who has not passed does so."""
    if t.clock.phase in (Phase.SET_UP, Phase.DRAW):
        t.withhold(FOUR_STEPS, f"The game is at {t.clock.phase}.", remedy=gaps.NOT_TAKE_A_CHANCE())
    for _ in t.players:
        if t.clock.phase is Phase.ACTION and t.clock.holder:
            make(t, pass_up, captain=t.clock.holder)


@GAME.shortcut("turn {count} begins", of=(tick, begin))
def begin_turn(t: Sea, count: int) -> None:
    """The clock ticks on to that turn."""
    clock = t.clock
    if not t.in_turns and count == 1:
        make(t, begin)
    elif clock.phase is Phase.CHANCE and count == clock.turn + 1:
        make(t, tick)
    elif count != clock.turn or clock.phase is Phase.OVER:
        later = gaps.A_LATER_TURN() if t.in_turns else gaps.NOT_THE_DRAW()
        remedy = later if count > clock.turn else gaps.WRONG_TURN(count)
        t.withhold(FOUR_STEPS, f"It is turn {clock.turn}, and the game is at {clock.phase}.", remedy=remedy)


@GAME.shortcut(form("the wind veers", points=1), form("the wind backs", points=-1), of=(set_wind,))
def shift_wind(t: Sea, points: int) -> None:
    """By one of the eight points. The text does not say how far, so set the wind if it went further."""
    if t.clock.wind not in _COMPASS:
        ask("Where is it from now?", f"the wind is set from {BLANK} at strength {BLANK}")
    wind = _COMPASS[(_COMPASS.index(t.clock.wind) + points) % len(_COMPASS)]
    make(t, set_wind, wind=wind, amount=t.clock.force)
    t.remind("The text does not say how far it shifts. If it was not one point of eight, say where it is from.")
