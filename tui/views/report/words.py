"""Each part of the report, in plain words."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from engine.core.house_rules import House
from engine.core.rulebook.feature_files import parse_feature
from engine.core.rulebook.wording import text_of
from engine.core.scenario import ScenarioStep
from engine.core.text import counted, listed
from engine.games import GAMES
from proofs.house_check.confines import Confine
from proofs.house_check.divergence import Divergence
from proofs.house_check.examples import Example
from proofs.house_check.playtest import Change
from proofs.house_check.report import Report
from proofs.house_check.shortest_game import Effect, Shortest
from proofs.prove.prover import Finding, Standing
from tui.views.entries import tell_difference
from tui.views.lines import Line


def summary(report: Report) -> str:
    """The verdict, gravest first."""
    tested, broken = report.tested, report.standing(Standing.REFUTED)
    parts = ["can jam the game"] * bool(tested.flaws.jams)
    if exploits := tested.flaws.exploits:
        parts.append(f"allows {counted(len(exploits), 'exploit')}")
    if broken:
        parts.append(f"breaks {len(broken)} of {counted(len(report.laws or ()), 'law')}")
    parts.append(f"changes {len(tested.changes)} of {counted(tested.scenarios, 'scenario')}")
    if report.laws is not None and not broken:
        parts.append(f"breaks 0 of {counted(len(report.laws), 'law')}")
    if unknown := report.standing(Standing.UNKNOWN):
        parts.append(f"leaves {counted(len(unknown), 'law')} undecided")
    if failing := sum(result.failure is not None for result in tested.own):
        parts.append(f"fails {failing} of its own scenarios")
    told = f"{listed(report.house.names)}: it {listed(parts)}."
    differences = [*report.played, *broken]
    old = sum(map(report.is_accepted, differences))
    if report.accepted:
        told += (
            f" {counted(old, 'difference is', 'differences are')} accepted, and {len(differences) - old or 'none'} new."
        )
    if report.lapsed:
        told += f" {counted(len(report.lapsed), 'accepted difference has', 'accepted differences have')} gone."
    return told


def confine_words(confine: Confine) -> str:
    return f"this can matter only {listed(confine.limits)}"


def name_of(clause: str, house: House) -> str:
    """A house's own clause is worded with its name first."""
    return house.words.get(clause, clause).partition(". ")[0]


def cause_words(cause: str, house: House) -> str:
    if cause in house.clauses:
        return f"{name_of(cause, house)}."
    if dispute := next((each for game in GAMES for each in game.disputes if each.id == cause), None):
        return dispute.readings[house.readings[cause]]
    return f"{'Off: ' * (cause in house.off)}{worded(cause, house)}"


def not_checked(report: Report) -> Iterator[str]:
    if report.laws is None:
        yield "The laws, because of --quick."
    for finding in report.standing(Standing.UNKNOWN):
        yield f"{finding.law.id} is neither proved nor broken. {finding.law.says} {finding.scope}"
    if report.shortest and report.shortest.effect is Effect.UNKNOWN:
        yield f"Warning: this house rule may change nothing. {report.shortest.scope}"
    elif report.laws is None and not report.tested.changes and not (report.tested.shown_by_own or report.shortest):
        yield "Warning: no scenario changes, and --quick does not look for a game that does."
    if report.tested.idle:
        yield f"No scenario comes to use {listed(report.tested.idle)}. A [[scenario]] in the file would test it."
    if report.tested.odds_left:
        yield f"The odds in {counted(report.tested.odds_left, 'scenario')}, which have too many cases."
    flaws = report.tested.flaws
    yield f"Jams and exploits beyond the {flaws.tried} moves that were tried, from {counted(flaws.starts, 'position')}."
    yield "Cards that the texts do not give, and whether the rule is fair outside a duel."


def settings(house: House) -> Iterator[str]:
    for clause in (clause for game in GAMES for clause in game.clauses.values()):
        if clause.id in house.off:
            yield f"{clause.id} is off. It said: {worded(clause.id, house)}"
        ids = {name: clause.number_id(name) for name in clause.numbers if clause.number_id(name) in house.numbers}
        if ids:
            numbers = listed(
                f"{id} is {house.numbers[id]} in place of {clause.numbers[name]}" for name, id in ids.items()
            )
            yield f"{numbers}: {worded(clause.id, house)}"
    for dispute in (dispute for game in GAMES for dispute in game.disputes if dispute.id in house.readings):
        reading = house.readings[dispute.id]
        yield f'{dispute.id} is read as "{reading}": {dispute.question} {dispute.readings[reading]}'
    yield from house.words.values()


