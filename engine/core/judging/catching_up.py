"""Catching up: a move that only bookkeeping refuses is judged again after the refusal's remedy."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NoReturn, TypeVar

from engine.core.cells import Changes, Stored, Unsettled, reversal
from engine.core.dice import Roll
from engine.core.doubt import doubted, set_doubted, settle_what_was_written
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import run, seated
from engine.core.judging.steps import follow
from engine.core.pieces import Cell, Number
from engine.core.questions import Question
from engine.core.reading.cells_to_facts import ask_for, tell
from engine.core.reading.narration import rule_on
from engine.core.rulings import Ruling, Verdict, net_changes
from engine.core.sentences import Said
from engine.core.table import Hearing, Refusal, Remedy, Table

T = TypeVar("T", bound=Table[Any])

# Moves judged for one line. A round that nobody entered takes about five.
MOST_MOVES = 600
_DEEPEST = 12
_TOO_FAR = " That is too much to assume in one line."


class _Stopped(Exception):
    """A real rule refuses a move, or something has to be asked."""

    def __init__(self, ruling: Ruling) -> None:
        self.ruling = ruling


class _TooFar(Exception):
    pass


class _Done(Exception):
    """What the move asks for has come about already."""


@dataclass
class _Progress:
    rolls: list[Roll]
    facts: list[Said]
    # The rolls and facts that have been used, in the order in which they were asked for.
    answers: list[Roll | Said] = field(default_factory=list)
    rulings: list[Ruling] = field(default_factory=list)
    notes: dict[object, str] = field(default_factory=dict)
    memo: dict[object, Any] = field(default_factory=dict)
    # The cells that were changed only for the move being judged, with their own values.
    lent: dict[str, Stored] = field(default_factory=dict)

    def copy(self) -> "_Progress":
        return _Progress(*(part.copy() for part in vars(self).values()))


class CatchUp(Generic[T]):
    """What a remedy works with. `line` is the move that was said, and `start` a copy of the table as it was then.

    A remedy need only get nearer: the move is judged again after it. If it changes nothing, the refusal stands.
    """

    def __init__(self, table: T, line: Attempt) -> None:
        # A hook looks for the house rules on its first argument.
        self.house = table.house
        self.table = table
        self.start = table.copy()
        self.line = line
        self._so_far = _Progress(list(line.rolls), list(line.facts))
        self._moves = self._depth = 0
        self._needed = False

    @property
    def memo(self) -> dict[object, Any]:
        """For remedies to remember what they have done for this line."""
        return self._so_far.memo

    def note(self, assumption: str, key: object = None) -> None:
        """List it as assumed. It takes the place of an earlier note with the same key."""
        self._so_far.notes[key or assumption] = assumption

    def first_time(self, key: object) -> bool:
        fresh, self.memo[key] = key not in self.memo, True
        return fresh

    @contextmanager
    def summed_up(self, assumption: str) -> Iterator[None]:
        """One note stands for all those that are made meanwhile."""
        notes = dict(self._so_far.notes)
        yield
        self._so_far.notes = notes
        self.note(assumption)

    def done(self, reason: str) -> NoReturn:
        """The move is allowed, and has nothing left to do."""
        raise _Done(reason)

    def remind(self, chore: str) -> None:
        self._so_far.rulings.append(Ruling(Verdict.SET, "", reminders=(chore,)))

    def play(self, move: Callable[..., None], *, told: bool = True, **arguments: Any) -> None:
        """A real move, which may catch up in its turn. If a rule refuses it, that rule refuses the line."""
        said = self.table.game.said(move, **arguments)
        ruling = self._get_through(said, self.line.anyway)
        if self.table.game.due(self.table):
            ruling = follow(self.table, ruling, cued=False)
        self._so_far.rulings.append(ruling)
        if told:
            self.note(str(said))

    def try_to(self, remedy: Callable[["CatchUp[T]"], None]) -> bool:
        """Whether it could be done with no rule waived. If not, nothing of it is left."""
        line, self.line = self.line, replace(self.line, anyway=False)
        try:
            with self._all_or_nothing():
                remedy(self)
        except _Stopped as stop:
            if stop.ruling.question:
                raise
            return False
        except Refusal:
            return False
        finally:
            self.line = line
        return True

    def assume(self, fact: Callable[..., None], *, told: bool = True, **arguments: Any) -> None:
        """Set a fact. To the laws this is an override."""
        said = self.table.game.said(fact, **arguments)
        self._set(said)
        if told:
            self.note(str(said))

    def suppose(self, cell: Cell, stored: Stored, assumption: str) -> None:
        """Give one cell the value that the move shows it must have had."""
        self.write(lambda: cell.put(stored))
        self.note(assumption)

    def write(self, writer: Callable[[], object]) -> None:
        """Change cells directly, with no note. What the writer cites or reminds of is part of the ruling."""
        table = self.table
        table.hearing = hearing = Hearing(anyway=self.line.anyway)
        try:
            writer()
            changes = table.cells.commit()
        finally:
            table.cells.roll_back()
        cited = {clause.id: table.house.numbers_of(clause) for clause in (*hearing.waived, *hearing.cited)}
        waived = tuple(clause.id for clause in hearing.waived)
        self._so_far.rulings.append(
            Ruling(Verdict.SET, "", clauses=cited, waived=waived, changes=changes, reminders=tuple(hearing.reminders))
        )

    def meanwhile(self, writer: Callable[[], object]) -> None:
        """As `write`, for a line that came out of order. The cells are put back once the move has been judged."""
        self.write(writer)
        for cell, (old, _) in self._so_far.rulings[-1].changes.items():
            self._so_far.lent.setdefault(cell, old)

    def makes_headway(self, remedy: Remedy) -> bool:
        """Applies it, and says whether it changed anything."""
        done = len(self._so_far.rulings)
        remedy(self)
        return bool(net_changes(self._so_far.rulings[done:]))

    def table_before(self, changes: Changes) -> T:
        before = self.table.copy()
        before.cells.apply(reversal(changes))
        return before

    def skip(self, player: object = None) -> None:
        """Steps of this player, or with none of the world, went by without being entered."""
        self.write(lambda: self.table.game.steps_skipped.announce(self.table, player))

    def ruling(self) -> Ruling:
        try:
            with self._all_or_nothing():
                try:
                    own = self._get_through(self.line.said, self.line.anyway)
                except _Stopped:
                    so_far = self._so_far
                    raise
        except _Stopped as stop:
            return self._told(stop.ruling, so_far)
        except _TooFar:
            strict = rule_on(self.table, replace(self.line, rolls=(), anyway=False))
            return replace(strict, sentence=str(self.line), reason=strict.reason + _TOO_FAR)
        return own

    def as_one(self, own: Ruling) -> Ruling:
        """The line's own allowed ruling, with all that was assumed before it."""
        table, before = self.table, self._so_far.rulings
        at = len(before)
        table.game.caught_up.announce(self, own.changes)
        if not (net_changes(before) or any(self._so_far.notes.values()) or self._needed):
            return replace(own, sentence=str(replace(self.line, catching_up=False)))
        every = [*before[:at], own, *before[at:]]
        changes = net_changes(every)
        played = (cell for ruling in before if ruling.on_a_move for cell in ruling.changes if cell in changes)
        news = [name for name in played if (cell := table.cell(name)) and cell.attribute not in table.game.routine]
        reminders = (chore for each in before for chore in each.reminders)
        waived = tuple(dict.fromkeys(id for ruling in every for id in ruling.waived))
        return replace(
            self._told(own, self._so_far),
            clauses={**own.clauses, **{id: each.clauses[id] for each in before for id in each.waived}},
            waived=waived,
            changes=changes,
            outcome=tuple(dict.fromkeys((*own.outcome, *tell(table, news)))),
            reminders=tuple(dict.fromkeys((*reminders, *own.reminders))),
            disputes=tuple(dict.fromkeys(dispute for ruling in every for dispute in ruling.disputes)),
        )

    def _told(self, ruling: Ruling, so_far: _Progress) -> Ruling:
        answers = tuple(map(str, (*so_far.answers, *so_far.rolls)))
        assumed = () if ruling.turned_down else tuple(filter(None, so_far.notes.values()))
        return replace(ruling, sentence=str(self.line), answers=answers, assumed=assumed)

    def _get_through(self, said: Said, anyway: bool) -> Ruling:
        outer, self._so_far.lent = self._so_far.lent, {}
        ruling = self._judge(said, anyway)
        values, lent, self._so_far.lent = self.table.cells.values, self._so_far.lent, outer
        back = {name: (values.get(name, self._start_of(name)), old) for name, old in lent.items()}
        self.table.cells.apply(back)
        return replace(ruling, changes=net_changes([ruling, replace(ruling, changes=back)])) if back else ruling

    def _start_of(self, name: str) -> Stored:
        cell = self.table.cell(name)
        assert cell
        return cell.field.start

    def _judge(self, said: Said, anyway: bool) -> Ruling:
        # Dice that the move took before it was refused are its own, and no remedy's.
        held: list[Roll] = []
        remedying = True
        while True:
            self._moves += 1
            if self._moves > MOST_MOVES or self._depth > _DEEPEST:
                raise _TooFar
            so_far = self._so_far
            rolls = (*held, *so_far.rolls)
            ruling = rule_on(self.table, Attempt(said, rolls, anyway, catching_up=remedying))
            hearing = self.table.hearing
            taken = so_far.rolls[: max(0, len(so_far.rolls) - len(hearing.rolls))]
            held += taken
            so_far.answers += taken
            del so_far.rolls[: len(taken)]
            if ruling.verdict is Verdict.ALLOWED:
                return ruling
            if ruling.question:
                self._answer(ruling.question, replace(ruling, question=self._as_entered(ruling.question)))
                continue
            try:
                if remedying and hearing.remedy and self._remedy(hearing.remedy, said):
                    continue
            except _Done as done:
                self._needed = True
                return replace(ruling, verdict=Verdict.ALLOWED, reason=str(done))
            if not (anyway and remedying and hearing.remedy):
                raise _Stopped(ruling if said is self.line.said else _on_the_way(ruling, said))
            remedying = False

    def _remedy(self, remedy: Remedy, said: Said) -> bool:
        """Whether it changed anything."""
        done, self._depth = len(self._so_far.rulings), self._depth + 1
        try:
            remedy(self)
        except Unsettled as unsettled:
            question = ask_for(self.table, unsettled.cell)
            self._answer(question, Ruling(Verdict.DEPENDS, str(said), question=self._as_entered(question)))
            return True
        except Refusal as refusal:
            clauses = {refusal.clause.id: self.table.house.numbers_of(refusal.clause)}
            raise _Stopped(Ruling(Verdict.REFUSED, str(said), reason=refusal.reason, clauses=clauses)) from None
        finally:
            self._depth -= 1
        return bool(net_changes(self._so_far.rulings[done:]))

    def _as_entered(self, question: Question) -> Question:
        """A doubt quotes the number that was last entered. One that was assumed may give a secret away."""
        before = self.start.copy()
        cell = before.cell(question.cell) if question.confirm else None
        if not cell or cell.unknown or not isinstance(cell.field, Number):
            return question
        set_doubted(before, {*doubted(before), cell.name})
        return ask_for(before, cell.name)

    def _answer(self, question: Question, waiting: Ruling) -> None:
        """A fact given while the line waited is on the table, but the skipped steps may have unsettled it again."""
        for fact in reversed(self._so_far.facts) if question.cell else ():
            if question.cell in cells_written(self.table, fact):
                self._so_far.facts.remove(fact)
                self._so_far.answers.append(fact)
                self._set(fact)
                return
        raise _Stopped(waiting)

    def _set(self, fact: Said) -> None:
        def state() -> None:
            fact.sentence.function(self.table, **seated(self.table, fact))
            settle_what_was_written(self.table)

        self.write(state)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        cells = self.table.cells
        values, so_far = dict(cells.values), self._so_far.copy()
        try:
            yield
        except BaseException:
            cells.roll_back()
            cells.values.clear()
            cells.values.update(values)
            self._so_far = so_far
            raise


