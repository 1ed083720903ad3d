"""The end of the game, and who has won."""

from engine.core.hooks import Event, Exemption
from engine.core.markers import narration
from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.merchants.base.captain import readiness
from engine.merchants.base.captain.glory import draw_for_points
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, World
from engine.merchants.base.port import stash
from engine.merchants.base.port.unseen_stash import ask_if_decisive, known_stash
from engine.merchants.base.rounds import actions, events
from engine.merchants.base.rounds.actions import Clock

TARGET = BASE.clause("glory-win", 10, fixed=True, least=1)
STASH_GLORY = BASE.clause("glory-stash", 10, least=1, most=5)
STASH_CARDS = BASE.clause("glory-stash-cards")
TIE = BASE.clause("glory-tie")
NO_CARDS = BASE.clause("glory-deck-end")

HAS_OWN_ANNOUNCEMENT = Exemption[Caribbean, Captain]("another rule says whether {captain} may announce a win")
HAS_OWN_WINNERS = Exemption[Caribbean]("another rule names the winners")
HAS_OWN_TARGETS = Exemption[Caribbean]("another rule sets the glory needed to win")
CAPTAINS_RUNNING_OUT = Event[Caribbean]("the captain cards are about to run out")


class Ending(Facet, of=World):
    announced = Flag()
    out_of_cards = Flag()
    over = Flag()


class Contender(Facet, of=Captain):
    has_won = Flag(kept=True)


@stash.STASHED.listen
def draw_for_the_stash(t: Caribbean, captain: Captain, count: int) -> None:
    if t.is_off(STASH_CARDS) and t.under(STASH_GLORY):
        if count == 0:
            t.withhold(STASH_GLORY, "The sum must be named, since points in the stash draw glory cards here.")
        each, most = t.number(STASH_GLORY), t.number(STASH_GLORY, "most")
        draw_for_points(t, captain, min(captain.stash // each, most) - min((captain.stash - count) // each, most))


def total_glory(t: Caribbean, captain: Captain) -> int:
    stashed = known_stash(captain)
    if stashed < t.figure(STASH_GLORY) or not t.under(STASH_GLORY):
        return captain.glory
    t.cite(STASH_CARDS)
    return captain.glory + min(stashed // t.number(STASH_GLORY), t.number(STASH_GLORY, "most"))


@GAME.move("{captain} announces victory", under=TARGET)
def announce_victory(t: Caribbean, captain: Captain) -> None:
    """The game then ends with the round, or at once if no round is being played."""
    require_game_on(t)
    ask_if_decisive(t, judge_announcement, captain)
    judge_announcement(t, captain)
    Ending(t.world).announced = True
    end_with_the_round(t)


def judge_announcement(t: Caribbean, captain: Captain) -> None:
    if not HAS_OWN_ANNOUNCEMENT.claimed(t, captain) and total_glory(t, captain) < t.number(TARGET):
        t.refuse(TARGET, f"{captain} is short of {t.number(TARGET)} glory, even with the stash.")


@GAME.effect(
    "the event deck runs out",
    form("the captain deck runs out", captains=True),
    form("the players stop and score", at_once=True),
    under=NO_CARDS,
)
def run_out_of_cards(t: Caribbean, captains: bool = False, at_once: bool = False) -> None:
    """The most glory wins: as the round ends, or at once if none is being played or the players stop."""
    require_game_on(t)
    if captains:
        CAPTAINS_RUNNING_OUT.announce(t)
    Ending(t.world).out_of_cards = True
    if at_once:
        finish(t)
    else:
        end_with_the_round(t)


# This is heard before `finish`, since the module that announces it is imported first.
@events.DECK_EMPTY.listen
def count_the_last_card(t: Caribbean) -> None:
    if t.under(NO_CARDS):
        Ending(t.world).out_of_cards = True


def end_with_the_round(t: Caribbean) -> None:
    if Ending(t.world).over:
        return
    if not Clock(t.world).mid_round:
        finish(t)
    else:
        t.remind("This is the last round.")


@actions.ROUND_ENDS.listen
def finish(t: Caribbean) -> None:
    ending = Ending(t.world)
    if ending.announced or ending.out_of_cards:
        ask_if_decisive(t, crown)
    crown(t)
    invite_announcements(t)


@narration
def invite_announcements(t: Caribbean) -> None:
    """Only the track counts, since a word about a stash would give it away. A variant has its own targets."""
    for captain in () if Ending(t.world).over or HAS_OWN_TARGETS.claimed(t) else t.players:
        if captain.knows(Captain.glory) and captain.glory >= t.figure(TARGET):
            t.cite(TARGET)
            t.remind(f'{captain} has {captain.glory} glory, and may announce it: "{captain} announces victory".')


def crown(t: Caribbean) -> None:
    ending = Ending(t.world)
    if HAS_OWN_WINNERS.claimed(t) or not (ending.announced or ending.out_of_cards):
        return
    totals = tuple(total_glory(t, captain) for captain in t.players)
    best = max(totals, default=0)
    if best < t.figure(TARGET) and not ending.out_of_cards:
        # The points that were announced have been lost since.
        t.cite(TARGET)
        ending.announced = False
        return
    ending.over = True
    enough = min(best, t.figure(TARGET))
    finalists = tuple((captain, total >= enough) for captain, total in zip(t.players, totals, strict=True))
    tie_broken = sum(through for _, through in finalists) > 1 and t.under(TIE)
    for captain, through in finalists:
        beaten = tie_broken and any(also and outranks(rival, captain) for rival, also in finalists)
        Contender(captain).has_won = through and not beaten


def outranks(captain: Captain, rival: Captain) -> bool:
    return captain.glory > rival.glory or (captain.glory == rival.glory and known_stash(captain) > known_stash(rival))


@actions.ROUND_BEGINS.listen
def require_game_on(t: Caribbean) -> None:
    if Ending(t.world).over:
        t.refuse(TARGET, "The game is over.")


@readiness.ACTING.listen
def nobody_acts_after_the_end(t: Caribbean, captain: Captain) -> None:
    require_game_on(t)


@GAME.fact(form("the game is over", over=True), form("the game is not over", over=False), about=Ending.over)
def is_over(t: Caribbean, over: bool) -> None:
    """Whether play has ended."""
    Ending(t.world).over = over


@GAME.fact(form("{captain} has won", won=True), form("{captain} has not won", won=False), about=Contender.has_won)
def has_won(t: Caribbean, captain: Captain, won: bool) -> None:
    """A win may be shared."""
    Contender(captain).has_won = won
