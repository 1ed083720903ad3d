"""Losses, with whose they are or where they fell left out."""

from engine.core.judging.shortcuts import ask, make
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.piratewars.figures import fall_overboard, lose_figures
from engine.piratewars.following.unnamed import (
    Roughly,
    Some,
    bases_of,
    exactly,
    foes_of,
    home,
    one_of,
    others,
    sites_of,
    words_for,
)
from engine.piratewars.game import GAME
from engine.piratewars.pieces import Captain, Floor, Place
from engine.piratewars.set_up import Model


@GAME.shortcut(
    "{captain} loses {count} figure(s)",
    "{captain} loses {count} figure(s) at {some_place}",
    "{rival} kills {count} figure(s) of {captain}",
    "a monkey of {rival} kills {count} figure(s) of {captain}",
    of=(lose_figures,),
)
def take_losses(
    t: Floor, captain: Captain, count: int, place: Roughly | None = None, rival: Captain | None = None
) -> None:
    """On deck. If the player has boarders out, catching up takes them to be the ones, and otherwise it asks."""
    line = f"{captain} loses {count} figures at {BLANK}"
    boarded = [each for each in t.players if captain.figures[each] >= count and each.prize_of is not captain]
    if place is None and boarded and home(t, captain) is Place.DECK:
        if boarded[1:] or not t.hearing.catching_up:
            ask("Where?", *(line.replace(BLANK, words) for words in (str(Place.DECK), *map(words_for, boarded))))
        place = boarded[0] if rival in (None, boarded[0]) else None
    make(t, lose_figures, captain=captain, count=count, place=exactly(t, captain, place or home(t, captain), line))


@GAME.shortcut("{captain} loses {count} figure(s) and {rival} loses {dead}", of=(lose_figures,))
def fight(t: Floor, captain: Captain, count: int, rival: Captain, dead: int) -> None:
    """A melee by its result, on the deck that one of them has boarded."""
    for side, foe, losses in ((captain, rival, count), (rival, captain, dead)):
        take_losses(t, side, losses, foe if side.figures[foe] >= losses else home(t, side))


@GAME.shortcut(
    "{captain} kills {count} figure(s)",
    form("{captain} kills {count} climber(s)", place=Place.SHORE),
    "{captain} kills {count} figure(s) in {some_place}",
    of=(lose_figures,),
)
def kill_some(t: Floor, captain: Captain, count: int, place: Roughly | None = None) -> None:
    """Of whoever is there, or is fighting this player. It asks whose, if several could be meant."""
    rivals = others(t, captain)
    if isinstance(place, Model):
        there = [holder for holder, _ in sites_of(t, place) if holder in rivals]
    elif place is Some.BASE:
        manned = [each for each in rivals if any(each.figures[base] > 0 for base in bases_of(each))]
        there = manned or [each for each in rivals if bases_of(each)]
    else:
        there = [each for each in rivals if place is Place.SHORE and each.figures[place] > 0]
    line = f"{BLANK} loses {count} figures" + (f" at {words_for(place)}" if place else "")
    take_losses(t, one_of(t, there or foes_of(t, captain), "player's figures", line), count, place, captain)


@GAME.shortcut("{count} figure(s) of {captain} falls/fall overboard", of=(fall_overboard,))
def fall_in(t: Floor, count: int, captain: Captain) -> None:
    """From the deck."""
    make(t, fall_overboard, count=count, captain=captain, place=home(t, captain))
