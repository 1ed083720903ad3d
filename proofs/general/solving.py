"""Questions to the solver about one set of positions, under some variants and readings."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from time import monotonic

from engine.core.clauses import Clause, Dispute, Variant
from proofs.general.objections import reading_of
from proofs.general.positions import Positions
from proofs.laws.law import Predicate
from proofs.smt.solver import Encoding, Model, Solver
from proofs.smt.terms import Term, Truth, and_, not_
from proofs.translate.values import same


@dataclass(frozen=True)
class Rules:
    """The switches that are on, and each dispute's reading."""

    switches: Collection[Variant]
    readings: Mapping[Dispute, str]


class Solving:
    """`laws` are those that it assumes. Past the `deadline`, each method raises `Undecided`."""

    def __init__(self, positions: Positions, rules: Rules, deadline: float) -> None:
        self.positions, self.rules, self.deadline = positions, rules, deadline
        self._solver = Solver(Encoding())
        self._solver.add(positions.given)
        self.laws = dict(positions.laws)
        # Facts that no lawful game has are still the facts.
        while not (model := self.find()) and self.laws:
            blamed = self.fewest(list(self.laws.values()), lawful=False)
            self.laws = {each: law for each, law in self.laws.items() if blamed and not _among(law, blamed)}
        self.consistent = model is not None

    def find(self, *wishes: Truth, rules: Rules | None = None, lawful: bool = True, facts: bool = True) -> Model | None:
        laws = self.laws.values() if lawful else ()
        wanted = (self._chosen(rules or self.rules), self.positions.facts if facts else True, *laws, *wishes)
        return self._solver.find(*(wish for wish in wanted if wish is not True), seconds=self.deadline - monotonic())

    def _chosen(self, rules: Rules) -> Truth:
        switches = self.positions.system.switches
        return and_(
            *(on if variant in rules.switches else not_(on) for variant, on in switches.items()),
            *(same(reading_of(dispute), rules.readings[dispute]) for dispute in self.positions.disputes),
        )

    def fewest(self, wishes: Sequence[Truth], *given: Truth, lawful: bool = True) -> list[Truth]:
        """Of wishes that cannot all be granted, some that cannot and of which none can be spared. Early ones stay."""
        needed = list(wishes)
        for wish in reversed(wishes):
            fewer = [each for each in needed if each is not wish]
            if len(fewer) < len(needed) and not self.find(*given, *fewer, lawful=lawful):
                needed = fewer
        return needed

    def forbidding(self, among: Sequence[Clause], *given: Truth) -> list[Clause]:
        """The smallest set of clauses of which one or another refuses the move, in every position."""
        refusals = {clause: self.positions.refusals[clause] for clause in among}
        sound = and_(self.positions.sound, *given)
        # Each position in which some of the clauses are content shows that one of the others is needed.
        needs: list[list[Clause]] = []
        while True:
            chosen = _smallest_cover(needs)
            model = self.find(sound, *(not_(refusals[clause]) for clause in chosen))
            if not model:
                return [clause for clause in refusals if clause in chosen]
            content = [clause for clause in refusals if not model[refusals[clause]]]
            for clause in refusals:
                if clause not in content and (
                    model := self.find(sound, *(not_(refusals[each]) for each in (*content, clause)))
                ):
                    content = [each for each in refusals if not model[refusals[each]]]
            needs.append([clause for clause in refusals if clause not in content])

    def laws_needed(self, clauses: Sequence[Clause]) -> list[Predicate]:
        content = (self.positions.sound, *(not_(self.positions.refusals[clause]) for clause in clauses))
        if not self.find(*content, lawful=False):
            return []
        needed = self.fewest(list(self.laws.values()), *content, lawful=False)
        return [each for each, law in self.laws.items() if _among(law, needed)]

    def nearest(self, wishes: Sequence[Truth], *given: Truth, facts: bool = True) -> Model | None:
        """A model that grants as many of the wishes as it can, the early ones before the later."""
        kept: dict[Term, None] = {wish: None for wish in wishes if isinstance(wish, Term)}
        dropped: list[Truth] = []
        while not (model := self.find(*given, *kept, facts=facts)):
            if not (blamed := self._solver.to_blame(kept)):
                return None
            assert isinstance(blamed[-1], Term)
            dropped.append(blamed[-1])
            del kept[blamed[-1]]
        granted: list[Truth] = list(kept)
        for wish in (wish for wish in wishes if _among(wish, dropped)):
            if better := self.find(*given, *granted, wish, facts=facts):
                model = better
                granted.append(wish)
        return model


def _among(truth: Truth, truths: Collection[Truth]) -> bool:
    return any(truth is each for each in truths)


def _smallest_cover(needs: Sequence[Sequence[Clause]]) -> list[Clause]:
    """The fewest clauses with one in each of these lists."""
    covers: list[list[Clause]] = [[]]
    while True:
        unmet = [next((need for need in needs if not set(need) & set(cover)), None) for cover in covers]
        if None in unmet:
            return covers[unmet.index(None)]
        covers = [[*cover, clause] for cover, need in zip(covers, unmet, strict=True) for clause in need or ()]
