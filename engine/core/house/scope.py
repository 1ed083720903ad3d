"""Turning a rule's sentences into conditions and effects: what each name in angle brackets stands for."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from engine.core.errors import InputError, nearest
from engine.core.house.arithmetic import Formula, names_of, term_of
from engine.core.house.conditions import (
    Asked,
    Blanks,
    Comparison,
    Conditions,
    Derived,
    Differs,
    Fixed,
    Held,
    OnTheBoard,
    Role,
    Suits,
    Term,
)
from engine.core.house.patterns import NUMBER, Compared, Name, PatternReader, Values, values_of
from engine.core.judging.judge import defaults
from engine.core.parameters import Count, Newcomer, Parameter, PlayerName
from engine.core.pieces import Piece, Row
from engine.core.reading.comparisons import Test
from engine.core.sentences import Kind, Said
from engine.core.table import Table
from engine.core.text import likeness

MOST_FILLINGS = 500
# A fact that follows from others can only be asked "is it this number?", so a comparison asks of each in turn.
LARGEST_DERIVED = 30

NUMBERS: Values = frozenset([NUMBER])
AnyTest = Comparison | Suits | Differs | Asked | Conditions


def names_in(said: Said) -> Iterator[Name]:
    for blank in said.form.blanks:
        value = said.arguments[blank.fills]
        value = value.bound if isinstance(value, Compared) else value
        if isinstance(value, Name):
            yield value


class Scope:
    """The names that are known so far. A cast starts with `size` values; each `free` name adds one.

    A name that first appears as what a cell holds is read from that cell, and `rests_on` the names that find it.
    Free names in `first` take the first places in the cast. Each of the `sums` is worked out where it is used.
    """

    def __init__(
        self, reader: PatternReader, size: int = 0, first: Sequence[Name] = (), sums: Mapping[Name, Formula] = {}
    ) -> None:
        self.reader = reader
        self.size = size
        self.terms: dict[Name, Term] = {}
        self.sums = sums
        self.values: dict[Name, Values] = dict.fromkeys(sums, NUMBERS)
        self.free: dict[Name, Parameter] = {}
        self.rests_on: dict[Name, set[Name]] = {}
        self.tests: list[AnyTest] = []
        self._first = tuple(first)
        self._cases = 1

    def inner(self) -> "Scope":
        scope = Scope(self.reader, self.size + len(self.free), sums=self.sums)
        scope.terms, scope.values, scope._cases = dict(self.terms), dict(self.values), self._cases
        return scope

    def read(self, text: str, kinds: Iterable[Kind], complaint: str) -> Said:
        self.reader.known = self.values
        said = self.reader.read(text)
        if said.sentence.kind not in kinds:
            what = "a fact" if said.sentence.kind in (Kind.FACT, Kind.CHECK) else "something that happens"
            raise InputError(f'"{said}" is {what}.', complaint)
        for value in said.arguments.values():
            if isinstance(value, Newcomer):
                hint = "Write a name in angle brackets, like <captain>, for anyone."
                raise InputError(f'"{value}" is nobody that a house rule can know of.', hint)
        self.work_out(names_in(said))
        return said

    def work_out(self, names: Iterable[Name]) -> None:
        self.terms |= {name: self.term_of(self.sums[name], name) for name in names if name in self.sums}

    def term_of(self, formula: Formula, called: object) -> Term:
        for name in names_of(formula):
            if name not in self.terms:
                hint = f'Give it one with a condition like "<captain> has {name} gold".'
                raise InputError(f"{called} needs {name}, which has no value.", hint)
            if NUMBER not in self.values[name]:
                raise InputError(f"{called} needs a number, and {name} is none.", "A sum can use only numbers.")
        return term_of(formula, self.terms)

    def bind(self, name: Name, term: Term, blank: Parameter) -> None:
        self.terms[name], self.values[name] = term, values_of(blank, self.reader.table)

    def is_player(self, name: Name) -> bool:
        return self.reader.table.seats[0] in self.values[name]

    def is_only_a_player(self, name: Name) -> bool:
        return self.values[name] <= set(self.reader.table.seats)

    def require(self, text: str) -> Said:
        """Add a fact that must hold."""
        said = self.read(text, (Kind.FACT, Kind.CHECK), 'A condition is a fact, like "<captain> is a pirate".')
        self.add(said)
        return said

    def add(self, said: Said) -> None:
        """The same, for a fact that has been read."""
        if said.sentence.about and not said.sentence.holds:
            self._require_cells(said)
        else:
            self._require_answer(said)

    def forbid(self, text: str) -> Said:
        """Add a fact that must not hold, whatever any new name in it stands for."""
        inner = self.inner()
        said = inner.require(text)
        self.tests.append(inner.conditions(inverted=True))
        return said

    def conditions(self, inverted: bool = False) -> Conditions:
        blanks = tuple(blank for name, blank in self.free.items() if name not in self._first)
        return Conditions(tuple(self.tests), blanks, inverted)

    def match(self, term: Term, value: object, blank: Parameter | None, sure: bool = True) -> None:
        """Require that something has the value that a sentence gives it. A new name takes on its value.

        The thing may be one that the blank does not take, unless it is `sure` not to be.
        """
        if isinstance(value, Name) and value not in self.terms:
            assert blank
            self._watch_for_a_slip(value)
            narrower = self._narrowed(value, blank)
            if narrower is not blank or (not sure and not isinstance(blank, Count)):
                self.tests.append(Suits(term, narrower))
            self.bind(value, term, narrower)
        elif isinstance(value, Compared):
            self.tests.append(Comparison(term, value.test, self._term(value.bound, blank)))
        else:
            self.tests.append(Comparison(term, Test.EQUAL, self._term(value, blank)))

    def _require_cells(self, said: Said) -> None:
        fact, blanks = said.sentence, {blank.fills: blank for blank in said.form.blanks}
        given = [(said.arguments.get(name, usual), blanks.get(name)) for name, usual in defaults(fact)]
        finders, held = given[: -len(fact.about)], given[-len(fact.about) :]
        terms: list[Term] = [self._term(value, blank) for value, blank in finders]
        key = terms.pop() if isinstance(fact.about[0], Row) else None
        for attribute, (value, blank) in zip(fact.about, held, strict=True):
            if isinstance(value, Name) and value not in self.terms:
                self._note_what_it_rests_on(value, (each for each, _ in finders if isinstance(each, Name)))
            self.match(Held(attribute, terms[0] if terms else None, key), value, blank, sure=False)

    def _note_what_it_rests_on(self, name: Name, finders: Iterable[Name]) -> None:
        self.rests_on[name] = {each for finder in finders for each in (finder, *self.rests_on.get(finder, ()))}

    def _needs_its_number(self, value: object) -> bool:
        if isinstance(value, Compared):
            return isinstance(value.bound, Name)
        return isinstance(value, Name) and value not in self.terms

    def _require_answer(self, said: Said) -> None:
        counts = [blank for blank in said.form.blanks if isinstance(blank, Count)]
        if counts and self._needs_its_number(value := said.arguments[counts[0].fills]):
            tried = (Said(said.form, {**said.arguments, counts[0].fills: n}) for n in range(LARGEST_DERIVED + 1))
            every = tuple(map(self._blanks, tried))
            self.tests.append(Asked(said.sentence, every))
            if isinstance(value, Name):
                self._note_what_it_rests_on(value, (name for name in names_in(said) if name != value))
            self.match(Derived(said.sentence, every), value, counts[0])
            return
        compared = [blank for blank in counts if isinstance(said.arguments[blank.fills], Compared)]
        if not compared:
            self.tests.append(Asked(said.sentence, (self._blanks(said),)))
            return
        blank = compared[0]
        test, bound = said.arguments[blank.fills].test, said.arguments[blank.fills].bound
        if not isinstance(bound, int) or bound > LARGEST_DERIVED:
            hint = f"It follows from other facts, so compare it with a number up to {LARGEST_DERIVED}."
            raise InputError(f'"{said}" cannot be tested.', hint)
        numbers = [bound] if test is Test.EQUAL else range(bound + (test in (Test.AT_MOST, Test.MORE)))
        # The names in it are bound even if there is no number to try.
        _, *ways = (self._blanks(Said(said.form, {**said.arguments, blank.fills: n})) for n in (0, *numbers))
        self.tests.append(Asked(said.sentence, tuple(ways), inverted=test in (Test.AT_LEAST, Test.MORE)))

    def _blanks(self, said: Said) -> Blanks:
        blanks = {blank.fills: blank for blank in said.form.blanks}
        given = ((said.arguments.get(name, usual), blanks.get(name)) for name, usual in defaults(said.sentence))
        return tuple((self._term(value, blank), blank if isinstance(value, Name) else None) for value, blank in given)

    def _term(self, value: object, blank: Parameter | None) -> Term:
        if isinstance(value, Compared):
            raise InputError(f'"{value}" cannot stand here.', "Give a plain number.")
        if not isinstance(value, Name):
            return OnTheBoard(value.id) if isinstance(value, Piece) else Fixed(value)
        assert blank
        if value not in self.terms:
            self._let_vary(value, self._narrowed(value, blank))
        elif not self.values[value] <= values_of(blank, self.reader.table):
            self.tests.append(Suits(self.terms[value], blank))
        return self.terms[value]

    def _narrowed(self, name: Name, blank: Parameter) -> Parameter:
        """<captain> is no NPC, and <port> is not the open sea, even in a blank that would take them."""
        table = self.reader.table
        own = table.game.parameters.get(name.word.rstrip("0123456789-"), blank)
        return own if values_of(own, table) < values_of(blank, table) else blank

    def _let_vary(self, name: Name, blank: Parameter) -> None:
        self._watch_for_a_slip(name)
        if isinstance(blank, Count):
            hint = f'Give it one first, with a condition like "<captain> has {name} gold".'
            raise InputError(f"{name} has no value yet.", hint)
        later = [each for each in self.free if each not in self._first]
        place = self._first.index(name) if name in self._first else len(self._first) + len(later)
        others = [each for each in self.terms if self.is_player(each)] if isinstance(blank, PlayerName) else []
        self.free[name] = blank
        self.bind(name, Role(self.size + place), blank)
        self.tests += [Differs(self.terms[name], self.terms[other]) for other in others]
        self._cases *= len(self.values[name])
        if self._cases > MOST_FILLINGS:
            hint = "Leave fewer names open, or split the rule in two."
            raise InputError(f"{name} makes more than {MOST_FILLINGS} cases to try.", hint)

    def _watch_for_a_slip(self, name: Name) -> None:
        """A misspelt name would stand for anyone at all."""
        if self.reader.values_for(name) is None:
            for known in self.terms:
                if likeness(known.word, name.word) > 75 and not name.word[-1].isdigit():
                    raise InputError(f"{name} has not been used before.", f"Did you mean {known}?")

    def blanks_of(self, said: Said, known: Collection[Name]) -> Blanks:
        """For an effect, in which every name has its meaning already."""
        self.require_known(names_in(said), known)
        return self.inner()._blanks(said)

    def require_known(self, names: Iterable[Name], known: Collection[Name]) -> None:
        for name in names:
            if name not in self.terms:
                near = nearest(str(name), map(str, known))
                hint = f'{f"Did you mean {near}? " if near else ""}A name gets its meaning in the move or under "if".'
                raise InputError(f"Nothing says what {name} stands for.", hint)

    def stand_in(self, name: Name) -> Any:
        return 0 if NUMBER in self.values[name] else None


def conditions_of(sentences: Iterable[str], table: Table[Any]) -> Conditions:
    """Facts that must all hold. A name that is seated at `table` stands for that seat."""
    scope = Scope(PatternReader(table, table.sentences))
    for sentence in sentences:
        scope.require(sentence)
    return scope.conditions()
