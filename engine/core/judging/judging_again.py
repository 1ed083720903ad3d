"""A reaction takes the table back to a recent ruling, and judges that and all since with the reaction in hand."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from engine.core.abilities import grant, held
from engine.core.cells import Unsettled, reversal
from engine.core.dice import Reroll, Roll
from engine.core.errors import InputError
from engine.core.judging.attempts import CATCHING_UP, Attempt
from engine.core.judging.catching_up import cells_written
from engine.core.judging.reactions import (
    Amending,
    InHand,
    Late,
    Reaction,
    Rerolling,
    reaction_in,
    reroll_of,
    with_reroll,
)
from engine.core.judging.steps import is_due
from engine.core.reading.cells_to_facts import ask_for, tell
from engine.core.reading.hand_over import to_hand_over
from engine.core.reading.secrets import HIDDEN
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Said
from engine.core.table import Hearing, Refusal, Table, difference

# How many moves back a reaction can reach. One round of a duel takes about that many.
REACH = 8
# Facts may lie between those moves.
REMEMBERED = 5 * REACH


class Bench(Protocol):
    """What judging again asks of an umpire, who is given a table of its own for the purpose."""

    table: Table[Any]

    def attempt_of(self, ruling: Ruling) -> Attempt: ...
    def ruling_on(self, attempt: Attempt) -> Ruling: ...
    def set_again(self, fact: Ruling | Said) -> Ruling: ...


class _Stopped(Exception):
    def __init__(self, ruling: Ruling) -> None:
        self.ruling = ruling


class _DoesNotFit(Exception):
    """The reaction is not about this ruling."""


def remembered(recent: Sequence[Ruling], rulings: Iterable[Ruling]) -> tuple[Ruling, ...]:
    """The latest rulings that took effect, once these have been made too."""
    kept = list(recent)
    for ruling in (each for each in rulings if each.verdict in (Verdict.ALLOWED, Verdict.SET)):
        if ruling.opens_game or not ruling.sentence:
            kept.clear()
        elif ruling.revises:
            kept[-ruling.revises :] = ruling.revised
        else:
            kept.append(ruling)
    return tuple(kept[-REMEMBERED:])


def react(table: Table[Any], recent: Sequence[Ruling], line: Attempt, bench: Callable[[], Bench]) -> Ruling | None:
    """The table changes only if the reaction is allowed. None if it is about none of the `recent` rulings."""
    plan = reaction_in(table, line)
    if plan is None or (isinstance(plan, Late) and not (plan.always or line.catching_up)):
        return None
    for at in _within_reach(table, recent):
        with suppress(_DoesNotFit):
            try:
                return _Replay(table, recent[at:], line, plan, bench()).ruling(facts_first=True)
            except InputError:
                # A fact that was said since has changed the dice, so it cannot have held all along.
                return _Replay(table, recent[at:], line, plan, bench()).ruling(facts_first=False)
    return None


def _within_reach(table: Table[Any], recent: Sequence[Ruling]) -> Iterator[int]:
    values, moves = dict(table.cells.values), 0
    for at, ruling in reversed(list(enumerate(recent))):
        if moves == REACH or any(values.get(cell, new) != new for cell, (_, new) in ruling.changes.items()):
            return
        if ruling.on_a_move:
            moves += 1
            yield at
        if any((cell := table.cell(name)) and cell.attribute in table.game.horizon for name in ruling.changes):
            return
        values |= {cell: old for cell, (old, _) in ruling.changes.items()}


@dataclass
class _Replay:
    """`past` starts with the ruling that is reacted to. All is played on the bench's copy of the `present` table."""

    present: Table[Any]
    past: Sequence[Ruling]
    line: Attempt
    plan: Reaction
    bench: Bench
    # The line's own dice and facts, in the order in which they were asked for.
    answers: list[Roll | Said] = field(default_factory=list)
    # Each new ruling, with the one whose place it takes.
    played: list[tuple[Ruling, Ruling | None]] = field(default_factory=list)
    void: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.table = self.bench.table
        self.rolls, self.facts = list(self.line.rolls), list(self.line.on(self.table).facts)

    def ruling(self, facts_first: bool) -> Ruling:
        """With `facts_first`, a fact that was said since is taken to have held all along, unless a move touched it."""
        first = self._with_the_reaction(self.bench.attempt_of(self.past[0]))
        later = self._rewind(facts_first)
        try:
            self._play_first(first)
            if isinstance(self.plan, Late) and self._play(replace(self.line, rolls=(), catching_up=False)).turned_down:
                raise _DoesNotFit
            for was, step in later:
                self._play_later(was, step)
        except _Stopped as stop:
            return self._as_the_line(stop.ruling)
        return self._as_the_line(self._as_one())

    def _with_the_reaction(self, attempt: Attempt) -> list[Attempt]:
        """The ways to judge it again. The dice that followed a rerolled one are kept, if they still fit."""
        plan = self.plan
        if isinstance(plan, Rerolling):
            reroll = reroll_of(self.table, self.line)
            assert reroll
            if not (cut := with_reroll(self.table, attempt, reroll)):
                raise _DoesNotFit
            after = [roll for roll in attempt.rolls[len(cut.rolls) - 1 :] if roll.player != reroll.player]
            if not (new := self._next_roll()):
                return [cut]
            return [replace(cut, rolls=(*cut.rolls, *new, *rest)) for rest in ([after, []] if after else [[]])]
        if isinstance(plan, Amending):
            own = reaction_in(self.table, self.line)
            assert isinstance(own, Amending)
            if not (said := own.change(attempt.said)):
                raise _DoesNotFit
            return [replace(attempt, said=said, anyway=attempt.anyway or self.line.anyway)]
        if isinstance(plan, InHand):
            return [replace(attempt, in_hand=(*attempt.in_hand, Attempt(self.line.said, anyway=self.line.anyway)))]
        return [attempt]

    def _rewind(self, facts_first: bool) -> list[tuple[Ruling, bool]]:
        """Gives what has to be played after the first ruling, and whether each came as a step."""
        touched, in_order = set[str](), []
        for was in self.past:
            if was.on_a_move or not facts_first or not touched.isdisjoint(was.changes):
                touched.update(was.changes)
                in_order.append(was)
            else:
                self.played.append((was, was))
        later = []
        for was in reversed(in_order):
            self.table.cells.apply(reversal(was.changes))
            later.append((was, was.on_a_move and is_due(self.table, self.bench.attempt_of(was).said)))
        answers = set(map(str, self.facts))
        return [(was, step) for was, step in reversed(later[:-1]) if was.on_a_move or was.sentence not in answers]

    def _play_first(self, ways: Sequence[Attempt]) -> None:
        for attempt in ways[:-1]:
            with suppress(InputError):
                if not self._play(attempt, self.past[0]).turned_down:
                    return
        if (ruling := self._play(ways[-1], self.past[0])).turned_down:
            raise _Stopped(ruling)

    def _play_later(self, was: Ruling, step: bool) -> None:
        if not was.on_a_move:
            self.played.append((replace(self.bench.set_again(was), hidden=was.hidden), was))
            return
        attempt = self.bench.attempt_of(was)
        with suppress(InputError, _DoesNotFit):
            if step and is_due(self.table, attempt.said) and not self._is_stale(attempt):
                self._play(attempt, was)
                return
            while not step:
                if not self._play(attempt, was).turned_down:
                    return
                if not self._pass_up_an_offer():
                    break
        if not step:
            clause = self.line.said.sentence.under
            assert clause
            reason = f'"{_named(was)}" has been played since, and would not stand. Undo it first.'
            raise _Stopped(Ruling(Verdict.REFUSED, "", reason=reason, clauses={clause.id: {}}))
        self.void += () if was.hidden else was.answers

    def _is_stale(self, attempt: Attempt) -> bool:
        """A total that told of the dice which have been rerolled."""
        roller = str(self.plan.roller) if isinstance(self.plan, Rerolling) else None
        return any(roll.player == roller for roll in attempt.rolls)

    def _pass_up_an_offer(self) -> bool:
        due = self.table.game.due(self.table)
        return bool(due and due[0].offers) and not self._play(Attempt(due[0].said)).turned_down

    def _play(self, attempt: Attempt, was: Ruling | None = None) -> Ruling:
        """Nothing is left of an attempt that is turned down, or whose dice do not fit."""
        before, asked = self.table.copy(), (self.rolls.copy(), self.facts.copy(), self.answers.copy())
        ruling = None
        try:
            ruling = self._answered(attempt.on(self.table))
        finally:
            if ruling is None or ruling.turned_down:
                self.table.cells.apply(difference(self.table, before))
                if ruling is None:
                    self.rolls, self.facts, self.answers = asked
        if not ruling.turned_down:
            answers = (*ruling.answers, *map(str, attempt.in_hand))
            hidden = bool(was and was.hidden)
            self.played.append(
                (replace(ruling, answers=answers, changes=difference(before, self.table), hidden=hidden), was)
            )
        return ruling

    def _answered(self, attempt: Attempt) -> Ruling:
        """The line's own dice and facts answer whatever is newly asked."""
        paid: list[Ruling] = []
        while True:
            if len(paid) < len(attempt.in_hand):
                ruling = self._take_in_hand(attempt.in_hand[len(paid)])
                if ruling.verdict is Verdict.ALLOWED:
                    paid.append(ruling)
                    continue
            else:
                ruling = self.bench.ruling_on(attempt)
            if not (question := ruling.question):
                break
            if question.dice and (new := self._next_roll()):
                attempt = replace(attempt, rolls=(*attempt.rolls, *new))
            elif question.cell and (fact := self._set_fact_about(question.cell)):
                attempt = replace(attempt, facts=(*attempt.facts, fact))
            else:
                raise _Stopped(ruling)
        if ruling.turned_down:
            return ruling
        plans = (reaction_in(self.table, line) for line in attempt.in_hand)
        kinds = {plan.ability.kind for plan in plans if isinstance(plan, InHand)}
        if any(each.kind in kinds for each in held(self.table)):
            raise _DoesNotFit
        return _joined(ruling, [*paid, ruling])

    def _next_roll(self) -> list[Roll]:
        """With any reroll of it."""
        new = self.rolls[:1]
        while self.rolls[len(new) :] and (isinstance(self.rolls[len(new)], Reroll) or isinstance(new[-1], Reroll)):
            new.append(self.rolls[len(new)])
        del self.rolls[: len(new)]
        self.answers += new
        return new

    def _set_fact_about(self, cell: str) -> Said | None:
        fact = next((each for each in reversed(self.facts) if cell in cells_written(self.table, each)), None)
        if fact:
            self.bench.set_again(fact)
            self.facts.remove(fact)
            self.answers.append(fact)
        return fact

    def _take_in_hand(self, line: Attempt) -> Ruling:
        table = self.table
        table.hearing = hearing = Hearing(anyway=line.anyway)
        plan, clause = reaction_in(table, line), line.said.sentence.under
        assert isinstance(plan, InHand)
        assert clause
        try:
            table.rely_on(clause)
            plan.pay()
            grant(table, plan.holder, plan.ability)
            table.cells.commit()
        except Unsettled as unsettled:
            return Ruling(Verdict.DEPENDS, "", question=ask_for(table, unsettled.cell))
        except Refusal as refusal:
            clauses = {refusal.clause.id: table.house.numbers_of(refusal.clause)}
            return Ruling(Verdict.REFUSED, "", reason=refusal.reason, clauses=clauses)
        finally:
            table.cells.roll_back()
        return Ruling(
            Verdict.ALLOWED,
            "",
            clauses={clause.id: table.house.numbers_of(clause) for clause in (*hearing.waived, *hearing.cited)},
            waived=tuple(clause.id for clause in hearing.waived),
            reminders=tuple(hearing.reminders),
        )

    def _as_one(self) -> Ruling:
        """What is new in the rulings, as a change to the present table."""
        table, changes = self.present, difference(self.present, self.table)
        table.cells.apply(changes)
        table.hearing = Hearing()
        moves = [(new, was) for new, was in self.played if new.on_a_move]
        news = [_news(new, was, last=new is moves[-1][0]) for new, was in moves]
        void = [f"These dice no longer count: {'; '.join(self.void)}."] * bool(self.void)
        under = self.line.said.sentence.under
        own = Ruling(Verdict.ALLOWED, "", clauses={under.id: table.house.numbers_of(under)} if under else {})
        return replace(
            _joined(own, [own, replace(own, reminders=tuple(void)), *news]),
            reason=f"Judged again: {_named(self.past[0], answered=True)}.",
            changes=changes,
            outcome=tell(table, changes),
            hand_over=to_hand_over(table, changes),
            revises=len(self.past),
            revised=tuple(_record(new) for new, _ in self.played),
        )

    def _as_the_line(self, ruling: Ruling) -> Ruling:
        waits = ruling.question is not None
        return replace(
            ruling,
            sentence=str(
                replace(self.line, catching_up=self.line.catching_up and (waits or isinstance(self.plan, Late)))
            ),
            answers=tuple(map(str, self.answers)),
            assumed=() if waits else ruling.assumed,
            hidden=self.past[0].hidden,
        )