def worded(id: str, house: House) -> str:
    clause = next((game.clauses[id] for game in GAMES if id in game.clauses), None)
    return text_of(clause, house) if clause else "Games played from start to end."


def by_cause(changes: Iterable[Change]) -> list[list[Change]]:
    """The largest group first. In each, the scenario that is most to the point comes first."""
    groups: dict[str, list[Change]] = {}
    for change in sorted(changes, key=lambda c: (c.clause != c.cause, not c.named, not c.failure, c.divergence.at)):
        groups.setdefault(change.cause, []).append(change)
    return sorted(groups.values(), key=lambda group: -len(group))


def every_change(changes: Sequence[Change], report: Report) -> Iterator[Line]:
    for clause, group in groupby(changes, key=lambda change: change.clause):
        yield Line(f"{clause}: {worded(clause, report.house)}", "italic")
        for change in group:
            mark = " (accepted)" * report.is_accepted(change)
            given = f", given that {listed(change.supplied)}" * bool(change.supplied)
            yield Line(f'{change.name}{mark}, at "{change.divergence.sentence}"{given}', indent=4)
            yield from contrast(change.divergence, 6)


def example_lines(example: Example, house: House) -> Iterator[Line]:
    parted = example.comparison.divergence
    assert parted
    given = f"if {listed(example.assumed)}, " * bool(example.assumed)
    yield Line(f'{name_of(example.clause, house)}: {given}at "{parted.sentence}"')
    yield from contrast(parted, 4)


def shortest_lines(shortest: Shortest) -> Iterator[Line]:
    assert shortest.divergence
    yield from numbered(shortest.steps)
    yield from contrast(shortest.divergence, 2)


def contrast(parted: Divergence, indent: int) -> tuple[Line, Line]:
    return Line(f"Before: {parted.before}", "", indent), Line(f"After: {parted.after}", "yellow", indent)


def own_scenarios(report: Report) -> Iterator[Line]:
    for result in report.tested.own:
        yield Line(
            f"{'Failed' if result.failure else 'Passed'}: {result.scenario.name}", "red" if result.failure else ""
        )
        yield from [Line(str(result.failure), indent=4)] if result.failure else []


def odds_lines(report: Report) -> Iterator[Line]:
    for shift in report.tested.shifts:
        was = "" if shift.before is None else f" in place of {_chance(shift.before)}"
        yield Line(f'After "{shift.move}", the chance that {shift.fact} is {_chance(shift.after)}{was}.')
        yield Line(f"In the scenario: {shift.scenario}", "dim", 4)


def _chance(chance: Fraction) -> str:
    return f"{float(chance):.0%}" + (f" ({chance})" if 1 < chance.denominator < 10**4 else "")


def saved_lines(report: Report) -> Iterator[Line]:
    for path, difference in report.saved.items():
        if difference is None:
            yield Line(f"{path}: none would.")
        else:
            first, *rest = tell_difference(difference)
            yield Line(f"{path}, entry {first.text}")
            yield from (line._replace(indent=4) for line in rest)


def breach(finding: Finding, report: Report) -> Iterator[Line]:
    yield Line(f"{finding.law.id}{' (accepted)' * report.is_accepted(finding)}: {finding.law.says}", "red")
    steps = steps_in(finding)
    yield from numbered([step.text for step in steps if not step.checks], 4)
    yield Line(f"Now {listed(step.text for step in steps if step.checks)}.", "yellow", 4)
    yield Line(finding.scope, "dim", 4)


def steps_in(finding: Finding) -> Sequence[ScenarioStep]:
    return parse_feature(finding.game or "", "").scenarios[0].steps


def numbered(sentences: Sequence[str], indent: int = 2) -> Iterator[Line]:
    return (Line(f"{n}. {text[:1].upper()}{text[1:]}.", indent=indent) for n, text in enumerate(sentences, 1))


def proved_lines(report: Report) -> Iterator[Line]:
    proved = report.standing(Standing.PROVED)
    if proved:
        yield Line(f"{counted(len(proved), 'law holds', 'laws hold')}: {listed(f.law.id for f in proved)}.", "green")
    scopes = (finding.scope.partition(" Nobody can now say")[0] for finding in proved)
    yield from (Line(f"Scope: {scope}", "dim") for scope in dict.fromkeys(scopes))
    yield from (Line(f'Nobody can say "{form}" any more.', "yellow") for form in report.never)
    for each in report.confines:
        yield Line(f"{name_of(each.clause, report.house)}: {confine_words(each)}.", "yellow")
