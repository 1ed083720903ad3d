"""The default report's parts: counts, and one example of each kind."""

from collections.abc import Iterator

from engine.core.text import counted, listed
from proofs.house_check.flaws.exploits import A_WIN
from proofs.house_check.playtest import Change
from proofs.house_check.report import Report
from proofs.house_check.shortest_game import Effect
from proofs.prove.prover import Standing
from tui.views.lines import Line
from tui.views.report import words
from tui.views.report.flaws import advice, caveat, exploit_words, in_short, jam_words
from tui.views.report.screen import clipped, rows_of

_MOST_LAWS = 2
_LAST_MOVES = 2


def flaws(report: Report) -> Iterator[Line]:
    found = report.tested.flaws
    for jam in (each for each in found.jams if not report.is_accepted(each)):
        yield Line(f"Jam: {jam_words(jam)}", "red", 0)
        lead = f"It comes after {in_short(jam.game.lines[-1 - _LAST_MOVES : -1])}. " * bool(jam.reason)
        yield from [clipped(Line(told))] if (told := f"{lead}{caveat(jam.game)}".strip()) else []
    advised = set[str]()
    for exploit in (each for each in found.exploits if not report.is_accepted(each)):
        yield clipped(Line(f"Exploit: {exploit_words(exploit)}", "red", 0), 2 if exploit.gains == A_WIN else 3)
        told = " ".join(filter(None, (caveat(exploit.game), advice(exploit, report.house))))
        yield from [clipped(Line(told), 3)] * (told not in advised)
        advised.add(told)
    kinds = (("jam", found.jams), ("exploit", found.exploits))
    if unfound := [word for word, each in kinds if not each]:
        yield Line(f"No {listed(unfound, 'or')} was found in {found.tried} moves tried. That is not a proof.", indent=0)


def laws(report: Report) -> Iterator[Line]:
    broken = [each for each in report.standing(Standing.REFUTED) if not report.is_accepted(each)]
    for finding in broken[:_MOST_LAWS]:
        steps = words.steps_in(finding)
        last = next((step.text for step in reversed(steps) if not step.checks), "")
        yield clipped(Line(f"Broken law {finding.law.id}: {finding.law.says}", "red", 0))
        if len(broken) == 1:
            yield clipped(Line(f'After "{last}", {listed(step.text for step in steps if step.checks)}.'))
    if rest := broken[_MOST_LAWS:]:
        yield Line(f"And {counted(len(rest), 'more broken law')}.", "red", 0)
    if unknown := report.standing(Standing.UNKNOWN):
        yield clipped(Line(f"Neither proved nor broken: {listed(each.law.id for each in unknown)}.", "yellow", 0), 1)
    if report.laws is None:
        yield Line("The laws were not checked, because of --quick.", "yellow", 0)


def proved(report: Report) -> Iterator[Line]:
    """What the solver shows besides the laws."""
    for each in report.confines:
        yield Line(f"{words.name_of(each.clause, report.house)}: {words.confine_words(each)}.", "yellow", 0)
    if never := report.never:
        more = f", or {counted(len(never) - 1, 'other sentence')}," * bool(never[1:])
        yield Line(f'Nobody can say "{never[0]}"{more} any more.', "yellow", 0)
    shortest = report.shortest
    if shortest and shortest.effect is Effect.NONE:
        yield Line("Warning: it is proved that this house rule changes nothing.", "yellow", 0)
    elif shortest and shortest.effect is Effect.UNKNOWN:
        yield Line("Warning: this house rule may change nothing. No game was found that it changes.", "yellow", 0)
    elif shortest and shortest.divergence and not report.tested.examples:
        yield Line(f'No scenario changes, but a game does, at "{shortest.divergence.sentence}"', indent=0)
        yield from map(clipped, words.contrast(shortest.divergence, 2))


def changes(report: Report, rows: int) -> list[Line]:
    """As many causes as fit in so many rows, and at least one."""
    groups = _new_by_cause(report)
    examples = (words.example_lines(each, report.house) for each in report.tested.examples)
    blocks = [list(map(clipped, block)) for block in (*(_cause(group, report) for group in groups), *examples)]
    lines = [Line("What changes", "bold", 0)] * bool(blocks)
    for shown, block in enumerate(blocks):
        if shown and rows_of([*lines, *block]) + (shown < len(blocks) - 1) > rows:
            left = sum(map(len, groups[shown:]))
            scenarios = f", in {counted(left, 'scenario')}" * bool(left)
            return [*lines, Line(f"And {counted(len(blocks) - shown, 'more cause')}{scenarios}.", "dim")]
        lines += block
    return lines


def causes(report: Report) -> Iterator[Line]:
    return (line for group in _new_by_cause(report) for line in _cause(group, report))


def _new_by_cause(report: Report) -> list[list[Change]]:
    return words.by_cause(each for each in report.tested.changes if not report.is_accepted(each))


def _cause(group: list[Change], report: Report) -> Iterator[Line]:
    first = group[0]
    given = f"if {listed(first.supplied)}, " * bool(first.supplied)
    yield Line(f"{counted(len(group), 'scenario')}: {words.cause_words(first.cause, report.house)}", "italic")
    yield Line(f'For example, {given}at "{first.divergence.sentence}"', indent=4)
    yield from words.contrast(first.divergence, 4)


def remarks(report: Report) -> Iterator[Line]:
    """What the author asked for or must know, and then counts of the rest."""
    tested = report.tested
    for result in (each for each in tested.own if each.failure):
        yield Line(f"Failed: {result.scenario.name}", "red", 0)
        yield Line(str(result.failure))
    yield from (line._replace(indent=line.indent - 2) for line in words.saved_lines(report))
    yield from (clipped(Line(f"Note: {note}", "yellow", 0), 3) for note in report.house.notes[:1])
    if tested.idle:
        names = listed(f'"{words.name_of(id, report.house)}"' for id in tested.idle)
        yield clipped(Line(f"No example was found in which {names} acts. Add a [[scenario]].", "yellow", 0))
    counts = (
        (sum(not each.failure for each in tested.own), "scenario of its own passes", "scenarios of its own pass"),
        (tested.completed, "scenario lacked a fact and is unchanged", "scenarios lacked a fact and are unchanged"),
        (len(tested.shifts), "chance moves", "chances move"),
        (len(tested.unreached), "clause is no longer reached", "clauses are no longer reached"),
        (len(report.house.notes[1:]), "more note", "more notes"),
    )
    if told := [counted(*each) for each in counts if each[0]]:
        yield Line(f"Also: {'; '.join(told)}.", indent=0)


def what_next(report: Report) -> Line:
    new = any(report.accepted.get(key) != outcome for key, outcome in report.differences.items())
    return Line("--all shows everything." + " If this is what you meant, add --accept." * new, "dim", 0)
