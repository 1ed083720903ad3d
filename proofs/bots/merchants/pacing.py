"""Putting rounds, turns and tokens into a game that has none."""

from collections.abc import Sequence
from itertools import takewhile

from engine.core.sentences import Kind
from engine.merchants.base.rounds import events, rounds
from engine.merchants.variants.turns import laying
from proofs.bots.merchants.seating import begin_play
from proofs.bots.merchants.timing import Timekeeper
from proofs.bots.playout import Playout
from proofs.bots.recorded import luck_of
from proofs.laws.merchants.book import BOOK
from proofs.plays import Play

KEEPING_TIME = (
    *(rounds.begin_round, rounds.end_round, rounds.end_turn, events.build_event_deck),
    *(laying.lay_token, laying.pass_action, laying.end_action),
)


def play_in_turns(playout: Playout, plays: Sequence[Play], idle_rounds: int) -> bool:
    """Everyone takes a seat first, wherever in the game that was said."""
    left = list(plays)

    def is_set_up(play: Play) -> bool:
        sentence = playout.read(play.sentence).sentence
        return sentence.function in BOOK.setting_up or (sentence.kind is Kind.FACT and not playout.table.players)

    for play in takewhile(is_set_up, plays):
        left.remove(play)
        if not _say(playout, play):
            return False
    for play in [play for play in left if " starts in " in play.sentence]:
        if all(not play.sentence.startswith(f"{each} ") for each in playout.table.players) and _say(playout, play):
            left.remove(play)
    begin_play(playout)
    keeper = Timekeeper(playout)
    if not keeper.clock.running or not all(keeper.begin_round() for _ in range(idle_rounds)):
        return False
    while left:
        play = left.pop(0)
        if not _say_in_time(keeper, play) and not (_replace_the_dead(keeper, left) and _say_in_time(keeper, play)):
            return False
    # A game that has been won ends with the round.
    keeper.end_round()
    return True


def _say_in_time(keeper: Timekeeper, play: Play) -> bool:
    """A step may have followed by itself."""
    if (said := keeper.playout.read(play.sentence)).sentence.kind in (Kind.MOVE, Kind.EFFECT):
        keeper.wait_for(said)
    return _say(keeper.playout, play) or said.sentence.automatic


def _replace_the_dead(keeper: Timekeeper, left: list[Play]) -> bool:
    """A shared round waits for each player's next captain."""
    dead = [captain for captain in keeper.t.players if not captain.alive]
    for captain in dead:
        later = next((play for play in left if play.sentence.startswith(f"{captain} starts in ")), None)
        if (
            keeper.do(later.sentence if later else f"{captain} starts in St. John as a Dutch captain in a sloop")
            and later
        ):
            left.remove(later)
    return any(captain.alive for captain in dead)


def _say(playout: Playout, play: Play) -> bool:
    return playout.say(play.sentence, luck_of(playout, (*play.facts, *play.rolls)))