def _named(ruling: Ruling, answered: bool = False) -> str:
    words = (ruling.sentence.removesuffix(CATCHING_UP), *ruling.answers * answered)
    return HIDDEN if ruling.hidden else "; ".join(words)


_TOLD = ("waived", "reminders", "disputes", "steps", "assumed", "abilities")


def _news(new: Ruling, was: Ruling | None, last: bool) -> Ruling:
    """Less what the table has been told already. The last one's reminders say what comes next."""
    if was is None:
        return new
    if was.hidden:
        return Ruling(new.verdict, "")
    stale = [name for name in ("waived", "reminders", "assumed") if not (last and name == "reminders")]
    told: dict[str, Any] = {name: _each_once([getattr(new, name)], but=getattr(was, name)) for name in stale}
    return replace(new, **told)


def _joined(ruling: Ruling, parts: Sequence[Ruling]) -> Ruling:
    told: dict[str, Any] = {name: _each_once(getattr(part, name) for part in parts) for name in _TOLD}
    return replace(ruling, clauses={id: numbers for part in parts for id, numbers in part.clauses.items()}, **told)


def _each_once(groups: Iterable[Iterable[str]], but: Sequence[str] = ()) -> tuple[str, ...]:
    return tuple(dict.fromkeys(line for group in groups for line in group if line not in but))


def _record(ruling: Ruling) -> Ruling:
    """As much as a later reaction needs."""
    return replace(ruling, clauses={}, outcome=(), hand_over=(), disputes=(), steps=(), abilities=())
