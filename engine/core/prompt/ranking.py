"""The one ranker: it turns the ways in which a line fits the sentences into whole sentences, likeliest first.

The position fills what the line leaves open, and breaks ties. It never bends a clear line into some other move.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product
from typing import Any

from engine.core.judging.attempts import Attempt
from engine.core.parameters import Count, Parameter, PlayerName
from engine.core.prompt.completion import Completion
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.trials import PLAYS, trials_at, would_be_refused
from engine.core.reading.builtin_sentences import answer_roll, begin, in_the_singular
from engine.core.sentences import PRICE, Kind, Said
from engine.core.text import fold
from engine.core.wordings.fitting import Match
from engine.core.wordings.lexicon import lexicon_of
from engine.core.wordings.line import ALL
from engine.core.wordings.scene import scene_of

MOST_OFFERS = 8

# Costs, in words left out. A reading is taken unasked only if it leads the next by `_LEAD`.
_LEAD, _REFUSED, _CAUGHT_UP, _TIE_BREAK, _PASSED_OVER, _NOT_ASKED_FOR = 0.25, 1.5, 0.5, 0.02, 0.5, 0.5
# Moves judged for one keystroke, and those of them that are caught up with, which takes longer.
_MOST_TRIALS, _MOST_CAUGHT_UP = 60, 4


@dataclass(frozen=True)
class Spelling:
    """Whole sentences that a line may stand for. One that is only a `hint` is never played unasked.

    One that is `in_turn` has the same sentence for each player. One that `asks` still has that blank's label in it.
    `said` is the last sentence, and `unused` the line's words that it does not account for.
    """

    lines: tuple[str, ...]
    cost: float = 0
    refused: bool = False
    hint: bool = False
    remark: str = ""
    in_turn: bool = False
    asks: str = ""
    said: Said | None = None
    unused: tuple[str, ...] = ()

    @property
    def sentences(self) -> str:
        return "; ".join(self.lines)

    def __str__(self) -> str:
        return self.sentences + (f' "{self.remark}"' if self.remark else "")


def sure(expansions: Sequence[Spelling]) -> Spelling | None:
    """The first, unless another is as likely. One that would be refused is no rival to one that would not."""
    if not expansions or (first := expansions[0]).hint:
        return None
    rivals = (each for each in expansions[1:] if first.refused or not each.refused)
    return None if any(each.cost - first.cost < _LEAD for each in rivals) else first


def in_order_of(ranked: Sequence[Spelling], completions: Sequence[Completion]) -> list[Completion]:
    """The next words of a likely sentence come before those of an unlikely one."""
    lines = [fold(each.sentences) for each in ranked if not each.refused]

    def rank(offer: Completion) -> int:
        return next((n for n, line in enumerate(lines) if offer.line and line.startswith(fold(offer.line))), len(lines))

    return sorted(completions, key=rank)


class Ranker:
    def __init__(self, prompt: Prompt) -> None:
        self._umpire, self._table = prompt.umpire, prompt.umpire.table
        self._trials = trials_at(prompt)
        self._scene = scene_of(self._table.game)
        self._last = next((each for each in self._table.players if each.name == prompt.last_named), None)
        self._in_stories = lexicon_of(self._table.game).stories
        self._tried: set[str] = set()
        self._caught_up: set[str] = set()

    def rank(self, matches: Sequence[Match]) -> list[Spelling]:
        best: dict[object, Spelling] = {}
        for match in sorted(matches, key=lambda match: match.cost):
            if sum(each.cost <= match.cost for each in best.values()) >= MOST_OFFERS:
                break
            if len(self._tried) > _MOST_TRIALS and not match.clipped and best:
                break
            for each in self._clipped(match) if match.clipped else self._worded(match):
                meaning = (each.lines[:-1], _meaning(each.said)) if each.said and not match.clipped else each.lines
                if meaning not in best and all(each.lines != other.lines for other in best.values()):
                    best[meaning] = each
        return sorted(best.values(), key=lambda each: each.cost)[:MOST_OFFERS]

    def _refused(self, said: Said) -> bool:
        self._tried.add(str(said))
        return self._trials.refused(said)

    def _catches_up(self, said: Said) -> bool:
        """The likeliest readings come first, and only they are tried."""
        if len(self._caught_up) < _MOST_CAUGHT_UP:
            self._caught_up.add(str(said))
        return str(said) in self._caught_up and self._trials.catches_up(said)

    def _options(self, blank: Parameter) -> Sequence[Any]:
        return blank.likely(self._table) if isinstance(blank, PlayerName) else blank.choices(self._table)

    def _clipped(self, match: Match) -> Iterator[Spelling]:
        """A few letters say little, so what is legal counts for much."""
        given = {**match.form.implied, **{name: values[0] for name, values in match.choices.items()}}
        guesses = [{blank.fills: value} for blank in match.missing for value in self._options(blank)]
        for guess in guesses if match.missing else [{}]:
            said = Said(match.form, {**given, **guess})
            refused = self._refused(said)
            if not ((match.doubtful or guess) and (refused or would_be_refused(said, self._umpire))):
                behind = refused and self._catches_up(said)
                cost = match.cost + (_CAUGHT_UP if behind else _REFUSED * refused)
                yield Spelling((str(said),), cost, refused and not behind, match.doubtful, said=said)

    def _worded(self, match: Match) -> Iterator[Spelling]:
        choices = {name: self._scene.at_hand(self._table, each) for name, each in match.choices.items()}
        open_ = [blank for blank in match.missing if not self._goes_without_saying(blank, match, choices)]
        guessed = any(blank not in open_ for blank in match.missing)
        is_a_play = match.form.sentence.kind in PLAYS
        tried = [b for b in open_ if not isinstance(b, Count) and (is_a_play or isinstance(b, PlayerName))][:2]
        choices |= {blank.fills: self._options(blank) for blank in tried}
        hint = match.doubtful or (match.grave and (guessed or bool(open_)))
        # In "it runs", no player does.
        hint |= self._in_stories and match.spare[:1] == ("it",) and match.form.tokens[0] in tried and not match.pronoun
        # It would clear a table on which play has begun.
        hint |= match.form.sentence.function is begin and self._umpire.last is not None
        found = []
        for values in islice(product(*choices.values()), _MOST_TRIALS):
            people = [str(value) for value in values if value in self._table.players]
            if len(set(people)) == len(people):
                said = Said(match.form, {**match.form.implied, **dict(zip(choices, values, strict=True))})
                found += self._spell(said, match, hint)
        legal = [each for each in found if not each.refused and not each.asks]
        if len(tried) == 1 and len(legal) > 1 and tried[0] is match.form.blanks[0] and self._in_stories:
            # A story goes on about the same player.
            about = [each for each in legal if each.said and self._is_last_named(each.said.arguments[tried[0].fills])]
            found, legal = (about, about) if len(about) == 1 else (found, legal)
        if tried and len(legal) != 1:
            # Only a choice of one is made for the referee. Any other is asked for.
            found = [replace(each, hint=True) for each in sorted(found, key=lambda each: each.refused)]
            given = {name: each[0] for name, each in choices.items() if len(each) == 1}
            if len(found) > 4 and len(tried) == 1:
                yield from self._spell(Said(match.form, {**match.form.implied, **given}), match, True)
        for each in found[:MOST_OFFERS] if len(legal) != 1 else sorted(found, key=lambda each: each.refused)[:4]:
            yield replace(each, cost=each.cost + _PASSED_OVER * bool(tried and each.refused and legal))

    def _is_last_named(self, value: Any) -> bool:
        return self._last is not None and self._scene.player_behind(value) is self._last

    def _goes_without_saying(self, blank: Parameter, match: Match, choices: dict[str, Sequence[Any]]) -> bool:
        """If so, the value is added to the choices."""
        value = None
        if isinstance(blank, PlayerName) and blank is match.form.blanks[0]:
            question = self._umpire.question
            asked = [each for each in blank.choices(self._table) if question and str(each) == question.player]
            due = asked or self._scene.due(self._table)
            value = self._last if match.pronoun else due[0] if len(due) == 1 else None
        elif match.form.sentence.kind is Kind.FACT:
            given = {name: each[0] for name, each in choices.items() if len(each) == 1}
            value = self._scene.understood(self._table, blank, given, self._last)
        if value is not None:
            choices[blank.fills] = (value,)
        return value is not None

    def _spell(self, said: Said, match: Match, hint: bool) -> list[Spelling]:
        for name in [name for name, value in said.arguments.items() if isinstance(value, str) and value == ALL]:
            rest = Said(said.form, {key: value for key, value in said.arguments.items() if key != name})
            public = self._trials.public.table
            count = self._scene.all_of(public, Attempt(rest).on(public).said)
            said = Said(said.form, {**rest.arguments, name: count}) if count else rest
        counted = any(ALL in values for values in match.choices.values())
        before: list[Said] = []
        said = in_the_singular(said)
        if match.price is not None and said.form.priced:
            said = Said(said.form.priced, {**said.arguments, PRICE: match.price})
        for values in match.setting:
            if len(values) == 1 and (placed := said.placed(values[0])):
                said = placed
                continue
            ways = (self._scene.lead_in(self._table, said, value) for value in values)
            if (way := min((way for way in ways if way is not None), key=len, default=None)) is None:
                return []
            before += way
        asks = next((blank.label for blank in said.form.blanks if blank.fills not in said.arguments), "")
        refused = not asks and not before and self._refused(said)
        lines, cost = (*map(str, before), str(said)), match.cost + _TIE_BREAK * refused + _PASSED_OVER * counted
        if said.sentence.function is answer_roll and not self._awaits_dice:
            cost += _NOT_ASKED_FOR
        hint |= bool(asks)
        return [Spelling(lines, cost, refused, hint, match.remark, asks=asks, said=said, unused=match.unused)]

    @cached_property
    def _awaits_dice(self) -> bool:
        return any(each.question.dice for each in self._umpire.pending)


def _meaning(said: Said) -> object:
    return said.sentence, frozenset((name, str(value)) for name, value in said.arguments.items())
