"""What a house rule or move brings about. This is rule code: the prover reads it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.core.clauses import Clause
from engine.core.house.conditions import Blanks, Cast, Held, Term, filled, suits
from engine.core.house.patterns import NAME, Name
from engine.core.judging.judge import play_by_house
from engine.core.markers import narration
from engine.core.sentences import Sentence
from engine.core.table import Table

MOST_DICE = 30


@dataclass(frozen=True, eq=False)
class Words:
    """An author's words, whose names are filled in from a cast."""

    text: str
    terms: Mapping[Name, Term]

    def __str__(self) -> str:
        return self.text

    def filled(self, t: Table[Any], cast: Cast) -> str:
        return NAME.sub(lambda name: str(self.terms[Name.of(name[1])].value(t, cast)), self.text)

    @narration
    def tell(self, t: Table[Any], cast: Cast, frame: str = "{}") -> None:
        t.remind(frame.format(self.filled(t, cast)))


_NOTHING = 'The house rule\'s "{}" comes to nothing.'


def _all_suit(t: Table[Any], blanks: Blanks, cast: Cast) -> bool:
    return all(blank is None or suits(t, blank, term.value(t, cast)) for term, blank in blanks)


@dataclass(frozen=True, eq=False)
class HouseEffect:
    """One effect or move that a rule plays. `given` names the arguments that its form supplies.

    It is passed over unless each of the `living` has a captain. It may be an `event` too.
    """

    sentence: Sentence
    blanks: Blanks
    given: tuple[str, ...]
    words: Words
    living: tuple[Term, ...]
    event: Sentence | None

    def do(self, t: Table[Any], cast: Cast) -> None:
        under, alive = self.sentence.under, t.game.house_kit.alive
        if under is not None and not t.in_play(under):
            t.remind(f'The house rule\'s "{self.words}" is passed over, since {under.part} is not in play.')
        elif alive is not None and not all(alive(t, player.value(t, cast)) for player in self.living):
            self.words.tell(t, cast, 'The house rule\'s "{}" is passed over, since that captain is dead.')
        elif _all_suit(t, self.blanks, cast):
            play_by_house(t, self.sentence, filled(t, self.blanks, cast), self.given)
        else:
            self.words.tell(t, cast, _NOTHING)


@dataclass(frozen=True, eq=False)
class SetFact:
    """A fact that a rule sets, as the referee would. One that only sets a `cell` gives it the `value`."""

    fact: Sentence
    blanks: Blanks
    words: Words
    cell: Held | None = None
    value: Term | None = None

    def do(self, t: Table[Any], cast: Cast) -> None:
        if not _all_suit(t, self.blanks, cast):
            self.words.tell(t, cast, _NOTHING)
        elif self.cell is None or self.value is None:
            self.fact.function(t, *filled(t, self.blanks, cast))
        else:
            values = filled(t, self.blanks, cast)
            self.cell.put(t, values, self.value.value(t, values))


@dataclass(frozen=True, eq=False)
class Reminder:
    words: Words

    def do(self, t: Table[Any], cast: Cast) -> None:
        self.words.tell(t, cast)


Deed = HouseEffect | SetFact | Reminder


@dataclass(frozen=True, eq=False)
class Dice:
    """Only one skull matters, unless they are `counted`."""

    number: Term
    purpose: str
    counted: bool

    def skulls(self, t: Table[Any], cast: Cast) -> int:
        number = self.number.value(t, cast)
        if number > MOST_DICE:
            t.remind(f"A house rule rolls at most {MOST_DICE} dice.")
        if number < 1:
            t.remind(f"{cast[0]} has no dice for {self.purpose}, and fails.")
        t.pass_on(0 if self.counted else 1)
        return t.roll(cast[0], min(number, MOST_DICE), self.purpose)


@dataclass(frozen=True, eq=False)
class Outcome:
    """What a rule does. The first of its cast is the player who rolls, and whose one go it uses.

    What follows the roll has the skulls of the `dice` at the end of its cast.
    """

    cost: tuple[Deed, ...] = ()
    roll: tuple[Callable[..., bool], object] | None = None
    dice: Dice | None = None
    then: tuple[Deed, ...] = ()
    otherwise: tuple[Deed, ...] = ()
    limit: Callable[..., bool] | None = None

    def allowed(self, t: Table[Any], cast: Cast, clause: Clause) -> bool:
        return self.limit is None or self.limit(t, cast[0], clause)

    def bring_about(self, t: Table[Any], cast: Cast) -> int:
        """The skulls, of which there is one if nothing is rolled."""
        for deed in self.cost:
            deed.do(t, cast)
        skulls = int(self.roll is None or self.roll[0](t, cast[0], self.roll[1]))
        if self.dice is not None:
            skulls = self.dice.skulls(t, cast)
        if skulls > 0:
            for deed in self.then:
                deed.do(t, (*cast, skulls))
        else:
            for deed in self.otherwise:
                deed.do(t, (*cast, skulls))
        return skulls

    @property
    def effects(self) -> tuple[HouseEffect, ...]:
        return tuple(deed for deed in (*self.cost, *self.then, *self.otherwise) if isinstance(deed, HouseEffect))
