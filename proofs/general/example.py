"""A scenario in which the move is allowed, played on the real engine before it is given."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine.core.dice import Roll, showing
from engine.core.errors import InputError
from engine.core.pieces import Player
from engine.core.questions import Question
from engine.core.reading.cells_to_facts import tell
from engine.core.rulebook.transcript import feature_text, steps_of
from engine.core.rulebook.wording import features_of
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Said
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.general.case import is_plain
from proofs.general.witness import Witness
from proofs.smt.terms import names_in

_MOST_LEAD_INS = 40


def example_of(witness: Witness) -> str | None:
    """A position that facts alone set up, or else one that a scenario of the rulebook leads to."""
    for lead_in, changes in _ways(witness):
        with suppress(InputError):
            if rulings := _played(witness, lead_in, changes):
                steps = [step for ruling in rulings for step in steps_of(ruling, checked=False)]
                scenario = ("An example", [*steps, ("Then", "the move is allowed")])
                return feature_text(
                    f"It is allowed that {witness.move}", [scenario], ["It was replayed on the engine."]
                )
    return None


def _ways(witness: Witness) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    positions = witness.solving.positions
    changes = tell(witness.table, (cell.name for cell in witness.changed), asides=True)
    named = len(positions.case.table.players)
    text = " ".join((*changes, str(witness.move)))
    players = [player for n, player in enumerate(positions.table.players) if n < named or player.name in text]
    joins = [f"{player} is already playing" for player in players]
    if all(cell.attribute in positions.table.facts for cell in witness.changed):
        yield joins, changes
    lead_ins = [lines for _, lines in zip(range(_MOST_LEAD_INS), _lead_ins(witness), strict=False)]
    for more in ((), changes):
        yield from ((lines, more) for lines in sorted(lead_ins, key=len))
    yield joins, changes


def _lead_ins(witness: Witness) -> Iterator[list[str]]:
    """What the rulebook's scenarios say before they play this move, with the question's names for their players."""
    move, house = witness.move, witness.table.house
    verb = max(move.form.words, key=lambda word: len(word.spellings[0])).spellings
    for feature in features_of(move.sentence.under.variant.id if move.sentence.under else witness.table.game.id):
        for scenario in feature.scenarios:
            steps = [step.text for step in scenario.steps if not step.checks]
            if not any(word in step for step in steps for word in verb):
                continue
            umpire = Umpire(GAMES, house)
            with suppress(InputError):
                for n, step in enumerate(steps):
                    if (said := umpire.read(step)[0]).sentence is move.sentence:
                        yield _renamed(steps[1:n], said, move)
                        break
                    if umpire.hear(step)[-1].turned_down:
                        break


def _renamed(lines: Sequence[str], said: Said, move: Said) -> list[str]:
    names: dict[str, str] = {}
    for blank, theirs in said.arguments.items():
        if isinstance(theirs, Player) and isinstance(ours := move.arguments.get(blank), Player):
            names[theirs.name] = ours.name
    # Whoever had one of the new names takes one that has been given up.
    names |= dict(zip(sorted({*names.values()} - {*names}), sorted({*names} - {*names.values()}), strict=False))
    return [re.sub(r"\w+", lambda word: names.get(word[0], word[0]), line) for line in lines]


def _played(witness: Witness, lead_in: Sequence[str], changes: Sequence[str]) -> list[Ruling] | None:
    positions = witness.solving.positions
    case, throws = positions.case, iter(witness.throws)
    umpire = Umpire(GAMES, case.table.house)
    rulings = [umpire.begin(case.table.game, case.table.switches)]
    stated = [cell.name for cell in positions.cells if cell.name in names_in(positions.facts)]
    # What an open fact leaves open is as the solver chose.
    chosen = () if all(map(is_plain, case.facts)) else tell(witness.table, stated, asides=True)
    readings = [line for line in case.opening if umpire.read(line)[0].arguments.get("dispute")]
    facts = [fact for fact in case.facts if is_plain(fact)]
    introduced = {str(fact.arguments[fact.form.blanks[0].fills]) for fact in facts if fact.sentence.introduces}
    lead_in = [line for line in lead_in if line.removesuffix(" is already playing") not in introduced]
    for line in (*readings, *lead_in, *map(str, facts), *chosen, *changes):
        rulings += umpire.hear(line)
        if rulings[-1].turned_down:
            return None
    if umpire.waiting or not _facts_hold(witness, umpire):
        return None

    def reply(question: Question) -> Roll | Said | None:
        if question.dice:
            numbers = next(throws, None)
            return showing(question, numbers) if numbers else None
        told = tell(witness.table, [question.cell], asides=True)
        again = question.cell in asked
        asked.add(question.cell)
        return umpire.read(told[0])[0] if told and not again else None

    asked: set[str] = set()
    for move in (*witness.done, witness.move):
        rulings += umpire.hear(str(move), reply=reply)
        if rulings[-1].verdict is not Verdict.ALLOWED:
            return None
    return rulings


def _facts_hold(witness: Witness, umpire: Umpire) -> bool:
    """The seats may be in another order here, so it goes by the facts' words."""
    facts = (fact for fact in witness.solving.positions.case.facts if is_plain(fact))
    replaced = witness.solving.positions.replaced
    return all(
        umpire.hear(str(fact), checking=True)[0].verdict is Verdict.HOLDS for fact in facts if fact not in replaced
    )
