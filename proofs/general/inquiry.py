"""May this move be made, whatever the rest of the table? A proof that it never may, or a position in which it may."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import groupby
from time import monotonic

from engine.core.clauses import Clause, Dispute
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE, House
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import run
from engine.core.sentences import Said
from engine.core.text import listed
from proofs.general.answers import FALLS_SHORT, OVERRIDDEN, Answer, Reply
from proofs.general.bookkeeping import awaits_a_step, is_bookkeeping
from proofs.general.case import Case, read_case, real_moves
from proofs.general.positions import Positions
from proofs.general.solving import Rules, Solving
from proofs.general.witness import Loophole, Witness
from proofs.laws import book_of
from proofs.laws.law import Law, Predicate
from proofs.smt.solver import Undecided
from proofs.smt.terms import and_, names_in, not_
from proofs.translate.translator import Untranslatable

SECONDS, _AT_ONCE = 30.0, 5.0
# A never covers tables of this many, and always one more than the question names.
SEATS = 4


def in_general(
    sentences: Sequence[str | Said],
    house: House = NO_HOUSE,
    *,
    game: Game | None = None,
    done: Sequence[Said] = (),
    then: Sequence[Said] = (),
    unrolled: bool = False,
    example: bool = False,
    seconds: float = SECONDS,
) -> Answer:
    """The sentences are facts and then one move. They may open with "a game of ...". Those `done` come between.

    With facts in `then`, the move counts only where it leaves them so. If `unrolled`, only where it takes no dice.
    """
    case = replace(read_case(sentences, house, game, done, then), unrolled=unrolled)
    moves = real_moves(case.move, case.table.game)
    if moves == [case.move]:
        return Inquiry(case, seconds).answer(example)
    answers: list[Answer] = []
    for _, forms in groupby(moves, key=lambda move: move.sentence):
        answers.append(any_of(Inquiry(replace(case, move=form), seconds).answer(example) for form in forms))
    if len({answer.reply for answer in answers}) == 1:
        return replace(answers[0], move=case.asked)
    note = f'It is short for several moves, which fare differently. Ask about one, such as "{moves[0]}".'
    return Answer(Reply.UNKNOWN, case.sentences, case.asked, notes=(note,))


def any_of(answers: Iterable[Answer]) -> Answer:
    """For the ways in which one thing may be done: a yes if any has one, and a never only if all have."""
    found = []
    for answer in answers:
        if answer.reply is Reply.YES and not answer.despite:
            return answer
        found.append(answer)
    if others := sorted((each for each in found if each.reply is not Reply.NO), key=lambda each: not each.despite):
        return others[0]
    clauses, laws = ([id for each in found for id in getattr(each, part)] for part in ("clauses", "laws"))
    return replace(found[0], clauses=tuple(dict.fromkeys(clauses)), laws=tuple(dict.fromkeys(laws)))


def verdict_on(sentences: Sequence[str], house: House = NO_HOUSE) -> Reply:
    """The reply that `in_general` would give, without the work of its conditions and notes."""
    case = read_case(sentences, house)
    if case.move.sentence.stands_for:
        return in_general(sentences, house).reply
    try:
        return Inquiry(case).verdict().reply
    except (Undecided, Untranslatable):
        return Reply.UNKNOWN


def never_under(sentences: Sequence[str], house: House, game: Game | None = None) -> tuple[str, ...]:
    """The clauses that refuse the move whatever else is so, if that is proved at once."""
    with suppress(InputError, Undecided, Untranslatable):
        case = read_case(sentences, house, game)
        if not case.move.sentence.stands_for:
            return Inquiry(case, _AT_ONCE).never_under()
    return ()


class Inquiry:
    def __init__(self, case: Case, seconds: float = SECONDS) -> None:
        table = case.table
        self._case, self._seconds, self._deadline = case, seconds, monotonic() + seconds
        self._game, self._house = table.game, table.house
        readings = {dispute: table.copy().reading(dispute) for dispute in table.game.disputes}
        self._rules = Rules(table.switches, readings)
        named = len(table.players)
        self._sizes = range(max(2, named), min(max(SEATS, named + 1), table.seat_count) + 1)
        self._solvings: dict[int, Solving] = {}
        self._unproved: set[Predicate] = set()
        self._unknown = Answer(Reply.UNKNOWN, case.sentences, case.asked)
        self.witness: Witness | None = None

    def answer(self, example: bool = False) -> Answer:
        try:
            answer = self.verdict()
            if answer.reply is Reply.UNKNOWN:
                return answer
            if self.witness:
                answer = self._with_conditions(answer, self.witness)
            answer = replace(answer, notes=(*answer.notes, *self._remarks(), *self._turning_points(answer.reply)))
        except (Undecided, Untranslatable) as why:
            return replace(self._unknown, notes=(f"{why}".rstrip(".") + ".",))
        if example and self.witness:
            from proofs.general.example import example_of

            game = example_of(self.witness)
            lack = () if game else ("No example was found that sentences can set up.",)
            return replace(answer, game=game, notes=(*answer.notes, *lack))
        return answer

    def never_under(self) -> tuple[str, ...]:
        if any(solving.find(solving.positions.allowed) for solving in map(self._solving, self._sizes)):
            return ()
        answer = self.verdict()
        return answer.clauses if answer.reply is Reply.NO else ()

    def verdict(self) -> Answer:
        """The reply and its clauses, with nothing about conditions or variants."""
        for solving in map(self._solving, self._sizes):
            if witness := Witness.find(solving):
                return self._yes(witness)
        solvings = [solving for solving in map(self._solving, self._sizes) if solving.consistent]
        if not solvings:
            raise InputError("Those facts contradict each other.", "Leave one of them out.")
        forbidding = [solving.forbidding(_by_weight(solving.positions)) for solving in solvings]
        clauses = list(dict.fromkeys(clause for each in forbidding for clause in each))
        needed = [each for solving in solvings for each in solving.laws_needed(clauses)]
        laws = self._laws_of(needed)
        if doubted := self._not_proved(laws):
            self._unproved |= {each for each in needed if self._laws_of([each])[0] in doubted}
            self._solvings = {}
            return self.verdict()
        if self._case.done and all(map(_awaits_a_step, solvings)):
            return replace(self._unknown, notes=("Something else has to happen between the two moves.",))
        if self._allowed_as_stated():
            return replace(self._unknown, notes=("The engine allows it as stated, though the solver found no way.",))
        if silent := [clause for clause in clauses if clause in solvings[0].positions.silent]:
            note = f"The text does not say: no position allows it, and {silent[0].id} may leave it open."
            return replace(self._unknown, clauses=_ids(clauses), notes=(note,))
        variants = self._game.name_variants(self._case.table.switches) or "no variants"
        scope = f"every position with {self._sizes[0]} to {self._sizes[-1]} players and {variants}"
        return replace(self._unknown, reply=Reply.NO, clauses=_ids(clauses), laws=_ids(laws), scope=scope)

    def _solving(self, seats: int) -> Solving:
        if seats not in self._solvings:
            positions = Positions(self._case, seats)
            positions.laws = {each: law for each, law in positions.laws.items() if each not in self._unproved}
            self._solvings[seats] = Solving(positions, self._rules, self._deadline)
        return self._solvings[seats]

    def _allowed_as_stated(self) -> bool:
        """What the prover skips, such as the handling of unknown facts, must not make a never false."""
        case = self._case
        if case.done or case.asks_for_more or not all(map(case.is_set, (*case.facts, case.move))):
            return False
        table = self._case.table.copy()
        return isinstance(run(table, Attempt(self._case.move).on(table), keep=False), dict)

    def _laws_of(self, predicates: Sequence[Predicate]) -> list[Law]:
        """The smallest law that proves each."""
        laws = sorted(book_of(self._game).laws, key=lambda law: len(law.invariants))
        return list(dict.fromkeys(next(law for law in laws if each in law.invariants) for each in predicates))

    def _not_proved(self, laws: Sequence[Law]) -> list[Law]:
        """The shipped proofs are of the printed rules. Under any others, a law has to be proved again."""
        chosen = {dispute.id: each for dispute, each in self._rules.readings.items() if each != dispute.default}
        house = self._house
        if not laws or not (chosen or house.numbers or house.off or house.clauses):
            return []
        if any(house.readings.get(id) != reading for id, reading in chosen.items()):
            return list(laws)
        from proofs.prove.prover import Prover

        began = monotonic()
        with closing(Prover(self._game, house, range(2, SEATS + 1), self._seconds, cached=True)) as prover:
            proved = prover.proved(laws)
        # Each step of that proof had a limit of its own.
        self._deadline += monotonic() - began
        for solving in self._solvings.values():
            solving.deadline = self._deadline
        return [law for law in laws if law not in proved]

    def _yes(self, witness: Witness) -> Answer:
        if (cited := witness.cited()) is None:
            return replace(
                self._unknown, notes=("The solver found a position, but the engine does not allow it there.",)
            )
        if false := next((fact for fact in witness.solving.positions.unread if not witness.bears_out(fact)), None):
            return replace(self._unknown, notes=(f'The prover cannot take "{false}" into account.',))
        if false := next((fact for fact in self._case.then if not witness.leaves(fact)), None):
            return replace(self._unknown, notes=(f'The engine does not bear out that "{false}".',))
        if self._case.done and any(
            cell.name not in names_in(witness.solving.positions.facts) for cell in witness.changed
        ):
            return replace(self._unknown, notes=("The earlier move does not by itself lead to this one.",))
        self.witness = witness
        return replace(
            self._unknown, reply=Reply.YES, clauses=_ids([c for c in cited if not is_bookkeeping(c)] or cited)
        )

    def _with_conditions(self, answer: Answer, witness: Witness) -> Answer:
        despite, usual, told, is_rare = witness.despite() or Loophole()
        notes = (f"It is allowed if, for example, {listed(told)}.",) if told else ()
        unless = _conditions(witness, despite)
        return replace(answer, unless=_ids(unless), despite=_ids(despite), usually=usual, is_rare=is_rare, notes=notes)

    def _remarks(self) -> Iterator[str]:
        positions = self._solving(self._sizes[0]).positions
        yield from (f'{OVERRIDDEN} "{fact}".' for fact in positions.replaced)

    def _turning_points(self, reply: Reply) -> Iterator[str]:
        """Each variant, module and reading by which alone the answer would be the other one."""
        first = (self.witness.solving if self.witness else self._solving(self._sizes[0])).positions
        game, playing, other = self._game, set(self._rules.switches), "no" if reply is Reply.YES else "yes"
        under = self._case.move.sentence.under
        turning: list[set[object]] = []
        changes = []
        for switch in (each for each, on in first.system.switches.items() if names_in(on) <= first.read):
            grows = switch not in playing and switch in game.variants
            switches = (game.with_prerequisites if grows else game.without_dependents)(playing ^ {switch})
            changes.append((switch, switches, playing ^ set(switches)))
        for switch, switches, change in sorted(changes, key=lambda each: len(each[2])):
            # Leaving out a variant leaves out those that need it, and one of those may be the whole reason.
            if any(each <= change for each in turning):
                continue
            own = reply is Reply.YES and under is not None and switch in playing and under.variant is switch
            if own or self._turns(reply, replace(self._rules, switches=switches)):
                turning.append(set(change))
                module = next(iter(game.left_out([switch])), None)
                yield f"{'With' if (switch in playing) == bool(module) else 'Without'} {module or switch}: {other}."
        for dispute in first.disputes:
            yield from self._other_readings(dispute, reply, other)

    def _other_readings(self, dispute: Dispute, reply: Reply, other: str) -> Iterator[str]:
        taken = self._rules.readings[dispute]
        for reading in (each for each in dispute.readings if each != taken):
            if self._turns(reply, replace(self._rules, readings={**self._rules.readings, dispute: reading})):
                yield f'Disputed: {dispute.id} is read as "{taken}". Read as "{reading}": {other}.'

    def _turns(self, reply: Reply, rules: Rules) -> bool:
        """Whether the facts can hold under those rules, and the answer is then the other one."""
        if not self.witness:
            solving = self._solving(self._sizes[0])
            return solving.find(solving.positions.allowed, rules=rules) is not None
        solving = self.witness.solving
        if solving.find(solving.positions.allowed, rules=rules) or not solving.find(rules=rules):
            return False
        largest = self._solving(self._sizes[-1])
        return not largest.find(largest.positions.allowed, rules=rules)


def _by_weight(positions: Positions) -> list[Clause]:
    """Where either of two clauses would do, a rule is named before mere bookkeeping."""
    return sorted(positions.refusals, key=is_bookkeeping)


def _awaits_a_step(solving: Solving) -> bool:
    """Whether something is always under way, such as a battle, which has to be played out first."""
    content = (not_(when) for clause, when in solving.positions.refusals.items() if awaits_a_step(clause))
    return not solving.find(*content)


def _conditions(witness: Witness, despite: Sequence[Clause]) -> list[Clause]:
    """Each rule that could be the only one to refuse. Those of the move's own variant and facts come first."""
    solving, positions = witness.solving, witness.solving.positions
    rules = [each for each in positions.refusals if not (is_bookkeeping(each) or each.id.endswith(FALLS_SHORT))]
    stated, under = positions.system.cells_in(positions.facts), positions.case.move.sentence.under
    in_order = and_(*(not_(when) for clause, when in positions.refusals.items() if is_bookkeeping(clause)))
    facts = positions.table.facts
    unsaid = and_(*(witness.holds(cell) for cell in positions.cells if cell.attribute not in facts))
    known = and_(*(witness.holds(cell) for cell in positions.cells if positions.as_stated(cell) is not True))
    ranks = {}
    for n, clause in enumerate(rules):
        first = and_(positions.refusals[clause], *(not_(positions.refusals[each]) for each in rules[:n]), in_order)
        if solving.find(first):
            touches = not stated.isdisjoint(names_in(positions.refusals[clause]))
            rare = 0 if solving.find(first, known) else 1 if solving.find(first, unsaid) else 2
            aside = clause.module is not None and clause.module is not (under and under.module)
            ranks[clause] = (clause not in despite, rare == 2, aside, not touches, rare, clause is not under)
    return sorted(ranks, key=ranks.__getitem__)


def _ids(things: Sequence[Clause] | Sequence[Law]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.id.removesuffix(FALLS_SHORT) for each in things))
