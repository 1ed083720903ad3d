"""Passing turns and laying tokens until a move's time has come."""

from collections.abc import Callable, Mapping
from typing import cast

from engine.core.cells import Stored
from engine.core.judging.judge import refusing_clause
from engine.core.sentences import Said, Sentence
from engine.merchants.base.captain.glory import gain_glory, lose_glory
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids import raids
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import Ending, run_out_of_cards
from engine.merchants.variants.turns.phases import SharedAction, in_step
from engine.merchants.variants.turns.tokens import Token
from proofs.bots.luck import Luck
from proofs.bots.playout import Playout
from proofs.laws.merchants.book import BOOK

SHORT_CUTS = (gain_glory, lose_glory, run_out_of_cards)
_TOKEN_FOR = {
    "scouts": Token.SCOUT,
    "surprises": Token.SCOUT,
    "visits": Token.VISIT,
    "raids": Token.RAID,
    "defends": Token.RAID,
    "sails": Token.MOVE,
    "leaves": Token.MOVE,
    "enter": Token.MOVE,
    "enters": Token.MOVE,
    "escorts": Token.WAIT,
    "escort": Token.WAIT,
    "Escort": Token.WAIT,
}


def admits(t: Caribbean, move: Sentence) -> bool:
    """Turns do not bind before round 1, so nothing but the set-up is played then."""
    return move.function not in SHORT_CUTS and (Clock(t.world).running or move.function in BOOK.setting_up)


def token_for(text: str, captain: Captain) -> Token:
    named = (_TOKEN_FOR[word] for word in text.split() if word in _TOKEN_FOR)
    return next(named, Token.PORT if captain.alive and captain.in_port else Token.SCOUT)


class Timekeeper:
    """An unknown fact, such as a skill, is given as in `wishes` when a move asks for it."""

    def __init__(self, playout: Playout, wishes: Mapping[str, Stored] | None = None) -> None:
        self.playout, self.random, self.wishes = playout, playout.random, dict(wishes or {})
        self.t = cast(Caribbean, playout.table)
        self.clock = Clock(self.t.world)

    def say(self, text: str, skulls: int | None = None) -> bool:
        return self.playout.say(text, Luck((), self.wishes, skulls))

    def do(self, text: str, skulls: int | None = None) -> bool:
        self.wait_for(self.playout.read(text))
        return self.say(text, skulls)

    def wait_for(self, said: Said, refused_under: str = "", company: Mapping[Captain, Token] | None = None) -> None:
        """Play on until it is allowed, or is refused under that clause. If that never comes, nothing is played."""
        t, playout = self.t, self.playout

        def is_time() -> bool:
            clause = refusing_clause(t, said)
            return clause.id == refused_under if clause else not refused_under

        if is_time() or t.battle.raging or raids.under_way(t) or not self.clock.running:
            return
        now = playout.position()
        named = [value for value in said.arguments.values() if isinstance(value, Captain)]
        for captain in named:
            tokens = {**(company or {}), captain: token_for(str(said), captain)}
            if (self.open_an_action(tokens, captain) and is_time()) or self._after_a_port_action(captain, is_time):
                return
            playout.go_to(now)
        if not (self.end_round() and is_time()) and not (self.begin_round() and is_time()):
            playout.go_to(now)

    def _after_a_port_action(self, captain: Captain, is_time: Callable[[], bool]) -> bool:
        return captain.alive and captain.in_port and self.say(f"{captain} begins a port action") and is_time()

    def open_an_action(self, tokens: Mapping[Captain, Token], first: Captain) -> bool:
        """A new turn for `first`, or a new action in which all but those with `tokens` wait."""
        t = self.t
        if in_step(t) and not SharedAction(t.world).laying_tokens:
            self.say("the action ends")
        elif self.clock.turn is not None:
            self.say(f"{self.clock.turn} ends the turn")
        for _ in range(2 * len(t.players) + 4):
            if not self.clock.mid_round:
                self.begin_round()
            if self.clock.turn is first:
                return True
            if not in_step(t):
                if self.clock.turn is None or not self.say(f"{self.clock.turn} ends the turn"):
                    return False
            elif not first.alive or self.say(f"{first} lays a {tokens.get(first, Token.WAIT)} token"):
                for other in (each for each in t.players if each is not first):
                    self.say(f"{other} lays a {tokens.get(other, Token.WAIT)} token")
                return True
            elif not self.say("the action ends"):
                return False
        return False

    def end_round(self) -> bool:
        for _ in range(len(self.t.players) + 4):
            if not self.clock.mid_round:
                return True
            if not self.say("the action ends" if in_step(self.t) else f"{self.clock.turn} ends the turn"):
                break
        return False

    def begin_round(self) -> bool:
        return self.end_round() and self.say("the next round begins")

    def play_out_the_deck(self) -> bool:
        while self.begin_round():
            pass
        return Ending(self.t.world).over
