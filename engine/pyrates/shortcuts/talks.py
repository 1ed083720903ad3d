"""Parley and treachery, where the line leaves out the other player."""

from collections.abc import Callable, Sequence

from engine.core.judging.shortcuts import ask, make
from engine.core.sentences import form
from engine.pyrates.game import GAME
from engine.pyrates.parley import ASKED, accept, at_peace, betray, call, close_in, decline, send_messenger
from engine.pyrates.pieces import Captain, Sea
from engine.pyrates.words import Talks


def the_other(
    t: Sea,
    captain: Captain,
    question: str,
    line: str,
    fits: Callable[[Captain], bool] = lambda rival: True,
    by_the_story: bool = False,
) -> Captain:
    """The one rival who fits or, if none does, the only one. Otherwise it asks for `line` with a name."""
    rivals: Sequence[Captain] = [each for each in t.players if each is not captain]
    rivals = [each for each in rivals if fits(each)] or rivals
    if len(rivals) > 1 and by_the_story and captain.opponent and captain.opponent in rivals:
        return captain.opponent
    if len(rivals) > 1:
        ask(question, *(f"{line} {each}" for each in rivals))
    return rivals[0] if rivals else captain


def _caller(t: Sea, captain: Captain, line: str) -> Captain:
    return the_other(
        t, captain, "Whose Parley?", f"{captain} {line}", lambda rival: captain.talks[rival] in ASKED, by_the_story=True
    )


@GAME.shortcut("{captain} calls Parley", of=(call,))
def call_somebody(t: Sea, captain: Captain) -> None:
    """With the only other player."""
    rival = the_other(t, captain, "With whom?", f"{captain} calls Parley with", by_the_story=True)
    make(t, call, captain=captain, rival=rival, inches=0)


@GAME.shortcut("{captain} holds a Parley with {rival}", of=(accept, call, close_in))
def hold_a_parley(t: Sea, captain: Captain, rival: Captain) -> None:
    """Whatever was not yet entered of the call, its acceptance and the meeting."""
    if captain.talks[rival] is Talks.NONE and rival.talks[captain] is Talks.NONE:
        make(t, call, captain=captain, rival=rival, inches=0)
    for one, other in ((captain, rival), (rival, captain)):
        if one.talks[other] in ASKED:
            make(t, accept, captain=one, rival=other)
    if captain.talks[rival] is Talks.APPROACHING:
        make(t, close_in, captain=captain, rival=rival, inches=0)
    t.hearing.reminders.clear()


@GAME.shortcut("{captain} accepts the Parley", of=(accept,))
def accept_the_call(t: Sea, captain: Captain) -> None:
    """The one that was asked for."""
    make(t, accept, captain=captain, rival=_caller(t, captain, "accepts the Parley of"))


@GAME.shortcut(
    form("{captain} refuses the Parley", shooting=False),
    form("{captain} shoots the messenger", shooting=True),
    of=(decline,),
)
def decline_the_call(t: Sea, captain: Captain, shooting: bool) -> None:
    """The one that was asked for."""
    rival = _caller(t, captain, "shoots the messenger of" if shooting else "refuses to parley with")
    make(t, decline, captain=captain, rival=rival, shooting=shooting)


@GAME.shortcut(
    form("{captain} is refused a Parley by {rival}", shooting=False),
    form("the messenger of {captain} is shot by {rival}", shooting=True),
    of=(decline, call, send_messenger),
)
def ask_in_vain(t: Sea, captain: Captain, rival: Captain, shooting: bool) -> None:
    """The request, if it was not entered, and its refusal."""
    if rival.talks[captain] is Talks.NONE and shooting:
        make(t, send_messenger, captain=captain, rival=rival)
    elif rival.talks[captain] is Talks.NONE:
        make(t, call, captain=captain, rival=rival, inches=0)
    t.hearing.reminders.clear()
    make(t, decline, captain=rival, rival=captain, shooting=shooting)


@GAME.shortcut("{captain} plays Base Treachery", of=(betray,))
def betray_the_truce(t: Sea, captain: Captain) -> None:
    """On the player with whom there is a ceasefire or a treaty."""
    line = f"{captain} plays Base Treachery on"
    make(t, betray, captain=captain, rival=the_other(t, captain, "On whom?", line, lambda c: at_peace(captain, c)))
