"""A model from the solver, put into sentences by playing it on the engine to learn what each step asks."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from engine.core.dice import Roll, Tally, showing
from engine.core.errors import InputError
from engine.core.judging.steps import is_due
from engine.core.questions import Question
from engine.core.reading.cells_to_facts import tell
from engine.core.rulings import Verdict
from engine.core.sentences import Said
from engine.core.umpire import Umpire
from proofs.laws.law import Law
from proofs.plays import Play
from proofs.search.counterexample import Trace, fills_in
from proofs.search.crashes import watching_for_a_crash
from proofs.search.unrolling import Turn, Unrolling
from proofs.smt.solver import Model
from proofs.smt.terms import Amount, Term, Truth, and_, names_in, not_
from proofs.translate.state import table_in, value_in, variable_for
from proofs.translate.transitions import System
from proofs.translate.values import same


def retold(unrolling: Unrolling, opening: Trace, model: Model) -> tuple[Trace, Truth]:
    """The trace, and what to ask of the next model should this one not replay."""
    system, law = unrolling.system, opening.law
    variants = opening.variants if system.start else tuple(v for v, on in system.switches.items() if model[on])
    umpire = Umpire([system.game], system.house)
    umpire.begin(system.game, variants)
    if system.start:
        umpire.restore(system.start.cells.values, None)
    turns = [turn for turn in unrolling.turns if model[turn.taken]]
    otherwise = not_(and_(*(turn.taken if model[turn.taken] else not_(turn.taken) for turn in unrolling.turns)))
    plays = list(opening.plays)
    with suppress(InputError):
        for fact in _drawn(unrolling, model):
            umpire.hear(fact)
            plays.append(Play(fact))
        plays += (_play(unrolling, turn, model, umpire, law) for turn in turns)
        # The law may turn on facts that no move asked for.
        read = () if law.on_steps else names_in(system.holds(law.predicate))
        for cell in umpire.table.layout().values():
            for fact in _told(system, cell.name, model, unrolling.values) if cell.name in read and cell.unknown else ():
                before = dict(umpire.table.cells.values)
                if fills_in(umpire.hear(fact)[0]):
                    plays.append(Play(fact))
                else:
                    umpire.restore(before, None)
                    anything = variable_for(system.table.layout()[cell.name])
                    otherwise = and_(otherwise, not_(same(anything, value_in(model, anything, {}))))
    return replace(opening, variants=variants, plays=tuple(plays)), otherwise


def _drawn(unrolling: Unrolling, model: Model) -> Iterator[str]:
    system = unrolling.system
    table = system.table.copy()
    for cell in system.drawn:
        stored = cell.field.encode(value_in(model, variable_for(cell), {}))
        if stored != cell.stored:
            table.cells.values[cell.name] = stored
            yield from tell(table, [cell.name], asides=True)


def _told(system: System, name: str, model: Model, values: Mapping[Term, Amount]) -> tuple[str, ...]:
    """The fact that gives a cell its value in the model. It may tell of other cells too."""
    cell = system.table.layout()[name]
    fact = system.table.facts.get(cell.attribute)
    cells = [cell.piece.cell(attribute, cell.key) for attribute in (fact.about if fact else ())]
    return tell(table_in(model, system.table, values, cells), [name], asides=True)


def _play(unrolling: Unrolling, turn: Turn, model: Model, umpire: Umpire, law: Law) -> Play:
    arguments = {name: value_in(model, value, turn.values) for name, value in turn.move.arguments.items()}
    said = Said(turn.move.form, arguments)
    if said.sentence.automatic and not is_due(umpire.table, said):
        return Play(str(said))
    asked = (roll for roll in turn.move.rolls if roll.tally is not Tally.SHOWN)
    rolled = [roll.numbers for roll in asked if value_in(model, roll.asked, turn.values)]
    thrown = (tuple(value_in(model, number, turn.values) for number in each) for each in rolled)

    def reply(question: Question) -> Roll | Said | None:
        if question.dice:
            numbers = next(thrown, None)
            return showing(question, numbers) if numbers else None
        told = _told(unrolling.system, question.cell, model, turn.values)
        return umpire.read(told[0])[0] if told else None

    given, rolls = list[str](), list[str]()

    def noted(question: Question) -> Roll | Said | None:
        if answer := reply(question):
            (rolls if question.dice else given).append(str(answer))
        return answer

    # The solver's players are not the umpire's, and one may be a newcomer, so the move goes by its words.
    with watching_for_a_crash(law) as crash:
        rulings = umpire.hear(str(said), reply=noted)
    if crash.where:
        return Play(str(said), tuple(given), tuple(rolls))
    if umpire.waiting:
        # The model chose a value that no sentence can give, so this trace will not replay.
        umpire.drop()
    facts = tuple(ruling.sentence for ruling in rulings if ruling.verdict is Verdict.SET)
    return Play(str(said), facts, rulings[-1].answers)