def cells_written(table: Table[Any], fact: Said) -> set[str]:
    try:
        fact.sentence.function(table, **seated(table, fact))
        return set(table.cells.written)
    except Unsettled:
        return set()
    finally:
        table.cells.roll_back()


def _on_the_way(refused: Ruling, said: Said) -> Ruling:
    return replace(refused, reason=f'"{said}" would have to come first. {refused.reason}')


def catch_up(table: Table[Any], attempt: Attempt, then: Callable[[Ruling], Ruling] = lambda own: own) -> Ruling:
    """The table changes only if the move is allowed in the end. `then` plays what follows it."""
    up = CatchUp(table, attempt)
    ruling = up.ruling()
    return up.as_one(then(ruling)) if ruling.verdict is Verdict.ALLOWED else ruling


def refusal_even_catching_up(table: Table[Any], said: Said) -> str | None:
    """The id of the clause that no remedy gets past, before the move asks anything. The table does not change."""
    outcome = run(table, Attempt(said, catching_up=True), keep=False)
    if not isinstance(outcome, Refusal):
        return None
    if outcome.remedy is None:
        return outcome.clause.id
    scratch = table.copy()
    ruling = CatchUp(scratch, Attempt(said, catching_up=True).on(scratch)).ruling()
    return next(iter(ruling.clauses)) if ruling.turned_down else None
