"""A game that breaks a law, as sentences: played on the real engine, then trimmed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from time import monotonic
from typing import Any

from engine.core.cells import UNKNOWN, reversal
from engine.core.clauses import Variant
from engine.core.errors import InputError
from engine.core.house_rules import House
from engine.core.judging.steps import is_due
from engine.core.parameters import Newcomer, PlayerName
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Kind, Said
from engine.core.table import Table
from engine.core.umpire import Umpire
from proofs.laws.facts import Never, barred_by
from proofs.laws.law import Law, Step
from proofs.plays import Play
from proofs.search.crashes import watching_for_a_crash

_PLAINEST = 3
_PLAYED = (Kind.MOVE, Kind.EFFECT)


@dataclass(frozen=True)
class Trace:
    law: Law
    house: House
    variants: tuple[Variant, ...]
    plays: tuple[Play, ...]
    # How many of the plays are a stated opening, whose words are left as they are.
    stated: int = 0


@dataclass(frozen=True)
class ReplayedTrace:
    """A trace as the engine played it."""

    trace: Trace
    said: tuple[Said, ...]
    rulings: tuple[Ruling, ...]
    table: Table[Any]
    # What its last play raised, if anything. That play has no ruling.
    crash: str = ""
    # How many of its sentences came before turns did.
    before_turns: int = 0

    @property
    def effects(self) -> list[str]:
        return [str(said) for said in self.said if said.sentence.kind is Kind.EFFECT]

    @property
    def has_turns(self) -> bool:
        """Whether turns have bound ever since set-up."""
        book = self.trace.law.book
        moves = [said.sentence.function for said in self.said[: self.before_turns] if said.sentence.kind in _PLAYED]
        return book.in_turns(self.table) and all(move in book.setting_up for move in moves)


def played(trace: Trace) -> Iterator[tuple[ReplayedTrace, bool]]:
    """The trace after each of its steps, and whether the law is then broken. It ends at a step that is not allowed.

    All share one table, so each is good only until the next.
    """
    law, umpire = trace.law, Umpire([trace.law.game], trace.house)
    plays: list[Play] = []
    spoken: list[Said] = []
    breaches: list[bool] = []
    forms, before_turns = set[str](), 0

    def witness(said: Said, ruling: Ruling) -> None:
        forms.add(said.form.expression)
        breaches.append(breaks(law, umpire.table, said, ruling))

    umpire.witness = witness
    with suppress(InputError):
        rulings = [umpire.begin(law.game, trace.variants)]
        for play in () if rulings[0].turned_down else trace.plays:
            said, anyway = umpire.read(play.sentence)
            if said.sentence.automatic and not is_due(umpire.table, said):
                # It has followed by itself.
                continue
            with watching_for_a_crash(law) as crash:
                heard = _hear(umpire, play)
            if crash.where:
                so_far = replace(trace, plays=(*plays, play))
                yield ReplayedTrace(so_far, tuple(spoken), tuple(rulings), umpire.table, crash.where), True
                return
            is_fact = said.sentence.kind is Kind.FACT
            drawn = is_fact and law.book.gives(said, at_set_up=not umpire.table.players)
            if not barred_by(law).isdisjoint(forms):
                return
            if anyway or not (drawn or fills_in(heard[0]) if is_fact else heard[-1].verdict is Verdict.ALLOWED):
                return
            plays.append(play)
            spoken.append(said)
            rulings += heard
            before_turns += not law.book.in_turns(umpire.table)
            so_far = replace(trace, plays=tuple(plays))
            replayed = ReplayedTrace(so_far, tuple(spoken), tuple(rulings), umpire.table, before_turns=before_turns)
            broken = any(breaches) if law.on_steps else law.broken(umpire.table)
            yield replayed, broken and not law.broken_by_a_crash


def replay(trace: Trace) -> ReplayedTrace | None:
    """The trace up to the first step that breaks the law. None unless every step until then is allowed."""
    return next((replayed for replayed, broken in played(trace) if broken), None)


def fills_in(ruling: Ruling) -> bool:
    """Whether a fact only told what was unknown, and so overrode nothing."""
    return bool(ruling.changes) and all(old == UNKNOWN for old, _ in ruling.changes.values())


def breaks(law: Law, table: Table[Any], said: Said, ruling: Ruling) -> bool:
    """Whether the one move that has just been played breaks a law about steps."""
    if not law.on_steps:
        return False
    before = table.copy()
    before.cells.apply(reversal(ruling.changes))
    # As in a proof, a newcomer's seat was there before the step.
    before.cells.values.update({player.name_cell: player.name for player in table.players})
    seats = {player.name: player for player in table.players}
    arguments = {k: seats[v.name] if isinstance(v, Newcomer) else v for k, v in said.arguments.items()}
    by_itself = said.sentence.automatic and not ruling.answers
    return law.broken(before, table, Step(said.sentence.function, arguments, by_itself))


def _hear(umpire: Umpire, play: Play) -> list[Ruling]:
    """Facts are given only when asked for, so that none is an override."""
    told = (umpire.meet(umpire.read(fact)[0], may_introduce=False) for fact in play.facts)
    facts = (said for said in told if said.sentence.kind is Kind.FACT)
    rolls = map(umpire.read_roll, play.rolls)
    rulings = umpire.hear(play.sentence, reply=lambda asked: next(rolls, None) if asked.dice else next(facts, None))
    for fact in (ruling for ruling in rulings[1:] if ruling.verdict is Verdict.SET):
        if not any(old == UNKNOWN for old, _ in fact.changes.values()):
            raise InputError("That fact was not asked for.")
    return rulings


def trimmed(replayed: ReplayedTrace, deadline: float = inf) -> ReplayedTrace:
    """Drop steps after the opening, for as long as the law still breaks."""
    first = replayed.trace.stated
    length = max(1, (len(replayed.trace.plays) - first) // 2)
    while length:
        shortened = False
        for n in range(len(replayed.trace.plays) - length, first - 1, -length):
            plays = replayed.trace.plays
            fewer = (*plays[:n], *plays[n + length :])
            if n < len(plays) and monotonic() < deadline and (shorter := replay(replace(replayed.trace, plays=fewer))):
                replayed, shortened = shorter, True
        length = 1 if length == 1 and shortened else length // 2
    return replayed


def polished(replayed: ReplayedTrace) -> ReplayedTrace:
    """Drop variants, and pick plainer words and lower numbers, where the law still breaks."""
    chosen = replayed.trace.stated or isinstance(replayed.trace.law.predicate, Never)
    for variant in () if chosen else replayed.trace.variants[::-1]:
        fewer = tuple(each for each in replayed.trace.variants if each is not variant)
        replayed = replay(replace(replayed.trace, variants=fewer)) or replayed
    n = replayed.trace.stated
    while n < len(replayed.said):
        trace, said = replayed.trace, replayed.said[n]
        words = () if said.sentence.kind is Kind.FACT else map(str, _plainer(said, replayed.table))
        plays = ((*trace.plays[:n], replace(trace.plays[n], sentence=each), *trace.plays[n + 1 :]) for each in words)
        plainer = next(filter(None, (replay(replace(trace, plays=each)) for each in plays)), None)
        replayed, n = (plainer, n) if plainer else (replayed, n + 1)
    return trimmed(replayed)


def _plainer(said: Said, table: Table[Any]) -> Iterator[Said]:
    forms = said.sentence.forms
    for form in forms[: forms.index(said.form)]:
        blanks = (blank for blank in form.blanks if not isinstance(said.arguments.get(blank.fills), Newcomer))
        if all(said.arguments.get(blank.fills) in blank.choices(table) for blank in blanks):
            yield Said(form, {**said.arguments, **form.implied})
    for blank in said.form.blanks:
        choices = () if isinstance(blank, PlayerName) else blank.choices(table)
        earlier = choices[: choices.index(said.arguments[blank.fills])] if choices else ()
        one_less = earlier[_PLAINEST:][-1:] if isinstance(earlier, range) else ()
        for choice in (*earlier[:_PLAINEST], *one_less):
            yield Said(said.form, {**said.arguments, blank.fills: choice})
