"""Looking through the recorded games for a position in which the facts hold, or most of them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random

from engine.core.errors import InputError
from engine.core.house.conditions import Cast
from engine.core.house_rules import House
from engine.core.judging.catching_up import cells_written
from engine.core.sentences import Kind, Said
from engine.core.text import fold
from proofs.bots.guide import guide_to
from proofs.bots.playout import Playout
from proofs.bots.recorded import Line, Recorded, luck_of, plays_of, recorded_games
from proofs.laws.facts import Never, by_name
from proofs.laws.law import Law
from proofs.plays import Play
from proofs.search.counterexample import ReplayedTrace, Trace, played, replay

# Words are compared by so many of their first letters.
_STEM = 5


class RecordedSearch:
    """Each game is played again under the question's variants. A line that they refuse is left out.

    `nearest` is the shortest game so far that meets the most of the facts, if that is more than set-up does.
    """

    def __init__(self, law: Law, house: House) -> None:
        assert isinstance(law.predicate, Never)
        self._facts, self._house, self._guide = law.predicate, house, guide_to(law.game)
        self._law = by_name(law)
        self._playout = Playout(law.game, Random(0), house)
        self._playout.say(law.game.opening(self._facts.variants))
        self._opened = self._playout.position()
        self._best = (0, 0)
        self.nearest: Trace | None = None

    def games(self) -> Iterator[ReplayedTrace | None]:
        """Two results for each recorded game, the likeliest first: without its turns, and with them."""
        for recorded in self._likeliest_first(recorded_games(self._law.game)):
            yield self._look(recorded.lines[1:], in_turns=False)
            yield self._look(recorded.lines[1:], in_turns=True)

    def _likeliest_first(self, games: Sequence[Recorded]) -> list[Recorded]:
        """By the question's words that they have, a rare word counting for more."""
        asked = _stems(map(str, self._facts.facts))
        shared = [asked & _stems((*(each for line in game.lines[1:] for each in line), *game.checks)) for game in games]
        having = Counter(stem for stems in shared for stem in stems)
        scores = [sum(1 / having[stem] for stem in stems) for stems in shared]
        return [games[n] for n in sorted(range(len(games)), key=lambda n: (-scores[n], len(games[n].lines)))]

    def _look(self, lines: Sequence[Line], in_turns: bool) -> ReplayedTrace | None:
        playout, at_first = self._playout, None
        playout.go_to(self._opened)
        for line in lines:
            if not self._play(line, in_turns):
                if in_turns and self._keeps_time(line):
                    return None
                continue
            casts = list(self._facts.casts(playout.table)) if len(playout.table.players) >= 2 else []
            if not casts:
                continue
            met, cast = max(((self._facts.met(playout.table, cast), cast) for cast in casts), key=lambda each: each[0])
            at_first = met if at_first is None else at_first
            if met == len(self._facts.parts):
                return replay(self._trace(cast))
            assert playout.trail
            if not in_turns and met > at_first and (rank := (met, -playout.trail.length)) > self._best:
                trace = self._trace(cast)
                if sum(1 for _ in played(trace)) == len(trace.plays):
                    self._best, self.nearest = rank, trace
        return None

    def _keeps_time(self, line: Line) -> bool:
        with suppress(InputError):
            return self._guide.keeps_time(self._playout.read(line[0]).sentence)
        return False

    def _play(self, line: Line, in_turns: bool) -> bool:
        playout = self._playout
        with suppress(InputError):
            said = playout.read(line[0])
            if said.form.expression in self._facts.barred or (not in_turns and self._keeps_time(line)):
                return False
            if said.sentence.kind in (Kind.MOVE, Kind.EFFECT):
                return playout.play(said, luck_of(playout, line[1:]))
            return said.sentence.kind is Kind.FACT and self._is_no_override(said) and playout.say(line[0])
        return False

    def _is_no_override(self, fact: Said) -> bool:
        table = self._playout.table
        if self._law.book.gives(fact, at_set_up=not table.players):
            return True
        cells = [table.cell(name) for name in cells_written(table, fact)]
        return bool(cells) and all(cell and cell.unknown for cell in cells)

    def _trace(self, cast: Cast) -> Trace:
        """The game so far, with the question's names for the cast."""
        assert self._playout.trail
        names = dict(zip(map(str, cast), self._facts.names, strict=True))
        freed = (name for name in list(names) if name not in self._facts.names)
        names |= {
            each.name: next(freed)
            for each in self._playout.table.players
            if each not in cast and each.name in self._facts.names
        }

        def renamed(text: str) -> str:
            return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)

        plays = (
            Play(renamed(play.sentence), tuple(map(renamed, play.facts)), tuple(map(renamed, play.rolls)))
            for play in plays_of(self._playout.trail)
        )
        return Trace(self._law, self._house, self._facts.variants, tuple(plays))


def _stems(sentences: Iterable[str]) -> set[str]:
    return {word[:_STEM] for sentence in sentences for word in re.findall(r"[^\W\d]+", fold(sentence))}
