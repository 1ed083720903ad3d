"""A random player who learns which moves are legal where, and prefers those that he has seldom played."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from typing import Any

from engine.core.sentences import Form, Kind, Said
from proofs.bots.guide import Guide
from proofs.bots.playout import Playout
from proofs.bots.random_play import any_choice

_MOST_TRIES = 200
# A card's effect is nearly always legal, and would crowd out the moves.
_LIKING_FOR_EFFECTS = 0.1


class Record:
    """How often each form was tried, and was legal, in one situation."""

    def __init__(self, forms: int) -> None:
        self.tried, self.legal, self.weights = [1.0] * forms, [0.3] * forms, [1.0] * forms


class Bot:
    def __init__(self, guide: Guide, playout: Playout) -> None:
        self.guide, self.playout, self.random = guide, playout, playout.random
        moves = (move for move in guide.game.plays_under(playout.table.house) if not move.automatic)
        self.forms = [form for move in moves for form in move.forms]
        self._records: dict[tuple[str, ...], Record] = defaultdict(lambda: Record(len(self.forms)))
        self._played = Counter[Form]()

    def play_something(self, but: Collection[Callable[..., Any]] = ()) -> bool:
        """False if nothing legal turned up."""
        table, random = self.playout.table, self.random
        due = table.game.due(table)
        if due and random.random() < (0.4 if due[0].offers else 0.9) and self.playout.play(random.choice(due).said):
            return True
        record = self._records[(*self.guide.situation(table), *(each.said.sentence.name for each in due[:1]))]
        likely = (*self.guide.actors(table), *self.guide.at_hand(table))
        for index in random.choices(range(len(self.forms)), record.weights, k=_MOST_TRIES // (8 if due else 1)):
            form = self.forms[index]
            if form.sentence.function in but or not self.may_say(form):
                continue
            legal = self.playout.play(self.filled(form, likely))
            self._played[form] += legal
            record.tried[index] += 1
            record.legal[index] += legal
            liking = self.guide.liking(form.sentence) * (
                _LIKING_FOR_EFFECTS if form.sentence.kind is Kind.EFFECT else 1
            )
            rate = record.legal[index] / record.tried[index]
            record.weights[index] = liking * rate**0.5 / (1 + self._played[form] / 10)
            if legal:
                return True
        return any(self.playout.play(each.said) for each in due)

    def may_say(self, form: Form) -> bool:
        table, move = self.playout.table, form.sentence
        return (
            move.kind in (Kind.MOVE, Kind.EFFECT)
            and (move.under is None or table.in_play(move.under))
            and self.guide.admits(table, move)
        )

    def filled(self, form: Form, likely: tuple[Any, ...]) -> Said:
        table, random = self.playout.table, self.random
        arguments = dict(form.implied)
        for blank in form.blanks:
            choices = blank.choices(table)
            if blank.takes_pieces:
                choices = [each for each in blank.likely(table) if each not in arguments.values()] or choices
            near = () if isinstance(choices, range) or random.random() < 0.2 else [v for v in likely if v in choices]
            listed = near or (choices if blank.takes_pieces else ())
            arguments[blank.fills] = random.choice(listed) if listed else any_choice(random, table, blank)
        return Said(form, arguments)
