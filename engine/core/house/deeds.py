"""Reading what a rule or a move brings about: its effects, facts, reminders and dice."""

from collections.abc import Collection, Iterator

from engine.core.errors import InputError
from engine.core.house.arithmetic import Formula, names_of, read_formula
from engine.core.house.conditions import Calculated, Fixed, Held, Role, Term
from engine.core.house.counters import CounterEffect, CounterFact
from engine.core.house.document import Value
from engine.core.house.limits import require_possible
from engine.core.house.outcomes import Deed, Dice, HouseEffect, Outcome, Reminder, SetFact, Words
from engine.core.house.patterns import NAME, Name
from engine.core.house.scope import NUMBERS, Scope, names_in
from engine.core.house.sections import Section
from engine.core.house.triggers import event_in
from engine.core.parameters import PlayerName
from engine.core.pieces import Row
from engine.core.sentences import CellSetter, Kind, Said
from engine.core.text import listed

SKULLS = Name("skulls")


def names_under(section: Section, key: str) -> list[Name]:
    raw = section.keys[key].raw if key in section.keys else []
    texts = raw if isinstance(raw, list) else [raw]
    return [Name.of(word) for text in texts if isinstance(text, str) for word in NAME.findall(text)]


def sums_of(section: Section) -> dict[Name, Formula]:
    sums: dict[Name, Formula] = {}
    for word, value in section.keys["let"].by_id('let.half = "<n> / 2"') if "let" in section.keys else ():
        name, formula = Name.of(word.strip("<>")), read_formula(value, sums)
        if name == SKULLS or any(name in names_of(each) for each in (formula, *sums.values())):
            raise value.error(f"{name} is used before this line gives it.", "Give this sum a new name, or move it up.")
        sums[name] = formula
    return sums


class OutcomeReader:
    """`scope` has the names that were kept for the effects, and `known` all that the section has.

    Deep inside a move nobody can be asked to wait for a new captain, so there it `spares_the_dead`.
    """

    def __init__(self, section: Section, scope: Scope, known: Collection[Name], spares_the_dead: bool) -> None:
        self._section, self._scope, self._known, self._spares_the_dead = section, scope, known, spares_the_dead

    def read(self, actor: Name | None, instead: Collection[Value] = ()) -> tuple[Outcome, str]:
        """The outcome, and its words. `instead` are further effects of a success."""
        section, kit = self._section, self._section.game.house_kit
        roll, once = section.choice("roll", "roll", kit.rolls), section.choice("once", "limit", kit.limits)
        if roll and "dice" in section.keys:
            raise section.keys["dice"].error('A rule cannot have "roll" and "dice".', "Keep one of the two.")
        if "else" in section.keys and not roll and "dice" not in section.keys:
            hint = 'Add a line like roll = "Influence", or write a second rule with "unless".'
            raise section.keys["else"].error('"else" is what a failed roll does, and there is no roll.', hint)
        cost, dice = tuple(map(self._effect, section.sentences("cost"))), self._dice()
        then: tuple[Deed, ...] = (
            *map(self._effect, (*instead, *section.sentences("then"))),
            *map(self._fact, section.sentences("set")),
            *map(self._reminder, section.sentences("remind")),
        )
        otherwise = tuple(map(self._effect, section.sentences("else")))
        parts = [_told(cost), _told(then)]
        if roll or dice:
            results = [
                f"on a {name} {_told(deeds)}" for name, deeds in (("success", then), ("failure", otherwise)) if deeds
            ]
            rolled = roll or f"{section.keys['dice'].raw} dice"
            parts = [_told(cost), f"{actor} rolls {rolled}", *results]
        told = "; ".join(filter(None, (*parts, f"once {once}" * bool(once))))
        return Outcome(cost, kit.rolls.get(roll), dice, then, otherwise, kit.limits.get(once)), told and f": {told}"

    def _dice(self) -> Dice | None:
        """After this, <skulls> has its meaning."""
        section, scope = self._section, self._scope
        if "dice" not in section.keys:
            return None
        formula = read_formula(section.keys["dice"], scope.sums)
        with section.keys["dice"].blamed():
            number = scope.term_of(formula, '"dice"')
        scope.terms[SKULLS], scope.values[SKULLS] = Role(scope.size), NUMBERS
        used = [name for key in section.keys for name in names_under(section, key)]
        return Dice(
            number, section.name, SKULLS in (*used, *(n for each in scope.sums.values() for n in names_of(each)))
        )

    def _effect(self, value: Value) -> HouseEffect:
        said = self._said(
            value, (Kind.MOVE, Kind.EFFECT), 'Use an effect, like "<captain> gains 1 gold", or put it under "set".'
        )
        with value.blamed():
            if said.sentence.automatic or said.sentence.introduces:
                raise InputError(f'A house rule cannot play "{said}".', "It can play any effect, and the other moves.")
            blanks = self._scope.blanks_of(said, self._known)
        lasts = (
            isinstance(said.sentence, CounterEffect)
            or said.sentence.function in self._section.game.house_kit.outlasting
        )
        living = tuple(self._players_in(said)) if self._spares_the_dead and not lasts else ()
        event = event_in(value, self._scope.reader)
        words = self._words(str(said))
        return HouseEffect(
            said.sentence, blanks, tuple(said.arguments), words, living, event.sentence if event else None
        )

    def _players_in(self, said: Said) -> Iterator[Term]:
        names = (said.arguments[blank.fills] for blank in said.form.blanks if isinstance(blank, PlayerName))
        return (self._scope.terms[name] for name in names if self._scope.is_only_a_player(name))

    def _fact(self, value: Value) -> SetFact:
        said = self._said(value, (Kind.FACT, Kind.CHECK), 'Put it under "then".')
        fact = said.sentence
        with value.blamed():
            if fact.kind is Kind.CHECK or fact.introduces:
                raise InputError(f'A rule cannot set "{said}".', "It follows from other facts. Set those.")
            blanks, words = self._scope.blanks_of(said, self._known), self._words(str(said))
        if not isinstance(fact.function, CellSetter):
            return SetFact(fact, blanks, words)
        key = Role(fact.leading) if isinstance(fact.about[0], Row) else None
        given: Term = Role(len(blanks) - 1)
        if isinstance(fact, CounterFact) and not isinstance(counter := said.arguments["counter"], Name):
            given = Calculated(min, given, Fixed(counter.most))
        return SetFact(fact, blanks, words, Held(fact.about[0], Role(0) if fact.leading else None, key), given)

    def _reminder(self, value: Value) -> Reminder:
        names = [Name.of(word) for word in NAME.findall(value.text())]
        with value.blamed():
            self._scope.work_out(names)
            self._scope.require_known(names, self._known)
        return Reminder(self._words(value.text()))

    def _said(self, value: Value, kinds: Collection[Kind], complaint: str) -> Said:
        with value.blamed():
            require_possible(value.text(), self._section.game)
            said = self._scope.read(value.text(), kinds, complaint)
            self._scope.require_known(names_in(said), self._known)
            return said

    def _words(self, text: str) -> Words:
        return Words(text, dict(self._scope.terms))


def _told(deeds: Collection[Deed]) -> str:
    return listed(f'the table is told "{deed.words}"' if isinstance(deed, Reminder) else deed.words for deed in deeds)
